"""Hints, and judgements of a move that is planned or was played."""

from msgspec.structs import replace

from hinterzimmer.games.vienna.bots.determinize import SeatView
from hinterzimmer.games.vienna.bots.network import network_for
from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.coach import reasons
from hinterzimmer.games.vienna.coach.model import Advice
from hinterzimmer.games.vienna.coach.verdict import (
    HINT,
    REVIEW,
    Deliberation,
    Verdict,
    as_listed,
    as_planned,
)
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.events import Deposited
from hinterzimmer.games.vienna.moves import AnyMove, EndTurn
from hinterzimmer.games.vienna.views.model import Outcome


def hint(board: Board, view: SeatView) -> Advice:
    moves = view.prompt.moves
    if len(moves) == 1:
        return Advice(moves[0], [moves[0]], Outcome())
    return for_the_best(Deliberation(search_of(board, view)))


def judge(board: Board, view: SeatView, played: AnyMove, patient: bool) -> Advice | None:
    """The better move with a cost, or else the played one: it stands unless it is clearly worse.

    A patient judgement first makes the quick one, so it never faults a move that a hint has kept.
    """
    if len(view.prompt.moves) == 1:
        return None
    if patient and ends_after_a_deposit(view, played):
        return Advice(played, [played], Outcome(), cost=0.0)
    search = search_of(board, view)
    move = as_listed(search, played)
    coach = Deliberation(search, move)
    if move == coach.best.move:
        return replace(for_the_best(coach), cost=0.0)
    plans = coach.plans_for(coach.candidate(move))
    verdict = coach.against(HINT, *plans)
    if patient and verdict.clear:
        verdict = coach.against(REVIEW, *plans, as_planned(search, move))
    if not verdict.clear:
        kept = as_planned(search, move)
        advice = reasons.explain(search, kept, coach.best, -verdict.gap.points, clear=False)
        return replace(advice, cost=0.0)
    advice = explained(coach.search, coach.best, verdict)
    assert advice.reason
    habit = reasons.habit(view.public.step, advice.move, played, advice.reason.facts)
    return replace(advice, cost=advice.reason.margin, habit=habit)


def ends_after_a_deposit(view: SeatView, played: AnyMove) -> bool:
    """The deposit has been judged as the turn's last, and a missing coin costs only once."""
    return isinstance(played, EndTurn) and isinstance(view.public.log[-1], Deposited)


def search_of(board: Board, view: SeatView) -> Search:
    return Search.seen_from(board, view, network_for(board))


def for_the_best(coach: Deliberation) -> Advice:
    verdict = coach.against(HINT, *coach.plans_for(coach.runner_up()))
    return explained(coach.search, coach.best, verdict)


def explained(search: Search, best: Candidate, verdict: Verdict) -> Advice:
    return reasons.explain(search, best, verdict.other, max(0, verdict.gap.points), verdict.clear)
