"""Which facts explain which kind of decision, and which of them are told."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.coach import drawers, facts
from hinterzimmer.games.vienna.coach.facts import Facts
from hinterzimmer.games.vienna.coach.line import Line
from hinterzimmer.games.vienna.coach.model import Advice, Fact, Habit, Reason, Topic
from hinterzimmer.games.vienna.moves import AnyMove, TakeBribes, Visit
from hinterzimmer.games.vienna.views.model import Preview
from hinterzimmer.games.vienna.views.private import preview
from hinterzimmer.games.vienna.vocabulary import Step

Finder = Callable[[Line, Line], Facts]

AT_THE_END = facts.final_scoring, facts.majority, facts.tile_values
SCORES = facts.points, facts.tiles, facts.fulfilling, *AT_THE_END
PURSE = facts.held_missions, facts.next_turn, facts.bribes, facts.money
TURN = *SCORES, *PURSE, facts.new_mission, facts.posts
BILL = *PURSE, *AT_THE_END, facts.agents_kept

FINDERS: dict[Step, tuple[tuple[Finder, ...], tuple[Finder, ...]]] = {
    "cards": ((facts.affording, facts.marker, drawers.merit), TURN),
    "drawer": ((drawers.merit, drawers.spent), (facts.points,)),
    "action": ((), TURN),
    "agent": ((facts.leaving,), TURN),
    "payment": ((), TURN),
    "mission": ((facts.new_mission,), (*SCORES, facts.room, *PURSE)),
    "end": ((facts.depositing,), (facts.majority,)),
    "purchase": ((facts.ware,), (*AT_THE_END, facts.money, facts.bribes)),
    "price": ((), BILL),
    "wages": ((), BILL),
    "recall": ((facts.leaving,), (facts.held_missions, facts.next_turn, facts.posts)),
}
"""What is particular to the decision, and what else it can bring about."""

FOR_LATER = {
    *(facts.held_missions, facts.new_mission, facts.room, facts.bribes, facts.money),
    *(facts.next_turn, facts.posts, facts.leaving, facts.agents_kept, facts.ware),
}
"""These are no reasons in the final round."""

WEIGHTS: dict[Habit, dict[Topic, float]] = {
    "tiles": {"points": 1, "tiles": 5, "snatch": 2, "sets": 1},
    "missions": {
        "fulfils": 1.2,
        "reward": 0.4,
        "met": 5,
        "easier": 2,
        "ready": 3,
        "nearer": 1,
        "room": 1,
    },
    "posts": {"near": 1.5, "posts": 0.4, "idle": 1, "stays": 1, "agents": 3, "majority": 1},
    "bribes": {"opening": 2.5, "bribes": 0.7, "reach": 0.15},
    "money": {"unpaid": 2, "schilling": 0.8, "coins": 2, "later": 0.5, "cash_box": 1},
    "markers": {"marker": 1.1, "value": 0.9, "rivals_value": 0.5},
    "cards": {"affords": 6},
    "drawers": {
        **{"fires": 4, "spent": 3, "payout": 1, "sites": 0.3, "loot": 0.3},
        **{"errands": 1, "hands": 0.03, "thresholds": 0.1},
    },
    "purchases": {
        **{"agent": 4, "outnumber": 2, "telephone": 2, "sketch": 1, "seal": 1, "savings": 1},
        **{"side_table": 4, "desk_tiles": 0.5},
    },
}
"""Roughly the points in one unit of each difference. They order the facts, and choose no move."""
HABITS = {topic: habit for habit, topics in WEIGHTS.items() for topic in topics}

TRIFLE = 0.3
OVERLAPS: list[set[Topic]] = [
    {"points", "marker"},
    {"points", "fulfils"},
    {"posts", "idle"},
    {"posts", "stays"},
    {"opening", "near"},
]
"""Facts that say the same thing twice."""

OF_STEP: dict[Step, Habit] = {
    "drawer": "drawers",
    "payment": "bribes",
    "mission": "missions",
    "end": "money",
    "purchase": "purchases",
    "recall": "posts",
}


def explain(
    search: Search, move: Candidate, other: Candidate, margin: float, clear: bool
) -> Advice:
    """The advice to make `move`, with what it gains over `other`."""
    ours, theirs = Line(search, move), Line(search, other)
    reason = Reason(theirs.plan, compare(ours, theirs), round(margin, 1), clear)
    first = ours.plan[0]
    if not isinstance(first, Visit):
        return Advice(first, ours.plan, ours.outcome, reason)
    return Advice(first.as_listed(), ours.plan, ours.outcome, reason, preview_of(search, first))


def preview_of(search: Search, visit: Visit) -> Preview:
    """To stand in for the listed visit's, which may assume another agent or payment."""
    assert visit.pay
    _, listed = preview(search.board, search.state, visit.as_listed())
    on_the_way = replace(search.state, visiting=visit.building, sending=visit.send)
    _, exact = preview(search.board, on_the_way, visit.pay)
    return replace(exact, move=listed.move, alternatives=listed.alternatives)


def weight(fact: Fact) -> float:
    return WEIGHTS[HABITS[fact.about]][fact.about] * max(1, abs(fact.ours - fact.theirs))


def compare(ours: Line, theirs: Line) -> list[Fact]:
    """The weightiest fact that is particular to the decision, and the weightiest of the rest."""
    particular, general = (found(each, ours, theirs) for each in FINDERS[ours.before.step])
    if not follows(ours, theirs, particular):
        general = []
    rest = sorted(particular[1:] + general, key=weight, reverse=True)
    told = particular[:1]
    for fact in rest:
        if len(told) < 2 and not any({fact.about, each.about} in OVERLAPS for each in told):
            told.append(fact)
    return sorted(told, key=weight, reverse=True)


def found(finders: Iterable[Finder], ours: Line, theirs: Line) -> list[Fact]:
    firsts = (
        next(finder(ours, theirs), None)
        for finder in finders
        if ours.goes_on or finder not in FOR_LATER
    )
    worth_telling = (fact for fact in firsts if fact and weight(fact) >= TRIFLE)
    return sorted(worth_telling, key=weight, reverse=True)


def follows(ours: Line, theirs: Line, particular: list[Fact]) -> bool:
    """Whether the rest of the turn differs because of the cards or the drawer. If both could go
    to the same building, what it brings is no reason for either."""
    if ours.before.step not in ("cards", "drawer"):
        return True
    leads_there = any(fact.about in ("affords", "fires") for fact in particular)
    return leads_there or (ours.before.step == "cards" and ours.visit == theirs.visit)


def habit(step: Step, better: AnyMove, played: AnyMove, told: list[Fact]) -> Habit | None:
    """Where a decision is about one thing, that; otherwise what the weightiest fact is about."""
    if step in OF_STEP:
        return OF_STEP[step]
    if isinstance(better, Visit) and isinstance(played, TakeBribes):
        return "tempo"
    if not told:
        return None
    about = HABITS[told[0].about]
    return "cards" if step == "cards" and about in ("tiles", "posts", "missions") else about
