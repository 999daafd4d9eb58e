"""Tells people by a push message of their turn or the game's end, unless a screen has shown it.

A reminder is struck from the table before it is sent. Only one process can store that, so only one
sends it, and no table is held meanwhile.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

import msgspec
from msgspec import Struct

from hinterzimmer.game import Seat
from hinterzimmer.refusal import CATALOGUES, DEFAULT_LANGUAGE, Refused
from hinterzimmer.runtime.live_table import LiveTable
from hinterzimmer.runtime.web_push import WebPush
from hinterzimmer.storage.database import StoreError
from hinterzimmer.table import turns
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import PUSH_ATTEMPTS
from hinterzimmer.table.model import Subscription, Turn
from hinterzimmer.table.refusals import PROMPT_PAST


class Reminder(Struct):
    code: str
    seat: Seat
    turn: Turn
    to: Subscription

    def message(self) -> bytes:
        words = CATALOGUES.get(self.to.language, CATALOGUES[DEFAULT_LANGUAGE])
        title, body = "push_title", "push_waiting" if self.turn.nudger is None else "push_nudged"
        if self.turn.name == turns.OVER:
            title, body = "push_over_title", "push_over"
        shown = {"title": words[title], "body": words[body].format(code=self.code)}
        return msgspec.json.encode(shown | {"path": f"/t/{self.code}"})


class Reminders:
    def __init__(
        self, push: WebPush, use: Callable[[str], AbstractContextManager[LiveTable]]
    ) -> None:
        self._push, self._use = push, use
        self._sending: set[asyncio.Task[None]] = set()

    async def send_due(self, live: LiveTable) -> None:
        for reminder in await live.change(_take_due):
            task = asyncio.create_task(self._send(reminder))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def close(self) -> None:
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        await self._push.close()

    async def _send(self, reminder: Reminder) -> None:
        async def note(draft: Draft) -> None:
            table = draft.table
            if outcome == "gone":
                kept = table.subscriptions.items()
                table.subscriptions = {key: to for key, to in kept if to != reminder.to}
            elif not isinstance(outcome, str):
                _put_off(draft, reminder, outcome)

        with suppress(Refused, StoreError):  # such as a table that has been deleted
            outcome = await self._push.send(reminder.to, reminder.message(), reminder.code)
            if outcome != "settled":
                with self._use(reminder.code) as live:
                    await live.change(note)


async def _take_due(draft: Draft) -> list[Reminder]:
    """One for each device, however many people share it."""
    table = draft.table
    due: dict[Subscription, Reminder] = {}
    for seat, turn in table.turns.items():
        subscriptions = turns.subscriptions_of(table, seat)
        if subscriptions and turn.remind_at is not None and turn.remind_at <= draft.now:
            turn.remind_at = None
            turn.attempts += 1
            due |= {to: Reminder(table.code, seat, turn, to) for to in subscriptions}
    if not due:
        raise Refused(PROMPT_PAST)
    return list(due.values())


def _put_off(draft: Draft, reminder: Reminder, seconds: float) -> None:
    """Unless something has happened in that turn since."""
    turn = draft.table.turns.get(reminder.seat)
    if turn and turn == reminder.turn and turn.attempts < PUSH_ATTEMPTS:
        turn.remind_at = draft.now + seconds
