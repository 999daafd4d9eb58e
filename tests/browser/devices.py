"""Phones and laptops, as people would use them."""

import io
import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.serving import Seat, eventually

# Not localhost, which would hide that plain HTTP on a LAN is no secure context.
HOST = "hinterzimmer.test"
OTHER_HOST = "elsewhere.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TV = {"viewport": {"width": 1280, "height": 720}}
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=15_000)

# The page ignores a tap on what has only just appeared or moved. Instead of waiting as a person
# would, a device dates its taps a second later, unless `window.hasty` is set.
PATIENCE = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() { return window.hasty ? get.call(this) : performance.now() + 1000; },
  });
}"""

# A page that has been tapped renders sound, if only silence. In large pieces that costs less CPU.
LATE_SOUND = """window.AudioContext = class extends AudioContext {
  constructor(options) { super({ ...options, latencyHint: 0.2 }); }
}"""

# Notes each new text in a live region that no sheet silences.
EARS = """window.announced = [];
new MutationObserver((changes) => {
  const front = [document.body, ...document.querySelectorAll("dialog[open]")].pop();
  const added = changes.flatMap((change) =>
    change.type === "characterData" ? [change.target] : [...change.addedNodes]);
  for (const node of added) {
    const region = (node.closest ? node : node.parentElement)
      ?.closest("[aria-live], [role=alert], [role=status], [role=log]");
    // Only an alert speaks when it appears together with its text.
    const speaks = region && (region !== node || region.role === "alert");
    if (speaks && front.contains(region) && node.textContent)
      announced.push(...node.textContent.split("\\n"));
  }
}).observe(document, { subtree: true, childList: true, characterData: true })"""

# Vienna's introduction has been read, so it does not open by itself.
KNOWS_VIENNA = """if (location.origin !== "null")
  localStorage["hinterzimmer.vienna.told"] ??= '["goal", "fullGoal", "purchases", "paydays"]'"""

# Lets a test kill the page's socket without closing it.
KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.socket = this; }
}"""

# The page returns from a lock.
WAKE = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"

FLAWS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const flaws = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    flaws.push("the page scrolls sideways");
  for (const target of document.querySelectorAll("button, a, input")) {
    const { offsetWidth: width, offsetHeight: height } = target;
    if (width && Math.min(width, height) < 44) flaws.push(`too small: ${target.outerHTML}`);
  }
  const raw = document.body.innerText.match(/\\b(undefined|null|NaN|\\[object)\\b|\\{name\\}/);
  return raw ? [...flaws, `raw text: ${raw[0]}`] : flaws;
}"""


def launch(playwright, *arguments, program="chromium-headless-shell", headless=True):
    """The shell takes a third less CPU than the whole browser, but cannot install an app."""
    ours = "".join(f"MAP {name} 127.0.0.1, " for name in (HOST, OTHER_HOST, "localhost"))
    rules = f"--host-resolver-rules={ours}MAP * ~NOTFOUND"
    # Repainting only part of a tile smooths edges differently, and tests compare pixels.
    arguments = [rules, "--disable-partial-raster", *arguments]
    found = shutil.which(program) or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=found, args=arguments, headless=headless)


class Device:
    def __init__(self, context, server, newcomer=False):
        self.context, self.server = context, server
        self.origin = f"http://{HOST}:{server.port}"
        self.errors = []
        self.page = context.new_page()
        self.page.add_init_script(PATIENCE)
        self.page.add_init_script(EARS)
        self.page.add_init_script(LATE_SOUND)
        if not newcomer:
            self.page.add_init_script(KNOWS_VIENNA)
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note_blocked)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visit(self, path="/"):
        self.page.goto(self.origin + path)
        return self

    def join(self, url, name):
        """Open the link of a scanned code, and take a seat."""
        self.page.goto(url)
        self.type("Your name", name)
        self.tap("Take a seat")
        self.sees("You have your seat.")
        return self

    def take_over(self, seat):
        """Open the table as a browser that already holds this seat."""
        held = json.dumps(json.dumps([{"code": seat.code, "token": seat.token}]))
        here = f"location.origin === '{self.origin}'"
        self.context.add_init_script(f"if ({here}) localStorage['hinterzimmer.seats'] ??= {held}")
        return self.visit(f"/t/{seat.code}")

    @property
    def code(self):
        self.page.wait_for_url("**/t/*")
        return re.search(r"/t/(\w+)", self.page.url)[1]

    @property
    def seat(self):
        """The seat that this browser has used last, to play it over HTTP."""
        held = self.page.evaluate("JSON.parse(localStorage['hinterzimmer.seats'])[0]")
        seat = Seat(self.server, held["code"], held)
        seat.seat = seat.read("?glance=1")["seat"]
        return seat

    @property
    def front(self):
        """The topmost sheet, or else the page."""
        return self.page.locator("body, dialog[open]").last

    def button(self, name):
        return self.front.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.click(self.button(name))

    def click(self, control):
        """Every tap goes through here, so that a test can make it a clumsy one."""
        control.click()

    def type(self, label, text):
        self.front.get_by_label(label, exact=True).fill(text)

    def choose(self, group, choice):
        fieldset = self.front.get_by_role("group", name=group)
        button = fieldset.get_by_role("button", name=choice, exact=isinstance(choice, str))
        self.click(button)
        expect(button).to_have_attribute("aria-pressed", "true")

    def switch(self, name, on):
        switch = self.front.get_by_role("switch", name=name)
        self.click(switch)
        expect(switch).to_be_checked(checked=on)

    def close_sheets(self):
        while (sheets := self.page.locator("dialog[open]")).count():
            self.click(sheets.last.locator("header button").first)

    def written(self, text):
        """Where the page has this text, apart from what it announces."""
        return self.page.get_by_text(text).and_(self.page.locator(":not(.announcer > *)"))

    def sees(self, *texts):
        for text in texts:
            expect(self.written(text).filter(visible=True).first).to_be_visible()

    def lacks(self, text):
        expect(self.written(text)).to_have_count(0)

    @property
    def heard(self):
        """All that a screen reader would have said unasked, since the page was loaded."""
        return self.page.evaluate("window.announced")

    @contextmanager
    def holding(self, name):
        """Keep a finger on a button, and give what it shows."""
        self.button(re.compile(name)).hover()
        self.page.mouse.down()
        yield self.page.locator(".veil")
        self.page.mouse.up()

    def scan(self):
        """What another phone's camera would read off this screen."""
        self.front.get_by_role("img", name=re.compile("QR")).evaluate(
            "image => { image.scrollIntoView({ block: 'center' }); return image.decode(); }"
        )
        [code] = eventually(
            lambda: zxingcpp.read_barcodes(Image.open(io.BytesIO(self.page.screenshot()))), 10
        )
        return code.text

    def inspect(self, name):
        """Check this screen for flaws. With SCREENSHOTS set to a folder, keep its picture there."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        flaws = self.page.evaluate(FLAWS)
        assert not flaws, f"{name}: {flaws}"
