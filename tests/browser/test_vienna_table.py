"""Two people at a table of Vienna: what they can take back, and what they are told."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, WAKE
from tests.browser.vienna_player import Player
from tests.serving import eventually


@pytest.fixture
def pair(server):
    """The one who begins, and the other."""
    host = server.open_table("vienna", "Maximiliane-Theresa", hints=True, pace="fast")
    guest = host.invite("Markus Bartholomäus")
    first = host.do("start")["public"]["first"]
    return (host, guest) if first == host.seat else (guest, host)


def laid(seat):
    cards = seat.frame["private"]["laid"]
    return cards and [cards["drawer"], cards["bribe"], cards["intel"]]


def test_laid_cards_can_be_changed_until_all_have_laid(device, pair):
    seat, other = pair
    laptop = device(LAPTOP).take_over(seat)
    player = Player(laptop)
    one, two, three = seat.frame["private"]["hand"]
    player.asked()
    expect(laptop.page).to_have_title(re.compile("Your turn"))
    for card in player.cards.all():
        card.click()
    player.confirm()
    laptop.sees("You can still change.")
    expect(laptop.page).to_have_title("Vienna · Hinterzimmer")
    assert laid(seat) == [one, two, three]

    player.cards.nth(2).drag_to(laptop.button(re.compile("^1 Drawer")))
    laptop.page.reload()
    laptop.tap("Confirm the change")
    laptop.sees("You can still change.")
    assert laid(seat) == [three, two, one]

    player.cards.nth(0).drag_to(laptop.button(re.compile("^1 Drawer")))
    second_tab = device(beside=laptop).visit(f"/t/{seat.code}")
    expect(second_tab.button("Confirm the change")).to_be_enabled()
    second_tab.page.close()
    other.do("assign")
    laptop.sees("Everybody had laid before you confirmed")
    assert laid(seat) == [three, two, one]
    expect(laptop.page).to_have_title(re.compile("Your turn"))
    expect(player.cards).to_have_count(0)


def test_a_building_is_previewed_and_a_turn_can_be_undone_by_keyboard(device, pair):
    seat, other = pair
    seat.do("assign")
    other.do("assign")
    before = seat.frame["public"]
    laptop = device(LAPTOP).take_over(seat)
    player = Player(laptop)
    player.asked()
    expect(player.reachable).to_have_count(len(seat.offered("visit")))
    player.reachable.first.press("Enter")
    expect(laptop.page.locator(".prospect")).to_contain_text("\N{MINUS SIGN}")
    assert seat.frame["public"] == before

    player.confirm()
    player.play_until("end")
    laptop.sees("sends an agent to")
    while seat.frame["public"] != before:
        moment = player.moment
        expect(laptop.button("Undo")).to_be_enabled()
        laptop.button("Undo").press("Enter")
        player.answered = moment
        player.asked()
    laptop.lacks("sends an agent to")
    expect(laptop.page.get_by_role("heading", name="An agent, or more bribes?")).to_be_focused()


def test_the_map_is_pinched_and_panned_without_picking_anything(device, pair):
    seat, other = pair
    seat.do("assign")
    other.do("assign")
    phone = device().take_over(seat)
    player = Player(phone)
    player.asked()
    building = phone.button(re.compile("^Stephansdom"))
    whole = building.bounding_box()
    screen = phone.context.new_cdp_session(phone.page)

    def swipe(*fingers):
        """Each finger goes from one x to another, across the middle of the map."""
        for kind, part in [("touchStart", 0), *(("touchMove", n / 4) for n in range(1, 5))]:
            points = [{"x": start + (end - start) * part, "y": 220} for start, end in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe((160, 40), (200, 320))
    eventually(lambda: building.bounding_box()["width"] > 1.4 * whole["width"], seconds=10)
    left = building.bounding_box()["x"]
    swipe((220, 150))
    eventually(lambda: building.bounding_box()["x"] < left - 30, seconds=10)
    expect(phone.button("Pick a building")).to_be_disabled()
    phone.tap("Show the whole city")
    eventually(lambda: building.bounding_box() == pytest.approx(whole, abs=1), seconds=10)


def test_a_small_phone_shows_map_and_hand_at_once_and_a_laid_card_lights_its_part(device, pair):
    seat, _ = pair
    frame, box = seat.frame, seat.request("GET", "/box").json()
    phone = device().take_over(seat)
    player = Player(phone)
    phone.sees("Only one part of each card counts")
    expect(player.cards).to_have_count(3)
    for card in player.cards.all():
        expect(card).to_be_in_viewport(ratio=1)
    assert phone.page.get_by_role("region", name="City map").bounding_box()["height"] > 190

    player.cards.nth(0).tap()
    player.cards.nth(1).tap()
    bribe = box["cards"][frame["private"]["hand"][1]]["bribe"]
    lit = phone.page.locator(".building[data-lit=true]")
    coloured = re.compile(f", {bribe.capitalize()},")
    expect(lit.and_(phone.button(coloured))).to_have_count(len(frame["public"]["sites"][bribe]))
    expect(lit).to_have_count(len(frame["public"]["sites"][bribe]))


def test_a_swipe_scrolls_a_hand_that_does_not_fit_and_drags_a_card_of_one_that_does(device, pair):
    seat, _ = pair
    phone = device().take_over(seat)
    player = Player(phone)
    screen = phone.context.new_cdp_session(phone.page)
    slot = phone.button(re.compile("^1 Drawer"))

    def swipe_card_to_slot(scrolls):
        expect(phone.page.locator(".bureau")).to_have_attribute("data-scrolls", scrolls)
        card, goal = player.cards.first.bounding_box(), slot.bounding_box()
        for step in range(6):
            y = card["y"] + 10 + (goal["y"] + 10 - card["y"]) * step / 5
            touch = {"type": "touchMove" if step else "touchStart"}
            screen.send(
                "Input.dispatchTouchEvent", touch | {"touchPoints": [{"x": goal["x"] + 30, "y": y}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    player.asked()
    swipe_card_to_slot(scrolls="false")
    expect(phone.button("Pick the card for 2")).to_be_visible()
    player.cards.first.click()  # a tap so soon after a swipe would only stop its momentum
    expect(phone.button("Pick the card for 1")).to_be_visible()
    phone.page.set_viewport_size({"width": 640, "height": 320})
    swipe_card_to_slot(scrolls="true")
    eventually(lambda: phone.page.locator(".bureau").evaluate("sheet => sheet.scrollTop"), 10)
    expect(phone.button("Pick the card for 1")).to_be_visible()


def test_the_news_of_a_rivals_turn_covers_no_control(device, pair):
    first, second = pair
    first.do("assign"), second.do("assign")
    phone = device().take_over(second)
    phone.sees("Waiting for")
    first.do("take_bribes"), first.do("end_turn")
    news = phone.page.locator(".meanwhile")
    expect(news).to_contain_text("takes 2")
    beneath = """(news) => [...document.querySelectorAll("button")].filter((button) => {
      const [a, b] = [news, button].map((each) => each.getBoundingClientRect());
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((button) => button.outerHTML)"""
    assert news.evaluate(beneath) == []
    phone.page.keyboard.press("Shift")
    expect(news).to_be_hidden()


def test_a_mission_and_a_tile_light_the_buildings_that_they_need(device, server):
    host, [other] = server.party(1, "vienna", version="full")
    public, box = host.frame["public"], host.request("GET", "/box").json()
    [mission] = public["desks"][0]["missions"]
    sites = box["missions"][mission]["concerns"]
    phone = device(largest_text=True).take_over(host)
    phone.tap(re.compile(r"^Mission \("))
    concerned = {building for site in sites for building in public["sites"][site]}
    lit = phone.page.locator(".building[data-lit=true]")
    expect(lit).to_have_count(len(concerned))

    for seat in (host, other):
        seat.do("assign")
    first = host if public["first"] == host.seat else other
    building = first.offered("visit")[0]["building"]
    first.do("visit", building=building)
    square, around = next(
        (place, each["buildings"])
        for place, each in enumerate(box["map"]["squares"])
        if building in each["buildings"]
    )
    expect(phone.button(re.compile("Here: "))).to_have_count(1)
    phone.page.locator(".tile-target").nth(square).tap()
    names = {each: box["map"]["buildings"][each]["name"]["en"] for each in around}
    for seat in (host, other):
        name = seat.frame["table"]["seats"][seat.seat]["name"]
        line = phone.page.locator(".needs-list p", has_text=name).inner_text()
        needed = [each for each in around if seat is not first or each != building]
        assert [each for each in around if names[each] in line] == needed
    expect(lit).to_have_count(len(around) - (first is host))


def test_the_hint_and_every_folder_in_german_with_the_largest_text(device, pair):
    seat, other = pair
    phone = device(locale="de-DE", largest_text=True).take_over(seat)
    advice = seat.request("GET", "/hint").json()["move"]
    phone.tap("Tipp")
    phone.sees("in die Schublade:")
    phone.inspect("vienna-large-hint")
    phone.tap("Karten legen")
    assert eventually(lambda: seat.frame["private"]["laid"]) == advice

    other.do("assign")
    phone.sees("nimm zwei gleiche")
    phone.tap("Tipp")
    phone.sees(re.compile(" besuchen\\.| nehmen\\."))
    goes = seat.request("GET", "/hint").json()["move"]["type"] == "visit"
    expect(phone.page.locator(".advised")).to_have_count(int(goes))
    phone.tap("Mappen", "Gegner")
    for folder in ["Tisch", "Gegner", "Leisten", "Protokoll"]:
        phone.tap(folder)
        phone.inspect(f"vienna-large-{folder}")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    overflow = "tabs => [tabs, ...tabs.children].some(tab => tab.scrollWidth > tab.clientWidth)"
    assert not phone.page.locator(".tabs").evaluate(overflow)
    assert sorted(phone.page.locator(".scores .pawn").all_text_contents()) == ["Mr", "Mx"]
    phone.tap("Regeln")
    phone.sees("Stefan Feld", "Queen Games", "inoffiziell")


def test_a_hint_is_not_shown_to_the_next_seat_in_the_same_tab(device, pair):
    seat, other = pair
    phone = device().take_over(seat)
    phone.tap("Hint")
    phone.sees("and in the drawer:")
    [invitation, *_] = other.request("POST", "/passes", json={}).json()
    phone.visit(f"/t/{seat.code}#{invitation['url'].split('#')[1]}")
    phone.tap("Yes, use both")
    expect(phone.page.locator(".bar")).to_contain_text(
        other.frame["table"]["seats"][other.seat]["name"]
    )
    expect(phone.button("Pick the card for 1")).to_be_disabled()
    phone.lacks("and in the drawer:")


def test_a_bot_stands_in_while_the_table_screen_looks_on(device, pair):
    stays, leaves = pair
    screen = device(LAPTOP).visit(f"/t/{stays.code}/screen")
    screen.sees("Everybody lays their cards", "Round 1")
    expect(screen.page.locator(".hand")).to_have_count(0)

    phone = device().take_over(leaves)
    player, hand = Player(phone), leaves.frame["private"]["hand"]
    phone.click(player.cards.nth(2)), phone.click(player.cards.nth(0))
    phone.page.evaluate(WAKE)
    phone.tap("Menu", "Leave or end", "Leave the table")
    phone.sees("A bot will play on for")
    phone.tap("Leave the table")
    phone.sees("You have left the table. A bot plays on for you.")
    screen.sees("is out of the game, and a bot plays on.")

    stays.do("assign")
    for move in ["take_bribes", "end_turn"]:
        eventually(lambda move=move: stays.offered(move))
        stays.do(move)
    screen.sees("Round 2", "(bot)")
    screen.inspect("vienna-screen")

    phone.tap("Sit down again", "Menu", "Leave or end", "Give up")
    phone.sees("wins, whatever the points")
    phone.tap("Give up")
    for each in phone, screen:
        each.sees(re.compile("gave up. The points are those of round 2"))
    laid = next(step["move"] for step in stays.read("/replay") if step["by_bot"])
    assert laid == {"type": "assign", "drawer": hand[2], "bribe": hand[0], "intel": hand[1]}


def test_the_table_screen_has_room_to_say_whose_turn_it_is(device, server):
    host = server.open_table("vienna", "Maximiliane-Theresa Wimm")
    seats = [host, *(host.invite(f"Markus Bartholomäus Wo{n}") for n in "abc")]
    host.do("start")
    for seat in seats:
        seat.do("assign")
    full_hd = {"viewport": {"width": 1920, "height": 1080}}
    screen = device(full_hd, "de-DE").visit(f"/t/{host.code}/screen")
    screen.sees("ist am Zug")
    expect(screen.page.locator(".news h2")).to_be_in_viewport(ratio=0.99)
    screen.inspect("vienna-screen-of-four")


def test_the_host_gives_a_seat_back_from_its_stand_in(device, server):
    host, [ada] = server.party(1, "vienna", pace="fast")
    laptop, phone = device(LAPTOP).take_over(host), device().take_over(ada)
    ada.do("leave")
    phone.sees("A bot plays on for you.")
    # The bot has done its part, and has no other until the host has laid.
    eventually(lambda: host.frame["public"]["desks"][ada.seat]["has_laid"])
    badge = laptop.page.get_by_role("img", name="A bot is playing on")
    expect(badge).to_be_visible()

    laptop.tap("Menu", "Who is at the table", re.compile("^Ada"), "Let them play again")
    phone.sees("You can still change.")
    phone.lacks("A bot plays on for you.")
    expect(badge).to_have_count(0)

    host.do("assign")
    if host.frame["public"]["turn"] == host.seat:
        host.do("take_bribes"), host.do("end_turn")
    phone.tap("2 wine", "Take 2 wine")
    laptop.sees("Ada takes 2 wine.")
