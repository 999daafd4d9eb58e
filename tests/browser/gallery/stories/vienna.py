"""Vienna's screens: each step of a turn, the folders and sheets, the table screen and the end."""

from tests.browser.gallery.recording import Screen, tv
from tests.finishing import play_vienna

NAMES = ["Wolframmermann", "Maximiliane von Habsburg", "Bartholomäus", "Hansjürgenbert"]
PHONE = ("phone",)
OPTION = "css=.task .option"
# Each seat begins at another item, so that all of the first three are bought early in any deal.
SHOPPING_LIST = ["telephone", "sketch", "cash_box", "side_table", "agent", "seal"]


def lobby(server, players=4, **options):
    host = server.open_table("vienna", NAMES[0], hints=True, **options)
    host.do("set_turn_limit", seconds=600)
    return [host, *(host.invite(name) for name in NAMES[1:players])]


def greedy(frame):
    """A move that spends money and fills the map, so that a game meets every step."""
    moves = frame["prompt"]["moves"]
    wares = [SHOPPING_LIST[frame["seat"] % 3], *SHOPPING_LIST]

    def rank(move):
        wishes = ["fulfil", "take_mission", "visit", "buy", "settle", "end_turn"]
        wish = wishes.index(move["type"]) if move["type"] in wishes else len(wishes)
        return wish, wares.index(move.get("item", "seal"))

    # Of two missions, the later one pays the larger advance.
    return min(reversed(moves) if frame["public"]["step"] == "mission" else moves, key=rank)


def decisions(seats):
    """Plays the game, and stops before each decision with its seat and that seat's frame."""
    frame = seats[0].frame
    while not frame["result"]:
        for seat in seats:
            frame = seat.frame
            while (prompt := frame["prompt"]) and prompt["awaited"]:
                yield seat, frame
                frame = seat.send(greedy(frame), prompt["id"]).raise_for_status().json()


def at_first(seats, wanted):
    """For each (test, screens), the screens at the first decision whose frame passes the test."""
    for seat, frame in decisions(seats):
        for test, screens in [each for each in wanted if each[0](frame)]:
            wanted.remove((test, screens))
            yield from screens(seat)
        if not wanted:
            return
    raise AssertionError(f"the game ended before {len(wanted)} of its screens")


def step(name, test=lambda frame: True):
    return lambda frame: frame["public"]["step"] == name and test(frame)


def logged(frame, kind):
    """The events of this kind since the latest turn began."""
    log = frame["public"]["log"]
    start = max((n for n, event in enumerate(log) if event["type"] == "drawer_added"), default=0)
    return [event for event in log[start:] if event["type"] == kind]


def story_beginning(server):
    seats = lobby(server, 2)
    host, guest = seats
    yield Screen("house-rules", host, taps=["More", "House rules"], on=PHONE)
    host.do("start")
    yield Screen("cards", host)
    yield Screen("hint", host, taps=["Hint"], reads=["/hint"])
    host.do("assign")
    yield Screen("laid", host)
    guest.do("assign")
    first, second = seats if host.frame["public"]["turn"] == host.seat else seats[::-1]
    yield Screen("action", first)
    yield Screen("waiting", second)
    yield Screen("rules", first, taps=["Rules"], on=PHONE)
    yield Screen("giving-up", host, taps=["Menu", "Leave or end", "Give up"], on=PHONE)
    host.do("resign")
    yield Screen("given-up", guest, on=PHONE)


def story_first_game(server):
    host = server.open_table("vienna", NAMES[0], version="full", pace="fast")
    host.do("add_bot", level="easy")
    minute = ["Rules", "The game in a minute", "Next picture", "Next picture", "Next picture"]
    yield Screen("minute", host, taps=minute, on=PHONE)
    yield Screen("alone", host, path="/", taps=["css=[data-poster=vienna] .row button"], on=PHONE)
    host.do("start", lesson=True)
    yield Screen("cards", host, on=PHONE)


def crowded_building(frame):
    """The building with the most missions to fulfil or take, if it has several."""
    counts = {
        each["move"]["building"]: len(each.get("fulfillable", []) + each.get("offered", []))
        for each in frame["private"]["previews"]
        if each["move"]["type"] == "visit"
    }
    crowded = [building for building, missions in counts.items() if missions > 1]
    return max(crowded, key=counts.get) if crowded and frame["public"]["round"] > 2 else None


def late_action(seat):
    building = f'css=[data-stop="building {crowded_building(seat.frame)}"]'
    yield Screen("building", seat, taps=[building])
    yield Screen("tile", seat, taps=["css=.tile-target"])
    yield Screen("map-in-words", seat, taps=["The map in words"])
    yield Screen("zoomed", seat, taps=["Zoom in"], on=PHONE)
    yield Screen("desk", seat, taps=["Folders"], on=PHONE)
    for folder in "Rivals", "Tracks", "Missions", "Log":
        yield Screen(folder.lower(), seat, taps=["Folders", folder], on=PHONE)
    look = {"game": f"{seat.code} 1 {seat.seat}", "events": 1, "date": 0}
    yield Screen("recap", seat, stored={"vienna-looks": [look]})
    yield tv("tv-turn", seat)


def only(name, *taps):
    return lambda seat: [Screen(name, seat, taps=taps)]


def story_full_game(server):
    seats = lobby(server, version="full", third_man=True, guests=True)
    seats[0].do("start")
    yield tv("tv-cards", seats[0])
    after_payday = step(
        "cards", lambda f: logged(f, "wages_paid") and len(f["private"]["hand"]) > 3
    )
    yield from at_first(
        seats,
        [
            (step("action", lambda frame: crowded_building(frame) is not None), late_action),
            (step("drawer"), only("drawer")),
            (step("agent"), only("agent")),
            (step("payment"), only("payment")),
            (step("mission"), only("mission")),
            (step("end", lambda frame: len(frame["prompt"]["moves"]) > 1), only("cash-box")),
            (step("purchase"), only("purchase")),
            (step("purchase"), only("buying", "css=.wares .option", "css=.dock .main")),
            (step("price"), only("price")),
            (step("wages"), only("wages")),
            (step("recall"), only("recall")),
            (
                after_payday,
                only(
                    "cards-after-payday",
                ),
            ),
            (
                step("cards", lambda frame: len(logged(frame, "bought")) >= 3),
                lambda seat: [tv("tv-purchase", seat)],
            ),
            (after_payday, lambda seat: [tv("tv-payday", seat)]),
        ],
    )


def story_ending(server):
    seats = lobby(server, version="full")
    host = seats[0]
    host.do("start")
    play_vienna(seats)
    yield Screen("scoring", host)
    yield tv("tv-scoring", host)
    yield Screen("chart", host, taps=["Chart"])
    yield Screen("replay", host, taps=["Replay", "Next turn"], reads=["/replay"])
    yield from review(host)


def review(host):
    """A verdict takes a long search, so the review has one card and skips all other decisions."""
    steps = host.read("/replay")
    own = [n for n, each in enumerate(steps) if each["seat"] == host.seat and not each["forced"]]
    unjudged = host.request("GET", f"/replay/{len(steps)}")
    answers = {f"{host.path}/replay/{position}": unjudged for position in own}
    for position in (n for n in own if steps[n]["move"]["type"] == "take_bribes"):
        if (verdict := host.request("GET", route := f"/replay/{position}")).json()["cost"]:
            break
    answers[host.path + route] = verdict

    def screen(name, *taps, moves=()):
        tried = host.request("POST", f"{route}/try", json={"moves": moves})
        more = {f"{host.path}{route}/try": tried, f"{host.path}{route}/try/judgement": verdict}
        return Screen(name, host, ["Review", *taps], reads=["/replay"], answers=answers | more)

    yield screen("review")
    yield screen("second-try", "Try again", moves=[steps[position]["move"], {"type": "end_turn"}])
