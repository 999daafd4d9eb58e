"""An evening that release 0.1 stored, opened by today's program in both databases."""

from random import Random

import pytest

from tests.finishing import assert_can_be_tried_again
from tests.serving import Seat
from tests.storage.released import as_answered, as_released, missing, play_out
from tests.storage.stored_games import step


@pytest.fixture
def released(place):
    """What the release answered, by table."""
    tables = as_answered(place, 1)
    for table in tables.values():
        table["seats"].sort(key=lambda seat: seat["seat"])
    return tables


@pytest.fixture
def tables(place, released):
    """The seats, by table, at today's server."""
    with as_released(place, 1):
        pass
    with place.serving() as server:
        yield {label: seats_of(server, table) for label, table in released.items()}
    assert place.logged == ""


def seats_of(server, table):
    return [Seat(server, table["code"], seat) for seat in table["seats"]]


def records(frame):
    seats = frame["table"]["seats"]
    return {one["name"]: (one.get("wins", 0), one["games"]) for one in seats if "games" in one}


def all_time(seat):
    return {r["name"]: (r["wins"], r["games"]) for r in seat.read("/standing")["all_time"]}


def test_every_seat_sees_all_that_it_saw_and_keeps_its_record(tables, released):
    # A host was offered this after the end, but kept the seat all the same.
    released["vienna_finished"]["seats"][0]["frame"]["controls"].remove({"type": "leave"})
    for label, seats in tables.items():
        for seat, then in zip(seats, released[label]["seats"], strict=True):
            assert missing(then["frame"], seat.frame) == [], label
        assert all_time(seats[0]) == records(then["frame"])
        assert len(seats[0].read("/games")) == label.endswith("finished")


def test_running_games_go_back_and_on_to_their_end_with_all_their_history(tables):
    maestro, *_ = seats = tables["mafia_running"]
    today, scenes = maestro.frame["public"]["day"], set()
    while (town := maestro.do("undo")["public"])["day"] == today:
        scenes.add(town["phase"])
    for _ in range(3):
        scenes.add(maestro.do("undo")["public"]["phase"])
    assert len(scenes) > 1
    assert maestro.frame["public"]["day"] >= 1
    play_out(seats)
    town = maestro.read("/games/1")["public"]
    nights = [entry["day"] for entry in town["chronicle"] if entry["type"] == "attacked"]
    assert nights == list(range(1, town["day"] + 1))

    host, _ = seats = tables["vienna_running"]
    so_far, chance = host.frame["public"], Random(2)
    while host.frame["public"]["log_start"] < 100:
        step(seats, chance)
    log = host.read("/log")
    play_out(seats)
    shown = [step["public"] for step in host.read("/replay?game=1")]
    assert shown[0]["round"] == 1 < so_far["round"]
    assert so_far in shown
    told = []
    for public in [*shown, host.frame["public"]]:
        told[public["log_start"] :] = public["log"]
    assert host.read("/log?game=1") == told
    assert told[: len(log)] == log
    assert len(log) >= 148
    assert host.read("/replay/0?game=1")
    assert_can_be_tried_again(host, 1)


def test_finished_games_become_the_first_past_game(tables, released):
    for label in ("mafia_finished", "vienna_finished"):
        (host, *_), then = tables[label], released[label]["seats"][0]["frame"]
        host.do("rematch"), host.do("start")
        [listed], kept = host.read("/games"), host.read("/games/1")
        assert (listed["number"], listed["result"]) == (1, then["result"])
        assert missing(then["public"], kept["public"]) == []
        assert all_time(host) == records(then)
    assert missing(released[label]["replay"], host.read("/replay?game=1")) == []


def test_the_end_of_a_finished_game_can_still_be_undone(tables, released):
    maestro, *_ = seats = tables["mafia_finished"]
    assert maestro.do("undo")["result"] is None
    assert maestro.read("/games") == []
    play_out(seats)
    assert all_time(maestro) == records(released["mafia_finished"]["seats"][0]["frame"])


def test_a_lobby_starts_its_next_game_and_adds_it_to_the_records(tables):
    maestro, *_ = seats = tables["lobby"]
    maestro.do("start"), play_out(seats)
    assert {games for _, games in all_time(maestro).values()} == {2}


def test_an_open_ballot_has_lost_no_time(tables):
    answer = tables["narrated"][0].request("GET")
    town = answer.json()["public"]
    assert town["phase"] == "tribunal"
    assert 40 < town["clock"]["ends"] - float(answer.headers["x-now"]) <= 60


def test_damage_stops_nothing_else(place, released):
    code = {label: table["code"] for label, table in released.items()}
    with as_released(place, 1) as db:
        cut_off = "SET body = substr(body, 1, 300)"
        db.execute(f"UPDATE tables {cut_off} WHERE code = '{code['mafia_running']}'")
        db.execute(f"UPDATE moments {cut_off} WHERE position = 3")
    with place.serving() as server:
        host = {label: seats_of(server, table)[0] for label, table in released.items()}
        assert host.pop("mafia_running").request("GET").json()["error"] == "table_unreadable"
        assert {seat.status for seat in host.values()} == {200}
        vienna = host["vienna_finished"]
        assert vienna.read("/games/1")["result"]
        assert vienna.request("GET", "/replay").json()["error"] == "history_unreadable"
        assert vienna.read("/replay?from=4")
        assert None not in vienna.read("/log")
    assert f"Table {code['mafia_running']} is damaged" in place.logged
    assert "Traceback" not in place.logged
