"""Vienna with bots and a coach that say whom they work for and can be held, in real workers."""

import os
import time
from pathlib import Path

from msgspec.structs import replace

from hinterzimmer import games
from hinterzimmer.games.vienna.content import loading
from hinterzimmer.games.vienna.game import Vienna

LEVELS = ("held", "flood", "visitor")


class Gate:
    """The test's side. It is shut at first."""

    def __init__(self, folder):
        self.folder, self._log = folder, folder / "asked"
        self._log.touch()
        self.prelude = f"from tests.bots.held_bots import install; install({str(folder)!r})"

    def open(self):
        (self.folder / "open").touch()

    @property
    def asked(self):
        """Each job so far: who asked, for which decision, and the id of the serving process."""
        return [line.split() for line in self._log.read_text().splitlines()]

    @property
    def order(self):
        return [who for who, *_ in self.asked]


def work(who, view, held):
    folder = Path(os.environ["GATE"])
    with (folder / "asked").open("a") as log:
        log.write(f"{who} {view.seat}.{view.prompt.id} {os.getppid()}\n")
    time.sleep(0.02)  # long enough for another process to reach for the same turn
    while held and not (folder / "open").exists():
        time.sleep(0.02)


class HeldVienna(Vienna):
    descriptor = replace(Vienna.descriptor, bot_levels=LEVELS)

    def bot(self, level, view, chance):
        work(level, view, held=level == "held")
        return view.prompt.moves[0]

    def advise(self, view, *_):
        work(f"hint-for-{len(view.public.desks)}", view, held=True)

    review = advise


def install(folder):
    os.environ["GATE"] = folder
    os.cpu_count = lambda: 2
    games.installed_games = lambda content: [HeldVienna(loading.load_content(content))]
