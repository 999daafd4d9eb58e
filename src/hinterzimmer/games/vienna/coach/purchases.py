"""What the thing that is bought does for this player."""

from hinterzimmer.games.vienna.coach import counts
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.facts import Facts, anew
from hinterzimmer.games.vienna.coach.model import Fact
from hinterzimmer.games.vienna.rules import figures, rounds
from hinterzimmer.games.vienna.state import Player


def ware(ours: Continuation, theirs: Alternative) -> Facts:
    player, was = ours.player, ours.was
    match player.items[len(was.items) :]:
        case ("agent",) if not was.supply:
            yield Fact("agent", player.supply, 0)
        case ("agent",) if (most := max(map(staff, ours.rivals))) < staff(player):
            yield Fact("outnumber", staff(player), most)
        case ("telephone",):
            yield from anew("telephone", rounds_to_come(ours))
        case ("sketch",) if ours.roof_ahead:
            yield from anew("sketch", counts.bribes(ours))
        case ("seal",):
            yield from anew("seal", figures.SEAL_POINTS * len(player.missions))
        case ("cash_box",):
            coins = min(player.schilling + len(player.missions), figures.COINS_THAT_SCORE)
            yield from anew("savings", figures.COIN_POINTS * coins)
        case ("side_table",) if len(was.drawers) == was.places:
            yield Fact("side_table", player.places, was.places)


def staff(player: Player) -> int:
    return figures.AGENTS + player.items.count("agent")


def rounds_to_come(way: Continuation) -> int:
    """The fewest rounds left: the investigator makes one step a round, then comes the last."""
    state = way.before
    if state.final_round:
        return state.final_round - state.round
    return rounds.roof_end(way.board, state) - state.investigator + 1
