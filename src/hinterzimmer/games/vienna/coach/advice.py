"""Hints and verdicts: the master's judgement, with what the better move gains over the other."""

from msgspec.structs import replace

from hinterzimmer.games.vienna.bots.determinize import SeatView
from hinterzimmer.games.vienna.bots.judgement import Judgement
from hinterzimmer.games.vienna.coach import reasons
from hinterzimmer.games.vienna.coach.model import Advice
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.views.model import Outcome


def hint(board: Board, view: SeatView) -> Advice:
    moves = view.prompt.moves
    if len(moves) == 1:
        return Advice(moves[0], [moves[0]], Outcome())
    return for_the_best(Judgement(board, view))


def judge(board: Board, view: SeatView, played: AnyMove) -> Advice | None:
    """The better move, or else the played one: it stands unless it is likely to be worse."""
    if len(view.prompt.moves) == 1:
        return None
    judgement = Judgement(board, view)
    search, best, loss = judgement.search, judgement.best, judgement.loss(played)
    if loss.played is best:
        return replace(for_the_best(judgement), cost=0.0)
    if loss.cost <= loss.noise / 2:
        if (whole := loss.played.whole_move) != played:
            # A phone sends the visit whole, and the review must find what the hint found.
            return judge(board, view, whole)
        return replace(reasons.explain(search, loss.played, best, -loss.cost, False), cost=0.0)
    advice = reasons.explain(search, best, loss.played, loss.cost, loss.cost > loss.noise)
    assert advice.reason
    if not advice.reason.clear:
        return replace(advice, cost=0.0)
    habit = reasons.habit(view.public.step, advice.move, played, advice.reason.facts)
    return replace(advice, cost=advice.reason.margin, habit=habit)


def for_the_best(judgement: Judgement) -> Advice:
    second = judgement.runner_up
    noise = judgement.loss(second.whole_move).noise
    margin = judgement.margin
    return reasons.explain(judgement.search, judgement.best, second, margin, margin > noise)
