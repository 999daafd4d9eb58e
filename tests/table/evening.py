"""A table without a server, so that time passes when a test says so. A device is its key."""

import json
from random import Random

import msgspec

from hinterzimmer.games import installed_games
from hinterzimmer.refusal import Refused
from hinterzimmer.table import claims, deadlines, devices, matches, offers, passes, seating
from hinterzimmer.table.controls import Control
from hinterzimmer.table.draft import Draft, GameVersion
from hinterzimmer.table.frames import Frames
from hinterzimmer.table.model import Table, Visitor
from hinterzimmer.table.records import RecordBook
from tests.serving import NAMES

VERSIONS = {game.descriptor.name: GameVersion(game) for game in installed_games()}


class Evening:
    def __init__(self, game="mafia", guests=6, bots=0, started=True, **options):
        """The first devices are named as their people are: Host, Ada, Ben and so on."""
        self.version, self.now = VERSIONS[game], 0.0
        self.table = Table("TABLE", self.version.read_options(options))
        for name in ["Host", *NAMES[:guests]]:
            self.join(name)
        for _ in range(bots):
            self.do("Host", "add_bot")
        if started:
            self.do("Host", "start")

    def draft(self):
        table = self.version.read_table(msgspec.json.encode(self.table))
        return Draft(table, self.version, self.now, self.now, seeds=lambda table: table.matches)

    def change(self, edit):
        """On a stored copy, which a refusal throws away."""
        draft = self.draft()
        outcome = edit(draft)
        deadlines.finish_change(draft)
        self.table = draft.table
        return outcome

    def wait(self, seconds):
        self.now += seconds
        self.change(lambda draft: None)

    def join(self, name, device=None):
        return self.change(lambda draft: claims.join(draft, name, Visitor(device or name)))

    def claim(self, name, device="new", source="here"):
        return self.change(lambda draft: claims.make(draft, name, Visitor(device, "", source)))

    def claim_here(self, name, device):
        return self.change(lambda draft: claims.make_here(draft, name, Visitor(device)))

    def link(self, device, secret, kind="link", borrowed=None):
        self.change(lambda d: passes.issue(d, passes.issuer(d, device, borrowed), kind, secret))

    def operators_pass(self, seat, secret):
        self.change(lambda draft: passes.issue(draft, seat, "operator", secret))

    def redeem(self, secret, device, keep=False):
        self.change(lambda draft: passes.redeem(draft, secret, Visitor(device), "", keep))

    def use(self, device, control, borrowed=None):
        def carry_out(draft):
            draft.device, viewer = device, devices.viewer(draft, device, borrowed)
            offers.use(draft, viewer, msgspec.convert(control, Control))
            for seat in devices.people_on(draft.table, device):
                seating.note_sign_of_life(draft.table, seat)

        self.change(carry_out)

    def play(self, device, kind, **fields):
        move = msgspec.convert({"type": kind, **fields}, self.version.types.move)
        prompt = self.frame(device)["prompt"]["id"]
        self.change(lambda draft: matches.play(draft, self.seat(device), prompt, move))

    def move_anybody(self, choose, by_bot=lambda view: False):
        """Make one awaited move. Both functions get the mover's view."""

        def play(draft):
            match = draft.table.match
            views = (draft.game.view(match.state, seat) for seat in match.seated)
            view = next(view for view in views if view and view.prompt.awaited)
            seat, bot = view.seat, view.seat in match.removed or by_bot(view)
            matches.play(draft, seat, matches.prompt(draft, seat).id, choose(view), bot)

        self.change(play)

    def play_out(self, best, **how):
        """To the end of Vienna. The seat `best` plays as a bot does, and the others aimlessly."""

        def choose(view):
            if view.seat == best:
                return self.version.game.bot("easy", view, Random(0))
            return view.prompt.moves[0]

        while self.table.match.end_date is None:
            self.move_anybody(choose, **how)

    def tallies(self):
        """Each seat's wins and games."""
        seats = self.frame(None)["table"]["seats"]
        return [(seat.get("wins", 0), seat.get("games", 0)) for seat in seats]

    def records(self):
        """By name, from the game that has just ended."""
        book = RecordBook(self.table)
        book.enter(self.draft())
        return {record.name: record for record in book.ranked()}

    def add_local(self, device, name):
        """Returns their seat."""
        self.use(device, {"type": "add_local", "name": name})
        return self.table.people[-1].seat

    def do(self, device, kind, **fields):
        """The first control of that kind on offer which has these fields."""
        [control, *_] = [c for c in self.offered(device, kind) if c | fields == c]
        self.use(device, control)

    def offered(self, device, kind=None):
        return [c for c in self.frame(device)["controls"] if kind in (None, c["type"])]

    def frame(self, device, borrowed=None):
        return json.loads(Frames(self.draft()).seen_with(device, borrowed))

    def seat(self, device):
        try:
            return devices.seat_of(Draft(self.table, self.version, self.now), device)
        except Refused:
            return None

    def waiting(self, device="new"):
        return claims.view(self.draft(), claims.held_with(self.table, device))
