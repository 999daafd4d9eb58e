"""Which move the coach prefers, and by how much it leads another at that one's best."""

from msgspec import Struct

from hinterzimmer.games.vienna.bots.judgement import best_finish, continued, judgement, on_offer
from hinterzimmer.games.vienna.bots.planner import Moves
from hinterzimmer.games.vienna.bots.race import TRIFLE, Gap, Race
from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.moves import AnyMove, Visit


class Effort(Struct, frozen=True):
    """How long the chosen move is compared with one other."""

    turns: int
    """The most imagined turns."""
    error: float
    """The standard error, in points, at which the comparison is precise enough."""


HINT = Effort(500, 1.0)
REVIEW = Effort(12_000, 0.5)
CHOOSING = 900
"""The imagined turns for choosing a hint's own move."""
PLANNING = 150
"""The imagined turns for each later step of its plan, unless the master takes more."""
CLEAR = 1.65
"""A gap of this many standard errors is called clear."""
SETTLED = 2.5
"""A gap this many standard errors away from a trifle needs no more play-outs."""
LARGE_GAP = 5
"""Above this many points, the error may grow with the gap."""


class Verdict(Struct, frozen=True):
    other: Candidate
    gap: Gap

    @property
    def clear(self) -> bool:
        return self.gap.points >= max(TRIFLE, CLEAR * self.gap.error)

    def is_settled(self, effort: Effort) -> bool:
        points, error = self.gap.points, self.gap.error
        precise = error <= effort.error * max(1, points / LARGE_GAP)
        return precise and abs(points - TRIFLE) >= SETTLED * error


def first_thought(search: Search) -> Race:
    """A short race. Every later hint on this decision begins with the very same one."""
    race = judgement(search)
    race.run(PLANNING)
    return race


def as_planned(search: Search, move: AnyMove) -> Candidate:
    """A plan goes on with the coach's first thought at each step."""
    return continued(search, move, lambda rest: first_thought(rest).best.move)


def as_listed(search: Search, move: AnyMove) -> AnyMove:
    """A visit with the agent and payment of its hint is judged as that hint was."""
    if isinstance(move, Visit) and move.pay:
        planned = as_planned(search, move.as_listed())
        return planned.move if planned.whole_move == move else move
    return move


class Deliberation:
    """The coach's thoughts on one decision between at least two moves."""

    def __init__(self, search: Search, proposed: AnyMove | None = None) -> None:
        """If its first thought is the `proposed` move, an earlier hint may have planned that,
        and the coach keeps its word."""
        self.search, self._race = search, first_thought(search)
        if self._race.best.move != proposed:
            self._race.run(CHOOSING)
        self.best = as_planned(search, self._race.best.move)

    def runner_up(self) -> Candidate:
        race = self._race
        return min(race.rivals, key=lambda rival: race.gap(race.best, rival).points)

    def candidate(self, move: AnyMove) -> Candidate:
        if known := next((each for each in self._race.field if each.move == move), None):
            return known
        if self.search.turns or self.search.state.step == "cards":
            return self.search.best_after(move)
        return best_finish(self.search, move)

    def against(self, effort: Effort, *plans: Candidate) -> Verdict:
        """Compares the best with the strongest of these plans for one other move."""
        race, budget = self._race, self._race.spent + effort.turns
        while True:
            verdicts = (Verdict(plan, race.gap(self.best, plan)) for plan in plans)
            closest = min(verdicts, key=lambda each: each.gap.points - each.gap.error)
            if closest.is_settled(effort) or race.spent >= budget:
                return closest
            race.play_both(self.best, closest.other)

    def plans_for(self, candidate: Candidate) -> list[Candidate]:
        """Another move may always go on with the best one's plan, unless it is another action."""
        if self.search.state.step == "action":
            return [candidate]
        return [candidate, borrowing(self.search, candidate.move, self.best.plan)]


def borrowing(search: Search, move: AnyMove, plan: Moves) -> Candidate:
    """The move, followed by as much of the plan as is possible."""
    left = list(plan)
    if move in left:
        left.remove(move)

    def next_of_the_plan(rest: Search) -> AnyMove:
        offered = on_offer(rest, rest.state)
        for place, planned in enumerate(left):
            if planned in offered:
                return left.pop(place)
        return rest.default_move(rest.state, rest.player)

    return continued(search, move, next_of_the_plan)
