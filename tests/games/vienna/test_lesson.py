"""A newcomer's first game."""

from random import Random

import msgspec
import pytest
from msgspec import structs

from hinterzimmer.game import Party
from hinterzimmer.games.vienna import moves
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.options import Options
from tests.games.vienna.suite import GAME
from tests.games.vienna.test_odd_content import odd_content

PUPIL, BOT = 0, 1
VERSIONS = ["intro", "full"]


def lesson(version, seed=0, game=GAME, players=(PUPIL, BOT)):
    bots = tuple(seat for seat in players if seat != PUPIL)
    party = Party(PUPIL, list(players), bots=bots, lesson=True)
    return game.start(Options(version), party, seed, None)


def awaited(game, state):
    prompts = ((player.seat, game.prompt(state, player.seat)) for player in state.players)
    return next((seat, prompt.moves) for seat, prompt in prompts if prompt and prompt.awaited)


def suggested(game, state, offered):
    """The guide's move, or else the one that the screen picks to begin with."""
    view = game.private(state, PUPIL)
    return (view.guide and view.guide.move) or view.suggested or offered[0]


def round_of_first_tile(game, state, chance, strays_until=0):
    """Rivals move at random, and so does the newcomer up to that round."""
    while not state.player(PUPIL).points["squares"]:
        seat, offered = awaited(game, state)
        follows = seat == PUPIL and state.round > strays_until
        move = suggested(game, state, offered) if follows else chance.choice(offered)
        game.play(state, seat, move, 0)
    return state.round


def first_turns_of_bot(state):
    """The position after every way in which the bot can lay its cards and play its turn."""
    seat, offered = awaited(GAME, state)
    if state.round == 1 and state.step != "cards" and seat == PUPIL:
        yield state
        return
    for move in offered if seat == BOT else [suggested(GAME, state, offered)]:
        fork = state.fork()
        GAME.play(fork, seat, move, 0)
        yield from first_turns_of_bot(fork)


@pytest.mark.parametrize("version", VERSIONS)
def test_the_guide_takes_a_tile_in_round_two_whatever_the_bot_does(version):
    positions = list(first_turns_of_bot(lesson(version)))
    assert len(positions) >= 6 * 6
    for state in positions:
        assert state.player(BOT).drawers
        assert round_of_first_tile(GAME, state, Random(0)) == 2


@pytest.mark.parametrize("players", [(PUPIL, BOT), (BOT, PUPIL), (BOT, PUPIL, 2, 3)])
def test_the_full_games_lesson_takes_a_mission_and_fulfils_one(players):
    state = lesson("full", players=players)
    [start_mission] = state.player(PUPIL).missions
    assert round_of_first_tile(GAME, state, Random(0)) == 2
    assert state.step == "mission"
    GAME.play(state, PUPIL, moves.Fulfil((start_mission,)), 0)
    assert len(state.player(PUPIL).missions) == 1


@pytest.mark.parametrize("version", VERSIONS)
def test_the_guide_follows_a_newcomer_who_goes_their_own_way(version):
    rounds = [
        round_of_first_tile(GAME, lesson(version, seed), Random(seed), strays_until=2)
        for seed in range(10)
    ]
    assert max(rounds) <= 5


def test_the_guide_is_the_newcomers_alone_and_ends_with_the_round_of_the_tile():
    state = lesson("intro")
    assert GAME.private(state, BOT).guide is None
    round_of_first_tile(GAME, state, Random(0))
    assert GAME.private(state, PUPIL).guide.missing == 0
    while state.round == 2:
        seat, offered = awaited(GAME, state)
        GAME.play(state, seat, offered[0], 0)
    assert GAME.private(state, PUPIL).guide is None


def test_the_review_leaves_out_what_the_guide_suggested():
    state, steps = lesson("full"), set()
    while state.round == 1:
        seat, offered = awaited(GAME, state)
        move = suggested(GAME, state, offered) if seat == PUPIL else offered[0]
        if seat == PUPIL and state.step in ("cards", "action"):
            assert GAME.review(GAME.view(state, PUPIL), move) is None
            steps.add(state.step)
        GAME.play(state, seat, move, 0)
    assert steps == {"cards", "action"}


def test_only_the_opening_is_fixed_and_every_card_is_there_once():
    one, other = lesson("full", 1), lesson("full", 2)
    assert GAME.public(one) == GAME.public(other)
    assert one.player(PUPIL).hand == other.player(PUPIL).hand
    assert one.player(BOT).hand != other.player(BOT).hand
    cards = one.deck + one.discard + [card for player in one.players for card in player.hand]
    assert sorted(cards) == list(range(len(GAME.board(one).cards)))
    assert msgspec.json.decode(msgspec.json.encode(one), type=type(one)) == one


def without_small_squares():
    def cut(version):
        squares = tuple(square for square in version.map.squares if len(square.joins) > 2)
        return structs.replace(version, map=structs.replace(version.map, squares=squares))

    ours = GAME.content
    return structs.replace(ours, intro=cut(ours.intro), full=cut(ours.full))


@pytest.mark.parametrize("version", VERSIONS)
def test_an_owners_box_has_a_lesson_too(version):
    for seed, content in enumerate(
        [without_small_squares(), *map(odd_content, map(Random, range(5)))]
    ):
        game = Vienna(content)
        assert round_of_first_tile(game, lesson(version, seed, game), Random(seed)) <= 3


def test_no_lesson_is_dealt_among_people_or_in_a_rematch(server):
    host = server.open_table("vienna", "Ada")
    ben = host.invite("Ben")
    host.do("add_bot", level="easy")
    assert host.send({"type": "start", "lesson": True}).status_code == 409
    ben.do("leave")
    assert host.do("start", lesson=True)["private"]["guide"]
    host.do("abandon")
    assert host.do("start")["private"]["guide"] is None
