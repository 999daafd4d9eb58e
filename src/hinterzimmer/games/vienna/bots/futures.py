"""Guesses at the cards and missions to come, dealt so that their luck cancels.

Every candidate move meets the same futures, so a good hand helps all of them alike. And every five
futures put each of the five bribes once on each place of a hand, so that no move looks
better only because the bribe that it needs was guessed too often.
"""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from hinterzimmer.game import dice
from hinterzimmer.games.vienna.content.board import PILES, Board
from hinterzimmer.games.vienna.rules.figures import HAND
from hinterzimmer.games.vienna.state import State
from hinterzimmer.games.vienna.vocabulary import BRIBES

ROUNDS_AHEAD = 2
"""A play-out finishes the current round, and then plays this many."""


class Future(Struct):
    hands: dict[tuple[int, int], list[int]]
    """By round and place at the table. The last card is drawn only with the telephone."""
    piles: list[tuple[int, ...]]

    def hand(self, state: State) -> tuple[int, ...]:
        """The cards of the player whose turn it is."""
        size = HAND + ("telephone" in state.players[state.turn].items)
        return tuple(self.hands[state.round, state.turn][:size])


def futures(board: Board, state: State) -> Iterator[Future]:
    """They follow from what is seen alone, so one position always gets the same ones."""
    chance = dice(0, "futures", state.round)
    seen = {card for player in state.players for card in (*player.drawers, *player.hand)}
    unseen = [card for card in range(len(board.cards)) if card not in seen]
    unseen.sort(key=lambda card: board.cards[card].bribe)
    dealers = {
        (state.round + ahead, place): [evenly(unseen, chance) for _ in range(HAND + 1)]
        for ahead in range(ROUNDS_AHEAD + 1)
        for place in range(len(state.players))
    }
    hidden = list(zip(hidden_missions(board, state), state.piles, strict=False))
    while True:
        hands = {turn: deal(decks) for turn, decks in dealers.items()}
        yield Future(hands, [tuple(chance.sample(pool, len(pile))) for pool, pile in hidden])


def evenly(cards: list[int], chance: Random) -> Iterator[int]:
    """Draws from each fifth of the cards in turn. They are sorted by their bribe."""
    while True:
        for fifth in chance.sample(range(len(BRIBES)), len(BRIBES)):
            yield cards[int((fifth + chance.random()) * len(cards) / len(BRIBES))]


def deal(decks: list[Iterator[int]]) -> list[int]:
    hand: list[int] = []
    for deck in decks:
        hand.append(next(card for card in deck if card not in hand))
    return hand


def hidden_missions(board: Board, state: State) -> Iterator[list[int]]:
    """For each pile, the missions that could lie under its top."""
    shown = {*state.offers, *(each for player in state.players for each in player.missions)}
    for flag, tier in PILES:
        yield [
            number
            for number, mission in enumerate(board.missions)
            if mission.flag == flag and mission.tier == tier and number not in shown
        ]
