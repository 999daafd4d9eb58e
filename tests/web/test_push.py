"""Push messages, from a real server to a stand-in service. No other address is ever called."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from hinterzimmer.runtime.web_push import SERVICES
from hinterzimmer.storage.packing import unpack
from tests.keeping import Place
from tests.push_service import SILENCE, Inbox, PushService, text
from tests.serving import eventually

HASTY = {"UNSEEN_SECONDS": 0, "PUSH_RETRY_SECONDS": 0.05, "PUSH_SECONDS": 2}
FOREIGN = [
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com",
    "https://fcm.googleapis.com.example.test/a",
    "https://fcm.googleapis.com@example.test/a",
    "https://fcm.googleapis.com\\@example.test/a",
    "https://user@fcm.googleapis.com/a",
    "https://example.test/fcm.googleapis.com/a",
    "https://example.test#.push.apple.com/a",
    "https://example.test?.notify.windows.com/a",
    "https://notpush.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://fcm.googleapis.com/a\r\nHost: example.test",
    "https://fcm.googleapis.com/a\n",
    "https://fcm.googleapis.com/" + "a" * 3000,
]


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Place(tmp_path_factory.mktemp("push"))


@pytest.fixture(scope="module")
def server(home, service):
    with home.serving(prelude=service.prelude, limits=HASTY) as running:
        yield running


def two_at(server):
    ada = server.open_table("vienna", "Ada")
    return ada, ada.invite("Ben")


def move(seat):
    seat.send(seat.frame["prompt"]["moves"][-1]).raise_for_status()


def test_the_browsers_services_are_known_and_nothing_that_resembles_them():
    for endpoint in (
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ):
        assert SERVICES.fullmatch(endpoint)
    assert not [endpoint for endpoint in FOREIGN if SERVICES.fullmatch(endpoint)]


def test_a_subscription_needs_a_known_service_real_keys_and_a_seat_in_a_game_of_turns(
    server, service
):
    def refusal(seat, subscription):
        return seat.request("PUT", "/push", json=subscription).json()["error"]

    ada, _ = two_at(server)  # in a lobby, so nothing would be sent
    good = service.inbox(ada).subscription
    assert refusal(ada, Inbox("https://example.test/a", "").subscription) == "unknown_push_service"
    for key in text(b"\4" * 65), "ä" * 87, "=" * 87, "a":
        assert refusal(ada, good | {"keys": good["keys"] | {"p256dh": key}}) == "bad_field"
    assert refusal(ada.onlooker(), good) == "unknown_token"
    assert refusal(server.open_table("mafia"), good) == "not_on_offer"
    assert not ada.read("/push")["subscribed"]


def test_each_turn_brings_one_signed_and_encrypted_message_from_one_of_two_processes(club, service):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        starting = [club.serving(prelude=service.prelude, limits=HASTY) for _ in range(2)]
        one, other = pool.map(stack.enter_context, starting)
        ada, ben = two_at(one)
        ben = ben.via(other)
        assert ada.read("/push")["key"] == ben.read("/push")["key"]
        inboxes = {ada: service.subscribe(ada, language="de"), ben: service.subscribe(ben)}
        ada.do("start")
        assert inboxes[ada].next_message()["title"] == "Du bist dran"
        assert inboxes[ben].next_message() == {
            "title": "Your turn",
            "body": f"The game at table {ada.code} is waiting for you.",
            "path": f"/t/{ada.code}",
        }
        move(ada), move(ben)
        for seat in sorted(inboxes, key=lambda seat: not seat.frame["prompt"]):
            inboxes[seat].next_message()
            while seat.frame["prompt"] and seat.frame["public"]["round"] == 1:
                move(seat)
        for inbox in inboxes.values():
            inbox.next_message()  # for the next round's cards
        eventually(lambda: club.rows("SELECT due FROM tables") == [(None,)])
    assert [inbox.requests.qsize() for inbox in inboxes.values()] == [0, 0]


def test_whoever_is_away_is_told_once_that_the_game_is_over(server, service, home):
    ada, ben = two_at(server)
    inbox = service.subscribe(ben)
    ada.do("set_turn_limit", seconds=120), ada.do("start")
    inbox.next_message()
    assert "turns" not in ada.do("resign")["table"]
    assert inbox.next_message() == {
        "title": "Game over",
        "body": f"The game at table {ada.code} has ended.",
        "path": f"/t/{ada.code}",
    }
    ada.do("arrange", seats=[1, 0])
    eventually(lambda: home.rows("SELECT due FROM tables WHERE code = ?", ada.code) == [(None,)])
    assert inbox.requests.empty()


@pytest.mark.parametrize("status", [404, 410])
def test_a_shared_device_gets_one_message_and_none_once_its_service_says_so(
    server, service, status
):
    ada, _ = two_at(server)
    ada.do("add_local", name="Cleo")
    inbox = service.subscribe(ada, (status, {}))
    assert ada.read("/push")["subscribed"]
    ada.do("start")
    inbox.next_message()
    eventually(lambda: not ada.read("/push")["subscribed"])
    assert inbox.requests.empty()


def test_a_busy_service_is_tried_again_but_three_times_at_most(server, service, home):
    ada, ben = two_at(server)
    busy = service.subscribe(ada, *[(429, {"retry-after": "soon"})] * 9)
    slow = service.subscribe(ben, (429, {"Retry-After": "1800"}))
    ada.do("start")
    assert busy.next_message() == busy.next_message() == busy.next_message()
    slow.next_message()
    wait = "SELECT due - (SELECT max(seen) FROM processes) FROM tables WHERE code = ?"
    eventually(lambda: 1700 < (home.rows(wait, ada.code)[0][0] or 0) < 1900)
    assert (busy.requests.qsize(), slow.requests.qsize()) == (0, 0)


def test_silence_holds_up_no_move_and_neither_it_nor_a_redirect_is_followed_up(
    server, service, home
):
    ada, ben = two_at(server)
    elsewhere = service.inbox(ben)
    silent = service.subscribe(ada, SILENCE)
    moved = service.subscribe(ben, (307, {"location": elsewhere.endpoint}))
    ada.do("start")
    silent.next_message(), moved.next_message()
    move(ben)
    assert "does not answer" not in home.logged
    eventually(lambda: "does not answer" in home.logged and "(307)" in home.logged)
    assert not ada.offered("seen")
    assert [inbox.requests.qsize() for inbox in (silent, moved, elsewhere)] == [0, 0, 0]
    assert silent.endpoint not in home.logged
    assert ada.read("/push")["subscribed"]


def test_a_refusals_reason_is_logged_on_one_short_line(server, service, home):
    ada, ben = two_at(server)
    service.subscribe(ben, (400, {"X-WNS-Error-Description": "Ttl conflicts"}))
    service.subscribe(ada, (403, {}, b'{"reason":', b'"BadJwtToken"}\n', b"x" * 5000))
    ada.do("start")
    eventually(lambda: "(403)" in home.logged and "(400): 'Ttl conflicts'" in home.logged)
    [line] = (line for line in home.logged.splitlines() if "(403)" in line or "xxx" in line)
    assert '{"reason":"BadJwtToken"}' in line
    assert len(line) < 500


def test_a_tables_messages_share_a_topic_that_no_other_table_or_device_has(server, service):
    (ada, ben), (elsewhere, _) = two_at(server), two_at(server)
    inbox, bens = service.subscribe(ada, (429, {})), service.subscribe(ben)
    elsewhere.request("PUT", "/push", json=inbox.subscription).raise_for_status()
    ada.do("start")
    inbox.next_message(), inbox.next_message(), bens.next_message()
    elsewhere.do("start")
    inbox.next_message()
    first, again, other_table = inbox.topics
    assert first == again
    assert len({first, other_table, *bens.topics}) == 3


@pytest.mark.parametrize(
    ("host", "contact"),
    [
        ("spiele.example.org", "https://spiele.example.org"),
        ("local.example.org:8443", "https://local.example.org"),
        ("laptop.local", "mailto:hinterzimmer@example.com"),
        ("spiele.home.arpa", "mailto:hinterzimmer@example.com"),
        ("laptop", "mailto:hinterzimmer@example.com"),
        ("192.168.1.20", "mailto:hinterzimmer@example.com"),
    ],
)
def test_only_a_public_address_is_named_as_the_contact(server, service, host, contact):
    ada, _ = two_at(server)
    inbox = service.inbox(ada)
    ada.request("PUT", "/push", json=inbox.subscription, headers={"host": host})
    ada.do("start")
    inbox.next_message()
    assert inbox.contact == contact


def test_a_backup_takes_the_key_and_the_subscriptions_along(server, service, home, laptop):
    ada, _ = two_at(server)
    inbox, file = service.subscribe(ada), laptop.log.with_name("backup")
    for earlier in home.rows("SELECT code FROM tables WHERE code <> ?", ada.code):
        server.operate("DELETE", f"/{earlier[0]}")
    assert home.command("backup", file).returncode == 0
    with laptop.serving():
        keys = laptop.rows("SELECT body FROM secrets")
    assert keys not in ([], home.rows("SELECT body FROM secrets"))
    assert laptop.command("restore", file).returncode == 0
    with laptop.serving(prelude=service.prelude, limits=HASTY) as other:
        ada.via(other).do("start")
        assert inbox.next_message()["path"] == f"/t/{ada.code}"


def test_no_finished_game_keeps_a_subscription(server, service, home):
    ada, ben = two_at(server)
    inbox = service.subscribe(ada)
    frame = ada.do("start")
    while not frame["result"]:
        for seat in ada, ben:
            frame = seat.frame
            while (prompt := frame["prompt"]) and prompt["awaited"]:
                frame = seat.send(prompt["moves"][-1], prompt["id"]).json()
    [(body,)] = home.rows("SELECT body FROM games WHERE code = ?", ada.code)
    assert inbox.endpoint.encode() not in unpack(body)[0]
    assert ada.read("/push")["subscribed"]
    ada.request("DELETE", "/push")
    assert not ada.read("/push")["subscribed"]
