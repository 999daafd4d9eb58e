"""What everybody sees. Hands, laid cards and the order of decks are simply never added."""

from itertools import pairwise

from hinterzimmer.games.vienna.content.board import PILES, Board, members
from hinterzimmer.games.vienna.rules import agents, roof, rounds, scoring
from hinterzimmer.games.vienna.rules.flow import TURN_STEPS
from hinterzimmer.games.vienna.rules.missions import is_met
from hinterzimmer.games.vienna.stand_ins import mostly_by_bot
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import (
    Desk,
    Ending,
    MissionPile,
    Public,
    Roof,
    Slots,
    Standing,
    Track,
)
from hinterzimmer.games.vienna.views.working import ties, working
from hinterzimmer.games.vienna.vocabulary import SITES, SOURCES


def public(board: Board, state: State) -> Public:
    log = state.log[-rounds.LOG_WINDOW :]
    over = state.step == "over"
    walks_on = state.third_man is not None and state.round != state.final_round
    return Public(
        version=state.options.version,
        round=state.round,
        final_round=rounds.final_round(board, state),
        step=state.step,
        first=state.players[state.first].seat,
        turn=None if over or state.step == "cards" else state.players[state.turn].seat,
        desks=[desk(board, state, place) for place in range(len(state.players))],
        squares=state.squares.copy(),
        flags=list(state.flags),
        sites={site: list(members(board.sites[site])) for site in SITES if board.sites[site]},
        tracks={intel: track(board, step) for intel, step in state.markers.items()},
        roof=roof_view(board, state),
        piles=[
            MissionPile(flag, tier, top, len(hidden))
            for (flag, tier), top, hidden in zip(PILES, state.offers, state.piles, strict=False)
        ],
        third_man=state.third_man,
        third_man_next=rounds.third_man_in(board, state.round + 1) if walks_on else None,
        deck=len(state.deck),
        visiting=state.visiting,
        sending=state.sending,
        bill=state.bill,
        log=log,
        log_start=state.log_start + len(state.log) - len(log),
        ending=ending(board, state) if over else None,
        resigned=state.resigned,
    )


def desk(board: Board, state: State, place: int) -> Desk:
    player = state.players[place]
    projected = scoring.total(board, state, player)
    return Desk(
        seat=player.seat,
        score=projected if state.step == "over" else sum(player.points.values()),
        projected=projected,
        bribes=player.bribes.copy(),
        tiles=player.tiles.copy(),
        agents=list(members(player.agents)),
        supply=player.supply,
        guest=player.guest,
        guest_at=player.guest_at,
        has_laid=player.laid is not None,
        slots=turned_up(state, place),
        drawers=list(player.drawers),
        places=player.places,
        schilling=player.schilling,
        missions=list(player.missions),
        ready=[each for each in player.missions if is_met(board, player, board.missions[each])],
        fulfilled=len(player.fulfilled),
        items=list(player.items),
        cash_box=player.cash_box,
        mark=player.mark,
        needs=needs(board, state, player),
    )


def needs(board: Board, state: State, player: Player) -> list[tuple[int, ...]]:
    unheld = ~agents.present(state, player.agents)
    return [
        members(around & unheld) if tile else ()
        for tile, around in zip(state.squares, board.squares, strict=True)
    ]


def turned_up(state: State, place: int) -> Slots:
    """Each card is revealed at its step."""
    laid, count = state.players[place].laid, len(state.players)
    in_turn = state.step in TURN_STEPS
    waits = in_turn and (place - state.first) % count > (state.turn - state.first) % count
    if laid is None or state.step == "cards" or waits:
        return Slots(None, None, None)
    if not in_turn or place != state.turn or state.step == "end":
        return Slots(laid.drawer, laid.bribe, laid.intel)
    return Slots(laid.drawer, None if state.step == "drawer" else laid.bribe, None)


def track(board: Board, step: int) -> Track:
    value = board.tile_values[step]
    steps_to_next = board.figures.thresholds[value - 1] - step if step < board.top else None
    return Track(step, value, steps_to_next)


def roof_view(board: Board, state: State) -> Roof:
    end = rounds.roof_end(board, state)
    return Roof(
        investigator=state.investigator,
        end=end,
        flipped=state.flipped,
        due=roof.due(board, state),
        next=roof.tile_on(board, state.investigator + 1) if state.investigator < end else None,
    )


def ending(board: Board, state: State) -> Ending:
    ranking = scoring.ranking(board, state)
    return Ending(
        standings=[standing(board, state, player) for player in ranking],
        tie_break=scoring.decided_by(board, state, ranking[0], ranking[1]),
        ties=ties(board, state),
        broken_off=state.broken_off,
    )


def standing(board: Board, state: State, player: Player) -> Standing:
    return Standing(
        seat=player.seat,
        total=scoring.total(board, state, player),
        in_play=player.points.copy(),
        final=scoring.final_points(board, state, player),
        rounds=[
            {source: after[source] - before[source] for source in SOURCES}
            for before, after in pairwise([dict.fromkeys(SOURCES, 0), *player.history])
        ],
        working=working(board, state, player),
        by_bot=mostly_by_bot(state, player.seat),
    )
