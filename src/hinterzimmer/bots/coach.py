"""Asks a game for the coach's advice, in workers of its own, so that no bot waits for a review."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from msgspec import Struct

from hinterzimmer.bots.fair_queue import FairQueue, QueueFull
from hinterzimmer.bots.runner import AnyView, call_game
from hinterzimmer.bots.workers import Workers
from hinterzimmer.game import Move
from hinterzimmer.refusal import Refused
from hinterzimmer.table.draft import GameVersion
from hinterzimmer.table.limits import QUESTIONS, QUESTIONS_PER_TABLE, THINKING_SECONDS
from hinterzimmer.table.refusals import COACH_BUSY, COACH_FAILED

log = logging.getLogger(__name__)
Method = Literal["advise", "review"]


class Questions:
    """Requests that take a while, answered `slots` at a time and fairly."""

    def __init__(self, slots: int = 1) -> None:
        self._queue = FairQueue(slots, limit=QUESTIONS)

    @asynccontextmanager
    async def turn(self, code: str, address: str) -> AsyncIterator[None]:
        if self._queue.jobs_of(code) >= QUESTIONS_PER_TABLE:
            raise Refused(COACH_BUSY, seconds=5)
        try:
            async with self._queue.turn(code, address):
                yield
        except QueueFull:
            raise Refused(COACH_BUSY, seconds=5) from None


class Coach:
    def __init__(self) -> None:
        self.workers, self.questions = Workers(THINKING_SECONDS), Questions()
        self.reviews = Questions(max(1, (os.cpu_count() or 1) // 2))
        """A review's judgement can take seconds, so no hint may stand in the same queue."""

    async def ask(
        self, version: GameVersion, method: Method, view: AnyView, move: Move | None
    ) -> Struct | None:
        try:
            advice: Struct | None = await call_game(self.workers, version, method, view, move)
        except Exception as error:
            log.exception("The coach failed or overran.")
            raise Refused(COACH_FAILED) from error
        return advice
