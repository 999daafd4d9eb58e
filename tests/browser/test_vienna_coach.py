"""Hints, the replay and the review, through the real UI."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.vienna_player import Player, shorten_review
from tests.serving import eventually

HINT = re.compile(r"/hint\b")
NO_REASON = {"other": [], "facts": [], "margin": 0, "clear": False}


def play_on(seats, until, choose=lambda moves: moves[0]):
    while not until(frame := seats[0].frame) and not frame["result"]:
        for seat in seats:
            if (prompt := seat.frame["prompt"]) and prompt["awaited"]:
                seat.send(choose(prompt["moves"]), prompt["id"]).raise_for_status()
                break


@pytest.fixture
def pair(server):
    """In a full game with hints, whoever starts and the other."""
    host, [ada] = server.party(1, "vienna", version="full", hints=True)
    return (host, ada) if host.frame["public"]["first"] == host.seat else (ada, host)


def hinted(phone, button="Hint"):
    with phone.page.expect_response(HINT) as asked:
        phone.tap(button)
    expect(phone.page.locator(".counsel")).to_be_visible()
    return asked.value.json()


def lay_as_hinted(phone, seat, other):
    advice = hinted(phone)
    phone.sees("After that: ")
    phone.tap("Lay the cards")
    assert eventually(lambda: seat.frame["private"]["laid"]) == advice["move"]
    other.do("assign")
    Player(phone).watch_for(".task[data-topic=action]")


def test_the_main_button_makes_the_hinted_visit_with_its_agent_and_then_its_mission(device, pair):
    """The hint is replaced by one whose agent is not the one that a tap would preselect."""
    seat, _ = pair

    def has_a_choice(frame):
        return frame["public"]["step"] == "action" and choice(frame)

    def choice(frame):
        previews = frame["private"]["previews"]
        return next((p for p in previews if "alternatives" in p and "offered" in p), None)

    play_on(pair, has_a_choice, lambda moves: moves[-1])
    frame = seat.frame
    usual, posts = choice(frame), frame["public"]["desks"][seat.seat]["agents"]
    origin = next(at for at in [*posts, None] if at != usual["send"]["origin"])
    send = usual["send"] | {"origin": origin}
    pay = {"type": "pay", "bribes": usual["outcome"]["paid"]}
    plan = [usual["move"] | {"send": send, "pay": pay}, {"type": "decline"}]
    advice = {"move": usual["move"], "plan": plan, "outcome": {}, "reason": NO_REASON}

    phone = device().take_over(seat)
    preview = usual | {"send": send}
    phone.page.route(HINT, lambda route: route.fulfill(json=advice | {"preview": preview}))
    hinted(phone)
    phone.tap("Send an agent")
    mark = eventually(lambda: seat.frame["public"]["desks"][seat.seat]["mark"])
    assert (mark["building"], mark["origin"]) == (usual["move"]["building"], origin)
    expect(phone.page.locator(".dock .main")).to_have_text("Go on without")


def test_whoever_follows_every_hint_makes_its_moves_and_the_review_finds_no_fault(device, server):
    ada = server.open_table("vienna", "Ada", pace="fast")
    ada.do("add_bot", level="easy"), ada.do("start")
    phone, advised, goal = device(locale="de-DE").take_over(ada), [], None
    player = Player(phone)
    while step := player.asked():
        if step == "end":
            advised.append({"type": "end_turn"})
        else:
            advice = hinted(phone, "Tipp")
            advised.append(advice["plan"][0])
            if step == "action":
                changed = advice["move"].items() - goal.items()
                expect(phone.page.get_by_text("Neuer Plan")).to_have_count(int(bool(changed)))
            elif "Danach" in phone.page.inner_text(".counsel"):
                last = advice["plan"][-1]
                goal = {key: last[key] for key in last.keys() - {"send", "pay"}}
        phone.click(player.main)
        player.answered = player.moment
    assert [step["move"] for step in ada.read("/replay") if step["seat"] == ada.seat] == advised
    shorten_review(phone, lambda place: ada.read(f"/replay/{place}") if place < 12 else None)
    phone.tap("Analyse")
    expect(phone.written("keinen klaren Fehler")).to_be_visible(timeout=90_000)
    phone.lacks("Zum Üben")


@pytest.mark.parametrize("news", ["no longer possible", "has taken a tile", "is a better one"])
def test_a_plan_that_is_dropped_is_dropped_with_its_cause(device, pair, news):
    """Both hints are made up: a plan for each cause, and then another move."""
    seat, other = pair
    wine, coffee = ({"type": "take_bribes", "bribe": bribe} for bribe in ("wine", "coffee"))
    box = seat.read("/box")
    abilities = [box["abilities"][card["ability"]] for card in box["cards"]]
    cards = next(m for m in seat.offered("assign") if abilities[m["drawer"]]["trigger"] != "pay")
    goal = {"type": "visit", "building": unpayable(box, cards)} if "possible" in news else wine
    no_tile = [len(seat.frame["public"]["squares"])] if "tile" in news else []
    hints = [
        {"move": cards, "plan": [cards, goal], "outcome": {"squares": no_tile}},
        {"move": coffee, "plan": [coffee], "outcome": {}, "reason": NO_REASON | {"other": [wine]}},
    ]
    phone = device().take_over(seat)
    phone.page.route(HINT, lambda route: route.fulfill(json=hints.pop(0)))
    lay_as_hinted(phone, seat, other)
    hinted(phone)
    assert seat.request("GET", "/hint?planned=99").status_code == 409
    phone.sees(news, "Just as good" if "possible" in news else "The earlier plan: Take 2")


def unpayable(box, cards):
    paid = box["cards"][cards["bribe"]]["bribe"]
    return next(n for n, each in enumerate(box["map"]["buildings"]) if each["bribe"] != paid)


def test_the_replay_and_the_review_of_a_game_that_a_stand_in_finished(device, server):
    host, [ada] = server.party(1, "vienna", version="full", pace="fast")
    play_on([host, ada], lambda frame: frame["public"]["round"] == 4)
    ada.do("leave")
    play_on([host], lambda _: False, lambda moves: moves[-1])
    steps = host.read("/replay")
    assert {step["by_bot"] for step in steps if step["seat"] == host.seat} == {False}
    hers = [(place, step) for place, step in enumerate(steps) if step["seat"] == ada.seat]
    assert all(step["by_bot"] == (step["public"]["round"] >= 4) for _, step in hers)
    own = [place for place, step in hers if not step["forced"] and not step["by_bot"]]

    laptop, asked = device(LAPTOP).take_over(host), []
    laptop.tap("Replay")
    slider, title = laptop.page.get_by_role("slider"), laptop.page.locator(".aftermath h3")
    seen = {}
    for stop in range(int(slider.get_attribute("max")) + 1):
        slider.fill(str(stop))
        seen[slider.get_attribute("aria-valuetext")] = laptop.page.inner_text(".aftermath")
    tiles = [each["tile"] for each in host.read("/log") if each["type"] == "roof_tile_fired"]
    shown = {name: text for name, text in seen.items() if re.search("Purchase|Payday", name)}
    assert [name.split()[-1].lower() for name in shown] == tiles
    assert all(re.search("buys|wages", text) for text in shown.values())
    expect(title).to_have_text("After the last turn")
    assert Player(laptop).totals() == [host.frame["result"]["scores"][seat] for seat in "01"]
    laptop.inspect("vienna-replay-end")

    wine = {"type": "take_bribes", "bribe": "wine"}

    def judge(route):
        """Only her decisions have a cost, and the coach fails on the first."""
        asked.append(place := int(re.search(r"/replay/(\d+)", route.request.url)[1]))
        if steps[place]["seat"] == host.seat:
            route.fulfill(body="null")
        elif place == own[0]:
            route.fulfill(status=409, json={"error": "coach_failed", "message": "It failed."})
        else:
            advice = {"move": wine, "plan": [wine], "outcome": {}, "cost": 4, "habit": "tempo"}
            route.fulfill(json=advice | {"reason": NO_REASON | {"other": [steps[place]["move"]]}})

    laptop.page.route(re.compile(r"/replay/\d+"), judge)
    laptop.tap("Review")
    laptop.sees("The master finds no clear fault.")
    laptop.lacks("To work on")
    laptop.click(laptop.page.locator(".people button").last)
    laptop.sees("could not be checked", "that a bot made", "To work on")
    assert [place for place in asked if steps[place]["seat"] == ada.seat] == own
    laptop.sees(f"{len(own) - 1}\u00a0decisions, about {4 * (len(own) - 1)}\u00a0points")
    laptop.inspect("vienna-review-habits")
