"""Screens that have to follow the table: its house rules, its number and its phase."""

import re

from playwright.sync_api import expect

from tests.serving import NAMES


def until(phase, host):
    while host.phase != phase:
        host.do("next")


def test_the_daily_question_can_end_missions_until_a_lobby_switches_them_on(device, server):
    maestro, [ada, *_] = server.party()
    maestro.do("assign", target=ada.seat, role="mafioso"), until("night", maestro)
    maestro.do("mission", target=ada.seat, task="Cough", stake="silence")
    maestro.do("kill", target=None), until("day", maestro)
    desk, phone = device().take_over(maestro), device().take_over(ada)
    desk.tap("Open the tribunal", "We play without Missioni")
    desk.inspect("without-missions")
    desk.tap("Switch them off")
    expect(desk.page.locator("dialog[open]")).to_have_count(0)
    desk.tap("Open the tribunal")
    phone.sees("Who is to be banished")
    with phone.holding("Pouch") as pouch:
        expect(pouch).to_contain_text("Mafioso")
        expect(pouch).not_to_contain_text("Missione")
    until("night", maestro)
    desk.sees("close your eyes"), desk.lacks("Missione")
    maestro.do("abandon")
    desk.tap("More", "House rules")
    desk.switch("Missioni", True)


def test_many_roles_follow_the_number_of_guests_until_the_host_picks_roles(device, server):
    maestro = server.open_table()
    desk = device().take_over(maestro)
    desk.choose("The cast", "Many roles")
    desk.sees("Portinaia"), desk.lacks("Talpa")
    for name in NAMES[:8]:
        maestro.invite(name)
    desk.sees("Talpa")
    expect(desk.button("Many roles")).to_have_attribute("aria-pressed", "true")
    desk.tap(re.compile("Choose the roles"))
    desk.switch("Dottore", False)
    maestro.invite("Zoë")
    assert maestro.frame["table"]["options"]["roles"] == ["portinaia", "padrino", "talpa"]


def test_an_open_introduction_goes_back_to_the_night_when_the_app_is_made_to_lead(device, server):
    host = server.open_table()
    phone = device().take_over(host.invite("Ada"))
    phone.tap("The game in a minute", "Next picture", "Next picture")
    phone.sees("All close their eyes")
    phone.tap("Next picture")
    host.do("set_options", options={"narrator": True})
    phone.sees("Everyone taps a name"), phone.lacks("z z z")


def test_the_maestro_is_told_to_pass_the_phone_after_a_dispatch(device, server):
    maestro = server.open_table()
    for name in NAMES[:5]:
        maestro.invite(name)
    maestro.do("add_guest", name="Nonna"), maestro.do("start"), until("night", maestro)
    maestro.do("kill", target=None), until("day", maestro)
    desk = device().take_over(maestro)
    desk.sees("Palermo has the floor"), desk.lacks("pass yours")
    desk.tap("Depesche", "Send trivia only")
    desk.sees("pass yours to Nonna")
    desk.inspect("pass-the-phone")


def test_a_bet_sheet_outlasts_the_day_but_not_the_sentence(device, server):
    maestro, [ada, *_] = server.party()
    maestro.do("assign", target=ada.seat, role="amico"), until("night", maestro)
    maestro.do("kill", target=ada.seat), until("day", maestro)
    phone = device().take_over(ada)
    sheet = phone.page.locator("dialog[open]")
    phone.click(phone.page.locator(".scene > .button"))
    maestro.do("next")
    expect(phone.page.locator(".scene.tribunal")).to_be_attached()
    expect(sheet).to_contain_text("Ben")
    until("night", maestro), maestro.do("kill", target=None), until("day", maestro)
    phone.sees("Day 2")
    expect(sheet).to_have_count(0)


def test_a_narrated_morning_and_its_tied_quiz_in_the_saved_chronicle(device, server):
    host, guests = server.party(narrator=True, minigames=True)
    until("morning", host)
    phone = device().take_over(guests[0])
    phone.sees("look into your pouch now")
    phone.inspect("narrated-morning")
    host.do("next")
    for guest in guests[:2]:
        guest.do("guess", text="7")
    until("tribunal", host)
    players = [host, *guests]
    mafioso = next(one for one in players if one.frame["private"]["role"] == "mafioso")
    next(one for one in players if one is not mafioso).do("vote", target=mafioso.seat)
    until("over", host)
    with phone.page.expect_download() as saving:
        phone.tap("Save")
    saved = saving.value.path().read_text("utf-8")
    assert saved.count(" · wins\n") == len(players) - 1
    assert re.search(r"The prize: \w+\.\n  It is a tie between .* The lot decides\.", saved)
