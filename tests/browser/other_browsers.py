"""Join, hold the pouch, vote and take a turn of Vienna in Firefox and in WebKit.

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and is not part of CI:

    xvfb-run uv run --with marionette-driver --with selenium python -m tests.browser.other_browsers

With SCREENSHOTS set to a folder, it keeps pictures there.
"""

import os
import shutil
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.serving import NAMES, Server, eventually

FIND = """
const [selector, words] = arguments;
const found = [...document.querySelectorAll(selector)].find(
  (one) => one.textContent.includes(words) && one.ariaDisabled !== "true" && !one.disabled);
found?.scrollIntoView({ block: "center" });
return found;
"""


class Firefox:
    def __init__(self):
        # Marionette deletes whatever lies at its log's path, so that must be a folder of our own.
        self.logs = TemporaryDirectory()
        self.driver = Marionette(bin=shutil.which("firefox-esr"), gecko_log=self.logs.name)
        self.version = self.driver.start_session()["browserVersion"]
        self.driver.set_window_rect(width=450, height=850)
        self.visit = self.driver.navigate

    def find(self, selector, words=""):
        return self.driver.execute_script(FIND, [selector, words])

    def press(self, element):
        pointer = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        pointer.pointer_move(0, 0, origin=element).pointer_down().perform()

    def release(self):
        self.driver.actions.release()

    def picture(self):
        return b64decode(self.driver.screenshot(full=False))

    def close(self):
        self.driver.cleanup()
        self.logs.cleanup()


class WebKit:
    def __init__(self):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        self.driver = webdriver.WebKitGTK(options, service)
        self.version = self.driver.capabilities["browserVersion"]
        self.driver.set_window_size(450, 850)
        self.visit, self.picture = self.driver.get, self.driver.get_screenshot_as_png
        self.close = self.driver.quit

    def find(self, selector, words=""):
        return self.driver.execute_script(FIND, selector, words)

    def press(self, element):
        # By its coordinates, because this driver cannot aim at a part of an SVG.
        box = self.driver.execute_script("return arguments[0].getBoundingClientRect()", element)
        chain = webdriver.ActionChains(self.driver)
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        chain.w3c_actions.pointer_action.move_to_location(*middle).pointer_down()
        chain.perform()

    def release(self):
        webdriver.ActionChains(self.driver).release().perform()


class Guest:
    def __init__(self, browser):
        self.browser = browser

    def sees(self, selector, words=""):
        return eventually(lambda: self.browser.find(selector, words))

    @contextmanager
    def holding(self, selector, words=""):
        self.browser.press(self.sees(selector, words))
        yield
        self.browser.release()

    def tap(self, selector, words=""):
        self.sees(selector, words)
        time.sleep(0.5)  # a control that has only just appeared takes no tap
        with self.holding(selector, words):
            pass

    def join(self, host):
        self.browser.visit(f"{host.server.url}/t/{host.code}")
        self.sees("input").clear()
        self.sees("input").send_keys("Zoë")
        self.tap("button", "Take a seat")
        self.sees("p", "You have your seat.")

    def keep(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            time.sleep(1)  # until it has been painted
            path = Path(folder, f"{type(self.browser).__name__}-{name}.png")
            path.write_bytes(self.browser.picture())


def mafia(guest, server):
    maestro = server.open_table()
    guest.join(maestro)
    for name in NAMES[:5]:
        maestro.invite(name)
    maestro.do("start"), maestro.do("assign", target=1, role="carabiniere"), maestro.do("next")
    guest.sees("h1", "Your role")
    with guest.holding(".pouch"):
        guest.sees(".card", "Carabiniere")
        guest.keep("pouch")
    eventually(lambda: not guest.browser.find(".card"))
    maestro.do("next"), maestro.do("kill", target=None), maestro.do("next")
    guest.sees(".newspaper")
    guest.keep("newspaper")
    maestro.do("next"), maestro.do("next")
    guest.tap("button", "Ada")
    guest.sees(".stamp", "Vote cast")
    guest.keep("ballot")
    assert maestro.frame["private"]["totals"] == [{"seat": 2, "votes": 1}]


def vienna(guest, server):
    host = server.open_table("vienna")
    guest.join(host)
    host.do("start"), host.do("leave")  # a bot plays for the host
    guest.tap(".minute button", "Got it")
    guest.tap(".hand > :nth-child(1)")
    guest.tap(".hand > :nth-child(2)")
    guest.keep("cards")
    guest.tap(".dock .main")
    guest.tap(".building[data-open=true]")
    guest.sees(".prospect")
    guest.keep("map")
    guest.tap(".dock .main", "Send an agent")
    guest.tap(".dock .main", "End")
    eventually(lambda: host.frame["public"]["round"] == 2)
    assert host.frame["public"]["desks"][1]["agents"]


def main():
    with TemporaryDirectory() as data, Server(data) as server:
        for kind in (Firefox, WebKit):
            with closing(kind()) as browser:
                mafia(Guest(browser), server)
                vienna(Guest(browser), server)
                print(f"{kind.__name__} {browser.version}: joined, held, voted and took a turn")


if __name__ == "__main__":
    main()
