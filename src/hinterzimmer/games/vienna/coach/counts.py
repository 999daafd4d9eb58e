"""What can be counted of one continuation."""

from hinterzimmer.games.vienna import events
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.rules import figures, roof, scoring, turn
from hinterzimmer.games.vienna.state import Player
from hinterzimmer.games.vienna.vocabulary import Intel


def points(way: Continuation) -> int:
    return sum(way.player.points.values()) - sum(way.was.points.values())


def mission_points(way: Continuation) -> int:
    return way.player.points["missions"] - way.was.points["missions"]


def marker_points(way: Continuation, intel: Intel | None = None) -> int:
    steps = (each for each in way.after.log if isinstance(each, events.MarkerAdvanced))
    return sum(step.points for step in steps if intel in (None, step.intel))


def tiles(way: Continuation) -> int:
    return sum(way.player.tiles.values()) - sum(way.was.tiles.values())


def snatched(way: Continuation) -> int:
    """The tiles taken that a rival was one agent short of."""
    taken = (each.square for each in way.after.log if isinstance(each, events.TileTaken))
    return sum(
        any((way.board.squares[square] & ~rival.agents).bit_count() == 1 for rival in way.rivals)
        for square in taken
    )


def tile_value(way: Continuation) -> int:
    return tiles_worth(way, way.player)


def rivals_value(way: Continuation) -> int:
    return sum(tiles_worth(way, rival) for rival in way.rivals)


def tiles_worth(way: Continuation, player: Player) -> int:
    values, markers = way.board.tile_values, way.after.markers
    return sum(count * values[markers[intel]] for intel, count in player.tiles.items())


def majority(way: Continuation) -> int:
    return scoring.majority(way.board, way.after, way.player)


def fullest_cash_box(way: Continuation) -> int:
    coins = scoring.coins(way.player) + turn.most_to_deposit(way.player)
    return figures.COIN_POINTS * coins


def total(way: Continuation) -> int:
    """The final score, as the table stands."""
    return scoring.total(way.board, way.after, way.player)


def highest_total(way: Continuation) -> int:
    """The same after the best deposit. Coins that are kept may win a tie for the majority."""
    board, kept = way.board, total(way)
    may_deposit = way.after.step == "end" and way.before.step != "end"
    if not may_deposit or not (most := turn.most_to_deposit(way.player)):
        return kept
    if all(rival.agents.bit_count() != agents_placed(way) for rival in way.rivals):
        return kept + figures.COIN_POINTS * most
    after, others = way.after.fork(), kept - majority(way)
    player, totals = after.players[after.turn], [kept]
    for coins in range(1, most + 1):
        player.schilling -= 1
        totals.append(others + figures.COIN_POINTS * coins + scoring.majority(board, after, player))
    return max(totals)


def reward(way: Continuation) -> int:
    return 0 if (taken := way.taken) is None else way.board.missions[taken].points


def takes_met_mission(way: Continuation) -> bool:
    return (taken := way.taken) is not None and not way.lacks(taken)


def free_places(way: Continuation) -> int:
    return way.player.places - len(way.player.missions)


def next_haul(way: Continuation) -> int:
    return way.opening()[0]


def one_short(way: Continuation) -> int:
    unheld = ~way.player.agents
    return sum((around & unheld).bit_count() == 1 for around in way.open_squares)


def tiles_bordered(way: Continuation) -> int:
    return way.bordering(way.player.agents)


def beside_visit(way: Continuation) -> int:
    return 0 if (building := way.visit) is None else way.bordering(1 << building)


def beside_vacated(way: Continuation) -> int:
    return 0 if (building := way.vacated) is None else way.bordering(1 << building)


def supply(way: Continuation) -> int:
    return way.player.supply


def wage_earners(way: Continuation) -> int:
    return len(roof.wage_earners(way.player))


def agents_placed(way: Continuation) -> int:
    return way.player.agents.bit_count()


def bribes(way: Continuation) -> int:
    return sum(way.player.bribes.values())


def reach(way: Continuation) -> int:
    return way.destinations.bit_count()


def schilling(way: Continuation) -> int:
    return way.player.schilling


def unpaid(way: Continuation) -> int:
    return max(0, wage_earners(way) - way.player.schilling)
