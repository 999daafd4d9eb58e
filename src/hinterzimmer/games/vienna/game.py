"""Vienna as a table sees it."""

from functools import cache, lru_cache, partial
from random import Random
from typing import Any

from hinterzimmer import parts
from hinterzimmer.game import Descriptor, Game, Party, Prompt, Result, Seat, Types, View
from hinterzimmer.games.vienna import stand_ins
from hinterzimmer.games.vienna.bots.levels import choose
from hinterzimmer.games.vienna.coach import advice
from hinterzimmer.games.vienna.coach.model import Advice
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.content.model import Content
from hinterzimmer.games.vienna.events import AnyEvent
from hinterzimmer.games.vienna.lesson.deal import set_up_lesson
from hinterzimmer.games.vienna.moves import AnyMove, Visit
from hinterzimmer.games.vienna.options import Options, Pace
from hinterzimmer.games.vienna.rules import agents, flow, giving_up, scoring
from hinterzimmer.games.vienna.rules.setup import place_flags, set_up
from hinterzimmer.games.vienna.state import State
from hinterzimmer.games.vienna.views.box import box
from hinterzimmer.games.vienna.views.model import Box, Private, Public
from hinterzimmer.games.vienna.views.private import private
from hinterzimmer.games.vienna.views.public import public
from hinterzimmer.games.vienna.vocabulary import Flag, Version
from hinterzimmer.refusal import NOT_ON_OFFER, Refused

PAUSES: dict[Pace, float] = {"slow": 1.6, "normal": 0.8, "fast": 0.05}


class Vienna(
    Game[Content, Options, State, AnyMove],
    parts.Boxed[Options],
    parts.Configurable[Options, State],
    parts.Undoable[State],
    parts.TurnBased[State],
    parts.Coached[Options, AnyMove],
    parts.Logged[State],
):
    descriptor = Descriptor(
        name="vienna",
        types=Types(Content, Options, State, AnyMove, shown=(Box, Public, Private, Advice)),
        player_counts=range(2, 5),
        bot_levels=("easy", "normal", "master"),
        bot_names=("Mizzi", "Poldi", "Xaver"),
        slow_bots=True,
        shares_devices=True,
    )

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.printed = cache(partial(Board, content))
        self.boards = lru_cache(maxsize=64)(self._flagged)

    def _flagged(self, version: Version, flags: tuple[Flag, ...]) -> Board:
        return self.printed(version).under(flags)

    def board(self, state: State) -> Board:
        return self.boards(state.options.version, state.flags)

    def board_in(self, view: Public) -> Board:
        return self.boards(view.version, tuple(view.flags))

    def box(self, options: Options) -> Box:
        return box(self.printed(options.version), options)

    def start(self, options: Options, party: Party, seed: int, previous: State | None) -> State:
        flags = place_flags(self.printed(options.version), options, seed)
        board = self.boards(options.version, flags)
        if party.lesson:
            return set_up_lesson(board, options, party, seed)
        return set_up(board, options, party.players, seed)

    def prompt(self, state: State, seat: Seat) -> Prompt[AnyMove] | None:
        player = state.player(seat)
        if player is None or not flow.may_move(state, player):
            return None
        return Prompt(
            id=f"{state.decisions}.{state.step}",
            moves=flow.offer(self.board(state), state, player),
            awaited=state.step != "cards" or player.laid is None,
        )

    def apply(self, state: State, seat: Seat, move: AnyMove, now: float) -> None:
        player = state.player(seat)
        assert player
        board = self.board(state)
        if isinstance(move, Visit) and not agents.is_possible(board, player, move):
            raise Refused(NOT_ON_OFFER)
        told = state.log_start + len(state.log)
        flow.carry_out(board, state, player, move)
        stand_ins.mark_events(state, since=told)

    def public(self, state: State) -> Public:
        return public(self.board(state), state)

    def private(self, state: State, seat: Seat) -> Private | None:
        player = state.player(seat)
        return private(self.board(state), state, player) if player else None

    def result(self, state: State) -> Result | None:
        if state.step != "over":
            return None
        board = self.board(state)
        return Result(
            winners=[scoring.ranking(board, state)[0].seat],
            scores={player.seat: scoring.total(board, state, player) for player in state.players},
            resigned=state.resigned,
            broken_off=state.broken_off,
            lesson=state.lesson is not None,
            uncounted=tuple(seat for seat in state.credits if stand_ins.mostly_by_bot(state, seat)),
        )

    def log(self, state: State) -> tuple[int, list[AnyEvent]]:
        return state.log_start, state.log

    def live_options(self, options: Options) -> set[str]:
        return {"hints", "pace"}

    def set_options(self, state: State, options: Options) -> None:
        state.options = options

    def undoer(self, state: State) -> Seat | None:
        return state.players[state.turn].seat if state.step in flow.TURN_STEPS else None

    def turn(self, state: State) -> str:
        if state.step in flow.TURN_STEPS:
            return f"{state.round}.turn"
        return f"{state.round}.{'roof' if state.step in flow.ROOF_STEPS else state.step}"

    def note_mover(self, state: State, seat: Seat, stand_in: bool, has_choice: bool) -> None:
        player = state.player(seat)
        assert player
        stand_ins.note_mover(state, player, stand_in, has_choice)

    def resign(self, state: State, seat: Seat, ends: bool) -> None:
        giving_up.resign(state, seat)
        if ends:
            giving_up.break_off(state)

    def resigned(self, state: State) -> tuple[Seat, ...]:
        return state.resigned

    def rewind(self, state: State, earlier: State, undone: parts.Undone) -> State:
        # The decision is asked anew, so a late tap on its first asking must not count.
        earlier.decisions = state.decisions + 1
        earlier.options = state.options
        for seat in state.resigned[len(earlier.resigned) :]:
            giving_up.resign(earlier, seat)
        return earlier

    def bot(self, level: str, view: View[Any, Any, AnyMove], chance: Random) -> AnyMove:
        return choose(self.board_in(view.public), level, view, chance)

    def bot_pause(self, state: State) -> float:
        return PAUSES[state.options.pace]

    def gives_hints(self, options: Options, alone: bool) -> bool:
        return alone or options.hints

    def advise(self, view: View[Any, Any, AnyMove], planned: AnyMove | None) -> Advice | None:
        board = self.board_in(view.public)
        if planned is None:
            return advice.hint(board, view)
        return advice.judge(board, view, planned, patient=False)

    def review(self, view: View[Any, Any, AnyMove], played: AnyMove) -> Advice | None:
        guide = view.private.guide
        if guide and guide.move == played.as_listed():  # nobody is blamed for following the lesson
            return None
        return advice.judge(self.board_in(view.public), view, played, patient=True)
