"""The tables of one process: opening, reading, changing, watching and deleting them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, suppress
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from hinterzimmer.bots.coach import Coach, Questions
from hinterzimmer.game import AnyGame, Seat
from hinterzimmer.refusal import Refused
from hinterzimmer.runtime import clock, live_tables, scheduler
from hinterzimmer.runtime.address_watch import WATCH_SECONDS, AddressWatch, Origins
from hinterzimmer.runtime.archive import Archive
from hinterzimmer.runtime.audience import Watcher
from hinterzimmer.runtime.bot_turns import BotTurns
from hinterzimmer.runtime.clock import PlayClock
from hinterzimmer.runtime.live_table import LiveTable, to_write
from hinterzimmer.runtime.live_tables import LiveTables
from hinterzimmer.runtime.registry import GameRegistry
from hinterzimmer.runtime.reminders import Reminders
from hinterzimmer.runtime.scheduler import Scheduler
from hinterzimmer.runtime.submissions import Submission, submit
from hinterzimmer.runtime.supervisor import Supervisor
from hinterzimmer.runtime.visits import Visits
from hinterzimmer.runtime.web_push import WebPush
from hinterzimmer.storage import scratch
from hinterzimmer.storage.database import StoreError
from hinterzimmer.storage.deleting import Deletion
from hinterzimmer.storage.store import Store
from hinterzimmer.table import codes, devices, seating, texts
from hinterzimmer.table.draft import Draft, Seeds
from hinterzimmer.table.limits import ABSENT_SECONDS, LOBBY_DAYS, PRESENT_SECONDS, TABLES
from hinterzimmer.table.model import Table, Visitor
from hinterzimmer.table.refusals import BAD_FIELD, NOT_YOURS, TOO_MANY_STORED

CLEAN_UP_SECONDS = 60
ERASE_SECONDS = 1
T = TypeVar("T")
DAY = 24 * 60 * 60


class TableService:
    def __init__(self, games: list[AnyGame], store: Store, seeds: Seeds) -> None:
        self.store, self.clock = store, PlayClock(store)
        self._visits = Visits()
        self.coach, self.bots = Coach(), BotTurns(self.clock.now, self._visits)
        self.log_requests = Questions()
        """A queue apart from the coach's, so that no running game's log waits for a review."""
        self.bot_requests = Questions()
        """The moves that second tries ask of bots."""
        self._registry = GameRegistry(games, store, self.clock, seeds)
        self.archive = Archive(store, self._registry)
        self.push = WebPush(store)
        self._reminders = Reminders(self.push, self.use)
        self._scheduler = Scheduler(store, self.clock.now, self.bots, self._reminders, self.use)
        self._live = LiveTables(store, self._registry, self._scheduler.set_timer)
        self.supervisor = Supervisor()
        self._tables = 0

    @asynccontextmanager
    async def running(
        self, operator_key: str, address: str, origins: Origins = list
    ) -> AsyncIterator[None]:
        self.bots.process = operator_key
        await self.clock.start(operator_key, address)
        watch = AddressWatch(self.store, origins, self.change)
        with suppress(StoreError):  # a full disk can still be read
            await watch.look()  # before any deadline is due
            await self.push.public_key()  # the first start makes it
        self._scheduler.start()
        self._start_loops(watch)
        try:
            yield
        finally:
            await self.supervisor.close()
            await self._scheduler.close()
            await self.clock.stop()
            await self._reminders.close()
            await self.bots.runner.workers.close()
            await self.coach.workers.close()
            await self.store.close()

    def _start_loops(self, watch: AddressWatch) -> None:
        repeat = self.supervisor.repeat
        repeat("clock", self.clock.tick, clock.TICK_SECONDS, vital=True)
        repeat("deadlines and bots", self._scheduler.sweep, scheduler.SWEEP_SECONDS, vital=True)
        repeat("changes", self._live.follow_changes, live_tables.RETRY_SECONDS)
        repeat("address", watch.look, WATCH_SECONDS)
        repeat("erasing", self.store.erase_deleted, ERASE_SECONDS)
        repeat("clean-up", self._clean_up, CLEAN_UP_SECONDS)
        if self.store.is_shared:
            repeat("presence", self._live.share_presence, live_tables.PRESENCE_SECONDS)

    def use(self, typed_code: str) -> AbstractContextManager[LiveTable]:
        return self._live.use(codes.read(typed_code))

    async def change(self, code: str, edit: Callable[[Draft], T]) -> T:
        async def at_once(draft: Draft) -> T:
            return edit(draft)

        with self.use(code) as live:
            return await live.change(at_once)

    async def template(self, code: str, game: str, key: str) -> tuple[dict[str, Any], bytes]:
        """A table's options and own texts, for its host to open another with."""
        draft = await self.read(code)
        texts.require_reader(draft, devices.seat_of(draft, key))
        if draft.descriptor.name != game:
            raise Refused(BAD_FIELD, field="game")
        own_texts = await self.store.texts(draft.table.code) if draft.own_game else b""
        return asdict(draft.table.options), own_texts

    async def open_table(
        self,
        game: str,
        name: str,
        options: dict[str, Any],
        opener: Visitor,
        own_texts: bytes = b"",
        for_others: bool = False,
    ) -> Draft:
        version = self._registry.installed(game)
        if self._tables >= TABLES:
            raise Refused(TOO_MANY_STORED, limit=TABLES)
        while True:
            draft = self._registry.draft(
                Table(codes.draw(), version.read_options(options)), version
            )
            seating.sit_down(draft, name, opener).sits_out = draft.table.for_others = for_others
            if own_texts:
                texts.keep(draft, own_texts)
            if await self.store.save(to_write(draft, revision=1)):
                self._tables += 1
                return draft

    async def read(self, code: str) -> Draft:
        with self.use(code) as live:
            return replace((await live.read()).draft, date=time.time())

    async def glance(self, code: str, key: str | None) -> bytes:
        """A frame for a list of tables, whose reader is at none of them."""
        with self.use(code) as live:
            return (await live.read()).seen_with(key)

    async def frame(self, code: str, key: str | None, borrowed: Seat | None, address: str) -> bytes:
        with self.use(code) as live:
            frame = (await live.read()).seen_with(key, borrowed)
            self._note_visit(live, address, key)
            if key is not None:
                self._note_poll(live, key)
            return frame

    async def absent(self, code: str, key: str) -> list[Seat]:
        """For the host of a lobby: the players none of whose devices has been seen for a while."""
        with self.use(code) as live:
            draft = (await live.read()).draft
            table, seen = draft.table, live.audience.online_anywhere()
        if table.match or devices.seat_of(draft, key) != table.host:
            raise Refused(NOT_YOURS)
        for one, device in table.devices.items():
            if (
                one == key
                or self._visits.has_seen(one)
                or device.date > time.time() - ABSENT_SECONDS
            ):
                seen.update(device.people)
        return [s for s in seating.players(draft) if s not in seen and devices.of(table, s)]

    async def submit(
        self, code: str, key: str, borrowed: Seat | None, sent: Submission, address: str
    ) -> bytes:
        """Make a move, or a control, once; and answer with the seat's frame."""
        with self.use(code) as live:
            await submit(live, key, borrowed, sent)
            self._note_visit(live, address, key)
            assert live.frames is not None
            try:
                return live.frames.seen_with(key, borrowed)
            except Refused:  # the move gave the seat up, so it gets what an onlooker would
                closed = live.frames.draft.table.access == "closed"
                return b"{}" if closed else live.frames.of()

    async def delete(self, *table_codes: str) -> int:
        """Delete these tables whatever goes on at them, and count those that were there."""
        return await self._delete([Deletion(code) for code in table_codes], spare_people=False)

    async def tidy_up(self, deletions: list[Deletion]) -> int:
        """Delete those tables that are as described and have nobody at them, and count them."""
        return await self._delete(deletions, spare_people=True)

    async def _delete(self, deletions: list[Deletion], spare_people: bool) -> int:
        # A generator, so that each table is looked at just before it goes.
        meant = (one for one in deletions if not (spare_people and self._live.has_people(one.code)))
        try:
            deleted = await self.store.delete(meant)
        finally:  # some may be gone even if it has failed
            for deletion in deletions:
                await self._live.refresh(deletion.code)
        self._tables -= len(deleted)
        return len(deleted)

    @asynccontextmanager
    async def watching(self, code: str, watcher: Watcher, address: str) -> AsyncIterator[LiveTable]:
        with self.use(code) as live:
            frames = await live.read()
            with live.audience.joined_by(watcher, frames):
                self._note_visit(live, address, watcher.key)
                try:
                    yield live
                finally:
                    self._visits.note(live.code, address, watcher.key)

    def _note_visit(self, live: LiveTable, address: str, key: str | None) -> None:
        """Remember the visitor. Call this only once their key has been accepted."""
        self._visits.note(live.code, address, key)
        live.attend()

    def _note_poll(self, live: LiveTable, key: str) -> None:
        """The table stays live until the next poll is due, so that other processes learn of it."""
        lingering = ExitStack()
        lingering.enter_context(self.use(live.code))
        lingering.enter_context(live.audience.polled_by(key))
        asyncio.get_running_loop().call_later(PRESENT_SECONDS, lingering.close)

    async def _clean_up(self) -> None:
        """Clear away old lobbies and unfinished backups, and count all processes' tables."""
        await asyncio.to_thread(scratch.remove_abandoned)
        await self.store.keep_reserve()
        self._tables = await self.store.count()
        long_ago = time.time() - LOBBY_DAYS * DAY
        await self.tidy_up(await self.store.unchanged_since(long_ago, played_too=False))
