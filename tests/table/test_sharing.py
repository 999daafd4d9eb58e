"""Several people at one device: who sees whom, who has a say, and who stays with the device."""

import pytest

from hinterzimmer.refusal import Refused
from hinterzimmer.table import turns
from tests.serving import next_frame
from tests.table.evening import Evening
from tests.table.test_turns import PHONE

HOST, ADA, KIM, LOU = range(4)


@pytest.fixture
def evening():
    """Kim and Lou play on Ada's device."""
    evening = Evening("vienna", guests=1, started=False)
    evening.add_local("Ada", "Kim")
    evening.add_local("Ada", "Lou")
    return evening


def shown_on(evening, device):
    def shows(seat):
        try:
            return evening.frame(device, seat)["seat"] == seat
        except Refused:
            return False

    return [seat for seat in range(4) if shows(seat)]


def test_only_a_game_that_suits_it_takes_local_players():
    assert not Evening(started=False).offered("Host", "add_local")


def test_local_players_are_no_way_past_the_host():
    evening = Evening("vienna", guests=2, started=False)
    evening.do("Host", "remove", seat=2)
    with pytest.raises(Refused, match="name_removed"):
        evening.add_local("Ada", "Ben")
    evening.do("Ada", "remove", seat=evening.add_local("Ada", "Kim"))
    evening.join("Kim")
    assert evening.seat("Kim"), "whom their keeper took off the device need not ask"
    evening.do("Host", "set_access", access="closed")
    assert not evening.offered("Ada", "add_local")


def test_local_players_stay_with_the_device_when_its_keeper_moves(evening):
    evening.do("Host", "start")
    evening.link("Ada", "saved")
    evening.redeem("saved", "phone")
    assert (shown_on(evening, "phone"), shown_on(evening, "Ada")) == ([ADA], [KIM, LOU])
    with pytest.raises(Refused, match="pass_expired"):
        evening.redeem("saved", "Kim's phone")


def test_they_play_on_when_the_keeper_leaves_and_keep_the_device_afterwards(evening):
    evening.do("Host", "start")
    evening.do("Ada", "leave")
    assert evening.frame("Ada", LOU)["prompt"]["awaited"]
    evening.do("Host", "abandon")
    assert shown_on(evening, "Ada") == [KIM, LOU]
    evening.do("Host", "start")


def test_a_device_lets_its_local_player_move_to_a_phone(evening):
    evening.do("Host", "start")
    evening.claim("Kim", "phone")
    assert not evening.offered("Host", "approve")
    evening.do("Ada", "approve")
    assert (shown_on(evening, "phone"), shown_on(evening, "Ada")) == ([KIM], [ADA, LOU])


def test_they_have_no_say_until_they_begin_a_game_on_a_device_of_their_own(evening):
    def have_a_say():
        evening.claim("Host")
        says = [bool(evening.offered("Kim", kind)) for kind in ("approve", "replace_host")]
        evening.do("Host", "deny")
        return says

    evening.do("Host", "start")
    evening.claim("Host")
    own = [control["type"] for control in evening.frame("Ada", KIM)["controls"]]
    assert own == ["resign", "prepare", "leave"]
    assert evening.waiting().needs == "operator"
    evening.do("Host", "deny")
    evening.claim("Kim", "Kim")
    evening.do("Ada", "approve")
    assert have_a_say() == [False, False]
    evening.do("Host", "abandon")
    assert have_a_say() == [False, False]
    evening.do("Host", "start")
    assert have_a_say() == [True, True]


def test_the_device_is_reminded_of_their_turns_for_as_long_as_one_of_them_plays(evening):
    evening.table.subscriptions = {"Ada": PHONE}
    evening.do("Host", "start")
    assert [control["seat"] for control in evening.offered("Ada", "seen")] == [ADA, KIM, LOU]
    assert [control["seat"] for control in evening.offered("Host", "seen")] == []
    evening.do("Ada", "leave")
    evening.do("Host", "remove", seat=KIM)
    assert turns.subscriptions_of(evening.table, LOU) == [PHONE]
    evening.do("Host", "remove", seat=LOU)
    assert not evening.table.subscriptions


def test_every_way_to_a_local_players_hand_is_open_to_their_device_alone(server):
    host = server.open_table("vienna", "Host", hints=True)
    ada = host.invite("Ada")
    ada.do("add_local", name="Kim")
    host.do("start")
    for device, seat in (host, KIM), (host, ADA), (ada, HOST):
        move = {"id": "1", "move": {"type": "leave"}}
        for method, route in ("GET", ""), ("GET", "/hint"), ("POST", "/passes"), ("POST", "/moves"):
            assert device.request(method, f"{route}?seat={seat}", json=move).status_code == 403
        with device.live(seat=seat) as socket:
            assert "not_yours" in socket.recv(timeout=20)

    with ada.live(seat=KIM) as socket:
        frame = next_frame(socket)
        hint = ada.read(f"/hint?seat={KIM}")["move"]
        assert hint["drawer"] in frame["private"]["hand"]
        move = {"id": "1", "prompt": frame["prompt"]["id"], "move": hint}
        ada.request("POST", f"/moves?seat={KIM}", json=move).raise_for_status()
        assert next_frame(socket)["private"]["laid"] == hint

        [invitation, *_] = ada.request("POST", f"/passes?seat={KIM}").json()
        phone = ada.onlooker().request(
            "POST", "/seats", json={"pass": invitation["url"].split("#")[1]}
        )
        assert phone.json()["seat"] == KIM
        assert "not_yours" in socket.recv(timeout=20)


def test_a_keepers_leaving_sent_twice_does_not_unseat_the_next(server):
    ada = server.open_table("vienna", "Host").invite("Ada")
    ada.do("add_local", name="Kim")
    for _ in range(2):
        assert ada.send({"type": "leave"}, move_id="once").json()["seat"] == KIM


def test_nor_does_the_leaving_of_the_one_who_kept_the_device_after_them(server):
    host = server.open_table("vienna")
    tablet = host.invite("Ada")
    tablet.do("add_local", name="Kim"), tablet.do("add_local", name="Lou")
    for move_id in "first", "second", "second":
        assert tablet.send({"type": "leave"}, move_id=move_id).status_code == 200
    assert [one["name"] for one in host.frame["table"]["seats"]] == ["Maestro", "Lou"]
