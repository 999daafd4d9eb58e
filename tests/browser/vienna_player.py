"""Somebody who plays Vienna by what the screen shows, and by nothing else."""

import json
import re
from statistics import median

from playwright.sync_api import expect

COUNT_TAPS = """() => {
  window.taps = {};
  addEventListener("click", () => {
    const round = document.querySelector(".round").textContent;
    taps[round] = (taps[round] ?? 0) + 1;
  }, true);
}"""


def shorten_review(device, judge=lambda position: None):
    """Judging a whole game takes a minute, so `judge` answers in the coach's place. It gets each
    position and may ask the real one. Returns the positions that the page has asked about."""
    asked = []

    def answer(route):
        asked.append(int(re.search(r"/replay/(\d+)", route.request.url)[1]))
        route.fulfill(body=json.dumps(judge(asked[-1])))

    device.page.route(re.compile(r"/replay/\d+\?"), answer)
    return asked


class Player:
    def __init__(self, device):
        self.device, self.page = device, device.page
        self.main = self.page.locator(".dock .main")
        self.cards = self.page.locator(".hand button")
        self.reachable = self.page.locator(".building[data-open=true]")
        self.answered = ""

    def asked(self):
        """Wait for the next decision and name its step, or None once the game is over."""
        fresh = f'.task:not([data-topic=waiting], [data-moment="{self.answered}"])'
        self.step, self.moment = self.watch_for(fresh)
        return self.step

    def watch_for(self, selector):
        """A locator would look only every half second, and a game has a hundred such waits."""
        look = """selector => {
          const found = document.querySelector(selector)?.dataset;
          return found && [found.topic, found.moment];
        }"""
        return self.page.wait_for_function(look, arg=selector, polling=25).json_value()

    def confirm(self):
        if self.step == "drawer":
            self.device.click(self.page.locator(".task .option").first)
        else:
            self.watch_for(".dock .main:enabled[aria-disabled=false]")
            self.device.click(self.main)
        if self.step == "purchase":
            self.device.tap(re.compile("^Buy: "))
        self.answered = self.moment

    def pick(self):
        if self.step == "cards":
            for card in range(2 if self.cards.count() == 3 else 3):
                self.device.click(self.cards.nth(card))
        elif self.step == "action":
            self.pick_action()
        elif self.step != "drawer" and self.page.locator(".dock .main:disabled").count():
            self.device.click(self.page.locator(".task .option", has_not_text="Buy nothing").first)

    def pick_action(self):
        if self.reachable.count():
            self.device.click(self.reachable.first)
        else:
            self.device.click(self.page.locator(".tokens button").first)

    def decide(self):
        self.pick()
        self.confirm()

    def play_until(self, step):
        while self.asked() != step:
            self.decide()

    def play_out(self, name, look=lambda: None):
        """Play to the end, and inspect each step the first time. Returns the steps met."""
        met = set()
        while step := self.asked():
            self.pick()
            look()
            if step not in met:
                self.device.inspect(f"{name}-{step}")
                met.add(step)
            self.confirm()
        return met

    def count_taps(self):
        self.page.evaluate(COUNT_TAPS)

    def taps_a_round(self):
        return median(self.page.evaluate("Object.values(taps)"))

    def totals(self):
        totals = self.page.get_by_role("row", name=re.compile("^(Total|Summe)")).get_by_role("cell")
        expect(totals.first).to_be_visible()
        return [int(total) for total in totals.all_inner_texts()]
