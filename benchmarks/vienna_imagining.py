"""The process that `vienna_speed` times play-outs in. It runs on today's code and on the release.

For each view on its input, it plays the best candidate on as the master does, and prints the number
of imagined turns and their CPU seconds, each play-out's closing evaluation included.
"""

import json
import sys
from itertools import islice
from random import Random
from time import process_time

import msgspec

from hinterzimmer.games.vienna.bots import determinize
from hinterzimmer.games.vienna.bots.network import network_for
from hinterzimmer.games.vienna.bots.playout import Playouts
from hinterzimmer.games.vienna.bots.search import Search
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.game import Vienna

PLAYOUTS = 25
"""About as many as the master spends on laying its cards."""
ROUNDS_AHEAD = 2


def of_the_release(search, view, playouts, start):
    """Deals the futures now, and plays each one out when it is asked for."""
    chance = Random(0)
    dealt = [
        determinize.Future(search.board, view.public, search.state, chance) for _ in range(PLAYOUTS)
    ]

    def play(future):
        state = future.of(start)
        playouts.play_on(state, start.round + ROUNDS_AHEAD)
        return state

    return map(play, dealt)


def of_today(search, view, playouts, start):
    from hinterzimmer.games.vienna.bots.futures import futures  # the release has no such module

    dealt = list(islice(futures(search.board, search.state), PLAYOUTS))
    return (playouts.play_on(start, future, start.round + ROUNDS_AHEAD) for future in dealt)


def main(version: str) -> None:
    game, ends = Vienna(load_content()), {"release": of_the_release, "today": of_today}[version]
    for line in sys.stdin:
        view = msgspec.json.decode(line, type=determinize.SeatView)
        board = game.board_in(view.public)
        search = Search.seen_from(board, view, network_for(board))
        start, seats = search.candidates()[0].after, len(search.state.players)
        still_to_move = (start.first - start.turn - 1) % seats
        played = ends(search, view, Playouts(board, search.network), start)
        turns, began = 0, process_time()
        for end in played:
            search.lead(end)
            turns += still_to_move + (end.round - start.round) * seats
        print(json.dumps([turns, process_time() - began]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
