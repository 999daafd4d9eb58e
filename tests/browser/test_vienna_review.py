"""The review and the second try, through the real UI."""

import re

from playwright.sync_api import expect

from tests.browser.vienna_player import Player, shorten_review
from tests.finishing import play_vienna


def test_a_costly_turn_is_tried_again_compared_solved_and_played_on(device, server):
    host, [ada] = server.party(1, "vienna", pace="fast")
    first, second, *_ = ada.offered("assign")
    ada.send(first).raise_for_status(), ada.send(second).raise_for_status()
    play_vienna([host, ada], lambda moves: moves[-1])
    steps, real = ada.read("/replay"), ada.read("/games/1")
    own = [n for n, step in enumerate(steps) if step["seat"] == ada.seat and not step["forced"]]
    assert (steps[own[0]]["move"], steps[own[1]]["public"]["step"]) == (second, "action")
    verdicts = {}
    for position in (n for n in reversed(own) if steps[n]["public"]["step"] == "action"):
        if len(verdicts) < 2 and (advice := ada.read(f"/replay/{position}"))["cost"]:
            verdicts[position] = advice
    last = verdicts[max(verdicts)]

    phone = device().take_over(ada)
    asked, cards = shorten_review(phone, verdicts.get), phone.page.locator(".blunder")
    phone.tap("Review")
    phone.sees(f"{len(own)}\u00a0decisions checked", "To work on")
    expect(cards).to_contain_text(
        [
            f"Round {steps[n]['public']['round']}about {int(verdicts[n]['cost'] + 0.5)}\u00a0point"
            for n in sorted(verdicts)
        ]
    )
    phone.lacks("Better:"), phone.inspect("vienna-phone-review")

    def make(move):
        if move["type"] == "visit":
            phone.click(phone.page.locator(f'[data-stop="building {move["building"]}"]'))
        else:
            phone.click(phone.page.locator(".tokens button").last)
        phone.click(player.main)
        expect(player.main).to_have_text("End the turn")

    player = Player(phone)
    phone.click(cards.last.get_by_role("button", name="Try again"))
    make(steps[max(verdicts)]["move"])
    expect(phone.button("Hint")).to_have_count(0)
    phone.tap("Undo")
    make(steps[max(verdicts)]["move"])
    phone.page.reload()
    phone.tap("End the turn")
    phone.sees("Your try costs about"), phone.lacks("Better:"), phone.inspect("vienna-second-try")

    host.do("rematch"), host.do("start")
    phone.sees("The current game is waiting for you.")
    running = ada.frame
    phone.tap("Try again")
    make(last["move"])
    phone.tap("End the turn")
    phone.sees(re.compile("master’s move"), "The move in the game cost about")
    phone.tap("Play on")
    expect(phone.page.locator(".verdict")).to_have_count(0)
    phone.page.go_back()
    phone.click(cards.first.get_by_role("button", name="Try again"))
    phone.sees("A new try ends that game")
    phone.tap("Cancel", "Play on")
    while player.asked():
        player.decide()
    phone.sees(f"In the real game it was {real['result']['scores'][str(ada.seat)]}\u00a0point")

    phone.page.go_back()
    phone.click(cards.last.get_by_role("button", name="Solution"))
    expect(cards.last).to_contain_text("Better:")
    expect(phone.button("Play on")).to_have_count(0)
    expect(phone.page.locator(".scores .round")).to_have_text(
        re.compile(f"Round {steps[max(verdicts)]['public']['round']}$|Final round")
    )
    assert (asked, ada.frame, ada.read("/games/1")) == (own, running, real)
    phone.tap("Scoring", "Log")
    expect(phone.page.locator(".log li")).to_have_count(len(ada.read("/log?game=1")))
