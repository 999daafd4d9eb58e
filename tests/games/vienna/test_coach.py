"""The coach. `benchmarks/vienna_coach.py` runs the same audit over many more games."""

import msgspec
import pytest

from hinterzimmer.games.vienna.bots.search import Search
from hinterzimmer.games.vienna.coach import alternative, reasons
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.model import Advice, Fact
from hinterzimmer.games.vienna.content.model import Ability, Mission
from hinterzimmer.games.vienna.moves import (
    Assign,
    Buy,
    Decline,
    Deposit,
    EndTurn,
    Fulfil,
    Pay,
    Recall,
    ReplaceDrawer,
    Send,
    Settle,
    SpendBribe,
    TakeBribes,
    Visit,
)
from hinterzimmer.games.vienna.options import Options
from tests.games.vienna import audit
from tests.games.vienna.play import IDLE, Table
from tests.games.vienna.suite import GAME, SETUPS

WINE = Pay(("wine", "wine"))
TAKING = TakeBribes("coffee")


def advice_for(player, played=None):
    """Whatever a test asks is audited too."""
    game, state = player.table.game, player.table.state
    advice = game.advise(game.view(state, player.seat), played)
    if advice and advice.reason:
        audit.check(game, state, advice)
    return advice


def explained(player, advised, *other):
    """The audited reason for a move or a list of moves, over another plan."""
    game, state = player.table.game, player.table.state
    search = Search.seen_from(game.board(state), game.view(state, player.seat))
    ours = search.candidate(advised) if isinstance(advised, list) else search.best_after(advised)
    advice = reasons.explain(search, ours, search.candidate(other), 1, False)
    audit.check(game, state, advice)
    return advice.reason


def with_a_drawer_to_give_up():
    """Only the last of them works at the building that takes three tiles."""
    drawers = [Ability("place", "points", site, 4) for site in ("france", "hotel", "wine")]
    ada = in_the_final_round(abilities=drawers)
    ada.has(agents="bcd", bribes={"wine": 2}, drawers=drawers).begins()
    return ada, ada.desk.drawers


def topics(advice):
    return [fact.about for fact in advice.reason.facts]


def in_the_final_round(version="intro", **content):
    table = Table(version, **content)
    table.state.final_round = 1
    return table.ada


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("label", ["intro-2-third_man-guests-shuffled_flags", "full-2"])
def test_over_a_whole_game_every_reason_is_true_and_no_hinted_move_has_a_cost(label):
    hints = [hint for _, _, hint, _ in audit.lessons(0, SETUPS[label], every=2)]
    assert sum(bool(hint.reason.facts) for hint in hints) > len(hints) / 2
    assert msgspec.json.decode(msgspec.json.encode(hints), type=list[Advice]) == hints


def test_the_audit_notices_a_figure_that_is_not_true():
    ada = Table().ada.has(agents="bcd", bribes={"wine": 2}).begins()
    advice = advice_for(ada)
    advice.reason.facts[0].ours += 1
    with pytest.raises(AssertionError):
        audit.check(ada.table.game, ada.table.state, advice)


def test_the_audit_notices_a_coach_that_tries_only_one_plan_of_the_other_move(monkeypatch):
    ada, drawer = with_a_drawer_to_give_up()
    assert explained(ada, ReplaceDrawer(drawer[0]), ReplaceDrawer(drawer[1]), TAKING).facts == []
    monkeypatch.setattr(Alternative, "_continuations", property(lambda self: [self.planned]))
    with pytest.raises(AssertionError, match="tiles"):
        explained(ada, ReplaceDrawer(drawer[0]), ReplaceDrawer(drawer[1]), TAKING)


def test_the_other_move_is_compared_at_its_best_whatever_it_plans():
    ada, (idle, _, useful) = with_a_drawer_to_give_up()
    reason = explained(ada, ReplaceDrawer(idle), ReplaceDrawer(useful), TAKING)
    assert reason.facts == [Fact("fires", 1, 0, card=useful), Fact("points", 13, 9)]


def test_a_visit_is_compared_with_the_best_agent_for_the_other_building():
    ada = in_the_final_round().has(agents="bcdj", bribes={"wine": 2, "chocolate": 2}).begins()
    wasteful = Visit(8, Send(9, False), Pay(("chocolate", "chocolate")))
    assert Fact("tiles", 3, 1) in explained(ada, Visit(0), wasteful).facts


def test_a_drawer_is_not_praised_for_working_if_the_other_could_work_too():
    drawers = [Ability("place", "points", "wine", 4), Ability("take", "points", None, 3), IDLE[1]]
    ada = in_the_final_round(abilities=drawers)
    ada.has(agents="bcd", bribes={"wine": 2}, drawers=drawers).begins()
    on_wine, on_taking, _ = map(ReplaceDrawer, ada.desk.drawers)
    assert explained(ada, on_taking, on_wine, Visit(0)).facts == [Fact("points", 13, 9)]


def test_a_move_with_too_many_continuations_is_not_compared(monkeypatch):
    monkeypatch.setattr(alternative, "MOST_CONTINUATIONS", 5)
    ada, (idle, _, useful) = with_a_drawer_to_give_up()
    reason = explained(ada, ReplaceDrawer(idle), ReplaceDrawer(useful))
    assert (reason.facts, reason.effect) == ([], Fact("tiles", 3, 0))


def test_a_wild_bribe_does_not_count_the_buildings_of_its_own_colour():
    drawers = [Ability("pay", "wild", bribe="chocolate"), *IDLE[1:3]]
    ada = Table(abilities=drawers).ada.has(drawers=drawers).begins()
    wild, idle, _ = ada.desk.drawers
    beside_tiles, of_chocolate = 7, 2
    facts = explained(ada, ReplaceDrawer(idle), ReplaceDrawer(wild)).facts
    assert Fact("sites", beside_tiles - of_chocolate, 0, card=wild) in facts


def test_a_bribe_that_the_other_move_could_keep_as_well_is_no_reason():
    table = Table("full")
    ada = table.ada.has(items=("sketch",), bribes={"wine": 2, "coffee": 2}, schilling=1)
    table.reach_roof_step(7)
    ada.does(Buy("seal"))
    both = [SpendBribe("wine"), SpendBribe("coffee")]
    assert explained(ada, both, SpendBribe("coffee"), Settle()).facts == []


def test_two_layouts_that_differ_only_in_their_bribe_are_told_apart_by_the_purse():
    table = Table()
    ada = table.ada.has(bribes={"wine": 5, "coffee": 6})
    drawer, wine, coffee = (table.card(bribe=bribe) for bribe in ("tobacco", "wine", "coffee"))
    ada.state.hand = drawer, wine, coffee
    reason = explained(ada, [Assign(drawer, wine, coffee), TAKING], Assign(drawer, coffee, wine))
    assert reason.facts == [Fact("scarce", 5, 6, bribe="wine")]


def test_four_coins_where_five_score_have_their_fact():
    ada = in_the_final_round("full").has(items=("cash_box",), schilling=5).begins().takes("wine")
    assert explained(ada, Deposit(5), Deposit(4)).facts == [Fact("cash_box", 10, 8)]


def test_where_nothing_differs_the_hint_tells_what_the_move_does():
    ada = Table().ada.has(agents="bgh", bribes={"wine": 2}).begins().does(Visit(0))
    reason = explained(ada, Send(6, False), Send(7, False))
    assert (reason.facts, reason.effect) == ([], Fact("idle", 0, 0, building=6))


def test_a_hint_says_what_it_gains_over_the_next_best():
    advice = advice_for(in_the_final_round().has(agents="bcd", bribes={"wine": 2}).begins())
    assert (advice.move, advice.plan) == (Visit(0), [Visit(0, Send(None, False), WINE)])
    assert advice.reason.facts == [Fact("tiles", 3, 0), Fact("points", 9, 0)]
    assert (advice.reason.clear, advice.cost) == (True, None)


def test_the_next_best_move_costs_the_figure_that_the_hint_showed():
    ada = Table().ada.has(agents="bcd", bribes={"wine": 2}).begins().does(Visit(0))
    hint = advice_for(ada)
    assert advice_for(ada, hint.reason.other[0]).cost == hint.reason.margin > 0


def test_a_hint_on_a_drawer_speaks_of_the_drawers_and_not_of_the_building():
    drawers = [Ability("place", "points", site, 4) for site in ("wine", "france", "hotel")]
    ada = in_the_final_round(abilities=drawers)
    ada.has(agents="bcd", bribes={"wine": 2}, drawers=drawers).begins()
    useful, idle, _ = ada.desk.drawers
    assert advice_for(ada).move != ReplaceDrawer(useful)
    assert (topics(advice_for(ada)), advice_for(ada).reason.clear) == ([], False)
    verdict = advice_for(ada, ReplaceDrawer(useful))
    assert verdict.reason.facts == [Fact("fires", 1, 0, card=useful), Fact("points", 13, 9)]
    assert (verdict.cost, verdict.habit) == (pytest.approx(4, abs=1), "drawers")
    assert advice_for(ada, ReplaceDrawer(idle)).cost == 0


def test_a_payment_is_explained_by_the_bribes_that_it_leaves():
    wild = Ability("pay", "wild", bribe="coffee")
    ada = Table(abilities=[wild]).ada
    ada.has(agents="j", drawers=[wild]).begins()
    ada.has(bribes={"wine": 2, "coffee": 1, "chocolate": 1}).places("f")
    verdict = advice_for(ada, WINE)
    assert (verdict.move, verdict.reason.facts[0]) == (WINE, Fact("opening", 1, 0, building=8))


def test_the_cards_are_explained_by_what_they_let_the_player_pay_for():
    ada = in_the_final_round().has(agents="bcd", bribes={"wine": 1}).holds(bribe="wine")
    drawer, bribe, intel = ada.private.hand
    assert advice_for(ada).move.bribe == bribe
    verdict = advice_for(ada, Assign(bribe, drawer, intel))
    assert Fact("affords", 1, 0, building=0) in verdict.reason.facts
    assert verdict.habit == "cards"


def test_the_right_building_with_the_wrong_agent_is_judged_by_its_agent():
    ada = in_the_final_round().has(agents="bcd", bribes={"wine": 2}).begins()
    verdict = advice_for(ada, Visit(0, Send(3, False), WINE))
    assert verdict.plan == [Visit(0, Send(None, False), WINE)]
    assert (verdict.reason.facts[0], verdict.habit) == (Fact("tiles", 3, 2), "tiles")
    assert advice_for(ada, verdict.plan[0]).cost == 0


def test_a_hinted_visit_brings_the_preview_of_its_own_agent_and_payment():
    ada = Table().ada.has(agents="bcdh", bribes={"wine": 2}).begins()
    preview = advice_for(ada).preview
    assert (preview.move, preview.outcome.squares) == (Visit(0), [0, 1, 2])
    assert Visit(0, preview.send, Pay(tuple(preview.outcome.paid))) == advice_for(ada).plan[0]
    assert preview.alternatives


def test_a_mission_is_fulfilled_for_its_points():
    mission = Mission("start", "usa", agents={"office": 1}, points=9)
    ada = in_the_final_round("full", missions=[mission])
    advice = advice_for(ada.has(missions=[mission], bribes={"wine": 2}).begins().places("a"))
    assert (advice.move, advice.reason.other) == (Fulfil((0,)), [Decline()])
    assert advice.reason.facts == [Fact("fulfils", 9, 0)]


def test_no_mission_is_praised_for_its_reward_in_the_final_round():
    mission = Mission("B", "usa", agents={"office": 1}, points=9)
    ada = in_the_final_round("full", missions=[mission]).has(bribes={"wine": 2})
    assert topics(advice_for(ada.begins().places("a"))) == []


def test_a_purchase_is_never_advised_with_a_figure_against_it():
    table = Table("full")
    table.ada.has(schilling=2)
    table.reach_roof_step(7)
    for move in table.ada.prompt.moves:
        assert advice_for(table.ada, move).cost >= 0
    assert advice_for(table.ada).reason.margin >= 0


def test_the_agent_to_recall_is_the_one_beside_no_tile():
    table = Table("full")
    table.ada.has(agents="bcdh", schilling=3)
    table.reach_roof_step(3)
    verdict = advice_for(table.ada, Recall(1))
    assert verdict.move == Recall(7)
    assert Fact("idle", 0, 4, building=7) in verdict.reason.facts


def test_a_difference_within_the_noise_has_no_cost():
    ada = in_the_final_round().begins()
    verdicts = [advice_for(ada, move) for move in ada.offered(TakeBribes)]
    assert {(each.cost, each.habit, each.reason.clear) for each in verdicts} == {(0, None, False)}


def test_the_coach_is_silent_where_there_was_no_choice():
    ada = Table().ada.begins().takes("wine")
    assert advice_for(ada, EndTurn()) is None
    assert (advice_for(ada).move, advice_for(ada).reason) == (EndTurn(), None)


def test_hints_are_for_those_who_play_alone_or_ask_for_them():
    assert GAME.gives_hints(Options(), alone=True)
    assert GAME.gives_hints(Options(hints=True), alone=False)
    assert not GAME.gives_hints(Options(), alone=False)


def test_coins_left_out_of_the_cash_box_cost_points_only_at_the_last_chance():
    ada = Table("full").ada.has(items=("cash_box",), schilling=9).begins().takes("wine")
    assert advice_for(ada, EndTurn()).cost == 0
    ada.table.state.final_round = 1
    verdict = advice_for(ada, EndTurn())
    assert (verdict.move, verdict.reason.facts) == (Deposit(9), [Fact("cash_box", 18, 0)])
    assert verdict.cost == pytest.approx(18, abs=2)
