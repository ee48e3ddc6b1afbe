"""Each game, from its link to its final scores, by the marks that outside tests may rely on.

Screenshots are left in build/screenshots.
"""

import json
import random
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import PHONE

SCREENSHOTS = Path("build/screenshots")
# House rules that keep a game short.
GAMES = {
    "pick-a-seal": {"copies": 1},
    "snorkelin": {"rounds": 1, "turn_limit": 5},
    "sound-to-sea": {"hand_size": 12, "pairs_to_end": 7},
}
STUCK = 90  # seconds in which nothing happens
# The table moves on while a tap is on its way.
MISSED = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


def eventually(check):
    """Python may take its time to start in a browser on a busy machine."""
    wait = WebDriverWait(None, STUCK, poll_frequency=0.05, ignored_exceptions=MISSED)
    return wait.until(lambda _: check())


class Phone:
    def __init__(self, driver, address, kind):
        self.driver, self.address, self.on_site = driver, address, kind == "site"
        self.name = f"{driver.name.lower()}-{kind}"

    def open(self, link, **saved):
        self.driver.get(self.address)
        eventually(lambda: self.button("Play"))
        self.driver.execute_script("localStorage.clear()")
        prefix = f"beachdeck{urlsplit(self.address).path}" if self.on_site else "beachdeck"
        for key, value in saved.items():
            script = "localStorage.setItem(...arguments)"
            self.driver.execute_script(script, f"{prefix}.{key}", json.dumps(value))
        self.driver.get("about:blank")
        self.driver.get(self.address + link)
        self.driver.execute_script(_NOTE_FAULTS)

    def button(self, name):
        """In the open dialog, if there is one."""
        return self.driver.execute_script(_BUTTON, name)

    def version(self):
        return int(self.driver.execute_script("return document.body.dataset.version ?? 0"))

    def photograph(self, moment):
        eventually(lambda: self.driver.execute_script(_STILL))
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{moment}.png")
        size = self.driver.execute_script("return [document.body.scrollWidth, innerWidth]")
        assert size == [PHONE[0], PHONE[0]], "The page is wider than the phone."

    def play_to_the_end(self, game):
        """Taps at random. Returns how many taps were on cards."""
        chance, taps = random.Random(1), 0
        version, changed = None, time.monotonic()
        while not (table := eventually(lambda: self.driver.execute_script(_TABLE)))["over"]:
            assert table["faults"] == []
            assert table["dull"] == [], "What can be played must glow."
            if table["version"] != version:
                version, changed = table["version"], time.monotonic()
            if time.monotonic() > changed + STUCK:
                self.photograph(f"{game}-stuck")
                pytest.fail(f"The game is stuck at version {version}.")
            with suppress(*MISSED):
                if table["onward"]:
                    self.photograph(f"{game}-round")
                    table["onward"].click()
                elif table["pieces"]:
                    chance.choice(table["pieces"]).click()
                    taps += 1
                    if taps == 6:
                        self.photograph(game)
                elif table["close"]:  # a late tap has opened a closer look
                    table["close"].click()
                else:
                    time.sleep(0.05)
        return taps


@pytest.fixture(params=["server", "site"])
def phone(request, driver):
    address = request.getfixturevalue(f"{request.param}_address")
    return Phone(driver, address, request.param)


def test_each_cover_fills_the_side_of_its_box(phone):
    phone.open("")
    eventually(lambda: phone.button("Play"))
    assert phone.driver.execute_script("return isSecureContext") is phone.on_site
    covers = eventually(lambda: phone.driver.execute_script(_COVERS))
    phone.photograph("home")
    assert covers == [pytest.approx(1, abs=0.05)] * len(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(phone, game):
    plan = {"level": "normal", "options": GAMES[game]}
    phone.open(f"#play/{game}", pace=0, **{f"plan.{game}": plan})
    eventually(lambda: phone.driver.execute_script("return document.querySelector('dialog[open]')"))
    phone.photograph(f"{game}-set-up")
    phone.button("Play").click()
    assert phone.play_to_the_end(game) > 0
    phone.photograph(f"{game}-scores")
    assert phone.driver.execute_script("return faults") == []


def test_a_site_that_is_left_and_gone_back_to_plays_on(driver, site_address):
    """WebKit freezes a page that is left, and its worker must not keep the database locked."""
    phone = Phone(driver, site_address, "site")
    phone.open("#play/snorkelin")
    driver.execute_script(_NOTE_STOPS)
    eventually(lambda: driver.execute_script("return document.querySelector('dialog[open]')"))
    phone.button("Play").click()
    first = eventually(lambda: driver.execute_script(_TABLE)["pieces"] and phone.version())
    driver.get("about:blank")
    driver.back()
    assert eventually(lambda: driver.execute_script("return sessionStorage.stopped"))

    def moved_on():
        for piece in driver.find_elements("css selector", ".playable")[:1]:
            piece.click()
        return phone.version() > first

    eventually(moved_on)


_NOTE_STOPS = """
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    sessionStorage.stopped = true;
    terminate.call(this);
  };
"""

# WebKit's driver hands over no console.
_NOTE_FAULTS = """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""

_STILL = """
  const passing = (each) => each.effect.getComputedTiming().endTime < 3000;
  return !document.getAnimations().some((each) => each.playState === "running" && passing(each));
"""

_IN_FRONT = """
  const within = document.querySelector("dialog[open]") ?? document;
  const all = (selector) => [...within.querySelectorAll(selector)];
  const button = (name) => all("button").find((each) => each.textContent === name) ?? null;
"""

_BUTTON = _IN_FRONT + "return button(arguments[0]);"

_TABLE = (
    _IN_FRONT
    + """
  const dull = all(".playable").filter((each) => getComputedStyle(each).boxShadow === "none");
  return {
    over: document.querySelector(".results[open]") !== null,
    onward: button("Ready") ?? button("See scores"),
    close: button("Close"),
    version: document.body.dataset.version ?? null,
    pieces: all(".playable, [data-slot][aria-disabled=false]:has(img)"),
    dull: dull.map((each) => each.className),
    faults,
  };
"""
)

_COVERS = """
  const covers = [...document.querySelectorAll("li > img")];
  const share = (cover) => cover.offsetHeight / cover.parentElement.clientHeight;
  return covers.every((cover) => cover.complete) && covers.map(share);
"""
