"""Playing a finished game anew from one of its decisions, on a real server."""

import pytest

from tests.finishing import play_vienna
from tests.keeping import Place

END_TURN, WINE = {"type": "end_turn"}, {"type": "take_bribes", "bribe": "wine"}


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    return Place(tmp_path_factory.mktemp("tries"))


@pytest.fixture(scope="module")
def ada(place):
    """At a table whose first game is over, and whose second is running."""
    with place.serving() as server:
        host, [ada] = server.party(1, "vienna", version="full")
        play_vienna([host, ada], lambda moves: moves[-1])
        host.do("rematch"), host.do("start")
        yield ada
    assert place.logged == ""


@pytest.fixture(scope="module")
def steps(ada):
    return ada.read("/replay?game=1")


def ask(seat, position, moves, route=""):
    return seat.request("POST", f"/replay/{position}/try{route}?game=1", json={"moves": moves})


def latest(steps, seat, step):
    return max(n for n, s in enumerate(steps) if (s["seat"], s["public"]["step"]) == (seat, step))


def test_the_same_moves_lead_to_the_same_end_and_log(ada, steps):
    """The host always laid first, and in a second try the player does."""
    position = next(n for n, step in enumerate(steps) if step["public"]["round"] == 3)
    moves = [step["move"] for step in steps[position:]]
    order = [step["seat"] for step in steps[position:] if step["move"]["type"] == "assign"]
    for n in [n for n, move in enumerate(moves) if move["type"] == "assign"][::2]:
        if steps[position + n]["seat"] != order[0]:
            moves[n : n + 2] = moves[n + 1], moves[n]
    ended, real = ask(ada, position, moves).json(), ada.read("/games/1")
    assert ended["result"]["scores"] == real["result"]["scores"]
    log = ask(ada, position, moves, "/log").json()
    assert {event["seat"] for event in log if event.pop("by_bot", False)} == {1 - ended["seat"]}
    assert log == ada.read("/log?game=1")
    assert ask(ada, position, [*moves, END_TURN]).json()["error"] == "not_on_offer"


def test_a_turn_can_be_undone_until_it_is_over_and_is_judged_like_the_review(ada, steps):
    position = latest(steps, ada.seat, "action")
    views = [ask(ada, position, [WINE, END_TURN][:made]).json() for made in range(3)]
    assert [view["undo"] for view in views] == [False, True, False]
    assert [view["first_turn"] for view in views] == [None, None, 2]
    tried = ask(ada, position, [steps[position]["move"]], "/judgement").json()
    assert tried == ada.read(f"/replay/{position}?game=1")
    hint = ask(ada, position, [], "/hint").json()
    assert ask(ada, position, hint["plan"][:1], "/judgement").json()["cost"] == 0


def test_playing_on_against_bots_stores_nothing_and_shows_only_the_own_hand(place, ada, steps):
    revision, position = place.revision(ada), latest(steps, ada.seat, "cards")
    view = ask(ada, position, []).json()
    assert (view["seat"], view["bots"]) == (ada.seat, {"0": "normal"})
    assert set(view["private"]["hand"]) == set(steps[position]["move"].values()) - {"assign"}
    while not view["result"]:
        if view["prompt"]:
            assert ask(ada, position, view["moves"], "/bot").json()["error"] == "not_on_offer"
            view = ask(ada, position, [*view["moves"], view["prompt"]["moves"][0]]).json()
        else:
            assert ask(ada, position, view["moves"], "/hint").json()["error"] == "not_on_offer"
            view = ask(ada, position, view["moves"], "/bot").json()
    assert [move["type"] for move in view["moves"]].count("end_turn") == 2
    assert (place.revision(ada), len(place.rows("SELECT code FROM tables"))) == (revision, 1)


def test_only_a_seat_may_try_and_only_legal_moves_of_a_finished_game(ada, steps):
    def error(answer):
        return answer.json()["error"]

    for route in "", "/bot", "/judgement", "/hint", "/log":
        assert error(ask(ada.onlooker(), 0, [], route)) == "unknown_token"
        for query, refusal in ("", "not_over"), ("?game=2", "unknown_finished_game"):
            running = ada.request("POST", f"/replay/0/try{route}{query}", json={"moves": []})
            assert error(running) == refusal
        assert error(ask(ada, 0, [WINE], route)) == "not_on_offer"
    assert error(ask(ada, len(steps), [])) == "not_on_offer"
    assert error(ask(ada, 0, [{"type": "rematch"}])) == "bad_field"
    assert error(ask(ada, 0, [], "/judgement")) == "bad_field"
    assert error(ask(ada, 0, [END_TURN] * 4000)) == "too_large"
