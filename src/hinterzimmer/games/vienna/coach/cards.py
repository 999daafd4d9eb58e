"""What the cards on slots 2 and 4 do better than those of another layout."""

from hinterzimmer.games.vienna import moves
from hinterzimmer.games.vienna.coach import counts
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.facts import Facts, is_whole_gain
from hinterzimmer.games.vienna.coach.model import Fact
from hinterzimmer.games.vienna.vocabulary import Intel


def affording(ours: Continuation, theirs: Alternative) -> Facts:
    building = ours.visit
    if building is not None and theirs.never(lambda way: way.visit == building):
        yield Fact("affords", 1, 0, building=building)


def layouts(ours: Continuation, theirs: Alternative) -> tuple[moves.Assign, moves.Assign]:
    assert isinstance(ours.move, moves.Assign)
    assert isinstance(theirs.move, moves.Assign)
    return ours.move, theirs.move


def markers(ours: Continuation, theirs: Alternative) -> list[Intel]:
    return [ours.board.cards[each.intel].intel for each in layouts(ours, theirs)]


def marker(ours: Continuation, theirs: Alternative) -> Facts:
    intel, other = markers(ours, theirs)
    own = counts.marker_points(ours, intel)
    if intel != other and (best := theirs.best_below(own, counts.marker_points)) is not None:
        fact = Fact("marker", own, best, intel=intel)
        if is_whole_gain(fact, ours, theirs):
            yield fact


def marker_prospects(ours: Continuation, theirs: Alternative) -> Facts:
    """Whose tiles the two markers raise, counted on the table as it is."""
    kinds, state = markers(ours, theirs), ours.before
    rivals = [sum(rival.tiles[intel] for rival in ours.rivals) for intel in kinds]
    pairs = zip(state.squares, ours.board.squares, strict=True)
    beside = [tile for tile, around in pairs if around & ours.was.agents]
    near = [beside.count(intel) for intel in kinds]
    if rivals[0] < rivals[1]:
        yield Fact("rivals_tiles", rivals[0], rivals[1], intel=kinds[0])
    if near[0] > near[1]:
        yield Fact("coming_tiles", near[0], near[1], intel=kinds[0])


def scarcer_bribe(ours: Continuation, theirs: Alternative) -> Facts:
    """The card on slot 2 brings a kind of which the player holds fewer."""
    own, other = (ours.board.cards[each.bribe].bribe for each in layouts(ours, theirs))
    if (held := ours.was.bribes)[own] < held[other]:
        yield Fact("scarce", held[own], held[other], bribe=own)
