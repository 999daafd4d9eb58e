"""Vienna with bots and a coach that go wrong in every way, inside real workers."""

import os
import time

from msgspec.structs import replace

from hinterzimmer import games
from hinterzimmer.games.vienna.content import loading
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.moves import Pay, Visit
from hinterzimmer.table.controls import Start

PRELUDE = "from tests.faults.bad_bots import install; install()"
LEVELS = ("raises", "cheats", "underpays", "crashes", "hangs")


class BadVienna(Vienna):
    descriptor = replace(Vienna.descriptor, bot_levels=LEVELS)

    def bot(self, level, view, chance):
        match level:
            case "raises":
                raise ZeroDivisionError
            case "cheats":
                return Start()
            case "underpays":
                visits = (move for move in view.prompt.moves if isinstance(move, Visit))
                return next((replace(one, pay=Pay(())) for one in visits), view.prompt.moves[0])
            case "crashes":
                os._exit(1)
        time.sleep(600)
        return None

    def advise(self, view, played):
        time.sleep(600)

    review = advise


def install():
    games.installed_games = lambda content: [BadVienna(loading.load_content(content))]
