"""A real server in a process of its own, and seats that talk to it over HTTP."""

import json
import re
import signal
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

# A game's chance follows from who plays it, so no test's games depend on another's. SEED varies it.
# The tests start hundreds of these, so the garbage collector is spared what is imported.
SEEDED = """
import gc, os
gc.disable()
from hinterzimmer import cli, game
gc.freeze()
gc.enable()
cli.secret_seed = lambda table: game.dice(
    int(os.environ.get("SEED", 0)), table.matches, [person.name for person in table.people]
).getrandbits(63)
cli.app()
"""
HINTERZIMMER = [sys.executable, "-c", SEEDED]
NAMES = ["Ada", "Ben", "Cleo", "Dino", "Eva", "Finn", "Gia", "Hugo", "Iris", "Jon"]
NAMES += ["Kim", "Lou", "Mia", "Nils", "Oda", "Pia", "Quin", "Rosa", "Sam", "Tom"]


def client(url, **options):
    """The server closes an idle connection after five seconds. So does httpx by default, and a
    request at that moment would race with the closing."""
    limits = httpx.Limits(keepalive_expiry=1)
    return httpx.Client(
        base_url=url, limits=limits, timeout=60, verify=False, trust_env=False, **options
    )


class Server:
    def __init__(self, data, *arguments, command=HINTERZIMMER, **popen):
        self.data, self.arguments, self.command, self.popen = data, arguments, command, popen
        self.port = 0

    def start(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*self.command, "serve", *address, *self.arguments],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **self.popen,
        )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, f"the server did not start: {self.greeting}"
            self.greeting += line
        self.port = self.port or int(re.search(r"http://\S+:(\d+)", self.greeting)[1])
        self.secret = re.search(r"/operator#(\S+)", self.greeting)[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = client(self.url)
        self.http.get("/healthz").raise_for_status()
        return self

    def stop(self, how=signal.SIGINT):
        self.http.close()
        self.process.send_signal(how)
        self.process.communicate(timeout=20)

    def restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def operate(self, method, route="", **request):
        """A request by whoever has read the greeting."""
        request.setdefault("headers", {"authorization": f"Bearer {self.secret}"})
        return self.http.request(method, f"/api/operator/tables{route}", **request)

    def open_table(self, game="mafia", name="Maestro", **options):
        answer = self.http.post(
            "/api/tables", json={"game": game, "name": name, "options": options}
        )
        assert answer.status_code == 201, answer.text
        return Seat(self, answer.json()["code"], answer.json())

    def party(self, guests=6, game="mafia", **options):
        """A host and guests, in a game that has started."""
        host = self.open_table(game, **options)
        seats = [host.invite(name) for name in NAMES[:guests]]
        host.do("start")
        return host, seats


class Seat:
    def __init__(self, server, code, admission):
        self.server, self.code, self.path = server, code, f"/api/tables/{code}"
        self.seat, self.token = admission.get("seat"), admission.get("token")
        self.claim = admission.get("claim")

    def request(self, method, route="", **request):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= request.pop("headers", {})
        return self.server.http.request(method, self.path + route, headers=headers, **request)

    def via(self, server):
        return Seat(server, self.code, vars(self))

    def read(self, route):
        return self.request("GET", route).raise_for_status().json()

    def onlooker(self):
        return Seat(self.server, self.code, {})

    def invite(self, name, **body):
        answer = self.onlooker().request("POST", "/seats", json={"name": name, **body})
        assert answer.status_code == (202 if body.get("rejoin") else 201), answer.text
        return Seat(self.server, self.code, answer.json())

    @property
    def status(self):
        return self.request("GET").status_code

    @property
    def frame(self):
        return self.request("GET").raise_for_status().json()

    @property
    def phase(self):
        return self.frame["public"]["phase"]

    def offered(self, kind):
        return offered(self.frame, kind)

    def send(self, move, prompt=None, move_id=None):
        return self._post(move, prompt or (self.frame["prompt"] or {}).get("id"), move_id)

    def _post(self, move, prompt, move_id=None):
        body = {"id": move_id or str(uuid.uuid4()), "prompt": prompt, "move": move}
        return self.request("POST", "/moves", json=body)

    def do(self, kind, /, **fields):
        """Make a move that must be accepted. Without fields, it is sent as listed."""
        frame = self.frame
        move = {"type": kind, **fields} if fields else offered(frame, kind)[0]
        answer = self._post(move, (frame["prompt"] or {}).get("id"))
        assert answer.status_code == 200, answer.text
        return answer.json()

    @contextmanager
    def live(self, **greeting):
        with connect(f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None) as socket:
            socket.send(json.dumps({"token": self.token, **greeting}))
            yield socket


def offered(frame, kind):
    moves = frame["controls"] + (frame["prompt"]["moves"] if frame["prompt"] else [])
    return [move for move in moves if move["type"] == kind]


def next_frame(socket):
    while "table" not in (message := json.loads(socket.recv(timeout=20))):
        assert "error" not in message, message
    return message


def submitted(socket, move_id, prompt, move):
    """Whether a move sent over the socket was made."""
    socket.send(json.dumps({"submit": {"id": move_id, "prompt": prompt, "move": move}}))
    while "made" not in (answer := json.loads(socket.recv(timeout=20))):
        pass
    assert answer["id"] == move_id
    return answer["made"]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return outcome
