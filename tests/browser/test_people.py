"""Sitting out, going over to the other game, and the home page's list of tables."""

import json
import re

from playwright.sync_api import expect

from tests.finishing import begin_mafia, mafia_table, play_vienna, vienna_table
from tests.serving import eventually


def playing(seat):
    return [one["name"] for one in seat.frame["table"]["seats"] if not one.get("sits_out")]


def test_a_blind_guest_joins_sits_out_and_follows_by_keys(device, server):
    maestro = server.open_table(name="Marta")
    phone = device().visit(f"/t/{maestro.code}")
    keys, focus = phone.page.keyboard, phone.page.locator(":focus")

    def hears(text):
        eventually(lambda: any(text in line for line in phone.heard), 15)
        phone.page.evaluate("announced.length = 0")

    def use(name):
        expect(phone.button(name)).to_be_visible()
        for _ in range(30):
            keys.press("Tab")
            if focus.count() and focus.inner_text() == name:
                return keys.press("Enter")
        raise AssertionError(f"Tab does not reach {name}")

    expect(phone.page.get_by_label("Your name")).to_be_focused()
    keys.type("Ada\n")
    hears("You have your seat.")
    expect(focus).to_have_text("Mafia")
    use("Sit out")
    hears("You are sitting out.")
    expect(focus).to_have_text("Mafia")
    use("Play the next game")
    hears("You have your seat.")
    maestro.do("invite", code=server.open_table("vienna").code, game="vienna", seats=[1])
    hears("Marta asks you over to Vienna.")
    use("Follow")
    hears("You have your seat.")
    expect(focus).to_have_text("Vienna")


def test_a_second_trip_goes_to_the_same_table_and_a_child_comes_along(device, server):
    marta = server.open_table(name="Marta")
    ada = marta.invite("Ada")
    marta.do("add_guest", name="Pippo")
    phone = device().take_over(marta)
    phone.tap("More", "On to Vienna", "Pippo", "Marta")
    expect(phone.button("Pippo can only go with you")).to_be_disabled()
    phone.tap("Marta", "Ask them over")
    phone.sees("on Marta’s device")
    over = phone.seat
    assert (playing(marta), ada.frame["table"]["host"]) == (["Ada"], ada.seat)

    ben = over.invite("Ben")
    phone.sees("3 of 4 seats taken")
    phone.tap("Back to Mafia")
    phone.sees("1 of 20 seats taken")
    assert playing(over) == ["Ben"]
    assert over.frame["table"]["host"] == ben.seat
    phone.tap("More", "On to Vienna", "Pippo", "Ask them over")
    phone.sees("on Marta’s device", "Start the game")
    assert (phone.code, playing(over)) == (over.code, ["Marta", "Pippo", "Ben"])


def test_the_maestro_sends_others_over_and_the_first_to_arrive_leads(device, server):
    marta, (ada, ben, *_) = mafia_table(server)
    desk, adas, bens = (device().take_over(seat) for seat in (marta, ada, ben))
    desk.tap("More", "On to Vienna", "Maestro", "Ada", "Ben", "Ask them over")
    bens.tap("Stay here")
    adas.tap("Follow")
    adas.sees("Have everyone scan this code.", "1 of 4 seats taken")
    bens.lacks("asks you over")
    desk.sees("5 of 20 seats taken")
    assert (desk.code, playing(adas.seat)) == (marta.code, ["Ada"])


def test_a_pranksters_thirteen_seats_go_in_a_few_taps(device, server):
    maestro, _ = mafia_table(server, ["Ada", *(f"Troll {n}" for n in range(13)), "Ben"])
    desk = device().take_over(maestro)
    desk.tap("Troll 0 offline", "Remove several", "Ben", "Remove 13 from the table")
    expect(desk.page.locator("dialog[open]")).to_have_count(0)
    eventually(lambda: playing(maestro) == ["Maestro", "Ada", "Ben"])


def test_a_dead_player_who_goes_home_is_warned_and_the_chronicle_tells(device, server):
    maestro, (ada, ben, cleo, *_) = mafia_table(server)
    begin_mafia(maestro, ada)
    maestro.do("kill", target=ben.seat)
    while maestro.phase != "tribunal":
        maestro.do("next")
    phone = device().take_over(ben)
    phone.tap("Menu", "Leave or end", "Leave the table")
    phone.sees("will not count for Ben, not even as a win")
    phone.tap("Leave the table")
    phone.sees("You have left the table.")
    cleo.do("vote", target=ada.seat), maestro.do("next"), maestro.do("next")
    phone.tap("Next page")
    phone.sees("Ben leaves the table.")


def test_a_living_player_drops_out_to_replace_the_maestro(device, laptop):
    with laptop.serving(limits={"VETO_SECONDS": 0}) as server:
        maestro, (ada, ben, cleo, *_) = mafia_table(server)
        begin_mafia(maestro, ada)
        phone = device(server=server).take_over(ben)
        phone.tap("Menu", "Who is at the table", "Go on without Maestro")
        phone.tap("Drop out, to take over", "Drop out, to take over", "I take over")
        eventually(lambda: ben.frame["table"].get("succession"))
        ada.do("replace_host"), cleo.do("replace_host")
        phone.close_sheets()
        phone.sees("All eyes are closed")
        device(server=server).take_over(maestro).sees("will be in the next")


def test_the_home_page_says_whom_each_game_is_with_and_what_it_waits_for(device, server):
    rival, me = vienna_table(server, ["Ada"])
    rival.do("set_turn_limit", seconds=86_400), rival.do("start"), me.do("assign")
    _, (resting, *_) = mafia_table(server)
    resting.do("sit_out", seat=resting.seat)
    host, _ = mafia_table(server, ["Ada"])
    seats = me, resting, host.invite("Ada", rejoin=True)
    held = [{"code": one.code, "token": one.token, "claim": one.claim} for one in seats]
    phone = device().visit()
    phone.page.evaluate("held => localStorage['hinterzimmer.seats'] = held", json.dumps(held))
    phone.visit().sees(
        "Vienna with Maestro", re.compile(r"round 1 · waiting for Maestro · 24\shours")
    )
    phone.sees("Mafia with Maestro, Ben, Cleo and 3 others", "you sit out", "yet to be approved")
    host.do("approve")
    expect(phone.button(re.compile(f"^Mafia with Maestro {host.code}"))).to_be_visible()
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.visit().sees(f"{me.code}: No connection. Check your Wi-Fi")


def test_whoever_has_left_keeps_the_table_and_its_past_games(device, server):
    host, ada = vienna_table(server)
    host.do("start"), play_vienna([host, ada]), host.do("rematch")
    phone = device().take_over(ada)
    phone.tap("Menu", "Leave or end", "Leave the table", "Leave the table")
    phone.sees("You have left the table.")
    phone.visit().sees("you have left")
    phone.tap("Past games", re.compile("Game 1"), "Review")
    phone.sees("The review is for those who have a seat at this table.")
    phone.visit().tap("Take off this list")
    phone.lacks("Your tables")


def test_an_invitation_with_words_after_it_leads_to_the_table(device, server):
    code, phone = server.open_table().code, device()
    phone.visit(f"/t/{code} see you at eight").sees("Maestro invites you")
    phone.visit().type("Got a code?", f"Come to {phone.origin}/t/{code}, at 7/8! Bring wine?")
    phone.tap("Join")
    phone.sees("Maestro invites you")


def test_a_lasting_loss_of_the_connection_brings_advice(device, own_server):
    phone = device(server=own_server)
    phone.page.clock.install()
    phone.take_over(own_server.open_table().invite("Ada")).sees("You have your seat.")
    own_server.stop()
    phone.sees("Reconnecting")
    phone.page.clock.fast_forward(20_000)
    phone.sees("If the laptop has a new address")
    own_server.start()
    phone.lacks("If the laptop has a new address")
