"""A bot's turn: waiting for a worker, thinking in only one process, and making the move."""

import logging
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import asdict, replace

from hinterzimmer.bots.runner import BotRunner
from hinterzimmer.game import Move, Prompt, Seat, dice
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.runtime.live_table import LiveTable
from hinterzimmer.runtime.visits import Visits
from hinterzimmer.table import matches
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.refusals import PROMPT_PAST

log = logging.getLogger(__name__)


class Decision(Struct):
    seat: Seat
    level: str
    asked: Prompt[Move]
    move: Move

    async def submit(self, draft: Draft) -> None:
        """Make the move, unless the table has gone on meanwhile."""
        is_awaited = matches.awaited_bot(draft) == (self.seat, self.level)
        if not is_awaited or matches.prompt(draft, self.seat) != self.asked:
            raise Refused(PROMPT_PAST)
        draft.table.bots_at = None
        matches.play(draft, self.seat, self.asked.id, self._as_prepared(draft), by_bot=True)

    def _as_prepared(self, draft: Draft) -> Move:
        """Of the moves that keep to what the person had prepared, the most like the bot's own."""
        prompt_id, fields = matches.running(draft).prepared.get(self.seat, ("", {}))
        if prompt_id != self.asked.id or self.move.has(fields):
            return self.move
        wanted = asdict(self.move).items()
        fitting = (move for move in self.asked.moves if move.has(fields))
        return max(fitting, key=lambda move: sum(field in wanted for field in asdict(move).items()))


class BotTurns:
    def __init__(self, clock: Callable[[], float], visits: Visits) -> None:
        self.runner, self._clock, self._visits = BotRunner(), clock, visits
        self.process = ""
        """The key under which this process reports that it is serving."""

    async def take_at_once(self, live: LiveTable, seen: Draft) -> None:
        """Make the move of a bot that is quick enough to need no worker."""
        await _carry_out(live, await self._think(seen))

    async def take_in_turn(self, live: LiveTable) -> bool:
        """Make the bot's move in a worker. False if another process has claimed the turn.

        The table is read only once a worker is free, so the turn goes to whichever process has one
        first.
        """
        async with self.runner.queue.turn(live.code, self._visits.address(live.code)):
            seen, now = (await live.read()).draft, self._clock()
            if (turn := seen.table.bots_at) is None or turn > now:
                return True
            if not await live.store.claim_turn(live.code, turn, self.process, now):
                return live.frames is None or live.frames.draft.table.bots_at != turn
            decision = await self._think(seen)
        await _carry_out(live, decision)
        return True

    async def _think(self, seen: Draft) -> Decision:
        awaited = matches.awaited_bot(seen)
        assert awaited is not None
        seat, level = awaited
        match = matches.running(seen)
        asked, view = matches.prompt(seen, seat), seen.game.view(match.state, seat)
        assert asked is not None
        assert view is not None
        chance = dice(match.seed, "bot", seat, asked.id)
        move = await self.runner.move(seen.version, level, view, chance)
        return Decision(seat, level, asked, move)


async def _carry_out(live: LiveTable, decision: Decision) -> None:
    """Make a refused move as it was listed. Asked again, the bot would repeat its mistake."""
    try:
        await live.change(decision.submit)
    except Refused as refused:
        if refused.refusal != NOT_ON_OFFER:
            raise
        log.error("A %s bot's %s was refused; it is made as listed.", decision.level, decision.move)
        await live.change(replace(decision, move=decision.move.as_listed()).submit)
