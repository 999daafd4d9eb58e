"""Playing a finished game anew from one of its decisions, with bots in all other seats.

Nothing of it is stored. The device keeps the moves and sends them all with each request, so a
second try can change no table, record or archive, and any process can answer for it.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from hinterzimmer.bots.runner import AnyView
from hinterzimmer.game import Move, Prompt, Result, Seat, dice
from hinterzimmer.parts import Configurable, Logged, TurnBased, Undoable
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.runtime import replays
from hinterzimmer.runtime.service import TableService
from hinterzimmer.runtime.whole_log import whole_log
from hinterzimmer.table.deadlines import BOT_PAUSE
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.model import Snapshot


class TryView(Struct):
    """How a second try stands, for the seat that is played in it."""

    moves: list[Move]
    seat: Seat
    bots: dict[Seat, str]
    public: Any
    private: Any
    prompt: Prompt[Move] | None
    result: Result | None
    undo: bool
    """The last move is one that a table would let the player take back."""
    first_turn: int | None
    """How many of the moves made up the turn that is tried again, once that is over."""
    bot_pause: float | None
    """If a bot is next, the seconds to wait before asking for its move."""


class SecondTry:
    def __init__(self, finished: Draft, snapshot: Snapshot) -> None:
        match = finished.version.read_match(snapshot.match)
        self.finished, self.seat = finished, snapshot.seat
        self._game, self._state, self._seed = finished.game, match.state, match.seed
        levels = finished.descriptor.bot_levels
        self.bots = {
            seat: finished.table.person(seat).bot or levels[len(levels) // 2]
            for seat in match.seated
            if seat != self.seat
        }
        self.moves: list[Move] = []
        self.events: dict[int, Struct] = {}
        """By their place in the log, of which the state holds only the end."""
        self._opening_turn, self._undo = self._turn(), False
        self._first_turn: int | None = None
        self._mover: Seat | None = self.seat
        self._note_events()

    def play(self, move: Move) -> None:
        """Make this move for whoever is next. The player goes before the bots."""
        if (mover := self._mover) is None:
            raise Refused(NOT_ON_OFFER)
        undoer = self._undoer()
        if isinstance(self._game, TurnBased):  # for the log; no choice is counted for a record
            stand_in = mover != self.seat and not self.finished.table.person(mover).bot
            self._game.note_mover(self._state, mover, stand_in, has_choice=False)
        self._game.play(self._state, mover, move, self.finished.now)
        self.moves.append(move)
        self._undo = mover == self.seat == undoer == self._undoer()
        self._mover = next(filter(self._is_awaited, (self.seat, *self.bots)), None)
        goes_on = self._mover == self.seat and self._turn() == self._opening_turn
        if self._first_turn is None and not goes_on:
            self._first_turn = len(self.moves)
        self._note_events()

    def own_view(self) -> AnyView:
        """The player's, who must be next."""
        return self._view_if(self._mover == self.seat)

    async def judge(self, service: TableService, move: Move, address: str) -> Struct | None:
        """Make the player's move, and judge it from the view before, as the review does."""
        view = self.own_view()
        self.play(move)
        if len(view.prompt.moves) == 1:
            return None
        # The player is waiting, so this queues under a name of its own, not behind the review.
        async with service.coach.reviews.turn(f"{self.finished.table.code} tries", address):
            return await service.coach.ask(self.finished.version, "review", view, move)

    async def let_bot_move(self, service: TableService, address: str) -> None:
        """All second tries together take at most one of the bots' workers. They queue under no
        table's code, so that a game running at this table keeps its own share."""
        view, code = self._view_if(self._mover in self.bots), self.finished.table.code
        chance = dice(self._seed, "second try", view.seat, view.prompt.id)
        runner, level = service.bots.runner, self.bots[view.seat]
        async with service.bot_requests.turn(code, address), runner.queue.turn("", address):
            self.play(await runner.move(self.finished.version, level, view, chance))

    def view(self) -> TryView:
        game, state = self._game, self._state
        pause = game.bot_pause(state) if isinstance(game, Configurable) else BOT_PAUSE
        return TryView(
            moves=self.moves,
            seat=self.seat,
            bots=self.bots,
            public=game.public(state),
            private=game.private(state, self.seat),
            prompt=game.prompt(state, self.seat) if self._mover == self.seat else None,
            result=game.result(state),
            undo=self._undo,
            first_turn=self._first_turn,
            bot_pause=pause if self._mover in self.bots else None,
        )

    def _view_if(self, is_next: bool) -> AnyView:
        if self._mover is None or not is_next:
            raise Refused(NOT_ON_OFFER)
        view = self._game.view(self._state, self._mover)
        assert view is not None
        return view

    def _is_awaited(self, seat: Seat) -> bool:
        prompt = self._game.prompt(self._state, seat)
        return prompt is not None and prompt.awaited

    def _undoer(self) -> Seat | None:
        return self._game.undoer(self._state) if isinstance(self._game, Undoable) else None

    def _turn(self) -> object:
        game = self._game
        return game.turn(self._state) if isinstance(game, TurnBased) else len(self.moves)

    def _note_events(self) -> None:
        if isinstance(self._game, Logged):
            start, events = self._game.log(self._state)
            self.events.update(enumerate(events, start))


async def resume(
    service: TableService, finished: Draft, position: int, moves: Sequence[Move], address: str
) -> SecondTry:
    """The second try that began at this position, after these moves."""
    async with service.log_requests.turn(finished.table.code, address):
        second_try = SecondTry(finished, await replays.snapshot_at(service, finished, position))
        for move in moves:
            second_try.play(move)
            await asyncio.sleep(0)  # hundreds at a stretch would hold up every table
    return second_try


async def log(service: TableService, second_try: SecondTry, address: str) -> list[Struct | None]:
    """The real game's up to where the second try began, and then its own."""
    async with service.log_requests.turn(second_try.finished.table.code, address):
        real = await whole_log(service, second_try.finished)
    return [*real[: min(second_try.events, default=0)], *second_try.events.values()]
