"""Which facts explain which kind of decision, and which of them are told."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.coach import cards, drawers, facts, purchases
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.effects import effects
from hinterzimmer.games.vienna.coach.facts import Facts
from hinterzimmer.games.vienna.coach.model import Advice, Fact, Habit, Reason, Topic
from hinterzimmer.games.vienna.moves import AnyMove, TakeBribes, Visit
from hinterzimmer.games.vienna.views.model import Preview
from hinterzimmer.games.vienna.views.private import preview
from hinterzimmer.games.vienna.vocabulary import Step

Finder = Callable[[Continuation, Alternative], Facts]

AT_THE_END = facts.final_scoring, facts.majority, facts.tile_values
SCORES = facts.points, facts.tiles, facts.fulfilling, *AT_THE_END
PURSE = facts.held_missions, facts.next_turn, facts.next_target, facts.bribes, facts.money
TURN = *SCORES, *PURSE, facts.new_mission, facts.posts
BILL = *PURSE, *AT_THE_END, facts.agents_kept

FINDERS: dict[Step, tuple[tuple[Finder, ...], tuple[Finder, ...]]] = {
    "cards": ((cards.affording, cards.marker, drawers.merit), TURN),
    "drawer": ((drawers.merit, drawers.spent), TURN),
    "action": ((facts.leaving,), TURN),
    "agent": ((facts.leaving,), (*TURN, facts.agents_kept)),
    "payment": ((), TURN),
    "mission": ((facts.new_mission,), (*SCORES, facts.room, *PURSE)),
    "end": ((facts.depositing,), (facts.majority,)),
    "purchase": ((purchases.ware,), (*AT_THE_END, facts.money, facts.bribes)),
    "price": ((), BILL),
    "wages": ((), BILL),
    "recall": ((facts.leaving,), (facts.held_missions, facts.next_turn, facts.posts)),
}
"""What is particular to the decision, and what else it can bring about."""

MINOR_FINDERS: dict[Step, tuple[Finder, ...]] = {
    "cards": (drawers.kind_of_gain, cards.marker_prospects, cards.scarcer_bribe),
    "drawer": (drawers.kind_of_gain,),
    "action": (facts.new_post, facts.stock),
    "agent": (facts.reserve,),
    "payment": (facts.stock,),
    "purchase": (facts.reserve,),
    "price": (facts.stock,),
    "wages": (facts.stock,),
}
"""What is told only where nothing else differs."""

FOR_LATER = {
    *(facts.held_missions, facts.new_mission, facts.room, facts.bribes, facts.money),
    *(facts.next_turn, facts.posts, facts.leaving, facts.agents_kept, purchases.ware),
    *(facts.next_target, facts.new_post, facts.reserve, cards.marker_prospects),
    *(drawers.kind_of_gain, facts.stock, cards.scarcer_bribe),
}
"""These are no reasons in the final round."""

WEIGHTS: dict[Habit, dict[Topic, float]] = {
    "tiles": {"points": 1, "tiles": 5, "snatch": 2, "sets": 1, "total": 1},
    "missions": {
        "fulfils": 1.2,
        "reward": 0.4,
        "met": 5,
        "easier": 2,
        "ready": 3,
        "nearer": 1,
        "room": 1,
    },
    "posts": {
        **{"near": 1.5, "posts": 0.4, "beside": 0.4, "idle": 1, "stays": 1, "agents": 3},
        **{"supply": 0.5, "majority": 1},
    },
    "bribes": {"opening": 2.5, "target": 1, "twice": 1, "bribes": 0.7, "stock": 0.5, "reach": 0.15},
    "money": {
        "unpaid": 2,
        "payroll": 0.8,
        "schilling": 0.8,
        "coins": 2,
        "later": 0.5,
        "cash_box": 1,
    },
    "markers": {
        "marker": 1.1,
        "value": 0.9,
        "rivals_value": 0.5,
        "rivals_tiles": 0.3,
        "coming_tiles": 0.3,
    },
    "cards": {"affords": 6, "scarce": 0.3},
    "drawers": {
        **{"fires": 4, "spent": 3, "payout": 1, "sites": 0.3, "loot": 0.3},
        **{"errands": 1, "hands": 0.03, "thresholds": 0.1, "saves": 1},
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
    {"opening", "target"},
    {"opening", "twice"},
    {"reach", "target"},
    {"affords", "twice"},
    {"stays", "agents"},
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
    ours = Continuation(search, move.whole_move, move.after)
    theirs = Alternative(search, other, ours)
    told = compare(ours, theirs)
    effect = None if told else next(effects(ours, theirs), None)
    reason = Reason(theirs.planned.plan, told, round(margin, 1), clear, effect)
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


def compare(ours: Continuation, theirs: Alternative) -> list[Fact]:
    """The weightiest fact that is particular to the decision, and the weightiest of the rest."""
    particular, general = (found(each, ours, theirs) for each in FINDERS[ours.before.step])
    if not particular and not general:
        return found((facts.last_turn, *MINOR_FINDERS.get(ours.before.step, ())), ours, theirs)[:1]
    rest = sorted(particular[1:] + general, key=weight, reverse=True)
    told = particular[:1]
    for fact in rest:
        if len(told) < 2 and not any({fact.about, each.about} in OVERLAPS for each in told):
            told.append(fact)
    return sorted(told, key=weight, reverse=True)


def found(finders: Iterable[Finder], ours: Continuation, theirs: Alternative) -> list[Fact]:
    firsts = (
        next(finder(ours, theirs), None)
        for finder in finders
        if ours.goes_on or finder not in FOR_LATER
    )
    worth_telling = (fact for fact in firsts if fact and weight(fact) >= TRIFLE)
    return sorted(worth_telling, key=weight, reverse=True)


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
