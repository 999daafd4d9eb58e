"""A rematch throws nobody out of what they are reading, and a finished game stays within reach."""

import re

from playwright.sync_api import expect

from hinterzimmer.table.limits import STEPS_PER_ANSWER
from tests.browser.devices import LAPTOP, PHONE, TV
from tests.browser.vienna_player import shorten_review
from tests.finishing import begin_mafia, mafia_table, play_mafia, play_vienna, vienna_table
from tests.keeping import calendar_runs_ahead
from tests.serving import NAMES

LATER = "{ const now = Date.now; Date.now = () => now() + 61_000; }"


def test_mafias_chronicle_outlasts_the_rematch_and_the_next_game(device, server):
    maestro, (ada, ben, cleo, dino, *_) = mafia_table(server)
    play_mafia(maestro, ada, ben, cleo)
    desk, reader, idler = (device().take_over(seat) for seat in (maestro, cleo, dino))
    screen = device(TV).visit(f"/t/{maestro.code}/screen")
    screen.sees("The Amici win", "Tonight", "0 of 1")

    reader.tap("Next page"), desk.tap("Undo", "Take it back")
    reader.lacks("The Amici win")
    maestro.do("next")
    reader.tap("Next page"), idler.tap("Next page")
    reader.sees("Ada is banished", "0 of 1")
    reader.page.evaluate("scrollTo(0, 150)")
    desk.tap("Play again")
    desk.tap("Menu", "Past games")
    desk.sees("Game 1", "Won: Ben, Cleo, Dino, Eva and Finn", "Lost: Ada", "0 of 1")
    screen.sees("Scan the code", "Ben, Cleo, Dino, Eva, Finn", "1 of 1")  # all who are level
    reader.sees("On to the lobby", "Ada is banished"), idler.sees("On to the lobby")

    idler.page.evaluate(LATER)
    begin_mafia(maestro, ben)
    idler.sees("Close your eyes")
    reader.sees("The next game has begun", "Ada is banished")
    assert reader.page.evaluate("scrollY") == 150
    reader.page.reload()
    reader.sees("The Amici win")
    reader.tap("Back to the current game")
    reader.sees("Close your eyes")
    reader.page.go_back()
    reader.sees("The Amici win")

    idler.tap("Menu", "Past games", re.compile("Game 1"), "Next page")
    idler.sees("Ada is banished")
    reader.visit(f"/t/{maestro.code}/games/2")
    reader.sees("Close your eyes")


def test_an_undone_end_calls_back_even_those_who_read_an_older_game(device, server):
    maestro, (ada, ben, cleo, *_) = mafia_table(server)
    play_mafia(maestro, ada, ben, cleo), maestro.do("rematch")
    play_mafia(maestro, ben, ada, cleo)
    reader = device().take_over(cleo)
    reader.tap("Menu", "Past games", re.compile("Game 1"), "Next page")
    reader.sees("Ada is banished")
    maestro.do("undo")
    expect(reader.page.locator("main.banishment")).to_be_visible()


def test_viennas_replay_and_review_outlast_a_rematch_with_other_rules(device, server):
    host, ada = vienna_table(server)
    host.do("start"), play_vienna([host, ada])
    phone, laptop = device().take_over(ada), device(LAPTOP).take_over(host)
    asked = []
    laptop.page.on("request", lambda request: asked.append(request.url))
    held = []
    shorten_review(laptop)
    laptop.page.route(re.compile(r"/replay/\d+"), lambda route: held.append(route), times=1)
    phone.tap("Replay", "Next turn", "Next turn", "Next turn"), laptop.tap("Review")
    phone.sees("Turn 3 of"), laptop.sees("The master is checking")

    host.do("rematch")
    phone.sees("On to the lobby", "Turn 3 of")
    host.do("set_options", options={"version": "full"}), host.do("start")
    phone.sees("The next game has begun", "Turn 3 of"), phone.inspect("past-vienna-begun")
    held[0].continue_()
    laptop.sees("decisions checked"), laptop.lacks("could not be checked")
    laptop.inspect("past-vienna-review")
    steps = [url for url in asked if "/replay" in url]
    assert len(steps) == len(set(steps))
    phone.tap("The next game has begun")
    expect(phone.button(re.compile("^Mission")).first).to_be_visible()

    phone.visit().tap("Past games", re.compile(r"Game 1.*Won: \w+\s\(\d+\)"), "Chart")
    expect(phone.button(re.compile("^Mission"))).to_have_count(0)
    phone.tap("Replay")
    phone.sees("Before the first turn")


def test_viennas_table_screen_has_room_for_the_standing_of_four(device, server):
    seats = vienna_table(server, NAMES[:3], version="full", third_man=True, guests=True)
    seats[0].do("start"), play_vienna(seats)
    screen = device(TV, "de").visit(f"/t/{seats[0].code}/screen")
    screen.sees("Heute"), screen.inspect("past-vienna-screen")
    expect(screen.page.locator(".standing tr")).to_have_count(5)
    expect(screen.page.locator(".standing tr").last).to_be_in_viewport(ratio=0.99)


def test_a_replay_longer_than_one_answer_is_shown_to_its_end(device, server):
    """No short game has so many steps, so the answers repeat those of a real one."""
    host, ada = vienna_table(server)
    host.do("start"), play_vienna([host, ada])
    steps = (ada.read("/replay") * 20)[:700]

    def answer(route):
        first = int(route.request.url.rpartition("from=")[2])
        route.fulfill(json=steps[first : first + STEPS_PER_ANSWER])

    phone = device().take_over(ada)
    phone.page.route(re.compile(r"/replay\?game=1&from="), answer)
    phone.tap("Replay", "Next turn")
    phone.sees(f"Turn 1 of {sum(step['move']['type'] == 'end_turn' for step in steps)}")


def test_many_games_of_twenty_long_names_fit_and_the_oldest_is_reached(device, laptop, tmp_path):
    hours = tmp_path / "hours"
    with laptop.serving(
        prelude=calendar_runs_ahead(hours), limits={"GAMES_PER_ANSWER": 4}
    ) as server:
        maestro, guests = mafia_table(server, [f"{n}bartholomäus-Wittgenstein"[:24] for n in NAMES])
        for number, mafioso in enumerate(guests[:5]):
            hours.write_text("24" if number > 2 else "0")
            play_mafia(maestro, mafioso, *guests[-2:]), maestro.do("rematch")
        screen = device(TV, "de", server).visit(f"/t/{maestro.code}/screen")
        screen.sees("Siege"), screen.inspect("past-screen-lobby")
        expect(screen.page.locator(".standing tr").last).to_be_in_viewport(ratio=0.99)
        for name, kind in {"phone": PHONE, "laptop": LAPTOP}.items():
            viewer = device(kind, "de", server, largest_text=True).take_over(guests[0])
            viewer.sees("Partie 5", "Heute", "2 von 2", "Gesamt", "5 von 5")
            viewer.page.get_by_text("Bisherige Partien").evaluate("e => e.scrollIntoView()")
            viewer.inspect(f"past-{name}-lobby")
            viewer.visit().button("Bisherige Partien").scroll_into_view_if_needed()
            viewer.inspect(f"past-{name}-home")
            viewer.tap("Bisherige Partien", "Ältere Partien zeigen")
            viewer.sees("Partie 1"), viewer.lacks("Ältere Partien")
            viewer.front.get_by_text("Siege").evaluate("e => e.scrollIntoView({block: 'center'})")
            viewer.inspect(f"past-{name}-sheet")
            viewer.tap(re.compile("Partie 1"))
            viewer.sees("Weiter zur Lobby", "Siege"), viewer.inspect(f"past-{name}-game")
