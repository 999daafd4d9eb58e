"""A bot makes a person's turns: how that is told, which cards it lays, and whose game it was."""

import time

import pytest

from hinterzimmer.refusal import Refused
from tests.serving import eventually
from tests.table.evening import Evening


def first_move(view):
    return view.prompt.moves[0]


def test_a_bot_lays_the_cards_as_they_were_arranged_and_is_named_for_it(laptop):
    with laptop.serving() as server:
        host = server.open_table("vienna", pace="fast")
        ada, ben = host.invite("Ada"), host.invite("Ben")
        host.do("set_turn_limit", seconds=120), host.do("start")
        others = [host.frame, host.onlooker().frame]
        whole, part = ada.offered("assign")[-1], ben.offered("assign")[-1]
        for seat, move, slots in (ada, whole, ["drawer", "bribe"]), (ben, part, ["intel"]):
            fields = {slot: move[slot] for slot in slots}
            seat.do("prepare", prompt=seat.frame["prompt"]["id"], fields=fields)
        assert [host.frame, host.onlooker().frame] == others

        host.do("assign")
        laptop.run("INSERT INTO processes VALUES ('ahead', ?, '')", time.time() + 200)
        eventually(lambda: host.offered("stand_in"))
        host.do("stand_in", seat=ada.seat), host.do("stand_in", seat=ben.seat)
        eventually(lambda: host.frame["public"]["step"] == "action")
        assert ada.frame["private"]["laid"] == whole
        assert ben.frame["private"]["laid"]["intel"] == part["intel"]
        for _ in range(3):
            mover = [host, ada, ben][host.frame["public"]["turn"]]
            mover.do("take_bribes"), mover.do("end_turn")
        ada.do("resign"), ben.do("resign")

        kinds = ("drawer_added", "bribe_received")
        deeds = [event for event in host.read("/log") if event["type"] != "ability_fired"]
        marked = {(event["seat"], event["type"]) for event in deeds if event.get("by_bot")}
        assert marked == {(seat.seat, kind) for seat in (ada, ben) for kind in kinds}
        steps = [step for step in host.read("/replay") if step["public"]["round"] == 1]
        marked = [(step["seat"], step["move"]["type"]) for step in steps if step["by_bot"]]
        assert sorted(marked) == [(ada.seat, "assign"), (ben.seat, "assign")]


def test_only_a_move_on_offer_can_be_prepared():
    evening = Evening("vienna", 1)
    asked, others = evening.frame("Ada")["prompt"]["id"], evening.frame("Host")["private"]["hand"]
    for prompt, fields in (asked, {"drawer": others[0]}), (asked, {"no": 1}), ("past", {}):
        with pytest.raises(Refused):
            evening.use("Ada", {"type": "prepare", "prompt": prompt, "fields": fields})


@pytest.mark.parametrize(
    ("by_bot", "counts"),
    [
        (lambda view: view.public.round < 10, False),
        (lambda view: len(view.prompt.moves) > 1, False),
        (lambda view: len(view.prompt.moves) == 1 or view.public.round < 4, True),
    ],
    ids=["all but the end", "all but forced moves", "forced moves and the beginning"],
)
def test_a_game_counts_for_a_person_unless_a_bot_made_most_of_their_choices(by_bot, counts):
    evening = Evening("vienna", 1)
    evening.play_out(best=1, by_bot=lambda view: view.seat == 1 and by_bot(view))
    frame = evening.frame(None)
    assert frame["result"]["winners"] == [1]
    assert frame["result"].get("uncounted") == (None if counts else [1])
    assert [each["by_bot"] for each in frame["public"]["ending"]["standings"]] == [
        not counts,
        False,
    ]
    assert ("Ada" in evening.records()) == counts
    evening.do("Host", "rematch")
    assert evening.tallies() == [(0, 1), (1, 1) if counts else (0, 0)]


def test_a_visit_is_one_choice_although_a_bot_makes_it_in_steps():
    """A phone sends the building, the agent and the payment as one move."""
    evening = Evening("vienna", 1)

    def step():
        return evening.table.match.state.step

    def choices():
        return sum(credit.bot_choices for credit in evening.table.match.state.credits.values())

    def last_move(view):
        return view.prompt.moves[-1]

    while step() != "agent":
        evening.move_anybody(last_move, by_bot=lambda view: True)
    before = choices()
    while step() != "end":
        evening.move_anybody(last_move, by_bot=lambda view: True)
    assert choices() == before > 0


def test_walking_away_does_not_cost_the_rival_a_win():
    evening = Evening("vienna", 1)
    evening.play_out(best=0, by_bot=lambda view: view.seat == 1)
    assert evening.tallies() == [(1, 1), (0, 0)]


def test_changing_ones_mind_and_undoing_earn_no_choices(server):
    host, [ada] = server.party(1, "vienna", pace="fast")
    ada.do("leave")
    eventually(lambda: ada.frame["private"]["stand_in"])
    ada.do("come_back")
    for _ in range(3):
        host_saw = host.frame
        ada.do("assign")
        assert host.frame == host_saw
    host.do("assign")
    if host.frame["prompt"]:
        host.do("take_bribes"), host.do("end_turn")
    for _ in range(3):
        ada.do("take_bribes"), ada.do("undo")
    ada.do("leave")  # with one choice to her name
    if eventually(lambda: host.frame["prompt"])["moves"][0]["type"] == "take_bribes":
        host.do("take_bribes"), host.do("end_turn")
    eventually(lambda: host.frame["public"]["desks"][1]["has_laid"])
    ada.do("come_back")
    assert host.do("resign")["result"]["uncounted"] == [ada.seat]


def test_a_game_that_was_stored_without_counts_stays_its_players():
    evening = Evening("vienna", 1)
    while evening.table.match.state.round < 9:
        evening.move_anybody(first_move)
    evening.table.match.state.credits = {}
    evening.play_out(best=1, by_bot=lambda view: view.seat == 1)
    assert [games for _, games in evening.tallies()] == [1, 1]
