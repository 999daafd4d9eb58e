"""What a drawer does in this turn, and what on the table could set it off."""

from math import comb

from hinterzimmer.games.vienna import events, moves
from hinterzimmer.games.vienna.coach.alternative import Alternative
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.coach.facts import Facts
from hinterzimmer.games.vienna.coach.model import Fact, Topic
from hinterzimmer.games.vienna.content.board import Board, Power, members, places
from hinterzimmer.games.vienna.rules.abilities import answers
from hinterzimmer.games.vienna.rules.agents import occasion
from hinterzimmer.games.vienna.rules.figures import HAND
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.vocabulary import SIZES


def at_stake(ours: Continuation, theirs: Alternative) -> tuple[int, int]:
    """The drawer that we lay or keep, and the one that the other move has in its place."""
    if isinstance(ours.move, moves.Assign):
        assert isinstance(theirs.move, moves.Assign)
        return ours.move.drawer, theirs.move.drawer
    assert isinstance(ours.move, moves.ReplaceDrawer)
    assert isinstance(theirs.move, moves.ReplaceDrawer)
    return theirs.move.card, ours.move.card


def own_drawer(ours: Continuation, theirs: Alternative) -> tuple[int, Power] | None:
    """The drawer that the other move cannot have, if there is one, and what it has instead."""
    kept, dropped = at_stake(ours, theirs)
    powers = ours.board.powers
    held = ours.was.drawers if ours.before.step == "cards" else ()
    if powers[kept] in [powers[card] for card in (dropped, *held)]:
        return None
    return kept, powers[dropped]


def merit(ours: Continuation, theirs: Alternative) -> Facts:
    """What the drawer does now comes first, since the rest of the turn may rest on it."""
    if not (pair := own_drawer(ours, theirs)):
        return
    card, other = pair
    if fires(ours, ours.board.powers[card]) and theirs.never(lambda way: fires(way, other)):
        yield Fact("fires", 1, 0, card=card)
    if ours.goes_on:
        yield from prospects(ours, card, other)


def kind_of_gain(ours: Continuation, theirs: Alternative) -> Facts:
    """The drawer gives something that the other's does not."""
    if not (pair := own_drawer(ours, theirs)):
        return
    card, other = pair
    power = ours.board.powers[card]
    if not chances(ours.board, ours.before, ours.was, power)[1]:
        return
    if power.effect == "points" and other.effect in ("schilling", "bribe", "discount", "wild"):
        yield Fact("payout", power.amount, 0, card=card)
    if power.effect == "discount" and other.effect == "wild":
        yield Fact("saves", 1, 0, card=card)


def fires(way: Continuation, power: Power) -> bool:
    return any(
        isinstance(event, events.AbilityFired) and event.ability == power.number
        for event in way.after.log
    )


def prospects(ours: Continuation, card: int, other: Power) -> Facts:
    """Two drawers' chances are compared only if they are counted in the same unit."""
    power, table = ours.board.powers[card], (ours.board, ours.before, ours.was)
    (about, count), (unit, other_count) = chances(*table, power), chances(*table, other)
    if count and power.effect == other.effect == "points" and power.amount > other.amount:
        yield Fact("payout", power.amount, other.amount, card=card)
    compared = other_count if unit == about else 0
    if count > compared:
        yield Fact(about, count, compared, card=card)


def spent(ours: Continuation, theirs: Alternative) -> Facts:
    kept, dropped = at_stake(ours, theirs)
    table, powers = (ours.board, ours.before, ours.was), ours.board.powers
    if not ours.goes_on or chances(*table, powers[dropped])[1]:
        return
    if chances(*table, powers[kept])[1] and theirs.never(lambda way: fires(way, powers[dropped])):
        yield Fact("spent", 0, 0, card=dropped)


def chances(board: Board, state: State, player: Player, power: Power) -> tuple[Topic, int]:
    """What could set the drawer off, and how many of those the player can count on the table."""
    match power.trigger:
        case "pay" | "place":
            return "sites", sites(board, state, player, power)
        case "tile":
            pairs = zip(state.squares, board.squares, strict=True)
            loot = [(tile, SIZES[around.bit_count()]) for tile, around in pairs if tile]
            return "loot", sum(answers(power, "tile", traits) for traits in loot)
        case "accept" | "fulfil":
            pool = state.offers if power.trigger == "accept" else player.missions
            flags = [board.missions[each].flag for each in pool if each is not None]
            return "errands", sum(answers(power, power.trigger, [flag]) for flag in flags)
        case "advance" if power.condition == "threshold":
            ahead = (
                at > step for at in board.figures.thresholds for step in state.markers.values()
            )
            return "thresholds", sum(ahead)
    return "hands", hands(board, player, power)


def sites(board: Board, state: State, player: Player, power: Power) -> int:
    """The buildings beside a tile, without an agent of the player's, where the drawer helps."""
    pairs = zip(state.squares, board.squares, strict=True)
    wanted = places(each for tile, around in pairs if tile for each in members(around))
    if power.effect == "wild" and power.bribe:
        wanted &= ~board.sites[power.bribe]  # these take that bribe anyway
    return sum(
        answers(power, power.trigger, occasion(board, state, building, origin=building))
        for building in members(wanted & ~player.agents)
    )


def hands(board: Board, player: Player, power: Power) -> int:
    """The percentage of hands with a card that sets the drawer off. Taking bribes needs none."""
    if power.trigger == "take":
        return 100
    cards, size = board.cards, HAND + ("telephone" in player.items)
    blanks = sum(not answers(power, power.trigger, (card.bribe, card.intel)) for card in cards)
    return round(100 * (1 - comb(blanks, size) / comb(len(cards), size)))
