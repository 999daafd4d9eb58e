"""How the coach chooses. `benchmarks/vienna_reference.py` measures how often it is right."""

from collections import Counter
from copy import deepcopy
from itertools import islice
from random import Random

import pytest

from hinterzimmer.game import Party
from hinterzimmer.games.vienna.bots.futures import futures
from hinterzimmer.games.vienna.bots.race import Race
from hinterzimmer.games.vienna.coach import verdict
from hinterzimmer.games.vienna.coach.advice import search_of
from hinterzimmer.games.vienna.content.model import Mission
from hinterzimmer.games.vienna.moves import Decline, Deposit, EndTurn, Fulfil, TakeBribes, Visit
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import flow
from hinterzimmer.games.vienna.vocabulary import BRIBES
from tests.games.vienna.play import Table
from tests.games.vienna.suite import GAME


def played_until(seed, reached):
    """A full game of two between `normal` bots."""
    state = GAME.start(Options("full"), Party(0, [0, 1]), seed, None)
    while not reached(state):
        make_a_bots_move(state, flow.awaited(state).seat)
    return state


def make_a_bots_move(state, seat):
    GAME.play(state, seat, GAME.bot("normal", GAME.view(state, seat), Random(0)), 0)


def view_of(player):
    return player.table.game.view(player.table.state, player.seat)


def search_for(player):
    return search_of(player.table.game.board(player.table.state), view_of(player))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seed", range(3))
def test_while_nothing_changes_every_hint_keeps_the_first_ones_plan(seed, monkeypatch):
    monkeypatch.setattr(verdict, "PLANNING", 40)
    monkeypatch.setattr(verdict, "CHOOSING", 100)
    state = played_until(seed, lambda state: state.round == 6)
    first, second = state.players[state.first].seat, state.players[state.first - 1].seat
    make_a_bots_move(state, second)
    plan = GAME.advise(GAME.view(state, first), None).plan
    assert len(plan) > 2
    for done, move in enumerate(plan):
        if state.step == "end":
            break
        view = GAME.view(state, first)
        if done:
            assert GAME.advise(view, move.as_listed()).plan == plan[done:]
        assert GAME.review(view, move).cost == 0
        GAME.play(state, first, move, 0)


def leads_at_the_end(state, seat):
    """Every way to play the game's last turn, by the game's own interface."""
    if result := GAME.result(state):
        yield result.scores[seat] - result.scores[1 - seat]
        return
    for move in GAME.prompt(state, seat).moves:
        yield from leads_after(state, seat, move)


def leads_after(state, seat, move):
    after = state.fork()
    GAME.play(after, seat, move, 0)
    return leads_at_the_end(after, seat)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_last_turn_of_a_game_is_counted_exactly(seed):
    def is_last_action(state):
        return (state.round, state.step) == (
            state.final_round,
            "action",
        ) and state.turn != state.first

    state = played_until(seed, is_last_action)
    seat = state.players[state.turn].seat
    view = GAME.view(state, seat)
    best_leads = {move: max(leads_after(deepcopy(state), seat, move)) for move in view.prompt.moves}
    top, worst = max(best_leads.values()), min(best_leads, key=best_leads.get)
    assert best_leads[GAME.advise(view, None).move] == top
    assert GAME.review(view, worst).cost == top - best_leads[worst]


def test_one_coin_too_few_in_the_last_round_is_named():
    table = Table("full")
    table.state.final_round = 1
    table.ben.has(agents="j")
    ada = table.ada.has(items=("cash_box",), schilling=5).begins().takes("wine")
    hint = table.game.advise(view_of(ada), None)
    assert (hint.move, hint.reason.other, hint.reason.clear) == (Deposit(5), [Deposit(4)], True)
    assert table.game.review(view_of(ada), Deposit(4)).cost == 2
    assert table.game.review(view_of(ada), EndTurn()).cost == 10
    view = view_of(ada.does(Deposit(4)))
    charged_once = table.game.review(view, EndTurn())
    assert (charged_once.move, charged_once.cost) == (EndTurn(), 0)
    assert table.game.advise(view, EndTurn()).move == Deposit(1)


def test_a_ready_mission_that_is_passed_up_is_named():
    mission = Mission("start", "usa", agents={"office": 1}, points=6)
    table = Table("full", missions=[mission])
    ada = table.ada.has(missions=[mission], bribes={"wine": 2}).begins().places("a")
    advice = table.game.review(view_of(ada), Decline())
    assert (advice.move, advice.habit) == (Fulfil((0,)), "missions")
    assert advice.cost > 0


def test_play_outs_go_to_the_moves_that_are_close():
    search = search_for(Table().ada.has(agents="bcd", bribes={"wine": 2}).begins())
    three_tiles, coffee, chocolate = (
        search.best_after(move)
        for move in (Visit(0), TakeBribes("coffee"), TakeBribes("chocolate"))
    )
    obvious, close = Race(search, [three_tiles, coffee]), Race(search, [coffee, chocolate])
    obvious.run(300), close.run(300)
    assert obvious.best is three_tiles
    assert obvious.spent < close.spent


def test_five_futures_guess_each_bribe_about_equally_often():
    state = played_until(0, lambda state: state.round == 2)
    board = GAME.board(state)
    search = search_of(board, GAME.view(state, 0))
    hands = [future.hands[3, 0][:3] for future in islice(futures(board, search.state), 50)]
    guessed = Counter(board.cards[card].bribe for hand in hands for card in hand)
    assert all(abs(guessed[bribe] - 30) <= 3 for bribe in BRIBES), guessed
    assert not {card for hand in hands for card in hand} & set(search.player.hand)


def test_the_order_in_which_two_agents_are_recalled_costs_nothing():
    table = Table("full")
    ada = table.ada.has(agents="bcdhj", schilling=3)
    table.reach_roof_step(3)
    first, second = table.game.advise(view_of(ada), None).plan
    search = search_for(ada)
    assert verdict.borrowing(search, second, (first, second)).plan == (second, first)
    assert table.game.review(view_of(ada), second).cost == 0
