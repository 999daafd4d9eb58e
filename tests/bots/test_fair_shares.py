"""Whose bot and whose hint a real server turns to next, and which process does."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from copy import copy
from itertools import islice

import pytest
from websockets.sync.client import connect

from tests.bots.held_bots import Gate
from tests.finishing import play_vienna
from tests.keeping import with_bots
from tests.serving import client, eventually, next_frame

FLOOD, VISITOR = "192.0.2.1", "192.0.2.2"
PROXY = "--proxy", "127.0.0.1"
EAGER = "from hinterzimmer.runtime import scheduler; scheduler.SWEEP_SECONDS = 0.05"
NO_SWEEP = "from hinterzimmer.runtime import scheduler; scheduler.SWEEP_SECONDS = 600"


@pytest.fixture
def gate(tmp_path):
    return Gate(tmp_path)


@contextmanager
def seen_from(server, address):
    """The server as a proxy shows it to one address."""
    behind, headers = copy(server), {"x-forwarded-for": address}
    with client(server.url, headers=headers) as http:
        behind.http = http
        yield behind


@contextmanager
def watching(seat):
    url = f"ws://127.0.0.1:{seat.server.port}{seat.path}/live"
    proxied = {"x-forwarded-for": seat.server.http.headers["x-forwarded-for"]}
    with connect(url, additional_headers=proxied, proxy=None) as socket:
        socket.send(json.dumps({"token": seat.token}))
        next_frame(socket)
        yield


def against(server, level, bots=1):
    """Only the bots' first moves follow, since nobody lays the host's cards."""
    return with_bots(server.open_table("vienna", pace="fast"), bots, level)


@contextmanager
def flooded(laptop, gate, limits=None):
    """One table holds the only worker, and a second has started the spare one."""
    with (
        laptop.serving(*PROXY, prelude=gate.prelude, limits=limits) as server,
        seen_from(server, FLOOD) as flood,
        seen_from(server, VISITOR) as visitor,
        ExitStack() as screens,
    ):
        for jobs, level in enumerate(["held", "flood"], 1):
            host = flood.open_table("vienna", pace="fast")
            screens.enter_context(watching(host))
            with_bots(host, 1, level)
            eventually(lambda jobs=jobs: len(gate.asked) == jobs)
        yield flood, visitor, screens


def test_a_visitors_bot_overtakes_a_flood(laptop, gate):
    with flooded(laptop, gate) as (flood, visitor, screens):
        for _ in range(4):
            screens.enter_context(watching(against(flood, "flood")))

        host = against(visitor, "visitor", bots=3)
        with watching(host):
            eventually(lambda: laptop.revision(host) == 5 + 3)  # opened, three seated, started
        assert gate.order == ["held", "flood", *["visitor"] * 3]

        gate.open()
        eventually(lambda: len(gate.asked) == 9)
    stored = b"".join(file.read_bytes() for file in laptop.data.iterdir())
    assert (b"192.0.2." in stored, laptop.logged) == (False, "")


def test_a_bot_that_waits_for_a_worker_holds_up_no_deadline(laptop, gate):
    with flooded(laptop, gate, limits={"CLAIM_SECONDS": 1}) as (flood, visitor, _):
        waiting = against(flood, "flood")
        asker = waiting.invite("Maestro", rejoin=True)
        host = against(visitor, "visitor")
        eventually(lambda: host.frame and len(gate.asked) == 3)
        eventually(lambda: laptop.revision(asker) == 5)  # opened, seated, started, asked, lapsed
        assert gate.order == ["held", "flood", "visitor"]


def test_a_flood_of_hints_gets_the_refusals_and_a_visitors_hint_is_next(laptop, gate):
    with (
        ThreadPoolExecutor(9) as phones,
        laptop.serving(*PROXY, prelude=gate.prelude, limits={"QUESTIONS": 6}) as server,
        seen_from(server, FLOOD) as flood,
        seen_from(server, VISITOR) as visitor,
    ):
        flooders, host = [against(flood, "flood") for _ in range(4)], against(visitor, "flood", 2)
        asked = [phones.submit(seat.request, "GET", "/hint") for seat in flooders * 2]
        answers = (answer.result().status_code for answer in as_completed(asked))
        assert list(islice(answers, 2)) == [429, 429]
        hint = phones.submit(host.request, "GET", "/hint")
        assert next(answers) == 429
        gate.open()
        assert (hint.result().status_code, list(answers)) == (200, [200] * 5)
    hints = [who for who in gate.order if who.startswith("hint")]
    assert hints == ["hint-for-2", "hint-for-3", *["hint-for-2"] * 4]


def test_a_running_games_log_waits_for_no_coach(laptop, gate):
    with ThreadPoolExecutor() as phones, laptop.serving(prelude=gate.prelude) as server:
        asker, reader = against(server, "flood"), against(server, "flood")
        hint = phones.submit(asker.request, "GET", "/hint")
        eventually(lambda: "hint-for-2" in gate.order)
        assert reader.request("GET", "/log").status_code == 200
        assert not hint.done()
        gate.open()


def test_neither_a_hint_nor_a_second_try_waits_for_a_review(laptop, gate):
    with ThreadPoolExecutor() as phones, laptop.serving(prelude=gate.prelude) as server:
        host, [ada] = server.party(1, "vienna", pace="fast")
        play_vienna([host, ada])
        laid = {"moves": [host.read("/replay")[0]["move"]]}
        reviews = [phones.submit(host.request, "GET", "/replay/0") for _ in range(2)]
        eventually(lambda: gate.asked)
        asker = against(server, "flood", 2)
        hint = phones.submit(asker.request, "GET", "/hint")
        assert host.request("POST", "/replay/0/try/bot", json=laid).status_code == 200
        eventually(lambda: "hint-for-3" in gate.order and gate.order.count("flood") == 3)
        assert gate.order.count("hint-for-2") == 1  # the second review still waits for the first
        gate.open()
        assert [each.result().status_code for each in (hint, *reviews)] == [200] * 3


def test_one_of_two_processes_thinks_for_a_turn(club, gate):
    patient = "from hinterzimmer.storage import store; store.BOT_CLAIM_SECONDS = 600"
    prelude = f"{gate.prelude}; {EAGER}; {patient}"
    with club.serving(prelude=prelude) as one, club.serving(prelude=prelude) as other:
        host = against(one, "held", bots=3)
        with host.live(), host.via(other).live():
            eventually(lambda: gate.asked)
            for server in one, other:  # a write in the middle of a thought starts no second one
                host.via(server).do("assign")
            gate.open()

            def played_on():
                if (prompt := host.frame["prompt"]) and prompt["awaited"]:
                    host.send(prompt["moves"][0], prompt["id"])
                return len(gate.asked) >= 12

            eventually(played_on)
    decisions = [decision for _, decision, _ in gate.asked]
    assert (len(set(decisions)), club.logged) == (len(decisions), "")


def test_the_process_at_which_a_table_is_watched_thinks_when_the_writer_is_busy(club, gate):
    prelude = f"{gate.prelude}; {NO_SWEEP}"
    with club.serving(prelude=prelude) as busy, club.serving(prelude=prelude) as other:
        against(busy, "held"), against(busy, "held")
        eventually(lambda: len(gate.asked) == 2)
        host = busy.open_table("vienna", pace="fast")
        with host.via(other).live() as socket:
            next_frame(socket)
            with_bots(host, 1, "visitor")
            eventually(lambda: club.revision(host) == 4)
    assert [int(process) for who, _, process in gate.asked if who == "visitor"] == [
        other.process.pid
    ]


def test_another_process_takes_over_the_thought_of_one_that_is_killed(club, gate):
    with club.serving(prelude=gate.prelude) as first:
        host = against(first, "held")
        eventually(lambda: gate.asked)
        with club.serving(prelude=gate.prelude) as second:
            first.process.kill()
            gate.open()
            eventually(lambda: club.revision(host) == 4)
    assert [int(process) for *_, process in gate.asked] == [first.process.pid, second.process.pid]
    assert club.logged == ""
