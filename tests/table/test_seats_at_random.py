"""Whatever one person does, they get no other's secrets or table, and leave no game stuck."""

import json
from collections import Counter
from contextlib import suppress
from copy import copy
from itertools import count
from random import Random

import pytest

from hinterzimmer.refusal import Refused
from hinterzimmer.table import claims, devices, lead, matches, seating
from hinterzimmer.table.frames import Frames
from tests.table.evening import Evening

TABLES = {
    "duel": {"game": "vienna", "guests": 1},
    "three": {"game": "vienna", "guests": 2},
    "shared": {"game": "vienna", "guests": 1},
    "maestro": {"guests": 4, "bots": 3},
    "narrator": {"guests": 3, "bots": 3, "narrator": True},
}
STEPS = 250
UNWANTED = ("undo", "set_options", "rename", "add_guest", "add_local", "invite", "start", "prepare")
"""They need more than is listed, or have a step of their own."""
RARE = ("remove", "leave", "abandon", "set_access", "set_approval", "sit_out", "give_table")
RARE += ("resign",)
LEADING = ("replace_host", "hand_over", "take_lead")


def head_of(name):
    return name.split("-")[0]


class Party:
    """Honest people, and a villain: the host, a guest or a stranger. Anybody can lose a phone."""

    def __init__(self, table, seed):
        self.evening, self.chance = Evening(started=False, **TABLES[table]), Random(seed)
        names = [person.name for person in self.evening.table.people if not person.bot]
        self.holder = {name: name for name in names}
        """Who has each device, link and pass."""
        self.villain = [*names[:2], "Stranger"][seed % 3]
        self.people, self.fresh = sorted({*names, self.villain}), map(str, count())
        self.secrets, self.player, self.seen = [], {}, Counter()
        self.owners, self.leaders, self.voters = {"Host"}, {"Host"}, set()
        """Who has been trusted with the table, with this game, and who has voted on its lead."""
        self.shares, self.led = table == "shared", table == "maestro"
        if self.shares:
            self.add_local(names[seed % 2])
            self.add_local(self.chance.choice(names))
        if self.led:
            self.evening.use("Host", {"type": "add_guest", "name": "Child"})

    @property
    def table(self):
        return self.evening.table

    def step(self):
        actor = self.chance.choice([*self.people, self.villain, self.villain])
        acts = [self.control] * 10 + [self.claim] * 3 + [self.join, self.share, self.redeem]
        acts += [self.usurp] * 2 if actor == self.villain else []
        acts += [self.add_local, self.move_local, self.claim_here] if self.shares else []
        acts += [self.murder, self.claim_here] if self.led else []
        host, owner = self.table.host, self.table.owner
        with suppress(Refused):
            self.chance.choice([*acts, self.wait, self.wait, self.next_game])(actor)
        if self.table.owner != owner and actor in self.owners:
            self.owners |= self.holders(self.table.owner)
        if self.table.host != host and (len(self.voters) > 1 or not self.table.match):
            self.leaders |= self.holders(self.table.host)
        self.voters = self.voters if self.table.succession else set()

    def new(self, actor):
        self.holder[key := next(self.fresh)] = actor
        return key

    def devices(self, actor):
        signed_in = [key for key, device in self.table.devices.items() if device.people]
        return [key for key in signed_in if self.holder[key] == actor]

    def holders(self, seat):
        return {self.holder[key] for key, one in self.table.devices.items() if seat in one.people}

    def name_for(self, actor):
        if actor == self.villain:
            return self.chance.choice([*self.people, "Puppet", *self.household()])
        return self.chance.choice([actor, *self.household(actor)]) if self.shares else actor

    def household(self, actor=None):
        """Local players are named for whoever brought them, and trust that person."""
        names = [person.name for person in self.table.people if "-" in person.name]
        return [name for name in names if actor in (None, head_of(name))]

    def add_local(self, actor):
        for device in self.devices(actor)[:1]:
            self.evening.add_local(device, f"{actor}-{next(self.fresh)}")

    def move_local(self, actor):
        for device in self.devices(actor):
            for seat in self.table.devices[device].people[1:]:
                self.evening.link(device, secret := self.new(actor), "code", seat)
                self.evening.redeem(secret, self.new(actor), keep=self.chance.random() < 0.5)
                self.seen["moved"] += 1

    def join(self, actor):
        self.evening.join(self.name_for(actor), self.new(actor))

    def claim(self, actor):
        self.evening.claim(self.name_for(actor), self.new(actor), source=actor)

    def usurp(self, villain):
        """Asks for the owner's seat, and approves that wherever they can."""
        claim = self.evening.claim(self.table.person(self.table.owner).name, self.new(villain))
        for device in self.devices(villain):
            self.evening.use(device, {"type": "approve", "seat": claim.seat, "claim": claim.code})

    def claim_here(self, actor):
        for device in self.devices(actor)[:1]:
            self.evening.claim_here(self.name_for(actor), device)
            self.seen["claimed here"] += 1

    def share(self, actor):
        for device in self.devices(actor):
            self.secrets.append(secret := self.new(actor))
            self.evening.link(device, secret, self.chance.choice(["link", "code"]))

    def redeem(self, actor):
        if own := [secret for secret in self.secrets if self.holder[secret] == actor]:
            keep = self.chance.random() < 0.7
            self.evening.redeem(self.chance.choice(own[-3:]), self.new(actor), keep)
            self.seen["added" if keep else "redeemed"] += 1

    def wait(self, actor):
        self.evening.wait(self.chance.choice([5, 20, 20, 200]))

    def murder(self, actor):
        """The Maestro plays on to the next morning, so that somebody is out."""
        for maestro in devices.of(self.table, self.table.host)[:1] * 4:
            moves = (self.evening.frame(maestro)["prompt"] or {"moves": []})["moves"]
            if kills := [move for move in moves if move["type"] == "kill" and move["target"]]:
                self.evening.play(maestro, "kill", target=self.chance.choice(kills)["target"])
            if moves:
                self.evening.play(maestro, "next")

    def control(self, actor):
        """From any of their devices, and for anybody whom it carries."""
        for device in self.devices(actor)[-2:]:
            frame = self.evening.frame(device)
            seat = self.chance.choice([frame["seat"]] * 8 + frame.get("company", []))
            controls = self.evening.frame(device, seat)["controls"]
            if offered := [control for control in controls if self.would_use(actor, control)]:
                keen = [c for c in offered if c["type"] in ("approve", "replace_host")]
                control = self.chance.choice(offered + keen * 6)
                self.evening.use(device, control, seat)
                self.voters |= {actor} if control["type"] == "replace_host" else set()
                self.seen[control["type"]] += 1

    def would_use(self, actor, control):
        kind, honest = control["type"], actor != self.villain
        if kind == "approve" and honest:  # they compare the number
            [claim] = [c for c in self.table.claims if c.code == control["claim"]]
            name = claim.newcomer or self.table.person(claim.seat).name
            return self.holder[claim.visitor.key] == head_of(name)
        if kind in (*LEADING, "give_table") and honest and self.is_stranger(control.get("seat")):
            return False
        if kind in RARE:
            return not (kind == "set_approval" and honest) and self.chance.random() < 0.1
        return kind not in UNWANTED

    def is_stranger(self, seat):
        """People see it if a seat's devices are not in the hands of the person with its name."""
        return seat is not None and self.holders(seat) != {head_of(self.table.person(seat).name)}

    def next_game(self, actor):
        """People notice if one of them has two seats, and do not play like that."""
        evening, host = self.evening, devices.of(self.table, self.table.host)[0]
        if self.table.match:
            ways_out = evening.offered(host, "abandon") + evening.offered(host, "rematch")
            if ways_out and self.chance.random() < 0.3:
                evening.use(host, ways_out[0])
            return
        seats = {evening.seat(key) for key in self.devices(self.villain)}
        for spare in sorted(seats, key=lambda seat: seat != self.table.host)[1:]:
            evening.use(host, {"type": "remove", "seat": spare})
        while not evening.offered(host, "start") and evening.offered(host, "add_bot"):
            evening.do(host, "add_bot")
        evening.use(host, {"type": "start"})
        self.player = {seat: self.holders(seat) for seat in self.table.match.seated}
        self.leaders = self.holders(self.table.host)
        self.seen["games"] += 1

    def check_secrets(self):
        """A player's secret is theirs and the Maestro's. A Maestro's rival is never in play."""
        if not self.table.match or self.table.match.end_date is not None:
            return
        maestros, frames = set(self.leaders) if self.led else set(), Frames(self.evening.draft())
        for actor in set(self.people) - maestros:
            for device in self.devices(actor):
                for seat in self.player:
                    with suppress(Refused):
                        if json.loads(frames.seen_with(device, seat))["private"]:
                            given_away = self.villain in self.player[seat] | maestros
                            assert actor in self.player[seat] or given_away, "sees the secrets"
        if self.led and self.table.host != self.table.match.host:
            frame = self.evening.frame(None)
            alive = [player["seat"] for player in frame["public"]["players"] if player["alive"]]
            assert self.table.host not in alive, "a player has the prompter"
            self.seen["new maestro"] += 1

    def check_powers(self):
        """Only those who were trusted with it can delete the table, or end a game."""
        for device in self.devices(self.villain):
            frame = self.evening.frame(device)
            if self.villain not in self.owners:
                assert not lead.owns(self.table, frame["seat"]), "can delete the table"
            if (
                frame["public"]
                and not frame["result"]
                and self.villain not in self.leaders | self.owners
            ):
                players = [s["seat"] for s in frame["table"]["seats"] if not s.get("late")]
                for control in frame["controls"]:
                    removes = control["type"] == "remove" and control["seat"] in players
                    assert control["type"] != "abandon" and not removes, "can end the game"  # noqa: PT018
                self.seen["caretaker"] += frame["seat"] == self.table.host

    def check_ways_back(self):
        """Each honest person loses their phone, in a world of its own."""
        for person in self.table.people:
            if head_of(person.name) in set(self.people) - {self.villain}:
                by_operator, by_friends = copy(self.evening), copy(self.evening)
                by_operator.operators_pass(person.seat, "first aid")
                by_operator.redeem("first aid", "found")
                assert devices.of(by_operator.table, person.seat) == ["found"]
                if self.table.access == "open":
                    self.return_by_name(by_friends, person)

    def return_by_name(self, evening, person):
        """Under a flood of the villain's claims, it works whenever the screen says that it can."""
        evening.wait(600)  # until earlier claims are settled
        claim = evening.claim(person.name, "found", source="elsewhere")
        if evening.seat("found") is not None or evening.waiting("found").needs == "operator":
            return
        for _ in range(4):
            evening.claim(person.name, self.new(self.villain), source=self.villain)
        for key, device in evening.table.devices.items():
            if device.people[:1] != [person.seat]:
                with suppress(Refused):
                    evening.use(key, {"type": "approve", "seat": person.seat, "claim": claim.code})
        evening.wait(20)
        assert evening.seat("found") == person.seat
        self.seen["returned"] += 1

    def check_going_on(self):
        """The host goes for good. By what their screens offer, the others get the game moving.

        With too few of them to rule out a cheat, the way is the operator's pass, checked above.
        """
        evening = copy(self.evening)
        evening.wait(600)
        table, gone = evening.table, evening.table.host
        if not table.match or table.match.end_date is not None:
            return
        left = [p.seat for p in table.people if p.departure]
        stay = [s for s in seating.voices(table) if s != gone and s not in left]
        keys = [devices.of(table, seat)[0] for seat in stay]
        if len(keys) < (3 if self.led else 1):
            return
        for key in keys * bool(table.succession):
            with suppress(Refused):
                evening.use(key, {"type": "keep_host"})
        if not evening.offered(keys[0], "replace_host"):  # nobody is out, so one drops out to lead
            evening.do(volunteer := keys.pop(), "leave")
            if not evening.table.match or evening.table.match.end_date is not None:
                return
            evening.do(volunteer, "come_back")
        for key in keys[:2]:
            evening.do(key, "replace_host")
        evening.wait(180)
        frame = evening.frame(devices.of(evening.table, evening.table.host)[0])
        means = {move["type"] for move in frame["controls"]}
        assert frame["seat"] != gone, "is stuck"
        if frame["table"]["game"] == "mafia":
            assert frame["prompt"]["moves"], "is stuck"
            assert (frame["private"] or {}).get("kind") == "maestro" or not self.led
        else:
            assert means & {"abandon", "set_turn_limit"} or evening.table.turn_limit, "is stuck"
        self.seen["went on"] += 1


def evenings(table, seeds):
    seen = Counter()
    for seed in seeds:
        party = Party(table, seed)
        for step in range(STEPS):
            party.step()
            party.check_secrets(), party.check_powers()
            if step % 50 == 49:
                party.check_ways_back(), party.check_going_on()
        seen += party.seen
    return seen


HAPPENS = {
    "duel": {"caretaker", "take_lead"},
    "shared": {"moved", "claimed here"},
    "maestro": {"new maestro", "lend"},
}


@pytest.mark.parametrize("table", TABLES)
def test_nobody_gets_anothers_secrets_or_table_and_everybody_has_a_way_on(table):
    everywhere = {"games", "approve", "redeemed", "added", "sign_out_others", "remove", "sit_out"}
    everywhere |= {"sit_in", "hand_over", "replace_host", "returned", "went on"}
    assert evenings(table, range(12)).keys() >= everywhere | HAPPENS.get(table, set())


def with_a_voice_for_all(draft, lesson, start=matches.start):
    start(draft, lesson)
    for person in draft.table.people:
        person.regular = True


def without_doubt(draft, *arguments, change=seating.change_device, **options):
    change(draft, *arguments, **options)
    draft.table.owner_in_doubt = False


@pytest.mark.parametrize(
    ("table", "flaw", "noticed"),
    [
        ("shared", (matches, "start", with_a_voice_for_all), "sees the secrets|can delete"),
        ("duel", (claims, "WITNESSES", 1), "sees the secrets|can delete"),
        ("narrator", (claims, "WITNESSES", 1), "sees the secrets|can delete"),
        ("three", (seating, "change_device", without_doubt), "can delete the table"),
        ("duel", (lead, "may_break_off", lambda table: True), "can end the game"),
        ("three", (lead, "votes_missing", lambda draft, succession: 1), "is stuck"),
    ],
)
def test_it_would_notice_a_flaw(table, flaw, noticed, monkeypatch):
    monkeypatch.setattr(*flaw)
    with pytest.raises(AssertionError, match=noticed):
        evenings(table, range(24))
