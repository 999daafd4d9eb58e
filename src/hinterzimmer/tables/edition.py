"""A game with one particular content, and how its tables are read from bytes."""

from functools import cache
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.json import Decoder

from hinterzimmer.game import AnyGame, Seat
from hinterzimmer.refusal import Refused
from hinterzimmer.storage.store import Receipt, Record, Store
from hinterzimmer.tables.complaints import complain
from hinterzimmer.tables.refusals import HISTORY_UNREADABLE, UNKNOWN_GAME, bad_field
from hinterzimmer.tables.table import AnyTable, Match, Moment, Table


@cache
def decoder(kind: Any, *parameters: Any) -> Decoder[Any]:
    return Decoder(kind[parameters] if parameters else kind)


def _read_history(body: bytes | msgspec.Raw, kind: Any, *parameters: Any) -> Any:
    try:
        return decoder(kind, *parameters).decode(body)
    except (msgspec.DecodeError, UnicodeError) as error:
        complain(f"An earlier move cannot be read ({error}).")
        raise Refused(HISTORY_UNREADABLE) from error


class Edition:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.content = msgspec.json.encode(game.content)
        self.digest = sha256(self.content).hexdigest()

    def read_table(self, body: bytes) -> AnyTable:
        types = self.game.types
        table: AnyTable = decoder(Table, types.options, types.state).decode(body)
        return table

    def read_match(self, body: msgspec.Raw) -> Match[Any]:
        match: Match[Any] = _read_history(body, Match, self.game.types.state)
        return match

    def read_options(self, values: dict[str, Any]) -> Any:
        try:
            return msgspec.convert(values, self.game.types.options)
        except msgspec.ValidationError as error:
            raise bad_field(error) from error


def unbox(rules: type[AnyGame], content: bytes) -> AnyGame:
    return rules(decoder(rules.types.content).decode(content))


class Draft(Struct, weakref=True):
    """A private copy of a table. Whatever is done to it counts only once it is stored."""

    table: AnyTable
    edition: Edition
    now: float
    moments: dict[int, bytes] = {}
    """Snapshots to store with it."""
    receipt: Receipt | None = None
    concerned: set[Seat] | None = None
    """The only seats whose frames may differ from the previous revision's, if that is known."""
    recalled: Moment | None = None
    """The snapshot that an undo returns to."""

    @property
    def game(self) -> AnyGame:
        return self.edition.game


class Shelf:
    """The installed games, and the other editions that running matches started with."""

    def __init__(self, games: list[AnyGame], store: Store) -> None:
        self._store = store
        self._installed = {game.name: Edition(game) for game in games}
        self._editions = {edition.digest: edition for edition in self._installed.values()}
        self._kept: set[Edition] = set()

    async def keep(self, edition: Edition) -> None:
        """Store its content before the first match that refers to it."""
        if edition not in self._kept:
            await self._store.keep_content(edition.digest, edition.content)
            self._kept.add(edition)

    def installed(self, name: str) -> Edition:
        if name not in self._installed:
            raise Refused(UNKNOWN_GAME, games=", ".join(self._installed))
        return self._installed[name]

    async def draft(self, record: Record, now: float) -> Draft:
        installed = self.installed(record.game)
        table = installed.read_table(record.body)
        digest = table.content or installed.digest
        if digest not in self._editions:
            content = await self._store.content(digest)
            self._editions[digest] = Edition(unbox(type(installed.game), content))
        return Draft(table, self._editions[digest], now)

    async def moments(self, code: str, positions: range) -> list[Moment]:
        bodies = await self._store.moments(code, positions)
        if len(bodies) < len(positions):
            raise Refused(HISTORY_UNREADABLE)
        return [_read_history(body, Moment) for body in bodies]
