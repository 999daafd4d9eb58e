"""An evening that release 0.2 stored, opened by today's program in both databases.

mafia:           Two finished games, own texts and a running second night under Ada, to whom
                 Maestro handed over. Nonna has no phone, Eva's seat is lent, Ben's has moved.
                 Iris left; Jon was removed and asks to return; a device asks for Hugo's seat.
                 Two passes and a link are unused. Ben and Cleo want Ben as the host.
mafia_finished:  A game whose end can still be undone.
narrated:        An open ballot with one vote.
vienna:          Ada and Ben on one device with a push subscription, and a bot. Cleo left after
                 the finished game, and Dino during the running one, which has a turn limit.
vienna_finished: A closed table whose game has just ended.
succession:      A game of Vienna whose guests have all agreed on a new host. Ben keeps Dino.
lobby:           Never started, with approval off.
"""

import json
from random import Random

import pytest

from tests.finishing import assert_can_be_tried_again
from tests.serving import Seat
from tests.storage.released import as_answered, as_released, missing, play_out
from tests.storage.stored_games import step


class Borrowed(Seat):
    """A seat that plays on another's device."""

    def request(self, method, route="", **request):
        return super().request(method, route, params={"seat": self.seat}, **request)


GROUPS = {"seats": Seat, "borrowed": Borrowed, "gone": Seat, "claims": Seat}


class Table:
    """A stored table at today's server. `then` is what the release answered."""

    def __init__(self, server, then):
        self.then, self.onlooker = then, Seat(server, then["code"], {})
        self.seats, self.borrowed, self.gone, self.claims = (
            {name: kind(server, then["code"], one) for name, one in then[group].items()}
            for group, kind in GROUPS.items()
        )
        self.everybody = self.seats | self.borrowed
        self.host = next(seat for seat in self.seats.values() if seat.seat == then["host"])

    def redeem(self, secret):
        answer = self.onlooker.request("POST", "/seats", json={"pass": secret})
        return Seat(self.onlooker.server, self.onlooker.code, answer.raise_for_status().json())


@pytest.fixture
def tables(place):
    with as_released(place, 2):
        pass
    released = as_answered(place, 2)["tables"]
    with place.serving() as server:
        yield {label: Table(server, then) for label, then in released.items()}
    assert place.logged == ""


def test_every_seat_sees_all_that_it_saw(tables):
    for label, table in tables.items():
        for group in "seats", "borrowed":
            for name, seat in getattr(table, group).items():
                assert missing(table.then[group][name]["frame"], seat.frame) == [], (label, name)
        assert missing(table.then["onlooker"], table.onlooker.request("GET").json()) == [], label


def test_past_games_records_texts_and_subscriptions_read_as_they_did(tables):
    for label, table in tables.items():
        for route, then in table.then["answers"].items():
            if route == "/standing":  # the evening is over by now
                del then["tonight"]
            assert missing(then, table.host.read(route)) == [], (label, route)


def test_devices_that_lost_their_seat_are_still_told_why(tables):
    for table in tables["mafia"], tables["vienna"]:
        for name, device in table.gone.items():
            then, answer = table.then["gone"][name], device.request("GET")
            assert answer.status_code == then["status"] == 401
            assert missing(then["refusal"]["details"], answer.json()["details"]) == []


def test_waiting_claims_can_be_approved(tables):
    table = tables["mafia"]
    for name, device in table.claims.items():
        assert missing(table.then["claims"][name]["answer"], device.read("/claim")) == []
        table.host.do("approve", seat=device.seat, claim=device.claim)
        assert device.frame["seat"] == device.seat


def test_unused_passes_and_personal_links_open_their_seats(tables):
    for table in tables["mafia"], tables["vienna"]:
        for kind in "passes", "operators_passes", "links":
            for name, secret in table.then.get(kind, {}).items():
                then, frame = table.then["seats"][name]["frame"], table.redeem(secret).frame
                assert frame["seat"] == then["seat"]
                assert missing(then["private"], frame["private"]) == []


def test_the_night_goes_back_to_the_deal_and_on_to_a_third_result(tables):
    table = tables["mafia"]
    phases = []
    while table.host.offered("undo"):
        phases.append(table.host.do("undo")["public"]["phase"])
    assert {"night", "tribunal", "roles"} < set(phases)
    assert phases[-1] == "deal"
    play_out(list(table.everybody.values()))
    assert [game["number"] for game in table.host.read("/games")] == [1, 2, 3]


def test_the_end_of_a_finished_game_can_still_be_undone(tables):
    maestro = tables["mafia_finished"].host
    assert maestro.do("undo")["result"] is None
    assert maestro.read("/games") == []


def test_the_running_game_of_vienna_goes_on_with_all_its_history(tables):
    table = tables["vienna"]
    so_far, log = table.host.frame["public"], table.then["answers"]["/log"]
    step(table.everybody.values(), Random(2))
    assert so_far["log_start"] > 0
    assert table.host.read("/log")[: len(log)] == log
    assert table.host.frame["public"] != so_far
    assert_can_be_tried_again(table.host, 1)


def test_an_open_ballot_has_lost_no_time(tables):
    answer = tables["narrated"].host.request("GET")
    assert 40 < answer.json()["public"]["clock"]["ends"] - float(answer.headers["x-now"]) <= 60


def test_the_players_of_a_stored_game_can_confirm_its_owner(tables):
    table = tables["narrated"]
    [name] = [name for name, seat in table.seats.items() if seat is table.host]
    table.host.request("POST", "/seats", json={"name": name, "here": True})
    assert table.host.read("/claim")["needs"] == "others"


def test_the_host_owns_the_table_and_a_stored_link_adds_a_device(tables):
    table = tables["mafia"]
    [(name, link)] = table.then["links"].items()
    laptop = table.onlooker.request("POST", "/seats", json={"pass": link, "keep": True}).json()
    assert (laptop["seat"], table.seats[name].status) == (table.seats[name].seat, 200)
    assert [one.request("DELETE").status_code for one in (table.seats["Maestro"], table.host)] == [
        403,
        200,
    ]


def test_a_player_who_had_replaced_the_maestro_as_host_gets_no_prompter(place):
    """In 0.2 the prompter stayed behind. The stored night is given such a change of host."""
    then = as_answered(place, 2)["tables"]["mafia"]
    ben, where = then["seats"]["Ben"]["seat"], f"WHERE code = '{then['code']}'"
    with as_released(place, 2) as db:
        document = json.loads(bytes(db.execute(f"SELECT body FROM tables {where}").fetchone()[0]))
        changed = json.dumps(document | {"host": ben, "succession": None}).encode()
        db.execute(f"UPDATE tables SET body = {'%s' if place.url else '?'} {where}", [changed])
    with place.serving() as server:
        seats = Table(server, then).seats
        assert [seats[name].frame["private"]["kind"] for name in ("Ada", "Ben")] == [
            "maestro",
            "player",
        ]
        assert [seats["Ben"].frame["table"][part] for part in ("owner", "host")] == [
            ben,
            then["host"],
        ]
