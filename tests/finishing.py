"""The short ways to the end of a game, on a real server."""

import time

from tests.serving import NAMES


def mafia_table(server, names=NAMES[:6]):
    maestro = server.open_table(mafiosi=1)
    return maestro, [maestro.invite(name) for name in names]


def vienna_table(server, names=NAMES[:1], **options):
    host = server.open_table("vienna", **options)
    return [host, *(host.invite(name) for name in names)]


def begin_mafia(maestro, mafioso):
    maestro.do("start")
    maestro.do("assign", target=mafioso.seat, role="mafioso")
    maestro.do("next"), maestro.do("next")


def end_mafia(maestro, mafioso, victim, accuser):
    """From the first night: one murder, and a tribunal at which only the Mafioso is named."""
    maestro.do("kill", target=victim.seat)
    while not maestro.frame["result"]:
        if maestro.phase == "tribunal":
            accuser.do("vote", target=mafioso.seat)
        maestro.do("next")


def play_mafia(maestro, mafioso, victim, accuser):
    begin_mafia(maestro, mafioso)
    end_mafia(maestro, mafioso, victim, accuser)


def play_vienna(seats, choose=lambda moves: moves[0]):
    """To its end. Returns the moves that were made."""
    made = []
    while True:
        before = len(made)
        for seat in seats:
            frame = seat.frame
            while (prompt := frame["prompt"]) and prompt["awaited"]:
                made.append(choose(prompt["moves"]))
                frame = seat.send(made[-1], prompt["id"]).raise_for_status().json()
            if frame["result"]:
                return made
        if len(made) == before:
            time.sleep(0.05)  # a bot is next


def assert_can_be_tried_again(seat, game):
    """At positions all over a finished game, a second try shows what was seen and takes a move."""
    steps = seat.read(f"/replay?game={game}")
    for position in range(0, len(steps), len(steps) // 4):
        route, step = f"/replay/{position}/try?game={game}", steps[position]
        begun = seat.request("POST", route, json={"moves": []}).json()
        assert (begun["seat"], begun["public"]) == (step["seat"], step["public"])
        moves = {"moves": begun["prompt"]["moves"][-1:]}
        assert seat.request("POST", route, json=moves).json()["moves"] == moves["moves"]
