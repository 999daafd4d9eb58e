"""What the advised move does better than the other could, by the rules alone.

Each function looks at one side of the game, and yields what favours `ours`, the most telling first.
A figure of `theirs` is always the best that any of its continuations reaches.
"""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest

from msgspec.structs import replace

from hinterzimmer.games.vienna.coach import counts
from hinterzimmer.games.vienna.coach.alternative import Alternative, Figure
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.model import Fact, Topic
from hinterzimmer.games.vienna.content.board import members
from hinterzimmer.games.vienna.rules import turn
from hinterzimmer.games.vienna.vocabulary import BRIBES, Bribe

Facts = Iterator[Fact]

TARGETS = 4
"""So many of the next round's best buildings are checked against the other move."""
OUT_OF_REACH = 1000
"""What a mission lacks that is not taken at all."""


def more(about: Topic, figure: Figure, ours: Continuation, theirs: Alternative) -> Facts:
    own = figure(ours)
    if (best := theirs.best_below(own, figure)) is not None:
        yield Fact(about, own, best)


def fewer(about: Topic, figure: Figure, ours: Continuation, theirs: Alternative) -> Facts:
    for fact in more(about, lambda way: -figure(way), ours, theirs):
        yield Fact(about, -fact.ours, -fact.theirs)


def anew(about: Topic, count: int) -> Facts:
    """A figure of something that the other move does not have at all."""
    if count:
        yield Fact(about, count, 0)


# What is scored


def points(ours: Continuation, theirs: Alternative) -> Facts:
    yield from more("points", counts.points, ours, theirs)


def is_whole_gain(part: Fact, ours: Continuation, theirs: Alternative) -> bool:
    """One source of points is told in place of their sum only if the rest adds nothing."""
    gain = part.ours - part.theirs
    return all(gain >= total.ours - total.theirs for total in points(ours, theirs))


def tiles(ours: Continuation, theirs: Alternative) -> Facts:
    yield from more("tiles", counts.tiles, ours, theirs)
    yield from more("snatch", counts.snatched, ours, theirs)


def final_scoring(ours: Continuation, theirs: Alternative) -> Facts:
    if not ours.board.full:
        yield from more("sets", lambda way: way.final["sets"], ours, theirs)
    elif ours.before.step == "purchase":
        yield from more("desk_tiles", lambda way: way.final["desk_tiles"], ours, theirs)
    elif (best := theirs.best_below(ours.final["cash_box"], counts.fullest_cash_box)) is not None:
        yield Fact("cash_box", ours.final["cash_box"], best)


def last_turn(ours: Continuation, theirs: Alternative) -> Facts:
    if not ours.goes_on:
        own = counts.total(ours)
        if (best := theirs.best_below(own, counts.highest_total)) is not None:
            yield Fact("total", own, best)


def majority(ours: Continuation, theirs: Alternative) -> Facts:
    """The majority is told once the end is in sight, and its tie-break only in the last turn."""
    by_agents = counts.agents_placed(ours) > counts.agents_placed(theirs.planned)
    if ours.board.full and ours.before.final_round and (by_agents or not ours.goes_on):
        yield from more("majority", counts.majority, ours, theirs)


def tile_values(ours: Continuation, theirs: Alternative) -> Facts:
    """A marker raises everybody's tiles, so it counts only if it widens the lead."""

    def lead(way: Continuation) -> int:
        return counts.tile_value(way) * len(way.rivals) - counts.rivals_value(way)

    if lead(ours) > lead(theirs.planned) and counts.tiles(ours) == counts.tiles(theirs.planned):
        yield from more("value", counts.tile_value, ours, theirs)
        yield from fewer("rivals_value", counts.rivals_value, ours, theirs)


# Missions


def fulfilling(ours: Continuation, theirs: Alternative) -> Facts:
    for fact in more("fulfils", counts.mission_points, ours, theirs):
        if is_whole_gain(fact, ours, theirs):
            yield fact


def new_mission(ours: Continuation, theirs: Alternative) -> Facts:
    def lacks(way: Continuation) -> int:
        return OUT_OF_REACH if (taken := way.taken) is None else way.lacks(taken)

    if ours.taken is None:
        return
    if counts.takes_met_mission(ours) and theirs.never(counts.takes_met_mission):
        yield Fact("met", 1, 0)
    if theirs.planned.taken not in (None, ours.taken):
        yield from fewer("easier", lacks, ours, theirs)
    yield from more("reward", counts.reward, ours, theirs)


def held_missions(ours: Continuation, theirs: Alternative) -> Facts:
    def lacks(number: int, way: Continuation) -> int:
        return way.lacks(number) if number in way.player.missions else 0

    held = [number for number in ours.player.missions if number in ours.was.missions]
    for number in sorted(held, key=ours.lacks):
        for fact in fewer("nearer", partial(lacks, number), ours, theirs):
            yield replace(fact if fact.ours else Fact("ready", 1, 0), mission=number)


def room(ours: Continuation, theirs: Alternative) -> Facts:
    """Only the last free place for a mission is worth keeping."""
    yield from (fact for fact in more("room", counts.free_places, ours, theirs) if not fact.theirs)


# The map


def next_turn(ours: Continuation, theirs: Alternative) -> Facts:
    """A tile that the other move takes at once is not gained by being left for later."""
    for fact in more("opening", counts.next_haul, ours, theirs):
        if fact.ours - fact.theirs > counts.tiles(theirs.planned) - counts.tiles(ours):
            yield replace(fact, building=ours.opening()[1])


def posts(ours: Continuation, theirs: Alternative) -> Facts:
    if counts.tiles(ours) >= counts.tiles(theirs.planned):
        yield from more("near", counts.one_short, ours, theirs)
        yield from more("posts", counts.tiles_bordered, ours, theirs)


def leaving(ours: Continuation, theirs: Alternative) -> Facts:
    """Which agent gives up its post."""
    goes, stays = ours.vacated, theirs.planned.vacated
    if stays is None or not ours.player.agents >> stays & 1:
        return
    if goes is None:
        for fact in anew("stays", ours.bordering(1 << stays)):
            yield replace(fact, building=stays)
        return
    for fact in fewer("idle", counts.beside_vacated, ours, theirs):
        yield replace(fact, building=goes)


def new_post(ours: Continuation, theirs: Alternative) -> Facts:
    if theirs.planned.visit is not None and counts.tiles(ours) >= counts.tiles(theirs.planned):
        for fact in more("beside", counts.beside_visit, ours, theirs):
            yield replace(fact, building=ours.visit)


def reserve(ours: Continuation, theirs: Alternative) -> Facts:
    if "payday" in ours.roof_ahead and ours.before.step != "purchase":
        yield from fewer("payroll", counts.wage_earners, ours, theirs)
    yield from more("supply", counts.supply, ours, theirs)


def agents_kept(ours: Continuation, theirs: Alternative) -> Facts:
    yield from more("agents", counts.agents_placed, ours, theirs)


# Bribes and money


def bribes(ours: Continuation, theirs: Alternative) -> Facts:
    yield from more("bribes", counts.bribes, ours, theirs)
    # A building that is given up can be visited again, which is no gain.
    if counts.agents_placed(ours) >= counts.agents_placed(theirs.planned):
        yield from more("reach", counts.reach, ours, theirs)


def stock(ours: Continuation, theirs: Alternative) -> Facts:
    """The scarcest kind of bribe of which more is left."""

    def left(bribe: Bribe, way: Continuation) -> int:
        return way.player.bribes[bribe]

    for bribe in sorted(BRIBES, key=ours.player.bribes.__getitem__):
        for fact in more("stock", partial(left, bribe), ours, theirs):
            yield replace(fact, bribe=bribe)


def next_target(ours: Continuation, theirs: Alternative) -> Facts:
    """A building worth going to in the next round, which only our bribes pay for."""
    visit, early = ours.visit, ours.before.step in ("cards", "drawer")

    def gets_to(target: int, way: Continuation) -> bool:
        return bool((way.player.agents | way.destinations) >> target & 1)

    def gets_to_both(one: int, other: int, way: Continuation) -> bool:
        return way.visit in (one, other) and gets_to(one, way) and gets_to(other, way)

    for target in targets(ours):
        if early and visit is not None:
            if theirs.never(partial(gets_to_both, visit, target)):
                yield Fact("twice", 1, 0, building=target)
        elif theirs.never(partial(gets_to, target)):
            yield Fact("target", 1, 0, building=target)


def targets(way: Continuation) -> list[int]:
    """The best buildings within reach that border a tile together with one of the agents."""
    own = way.player.agents
    begun = [around & ~own for around in way.open_squares if around & own]
    promise = {
        building: sum(gaps.bit_count() ** -2 for gaps in begun if gaps >> building & 1)
        for building in members(way.destinations & ~way.was.agents)
    }
    return nlargest(TARGETS, filter(promise.__getitem__, promise), key=promise.__getitem__)


def wages(ours: Continuation, theirs: Alternative) -> Facts:
    """With the sketch, bribes pay wages too, and a figure in Schilling would mislead."""
    sketch = "sketch" in ours.player.items + theirs.planned.player.items
    if ours.roof_ahead[:1] == ("payday",) and not sketch:
        yield from fewer("unpaid", counts.unpaid, ours, theirs)


def money(ours: Continuation, theirs: Alternative) -> Facts:
    yield from wages(ours, theirs)
    if ours.roof_ahead:
        yield from more("schilling", counts.schilling, ours, theirs)
    elif turn.most_to_deposit(ours.player) > turn.most_to_deposit(theirs.planned.player):
        yield from more("coins", counts.schilling, ours, theirs)


def depositing(ours: Continuation, theirs: Alternative) -> Facts:
    """An amount is named as all that goes into the cash box in this turn.

    Coins score the same whenever they go in, and only a payday can take them away before.
    """
    if not ours.goes_on or ours.roof_ahead[:1] == ("payday",):
        yield from more("cash_box", lambda way: way.final["cash_box"], ours, theirs)
    if ours.goes_on:
        yield from wages(ours, theirs)
        yield from more("later", counts.schilling, ours, theirs)
