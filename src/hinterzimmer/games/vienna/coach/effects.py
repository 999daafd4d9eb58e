"""What a move does by itself, for a hint in which no fact sets it apart from the other."""

from msgspec.structs import replace

from hinterzimmer.games.vienna.coach import counts, drawers
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.facts import Facts, anew, targets
from hinterzimmer.games.vienna.coach.model import Fact


def effects(ours: Continuation, theirs: Alternative) -> Facts:
    """The most telling first. Nothing is compared, so `theirs` is 0 in all of them."""
    step = ours.before.step
    if not ours.goes_on:
        if theirs.best_below(counts.total(ours) + 1, counts.highest_total) is not None:
            yield Fact("unbeaten", counts.total(ours), 0)
    elif step == "drawer":
        kept, _ = drawers.at_stake(ours, theirs)
        about, count = drawers.chances(ours.board, ours.before, ours.was, ours.board.powers[kept])
        yield from (replace(fact, card=kept) for fact in anew(about, count))
    elif step in ("agent", "recall") and ours.vacated is not None:
        if not counts.beside_vacated(ours):
            yield Fact("idle", 0, 0, building=ours.vacated)
    elif step == "mission":
        yield from anew("reward", counts.reward(ours))
    if step in ("cards", "drawer", "action", "agent"):
        yield from anew("tiles", counts.tiles(ours))
        yield from anew("fulfils", counts.mission_points(ours))
    if ours.goes_on:
        yield from for_next_round(ours)


def for_next_round(ours: Continuation) -> Facts:
    haul, building = ours.opening()
    yield from (replace(fact, building=building) for fact in anew("opening", haul))
    if ours.visit is not None:
        yield from anew("near", counts.one_short(ours))
    yield from (Fact("target", 1, 0, building=target) for target in targets(ours))
    yield from anew("posts", counts.tiles_bordered(ours))
    yield from anew("reach", counts.reach(ours))
