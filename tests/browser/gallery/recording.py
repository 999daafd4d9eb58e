"""Records screens. A story plays on a real server, and yields a `Screen` for each on its way."""

import importlib
import re
from dataclasses import dataclass, field
from pathlib import Path

from tests.serving import Seat

# Single words of up to 14 letters, which must stay whole, and names of the full 24 characters.
LONG_NAMES = [
    *("Konstantinos", "Wolframmermann", "Maximiliane von Habsburg", "Bartholomäus"),
    *("Massimiliano", "Annamaria-Wilhelmina", "Michelangelo", "Hansjürgenbert"),
    *("Pierfrancesco", "Donaudampfschiffskapitän", "Gwendolyn Montgomery", "Konstantin"),
    *("Giovanbattista", "Mariamaddalena", "Christopher Wittgenstein", "Alessandrina"),
    *("Friedrich-Wilhelm", "Oluwadamilola", "Kunigunde Rosenzweig", "Schwarzenegger"),
]
KNOWN = {"vienna.told": ["goal", "fullGoal", "purchases", "paydays"]}
USUAL_READS = ("", "/box", "/games", "/invitations", "/log", "/records", "/standing", "/texts")


@dataclass
class Screen:
    name: str
    seat: Seat
    """Whose page it is. An onlooker's is the page for joining."""
    taps: tuple[str, ...] = ()
    """Controls to tap first: a part of each one's English name, or "css=SELECTOR"."""
    hold: str | None = None
    """A control to hold after that."""
    reads: tuple[str, ...] = ()
    """What the page reads of the table besides the usual routes, such as "/hint"."""
    on: tuple[str, ...] = ("phone", "laptop")
    path: str = "/t/{code}"
    stored: dict = field(default_factory=dict)
    """What the browser remembers, by the names given to `stored()` in the client."""
    other_seats: tuple[Seat, ...] = ()
    """Seats that the browser holds at other tables."""
    answers: dict = field(default_factory=dict)
    """The server's responses to any other requests of the page, by their paths."""


def tv(name, seat, **more):
    """The table screen of this seat's table."""
    return Screen(name, seat.onlooker(), on=("tv", "laptop"), path="/t/{code}/screen", **more)


def stories():
    """Every `story_NAME(server)` in the files of stories/, as {"FILE/NAME": story}."""
    found = {}
    for file in sorted(Path(__file__).with_name("stories").glob("*.py")):
        module = importlib.import_module(f"{__package__}.stories.{file.stem}")
        for name, story in vars(module).items():
            if name.startswith("story_"):
                found[f"{file.stem}/{name.removeprefix('story_')}"] = story
    return found


def record(title, screens):
    """All that is needed to draw each screen, taken while its story waits."""
    return [recorded(f"{title}/{screen.name}", screen) for screen in screens]


def recorded(name, screen):
    seats = [screen.seat, *screen.other_seats]
    routes = (*USUAL_READS, *screen.reads)
    answers = {seat.path + route: seat.request("GET", route) for seat in seats for route in routes}
    frame = answers[screen.seat.path]
    sitters = frame.json().get("table", {}).get("seats", [])
    held = [{"code": seat.code, "token": seat.token, "claim": seat.claim} for seat in seats]
    return {
        "name": name,
        "path": screen.path.format(code=screen.seat.code),
        "on": screen.on,
        "taps": screen.taps,
        "hold": screen.hold,
        "stored": {"seats": [seat for seat in held if seat["token"]]} | KNOWN | screen.stored,
        "now": float(frame.headers.get("x-now", 0)),
        "names": [word for sitter in sitters for word in re.findall(r"\w+", sitter["name"])],
        "answers": {
            path: {"status": answer.status_code, "body": answer.json()}
            for path, answer in (answers | screen.answers).items()
        },
    }
