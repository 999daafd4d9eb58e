"""What each person has scored in a table's finished games, and how they fared against bots."""

from msgspec import Struct

from hinterzimmer.game import Result, Seat
from hinterzimmer.table import matches, standing
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.model import AnyTable


class Duels(Struct):
    """How often somebody finished ahead of a bot of one level, and how often behind."""

    ahead: int
    behind: int


class ScoreRecord(Struct, omit_defaults=True):
    name: str
    games: int
    wins: int
    average: float
    best: int
    bots: dict[str, Duels]
    unscored: int = 0
    """Lessons, and games that were given up or broken off: in neither the average nor the best."""

    def add(self, score: int | None, won: bool) -> None:
        self.games += 1
        self.wins += won
        if score is None:
            self.unscored += 1
        else:
            scored = self.games - self.unscored
            self.best = max(self.best, score) if scored > 1 else score
            self.average += (score - self.average) / scored


class RecordBook:
    """Lists people under today's names. A seat that the table has forgotten keeps its own."""

    def __init__(self, today: AnyTable) -> None:
        self._names = standing.names_by_seat(today)
        self._records: dict[str, ScoreRecord] = {}

    def enter(self, game: Draft) -> None:
        result = matches.result(game)
        for person in map(game.table.person, standing.earned(game, result)):
            if result and result.scores and not person.bot:
                name = self._names.get(person.seat, person.name)
                record = self._records.setdefault(name, ScoreRecord(name, 0, 0, 0, 0, {}))
                _enter(record, game.table, result, person.seat)

    def ranked(self) -> list[ScoreRecord]:
        return sorted(self._records.values(), key=lambda record: -record.average)


def _enter(record: ScoreRecord, table: AnyTable, result: Result, seat: Seat) -> None:
    assert result.scores
    comparable = not (result.broken_off or result.lesson or seat in result.resigned)
    record.add(result.scores[seat] if comparable else None, seat in result.winners)
    ranks = {
        each: (each in result.winners, each not in result.resigned, score)
        for each, score in result.scores.items()
    }
    for rival in table.people:
        if rival.bot and rival.seat in ranks:
            duels = record.bots.setdefault(rival.bot, Duels(0, 0))
            duels.ahead += ranks[seat] > ranks[rival.seat]
            duels.behind += ranks[seat] < ranks[rival.seat]
