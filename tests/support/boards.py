"""Plays a turn game's board as a person would: by tapping, or with the keyboard."""

import json
import math
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, TABLET

INSTANT = {"pace": 0, "window": 1}
DOUBLE_TAP = 0.4  # seconds; the board drops a second tap on one place that comes sooner


def rows(*cards):
    """A deck, from (name, kind, points, count)."""
    return [
        {
            "id": name.lower().replace(" ", "-"),
            "name": name,
            "kind": kind,
            "points": points,
            "count": count,
        }
        for name, kind, points, count in cards
    ]


def idly(view):
    return "pass" if "pass" in view["moves"] else view["moves"][0]


class Player:
    def __init__(self, device):
        self.device = device
        self.page = device.page
        self.board = device.page.locator("#board")
        self._last_tap = (-99, -99), 0.0
        self.page.evaluate(_COUNT_MOVES)

    @property
    def view(self):
        return self.device.state["view"]

    def button(self, name):
        return self.board.get_by_role("button", name=name).first

    def wait_for_turn(self):
        """Until there is a move to make or the game is over, readying after each round.

        A window on a clock is left to close by itself, since a slow machine might miss it.
        """
        while True:
            state = self.device.until(
                lambda s: s["phase"] != "playing" or (s["moves"] and not s["clock"])
            )
            if state["phase"] != "pause":
                return state
            self.device.button("Ready").press("Enter")
            self.device.until(lambda s: s["phase"] != "pause")

    def tap(self, target, count=1):
        box = target.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        where, when = self._last_tap
        if math.dist(point, where) < 30:
            time.sleep(max(when + DOUBLE_TAP - time.monotonic(), 0))
        self.page.mouse.click(*point, click_count=count)
        self._last_tap = point, time.monotonic()

    def move(self, step):
        """Repeats `step`, a tap or a key, until the server has taken a move."""
        before = self.device.state
        for _ in range(3):
            sent = self.moves_sent()
            step()
            if self.moves_sent() > sent:
                return self.device.until(lambda s: s["version"] > before["version"])
        raise AssertionError(f"Nothing was played, of {before['moves']}")

    def tap_first(self, selector=".playable"):
        return self.move(lambda: self.tap(self.board.locator(selector).first))

    def follow_lesson(self, until=lambda state: False):
        """Taps where the arrow points."""
        while not (state := self.wait_for_turn())["over"] and not until(state):
            self.tap_first(".pointed")
        return state

    def replay_lesson(self):
        """Finishes the lesson off the page, and opens its replay at the deal."""
        self.device.play_until()
        self.device.more("Step through").click()
        self.page.wait_for_url("**/replay*")

    def tab_in(self):
        """Tabs from the top of the page to the first thing that can be played."""
        self.wait_for_turn()
        for _ in range(20):
            self.page.keyboard.press("Tab")
            if self.board.locator(".playable:focus").count():
                return
        raise AssertionError("Tab never reached a move.")

    def press_enter(self):
        focused = self.board.locator(":focus")
        expect(focused).to_contain_class("playable")
        self.page.keyboard.press("Enter")

    def check_fit(self):
        """At every size the whole table shows, and each button can be tapped."""
        for size in (SIDEWAYS, TABLET, DESKTOP, PHONE):
            self.device.resize(size)
            assert self.page.evaluate(_MISFITS) == [], size

    def events(self):
        """The type and seat of each event so far."""
        with self._twin() as twin:
            return [(event["type"], event.get("seat")) for event in twin.log]

    def cause_update(self):
        """Has the server send a new state in which nothing was played."""
        before = self.device.state["version"]
        with self._twin() as twin:
            twin.send("configure", settings={"window": 2})
            self.device.until(lambda state: state["version"] > before)

    def _twin(self):
        code = self.device.code
        ticket = json.loads(self.page.evaluate(f"localStorage['beachdeck.table.{code}']"))
        return closing(self.device.server.connect(code, ticket["token"]))

    def moves_sent(self):
        return self.page.evaluate("movesSent")


_COUNT_MOVES = """() => {
  const send = WebSocket.prototype.send;
  window.movesSent = 0;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "move") window.movesSent += 1;
    send.call(this, text);
  };
}"""

_MISFITS = """() => {
  const found = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("scrolls");
  const board = document.querySelector("#board");
  const edge = board.getBoundingClientRect();
  for (const thing of board.querySelectorAll("button, .card, .mat")) {
    if (!thing.checkVisibility({ visibilityProperty: true }) || thing.closest("[inert]")) continue;
    const box = thing.getBoundingClientRect();
    const name = thing.outerHTML.slice(0, 140);
    const aside = Math.max(edge.left - box.left, box.right - edge.right);
    const beyond = Math.max(edge.top - box.top, box.bottom - edge.bottom);
    if (Math.max(aside, beyond) > 1) found.push(`off the board: ${name}`);
    if (!thing.matches("button")) continue;
    if (thing.offsetWidth < 44 || thing.offsetHeight < 44) found.push(`small: ${name}`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const reached = (by) => thing.contains(document.elementFromPoint(x + by, y + by));
    if (![-18, 18].every(reached)) found.push(`covered: ${name}`);
  }
  return found;
}"""
