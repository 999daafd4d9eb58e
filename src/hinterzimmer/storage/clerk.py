"""The thread that talks to the database, so that no table waits for another's disk."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext, suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from msgspec import Struct

from hinterzimmer.storage.database import Database, StoreError

T = TypeVar("T")
SILENT = "The database does not answer."


class Errand(Struct):
    work: Callable[[], Any]
    locks: str | None
    outcome: asyncio.Future[Any]


class Clerk:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._errands: SimpleQueue[Errand] = SimpleQueue()
        self._stuck = self._dismissed = False
        # A daemon, so that a database that hangs cannot keep the program from ending.
        Thread(target=self._serve, name="clerk", daemon=True).start()

    async def do(self, work: Callable[[], T], locks: str | None = None) -> T:
        """Work that writes names the row that it `locks`, and returns once it is committed."""
        if self._stuck or self._dismissed:
            raise StoreError(SILENT)
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        self._errands.put(Errand(work, locks, outcome))
        if self._db.patience is None:
            return await outcome
        alarm = loop.call_later(self._db.patience, self._give_up, outcome)
        try:
            return await outcome
        finally:
            alarm.cancel()

    async def dismiss(self) -> None:
        def go_home() -> None:
            self._dismissed = True
            self._db.close()

        with suppress(StoreError):
            await self.do(go_home)

    def _give_up(self, outcome: asyncio.Future[Any]) -> None:
        """Nobody else need wait until the thread reports this errand, which it has yet to do."""
        if not outcome.done():
            self._stuck = True
            outcome.set_exception(StoreError(SILENT))

    def _serve(self) -> None:
        """All writes that arrived during the last commit share the next: one wait for the disk."""
        while not self._dismissed:
            errands = [self._errands.get()]
            errands += [self._errands.get() for _ in range(self._errands.qsize())]
            # In the same order everywhere, or two processes could wait for each other's locks.
            if writes := sorted((e for e in errands if e.locks), key=lambda e: e.locks or ""):
                self._carry_out(writes)
            for errand in errands:
                if not errand.locks:
                    self._carry_out([errand])

    def _carry_out(self, errands: list[Errand]) -> None:
        results: list[Any] | Exception
        try:
            with self._db.transaction() if errands[0].locks else nullcontext():
                results = [None if e.outcome.done() else e.work() for e in errands]
        except Exception as error:
            results = error
        with suppress(RuntimeError):  # the event loop has ended meanwhile
            errands[0].outcome.get_loop().call_soon_threadsafe(self._report, errands, results)

    def _report(self, errands: list[Errand], results: list[Any] | Exception) -> None:
        self._stuck = False
        for index, errand in enumerate(errands):
            if errand.outcome.done():
                continue
            if isinstance(results, Exception):
                errand.outcome.set_exception(results)
            else:
                errand.outcome.set_result(results[index])
