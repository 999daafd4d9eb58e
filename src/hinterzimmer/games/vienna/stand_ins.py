"""What a bot has played for a person: the log says so, and a game that was mostly the bot's does
not count for them."""

from msgspec.structs import replace

from hinterzimmer.game import Seat
from hinterzimmer.games.vienna.events import Deed
from hinterzimmer.games.vienna.state import Credit, Player, State

CHOICES_PER_ROUND = 3
"""Formats 1 and 2 counted no choices. Their running games credit a person so many a round."""
WITHIN_A_VISIT = ("agent", "payment")
"""A phone sends a visit as one move, so a bot's further steps must not count as more choices."""


def note_mover(state: State, player: Player, stand_in: bool, has_choice: bool) -> None:
    credit = state.credits.get(player.seat, Credit(CHOICES_PER_ROUND * (state.round - 1)))
    own, bots = credit.own_choices, credit.bot_choices
    if state.step == "cards" and player.laid:  # a change of mind replaces the choice before it
        own, bots = own - (not credit.stand_in), bots - credit.stand_in
    if has_choice and state.step not in WITHIN_A_VISIT:
        own, bots = own + (not stand_in), bots + stand_in
    state.credits[player.seat] = Credit(own, bots, stand_in)


def stands_in(state: State, seat: Seat) -> bool:
    return seat in state.credits and state.credits[seat].stand_in


def mark_events(state: State, since: int) -> None:
    """Mark what bots did for people, from this event on. A turn's first two steps follow from the
    cards, and so are the deeds of whoever laid them."""
    for place in range(max(0, since - state.log_start), len(state.log)):
        if isinstance(event := state.log[place], Deed) and stands_in(state, event.seat):
            state.log[place] = replace(event, by_bot=True)


def mostly_by_bot(state: State, seat: Seat) -> bool:
    """Whoever gives up has lost by their own decision, however long a bot plays the seat."""
    credit = state.credits.get(seat, Credit(0))
    return credit.bot_choices > credit.own_choices and seat not in state.resigned
