"""A game over a week: the installed app, push messages, the turn limit and coming back."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import WAKE, launch
from tests.browser.https import TRUSTING, https_before
from tests.keeping import Place
from tests.push_service import PushService
from tests.serving import eventually

# Chromium would ask Google for a subscription, so it is handed the stand-in's.
SUBSCRIBED = """PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  self.serverKey = applicationServerKey;
  return %s;
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, tag }) => ({ title, body, path: tag }))"""
LEFT_FOR_WORKER = "async () => (await caches.match('/app/seats')).text()"
REPLACED = """() => new Promise((waitUntil) => {
  %s;
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""
IPHONE_TAB = "navigator.standalone = false; delete window.PushManager"
HIDDEN = "Object.defineProperty(document, 'hidden', { value: %s, configurable: true }); " + WAKE


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Place(tmp_path_factory.mktemp("days"))


@pytest.fixture(scope="module")
def server(home, service):
    """Its reminders wait for an hour, and so until a test lets that pass."""
    with home.serving(prelude=service.prelude, limits={"UNSEEN_SECONDS": 3600}) as running:
        yield running


@pytest.fixture(scope="module")
def https(server, tmp_path_factory):
    with https_before(server, tmp_path_factory.mktemp("tls")) as origin:
        yield origin


@pytest.fixture(scope="module")
def browser(playwright, https):
    with launch(playwright, TRUSTING, program="chromium") as whole:
        yield whole


@pytest.fixture
def secure(device, https):
    def make(script):
        phone = device()
        phone.origin = https
        phone.context.add_init_script(script)
        return phone

    return make


def let_pass(home, seconds):
    """The play clock follows whichever process is furthest."""
    later = "SELECT 'ahead' || max(seen), max(seen) + ?, '' FROM processes"
    home.run(f"INSERT INTO processes {later}", seconds)


def move(seat):
    seat.send(seat.frame["prompt"]["moves"][-1]).raise_for_status()


def test_over_https_the_app_installs_and_shows_a_turn_that_nobody_has_seen(
    secure, server, service, home
):
    ada = server.open_table("vienna", "Ada")
    ben = ada.invite("Ben")
    inbox = service.inbox(ben)
    phone = secure(SUBSCRIBED % json.dumps(inbox.subscription))
    phone.context.grant_permissions(["notifications"])
    tools, workers = phone.context.new_cdp_session(phone.page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    phone.take_over(ben).switch("Tell me when it is my turn", on=True)
    phone.inspect("days-lobby-guest")
    assert phone.page.evaluate("serverKey") == inbox.server_key
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    assert not ada.do("start")["result"]
    eventually(lambda: phone.page.title().startswith("●") and not ben.offered("seen"))
    phone.page.evaluate(HIDDEN % "true")
    move(ada), move(ben)
    while not ben.frame["prompt"]:
        move(ada)
    let_pass(home, 3600)
    message = inbox.next_message()
    delivery = {"origin": phone.origin, "registrationId": workers[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
    assert eventually(lambda: phone.page.evaluate(SHOWN)) == [message]
    phone.page.evaluate(HIDDEN % "false")
    eventually(lambda: not phone.page.evaluate(SHOWN))
    assert inbox.requests.empty()

    phone.tap("Menu", "Settings", "Notifications")
    phone.switch("Tell me when it is my turn", on=False)
    assert not ben.read("/push")["subscribed"]

    phone.page.route(f"{phone.origin}/", lambda route: route.fulfill(body="another version"))
    with phone.page.expect_event("load"):
        phone.page.evaluate(WAKE)


def test_a_subscription_that_the_browser_replaces_is_renewed_without_a_page(
    secure, server, service, home
):
    hosts = [server.open_table("vienna", "Ada") for _ in range(2)]
    muted, wanted = (host.invite("Ben") for host in hosts)
    old, new = service.inbox(wanted), service.inbox(wanted)
    phone = secure(SUBSCRIBED % json.dumps(old.subscription))
    phone.context.grant_permissions(["notifications"])
    held = json.dumps([{"code": seat.code, "token": seat.token} for seat in (muted, wanted)])
    phone.visit().page.evaluate("held => localStorage['hinterzimmer.seats'] = held", held)
    phone.visit(f"/t/{muted.code}").switch("Tell me when it is my turn", on=True)
    phone.switch("Tell me when it is my turn", on=False)
    phone.visit(f"/t/{wanted.code}").switch("Tell me when it is my turn", on=True)
    [worker] = eventually(lambda: phone.context.service_workers)
    eventually(lambda: wanted.code in worker.evaluate(LEFT_FOR_WORKER))
    phone.page.goto("about:blank")

    worker.evaluate(REPLACED % (SUBSCRIBED % json.dumps(new.subscription)))
    assert not muted.read("/push")["subscribed"]
    hosts[1].do("start")
    let_pass(home, 3600)
    assert new.next_message()["path"] == f"/t/{wanted.code}"
    assert old.requests.empty()


def test_an_iphone_before_16_4_is_not_told_to_install_in_vain(secure, server):
    tab = secure(f"{IPHONE_TAB}; delete Navigator.prototype.userActivation")
    tab.take_over(server.open_table("vienna", "Ada").invite("Ben")).tap("Notifications")
    tab.sees("notifications need iOS 16.4 or newer")
    tab.lacks(re.compile("Home Screen"))
    tab.inspect("days-old-iphone")


def test_an_iphones_app_gets_its_seat_by_the_personal_link_and_the_tab_is_told(secure, server):
    tab = secure(IPHONE_TAB).take_over(server.open_table("vienna", "Ada").invite("Ben"))
    tab.tap("Notifications", "Make my link")
    link = tab.front.get_by_label("Link", exact=True).input_value()
    tab.inspect("days-iphone-tab")
    app, asked = secure("navigator.standalone = true"), []
    app.page.on("request", lambda request: asked.append(request.url))
    app.visit().sees("Already have tables in the browser?")
    app.inspect("days-iphone-app")
    app.type("Code or personal link", link)
    app.tap("Join", "No, only this one")
    app.sees("You have your seat.", "Tell me when it is my turn")
    tab.sees("Your seat moved to another device")
    assert not [url for url in asked if link.partition("#")[2] in url]


def test_the_last_seconds_of_a_turn_and_its_end_are_announced(device, server, home):
    ada = server.open_table("vienna", "Ada")
    ada.do("set_turn_limit", seconds=120), ada.invite("Ben"), ada.do("start")
    phone, until = device(), ada.frame["table"]["turns"][0]["until"]
    let_pass(home, 103)
    eventually(lambda: until - float(ada.request("GET").headers["x-now"]) < 20)
    phone.take_over(ada)
    eventually(lambda: any(re.fullmatch(r"\d+\sseconds left\.", each) for each in phone.heard))
    let_pass(home, 20)
    eventually(lambda: "Your time is up, but you can still move." in phone.heard)


def test_on_plain_http_a_link_invites_a_bot_makes_a_late_turn_and_its_owner_is_told(
    device, server, home
):
    ada = server.open_table("vienna", "Ada", pace="fast")
    host = device().take_over(ada)
    host.tap("More", "Time for a turn")
    host.choose("Time for a turn", "1 day")
    host.close_sheets()
    host.inspect("days-lobby")
    host.tap("Invite by link", "Copy the link")
    host.sees("The link has been copied.")
    expect(host.front.get_by_label("Link", exact=True)).to_have_value(host.page.url)
    host.close_sheets()
    host.lacks(re.compile("Tell me when|Notifications"))
    assert not host.page.locator("link[rel=manifest]").count()

    ben = ada.invite("Ben")
    ada.do("start")
    move(ada), move(ben)
    while not ben.frame["prompt"]:
        move(ada)
    guest = device().take_over(ben)
    guest.tap("On to the game")
    guest.sees("Time left for you: 24 hours")
    guest.inspect("days-time-left")
    let_pass(home, 86_400)
    host.tap("On to the game", "What now?", "Nudge Ben")
    guest.sees("Ada nudges you")
    eventually(lambda: "Ada nudges you: it is your turn." in guest.heard)
    host.inspect("days-remedies")
    guest.page.evaluate(HIDDEN % "true")
    host.tap("Let a bot move for Ben")
    eventually(lambda: not ben.frame["prompt"] or ben.frame["public"]["round"] == 2)

    guest.page.evaluate("Date.now = ((now) => () => now() + 61_000)(Date.now)")
    guest.page.evaluate(HIDDEN % "false")
    guest.sees("Since your last turn")
    guest.page.add_init_script("Date.now = ((now) => () => now() + 61_000)(Date.now)")
    guest.page.reload()
    guest.sees("Since your last turn")
    expect(guest.front.locator("[data-event=marker_advanced]").last).to_contain_text("Ben’s bot")
    guest.inspect("days-recap")
    guest.tap("To the table")
    guest.lacks("Since your last turn")

    while not ben.frame["prompt"]:
        move(ada)
    guest.sees("A bot made your last move.")
    move(ben)
    guest.lacks("A bot made your last move.")
