"""Giving up a game of Vienna."""

from random import Random

import pytest

from hinterzimmer.refusal import Refused
from hinterzimmer.table import matches
from tests.finishing import vienna_table
from tests.table.evening import Evening


def test_in_a_game_of_two_the_other_wins_and_no_score_becomes_a_record(server):
    host, ada = vienna_table(server, version="full")
    assert not host.offered("resign")
    host.do("start")
    scores = {desk["seat"]: desk["projected"] for desk in host.frame["public"]["desks"]}
    behind, ahead = sorted([host, ada], key=lambda player: scores[player.seat])
    assert scores[ahead.seat] > scores[behind.seat]
    frame = ahead.do("resign")
    assert frame["result"] == {
        "winners": [behind.seat],
        "scores": {str(seat): score for seat, score in scores.items()},
        "resigned": [ahead.seat],
        "broken_off": True,
    }
    assert frame["public"]["ending"]["standings"][0]["seat"] == behind.seat
    assert [seat.send({"type": "resign"}).status_code for seat in (host, ada)] == [409, 409]
    assert host.read("/log")[-1] == {"type": "resigned", "seat": ahead.seat}
    assert host.read("/replay") == []
    assert host.read("/games")[0]["result"] == frame["result"]
    records = [(r["games"], r["wins"], r["unscored"], r["best"]) for r in host.read("/records")]
    assert sorted(records) == [(1, 0, 1, 0), (1, 1, 1, 0)]

    host.do("rematch"), host.do("start")
    assert ada.send({"type": "resign", "match": 1}).json()["error"] == "prompt_past"
    assert ada.do("resign", match=2)["result"]["winners"] == [host.seat]


def test_one_can_give_up_at_every_step():
    evening, chance, tried = Evening("vienna", 1, version="full"), Random(0), set()
    while not {"wages", "recall"} & tried or not {"drawer", "mission", "purchase"} <= tried:
        if (step := evening.table.match.state.step) not in tried:
            tried.add(step)
            before = evening.table
            evening.do("Host", "resign")
            for frame in map(evening.frame, ("Host", "Ada")):
                assert (frame["result"]["winners"], frame["prompt"]) == ([1], None)
                assert "undo" not in [control["type"] for control in frame["controls"]]
            for standing in frame["public"]["ending"]["standings"]:
                by_round = sum(sum(gains.values()) for gains in standing["rounds"])
                assert by_round + sum(standing["final"].values()) == standing["total"]
            evening.table = before
        evening.move_anybody(lambda view: chance.choice(view.prompt.moves))


def test_among_three_the_others_play_on_against_a_bot_and_the_loss_stands():
    evening = Evening("vienna", 1, bots=1)
    evening.do("Ada", "resign")
    assert matches.awaited_bot(evening.draft())[0] in (1, 2)
    assert evening.frame("Ada")["prompt"] is None
    evening.do("Ada", "leave"), evening.do("Ada", "come_back")
    assert evening.table.match.removed == [1]
    assert not evening.offered("Ada", "come_back") + evening.offered("Host", "restore")
    with pytest.raises(Refused):
        evening.use("Ada", {"type": "resign"})

    evening.play_out(best=1)
    frame = evening.frame(None)
    scores, [winner] = frame["result"]["scores"], frame["result"]["winners"]
    assert max(scores, key=scores.get) == "1"
    assert frame["public"]["ending"]["standings"][-1]["seat"] == 1
    assert evening.tallies() == [(winner == 0, 1), (0, 1), (winner == 2, 1)]
    records = evening.records()
    assert (records["Host"].unscored, records["Host"].best) == (0, scores["0"])
    assert (records["Ada"].unscored, records["Ada"].bots["easy"].behind) == (1, 1)


@pytest.mark.parametrize(
    ("guests", "bots", "steps", "last"),
    [
        (0, 3, [("Host", "resign")], [0]),
        (2, 0, [("Ada", "resign"), ("Host", "resign")], [0, 1]),
        (1, 1, [("Ada", "leave"), ("Host", "resign")], [0]),
    ],
)
def test_the_game_ends_once_no_person_or_only_one_rival_is_left(guests, bots, steps, last):
    evening = Evening("vienna", guests, bots)
    for device, control in steps:
        assert evening.frame(None)["result"] is None
        evening.do(device, control)
    ranking = [each["seat"] for each in evening.frame(None)["public"]["ending"]["standings"]]
    assert ranking[-len(last) :] == last
    assert evening.frame(None)["result"]["winners"] == ranking[:1]
    assert evening.table.bots_at is None


def test_a_lesson_that_is_given_up_guides_no_more():
    evening = Evening("vienna", 0, bots=1, started=False)
    evening.use("Host", {"type": "start", "lesson": True})
    assert evening.frame("Host")["private"]["guide"]
    evening.do("Host", "resign")
    assert not evening.frame("Host")["private"].get("guide")


def test_a_rival_can_still_undo_a_move_but_not_the_giving_up(server):
    seats = vienna_table(server, ["Ada", "Ben"])
    seats[0].do("start")
    for seat in seats:
        seat.do("assign")
    mover = seats.pop(seats[0].frame["public"]["turn"])
    mover.do("take_bribes"), seats[0].do("resign")
    public = mover.do("undo")["public"]
    assert (public["step"], public["resigned"]) == ("action", [seats[0].seat])
    assert public["log"][-1] == {"type": "resigned", "seat": seats[0].seat}
    assert seats[1].do("resign")["result"]["winners"] == [mover.seat]
