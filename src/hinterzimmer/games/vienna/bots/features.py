"""A player's position between two turns, as the figures that the network reads.

None names a card, building or mission, so the same network reads an owner's content. Whoever
changes one must train the network again.
"""

from math import ceil
from operator import itemgetter

from hinterzimmer.games.vienna.bots.choices import Choices
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint
from hinterzimmer.games.vienna.bots.outlook import Outlook
from hinterzimmer.games.vienna.content.board import Power, members
from hinterzimmer.games.vienna.rules import roof
from hinterzimmer.games.vienna.rules.figures import PRICES
from hinterzimmer.games.vienna.vocabulary import Effect, Flag, Trait, Trigger

DRAWER_KINDS: tuple[tuple[Trigger, Effect], ...] = (
    ("bribe", "points"),
    ("bribe", "bribe"),
    ("pay", "wild"),
    ("pay", "discount"),
    ("place", "bribe"),
    ("place", "points"),
    ("place", "schilling"),
    ("take", "points"),
    ("take", "schilling"),
    ("tile", "points"),
    ("advance", "step"),
    ("advance", "points"),
    ("advance", "points_per_tile"),
    ("accept", "points"),
    ("accept", "schilling"),
    ("fulfil", "points"),
)
"""Any other kind is left to the rules of thumb."""
BEST_OF_THREE = (0.488, 0.296, 0.152, 0.056, 0.008)
"""How often the most wanted of five kinds is the best on three cards, the second, and so on."""
LONG_RUN = 8
"""From so many turns left on, a game counts as young."""


def features(outlook: Outlook) -> list[float]:
    choices, at = outlook.choices, outlook.choices.at
    youth, leads, lasting = min(at.turns / LONG_RUN, 1), tile_leads(at), lasting_drawers(outlook)
    offers = outlook.offers()
    gains = outlook.gains(offers)
    figures = [
        *outlook.promises,
        *time(outlook),
        *tiles(at, leads, youth),
        *bribes(at, youth),
        *agents(choices),
        *drawers(outlook, lasting, gains, leads, youth),
        *next_turn(outlook, gains),
    ]
    if at.board.full:
        figures += money(choices, youth) + items(at, youth) + missions(choices, lasting, offers)
    return figures


def largest(count: int, values: list[float]) -> list[float]:
    return (sorted(values, reverse=True) + [0.0] * count)[:count]


def within(limit: int, value: float) -> float:
    return -limit if value < -limit else limit if value > limit else value


def tile_leads(at: Standpoint) -> dict[Trait | None, float]:
    """For each kind of tile, how many the player has more than the average rival."""
    leads: dict[Trait | None, float] = {}
    for intel, count in at.player.tiles.items():
        theirs = 0
        for rival in at.rivals:
            theirs += rival.tiles[intel]
        leads[intel] = count - theirs / len(at.rivals)
    return leads


def lasting_drawers(outlook: Outlook) -> list[tuple[float, Power]]:
    """The drawers that will outlast the next turn's new one, with their worths."""
    ranked = sorted(zip(outlook.drawer_worths, outlook.powers, strict=True), key=itemgetter(0))
    return ranked[1 - outlook.choices.at.player.places :]


def time(outlook: Outlook) -> list[float]:
    at = outlook.choices.at
    near_threshold = sum([at.board.progress[step] > 0.6 for step in at.state.markers.values()])
    clock = [at.turns, min(at.turns, 2), min(at.turns, 5), near_threshold]
    return [*clock, len(at.rivals), outlook.starts_next_round]


def tiles(at: Standpoint, leads: dict[Trait | None, float], youth: float) -> list[float]:
    counts, ahead, rising = at.player.tiles, 0.0, 0.0
    for intel, step in at.state.markers.items():
        ahead += leads[intel] * abs(leads[intel])
        rising += counts[intel] * at.board.progress[step]
    least, _, third, second, most = sorted(counts.values())
    total = sum(counts.values())
    return [total, total * youth, most, second, third, least, ahead, rising]


def bribes(at: Standpoint, youth: float) -> list[float]:
    counts = list(at.player.bribes.values())
    total = min(sum(counts), 12)
    return [total, total * youth, counts.count(0), counts.count(1), counts.count(2)]


def agents(choices: Choices) -> list[float]:
    at, stakes = choices.at, choices.survey.stakes
    placed, supply = at.player.agents.bit_count(), at.player.supply
    lead = reach = 0.0
    for rival in at.rivals:
        gap = placed - rival.agents.bit_count()
        lead += within(2, gap) / len(at.rivals)
        reach += within(1, gap + supply - rival.supply) / len(at.rivals)
    # What the next two agents give up to go somewhere; one from the supply gives up nothing.
    held = sorted(map(stakes.__getitem__, roof.wage_earners(at.player)))
    idle = [0.0] * supply + held + [0.0] * 2
    return [placed, min(supply, at.turns), supply > 0, lead, reach, idle[0], idle[1]]


def drawers(
    outlook: Outlook,
    lasting: list[tuple[float, Power]],
    gains: list[float],
    leads: dict[Trait | None, float],
    youth: float,
) -> list[float]:
    kinds, cheap, steps = [0.0] * len(DRAWER_KINDS), 0, 0.0
    for worth, power in lasting:
        if (kind := (power.trigger, power.effect)) in DRAWER_KINDS:
            kinds[DRAWER_KINDS.index(kind)] += worth
        if power.effect == "discount":
            cheap |= outlook.choices.abilities.where(power)
        elif power.effect == "step":
            steps += leads.get(power.intel or power.condition, 0)
    bargains = [gains[building] for building in members(cheap & ~outlook.choices.at.player.agents)]
    return [
        *kinds,
        *largest(3, outlook.drawer_worths),
        sum(kinds) * youth,
        len(bargains) / len(gains),
        *largest(3, bargains),
        steps,
    ]


def next_turn(outlook: Outlook, gains: list[float]) -> list[float]:
    """The best buildings: those paid for already, with one more bribe, and at any price."""
    paid, one_short = outlook.within_reach(gains)
    now, near = largest(2, paid), largest(5, one_short)
    likely = 0.0
    for odds, gain in zip(BEST_OF_THREE, near, strict=True):
        likely += odds * (gain if gain > now[0] else now[0])
    free = gains.copy()
    for building in reversed(members(outlook.choices.at.player.agents)):
        del free[building]
    best, _, third, _, _, sixth = largest(6, free)
    anywhere = [best, third, sixth, sum(free) / len(gains)]
    return [*now, *near[:3], likely, *anywhere, len(outlook.choices.survey.loot)]


def money(choices: Choices, youth: float) -> list[float]:
    at, funds = choices.at, choices.money
    coins, ahead, wages = at.player.schilling, funds.ahead, funds.wages
    soon = 1 if funds.pending else 0.5
    buying, paying = soon * (ahead[:1] == ("purchase",)), soon * (ahead[:1] == ("payday",))
    richer = sum([within(3, coins - rival.schilling) for rival in at.rivals])
    return [
        min(coins, 15),
        min(coins, 3),
        min(coins, 6) * youth,
        richer / len(at.rivals),
        min(ahead.count("purchase"), 5),
        min(ahead.count("payday"), 2),
        buying * (coins >= 1),
        buying * (coins >= 2),
        paying * max(0, wages - coins),
        paying * min(wages, coins),
        funds.capacity,
        min(coins, funds.capacity) * funds.saves,
    ]


def items(at: Standpoint, youth: float) -> list[float]:
    counts = list(map(at.player.items.count, PRICES))
    young = [count * youth for count in counts]
    return [*counts, *young, roof.desk_tiles(at.player) == at.player.places]


def missions(
    choices: Choices, lasting: list[tuple[float, Power]], offers: dict[Flag, float]
) -> list[float]:
    by_effort, close, flags = [0.0] * 4, set(), []
    with_bribes = with_agents = 0
    for goal in choices.missions.goals:
        by_effort[min(3, ceil(goal.effort))] += goal.reward
        flags.append(goal.mission.flag)
        if goal.effort < 1:
            close.add(goal.mission.flag)
        with_bribes += bool(goal.mission.bribes)
        with_agents += bool(goal.mission.agents)
    return [
        *by_effort,
        len(close),
        len(flags),
        len(flags) >= choices.at.player.places,
        len(flags) - len(set(flags)),
        with_bribes,
        with_agents,
        sum([power.condition == flag for _, power in lasting for flag in flags]),
        *largest(2, list(offers.values())),
    ]
