"""The opponents."""

from random import Random

import pytest

from hinterzimmer.games.vienna.bots.match import bots_view, play_match
from hinterzimmer.games.vienna.bots.network import network_for
from hinterzimmer.games.vienna.bots.planner import Planner
from hinterzimmer.games.vienna.bots.search import PLANNED_STEPS, Search
from hinterzimmer.games.vienna.moves import (
    Deposit,
    EndTurn,
)
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import flow
from tests.games.playing import RandomGame
from tests.games.vienna import suite
from tests.games.vienna.play import Table
from tests.games.vienna.suite import GAME, SETUPS

EVERYTHING = "full-4-third_man-guests-shuffled_flags"
every_level = pytest.mark.parametrize("level", GAME.descriptor.bot_levels)


def random_game(label, seed):
    return RandomGame((suite, *SETUPS[label]), seed)


def view_of(player):
    return player.table.game.view(player.table.state, player.seat)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("label", SETUPS)
def test_all_levels_take_turns_at_a_whole_game_with_listed_moves(label):
    play = random_game(label, 1)
    while not GAME.result(play.state):
        seat, level = flow.awaited(play.state).seat, play.chance.choice(GAME.descriptor.bot_levels)
        GAME.play(play.state, seat, GAME.bot(level, GAME.view(play.state, seat), play.chance), 0)
        suite.check(play.state)


@pytest.mark.usefixtures("hasty")
@every_level
def test_hidden_cards_cannot_change_a_bots_move(level):
    play = random_game(EVERYTHING, 2)
    for state in play.positions(share=0.2):
        seat, other = flow.awaited(state).seat, play.copy()
        suite.redraw(other, seat, play.chance)
        assert other.deck != state.deck
        move = GAME.bot(level, GAME.view(state, seat), Random(0))
        assert GAME.bot(level, GAME.view(other, seat), Random(0)) == move
        assert GAME.bot(level, bots_view(GAME, other, other.player(seat)), Random(0)) == move


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy")])
def test_the_lower_rungs_of_the_ladder(stronger, weaker):
    games = [play_match(GAME, Options("full"), [stronger, weaker], seed) for seed in range(10)]
    assert sum(game.winner == 0 for game in games) >= 8


@pytest.mark.parametrize("level", ["normal", "master"])
def test_a_bot_takes_three_tiles_with_an_agent_that_is_not_needed_for_them(level):
    ada = Table().ada.has(agents="bcdefg", bribes={"wine": 2}).begins()
    for _ in range(2):
        ada.does(ada.table.game.bot(level, view_of(ada), Random(0)))
    assert len(ada.tiles) == 3


@every_level
def test_a_bot_fills_the_cash_box_in_the_final_round_and_not_before(level):
    ada = Table("full").ada.has(items=("cash_box",), schilling=4).begins().takes("wine")
    assert ada.table.game.bot(level, view_of(ada), Random(0)) == EndTurn()
    ada.table.state.final_round = 1
    assert ada.table.game.bot(level, view_of(ada), Random(0)) == Deposit(4)


@pytest.mark.parametrize("level", ["normal", "master"])
def test_a_bot_keeps_the_coins_that_win_it_the_majority(level):
    table = Table("full")
    table.state.final_round, table.state.first = 1, 1
    table.ben.has(agents="a", schilling=1)
    ada = table.ada.has(agents="b", items=("cash_box",), schilling=5)
    table.everybody_lays()
    table.state.turn = 0
    ada.takes("wine").has(bribes={})
    assert table.game.bot(level, view_of(ada), Random(0)) == Deposit(3)


@pytest.mark.parametrize("seed", range(2))
def test_the_shortcuts_of_the_search_change_no_estimate(seed):
    steps = set()
    for state in random_game(EVERYTHING, seed).positions(share=0.5):
        if state.step not in (*PLANNED_STEPS, "purchase"):
            continue
        steps.add(state.step)
        board, view = GAME.board(state), bots_view(GAME, state, flow.awaited(state))
        search = Search.seen_from(board, view, network_for(board))
        if state.step == "purchase":
            for candidate in search.candidates():
                assert candidate.worth == pytest.approx(search.lead(candidate.after))
        else:
            estimate, moves = Planner(search.choices, thorough=False).best()
            every_plan = {its: worth for worth, its in Planner(search.choices, False).plans()}
            assert estimate == pytest.approx(max(every_plan.values()))
            assert estimate == pytest.approx(every_plan[moves])
    assert steps == {*PLANNED_STEPS, "purchase"}


def test_the_network_counts_in_full_only_on_the_content_that_it_learnt_from():
    shuffled = random_game(EVERYTHING, 1).state
    assert network_for(GAME.board(shuffled)).trust == 1
    town = Table("full")
    assert network_for(town.game.board(town.state)).trust == 0.5
