"""Whole games of Vienna through the real UI."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.vienna_listener import Listener
from tests.browser.vienna_player import Player
from tests.serving import Seat

TURN = {"cards", "drawer", "action", "end"}

# Where the map is, its smallest lettering in pixels, how many buildings' symbols lie under a
# piece, and how much of the desk is uncovered.
SIGHT = """() => {
  const { x, y, width, height } = document.querySelector(".city").getBoundingClientRect();
  const sizes = [...document.querySelectorAll(".city text")]
    .filter((text) => text.textContent && text.getBoundingClientRect().width)
    .map((text) => {
      const { c, d } = text.getScreenCTM();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(c, d);
    });
  const inView = (selector) => [...document.querySelectorAll(selector)].filter((thing) => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }).length;
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((thing) => thing.getBoundingClientRect());
  const pieces = boxes(".agents .figure, .promise rect");
  const covered = boxes(".building .token").filter(({ x, y, width, height }) => {
    const [cx, cy] = [x + width / 2, y + height / 2];
    return pieces.some((p) => p.left < cx && cx < p.right && p.top < cy && cy < p.bottom);
  });
  return {
    covered: covered.length,
    map: [x, y, width, height].join(),
    lettering: Math.min(99, ...sizes),
    values: inView(".values > span"),
    drawers: inView(".glance .tag"),
  };
}"""


def scores(device):
    frame = Seat(device.server, device.code, {}).frame
    return [frame["result"]["scores"][str(desk["seat"])] for desk in frame["public"]["desks"]]


def assert_all_was_announced(heard, seat):
    """Each round, visit, tile and purchase of the server's log, in order, and then the result."""
    frame, buildings = seat.frame, seat.read("/box")["map"]["buildings"]
    names = [sitter["name"] for sitter in frame["table"]["seats"]]
    news, told = " ".join(heard), 0
    for event in seat.read("/log")[1:]:
        who = names[event.get("seat", 0)]
        place = buildings[event.get("building", 0)]["name"]["en"]
        pattern = {
            "round_began": rf"Round {event.get('round')}\b",
            "agent_placed": rf"{who} (sends|moves) [^.]* to {place} for",
            "bribes_taken": rf"{who} takes 2\s{event.get('bribe')}",
            "tile_taken": rf"{who} encloses [^.]* its {event.get('intel')} tile",
            "mission_fulfilled": rf"{who} fulfils a mission",
            "bought": rf"{who} buys",
            "wages_paid": rf"{who} pays [^.]*wages",
        }.get(event["type"], "")
        said = re.compile(pattern).search(news, told)
        assert said, event
        told = said.end()
    for place, score in frame["result"]["scores"].items():
        assert f"{names[int(place)]}: {score}\u00a0points" in heard[-1]


def test_a_newcomer_plays_an_introductory_game_on_a_phone(device):
    phone = device(newcomer=True).visit()
    phone.tap("Try it alone", "Let’s go")
    player = Player(phone)
    phone.sees("The most points win", "each set of five different ones scores 10 more")
    phone.tap("Got it", "Menu", "Settings")
    phone.choose("The bots’ pace", "Brisk")
    phone.close_sheets()

    def go_where_told(words):
        assert player.asked() == "action"
        phone.sees(words)
        place = phone.page.locator(".note p").inner_text().rpartition(": ")[2].rstrip(".")
        phone.click(phone.page.locator(f'.building[aria-label^="{place}"]'))
        player.confirm()

    phone.sees("We have arranged your cards")
    player.asked(), player.confirm()
    player.play_until("action")
    phone.click(phone.page.locator(".tokens button").first)
    player.confirm()
    phone.sees("still needs 2 buildings")
    phone.tap("Undo")
    phone.sees("Surround the glowing tile")
    phone.page.reload()
    go_where_told("Surround the glowing tile")
    player.play_until("cards")
    phone.sees("goes into a drawer")
    player.confirm()
    go_where_told("One more building")
    phone.sees("The tile is yours!", "Round 2")

    player.play_until("cards")
    phone.sees("Only one part of each card counts")
    player.decide()
    player.play_until("cards")
    phone.lacks("Only one part of each card counts")
    player.decide()
    player.play_until("end")
    phone.sees("one last round follows")
    phone.tap("Got it")
    phone.lacks("one last round follows")
    sights = []
    player.count_taps()
    assert (
        player.play_out("vienna-phone", lambda: sights.append(phone.page.evaluate(SIGHT))) >= TURN
    )
    assert player.taps_a_round() <= 7
    assert len({sight["map"] for sight in sights}) == 1
    assert 11 <= min(sight["lettering"] for sight in sights) < 99
    assert all(sight["values"] == 5 and sight["drawers"] for sight in sights)
    assert not any(sight["covered"] for sight in sights)
    assert sights[-1]["drawers"] == 3

    assert player.totals() == scores(phone)
    phone.sees("Sets of five", re.compile(r"(Guest|Mizzi) wins"))
    phone.inspect("vienna-phone-scoring")
    phone.page.get_by_text("What were the points for?").click()
    phone.sees("for every five different tiles")
    phone.tap("Log")
    phone.sees(re.compile(r"Round \d+, the last"))
    [record] = phone.seat.read("/records")
    assert (record["games"], record["unscored"]) == (1, 1)


def test_trying_it_alone_stays_at_one_table(device):
    phone = device().visit()

    def opponents():
        return [seat["bot"] for seat in phone.seat.frame["table"]["seats"] if seat.get("bot")]

    phone.tap("Try it alone")
    phone.button("Let’s go").dblclick()
    code = phone.code
    phone.sees("We have arranged your cards")
    expect(phone.button("Hint")).to_have_count(0)
    phone.tap("Skip the lesson", "Skip the lesson")
    phone.sees("Only one part of each card counts")
    expect(phone.button("Hint")).to_be_visible()
    assert opponents() == ["easy"]

    phone.visit().tap("Try it alone", "Play on: round 1")
    assert phone.code == code
    phone.visit().tap("Try it alone")
    phone.choose("Version", "Full game")
    phone.choose("Opponent", "normal")
    phone.tap("Start a new game", "Start a new game")
    assert phone.code == code
    frame = phone.seat.frame
    assert (frame["public"]["version"], frame["private"]["guide"]) == ("full", None)
    assert opponents() == ["normal"]
    assert phone.seat.read("/records")[0]["games"] == 1

    for _ in range(2):
        phone.visit().tap("Try it alone", "Start a new game", "Start a new game")
        assert phone.code == code
    assert phone.seat.read("/standing")["all_time"][0] == {"name": "Mizzi", "wins": 2, "games": 2}

    phone.seat.request("DELETE").raise_for_status()
    phone.visit().tap("Try it alone", "Let’s go")
    assert phone.code != code
    assert opponents() == ["normal"]


def test_a_full_game_with_both_modules_is_played_by_ear_and_keys_and_then_replayed(device, server):
    host = server.open_table("vienna", "Ada", pace="fast")
    for _ in range(2):
        host.do("add_bot", level="easy")
    laptop = device(LAPTOP).take_over(host)
    laptop.choose("Version", "Full game")
    laptop.tap("More", "House rules")
    laptop.switch("The Third Man", on=True)
    laptop.switch("Guests", on=True)
    laptop.close_sheets()
    laptop.tap("Start the game")
    laptop.sees("Guest from")
    expect(laptop.button(re.compile("Here: The Third Man"))).to_be_visible()

    listener = Listener(laptop)
    met = listener.play_out("vienna-laptop")
    assert met >= TURN | {"mission", "purchase"}
    assert met & {"agent", "payment"}
    assert_all_was_announced(laptop.heard, host)
    assert Player(laptop).totals() == scores(laptop)
    laptop.sees("Majority", "Payday")
    laptop.inspect("vienna-laptop-scoring")

    laptop.tap("Chart")
    expect(laptop.page.get_by_role("img", name=re.compile(r"Ada: \d"))).to_have_accessible_name(
        re.compile(rf"Ada: [\d, ]+, {scores(laptop)[0]}\b")
    )
    laptop.inspect("vienna-laptop-chart")

    laptop.tap("Replay")
    laptop.sees("Before the first turn")
    expect(laptop.button(re.compile("Here: .*Ada"))).to_have_count(0)
    laptop.tap("Next turn", "Next turn", "Next turn")
    laptop.sees("Round 1 · Turn 3 of")
    laptop.inspect("vienna-laptop-replay")

    screen = device(LAPTOP).visit(f"/t/{host.code}/screen")
    assert Player(screen).totals() == scores(laptop)
    screen.inspect("vienna-screen-scoring")
