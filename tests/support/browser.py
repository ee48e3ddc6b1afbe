"""A real server and a real browser, for the page's tests and the screenshot script."""

import json
import os
import shutil
import time
from contextlib import closing, contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import beachdeck
from tests.support.server import PATIENCE

PHONE = (360, 640)
SIDEWAYS = (640, 360)
TABLET = (820, 1180)
DESKTOP = (1366, 768)

# The first draws no toolbar for each device, and so takes half the CPU of the others.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)

expect.set_options(timeout=PATIENCE * 1000)


def chromium_path():
    """The browser named by BEACHDECK_BROWSER, else one on PATH, else None for Playwright's own."""
    on_path = filter(None, map(shutil.which, BROWSERS))
    return os.environ.get("BEACHDECK_BROWSER") or next(on_path, None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch
        browser = launch(executable_path=chromium_path(), args=["--disable-quic"])
        yield browser
        browser.close()


class Device:
    """One person's browser, with its own storage. `faults` lists whatever went wrong in it."""

    def __init__(
        self,
        browser,
        server,
        *,
        size=PHONE,
        theme="light",
        language="en",
        motion=False,
        touch=False,
    ):
        self.server = server
        self.faults = []
        self.code = None
        self.state = None  # the server's latest, with only the new part of the log
        self._excused = []
        self.may_throw = ()  # how the uncaught errors begin that a test causes on purpose
        self.context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            locale=language,
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("console", self._on_console)
        self.context.on("weberror", self._on_uncaught)
        self.context.on("request", self._on_request)
        self.page = self.context.new_page()
        self.page.on("websocket", lambda ws: ws.on("framereceived", self._on_frame))

    def host(self, game, seats=("human", "easy"), *, name="Ana", start=True, **fields):
        """Open a table. `fields` are POST /api/tables's: options, settings, mode, names, deck."""
        body = {"game": game, "name": name, "seats": list(seats), "start": start, **fields}
        return self._sit(self.server.post("/api/tables", **body))

    def join(self, code, name):
        return self._sit(self.server.post(f"/api/tables/{code}/join", name=name))

    def watch(self, code):
        self.code, self.state = code, None
        self.page.goto(f"/t/{code}")
        self.until(lambda state: True)
        return self

    def until(self, wanted):
        """Wait for a state that `wanted` accepts, and for the page to show it. Returns it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            state = self.state
            if state and wanted(state) and self._shown() >= state["version"]:
                return state
            assert not self.faults, self.faults
            assert time.monotonic() < deadline, f"Still waiting, at {self.state}"
            self.page.wait_for_timeout(15)

    def play_until(self, wanted=lambda state: state["over"], choose=None):
        """Play this seat from a second connection up to a wanted state, by default as a bot."""
        with closing(self.server.connect(self.code, self.token)) as twin:
            setup = twin.table["setup"]
            game = beachdeck.new_game(setup["game"], setup["players"], options=setup["options"])
            choose = choose or beachdeck.make_bot("normal", game.setup, seed=1).choose
            answered = None
            while not wanted(state := twin.state):
                assert not state["over"], "The game ended first."
                if state["at"] != answered and state["phase"] == "pause":
                    answered = state["at"]
                    twin.send("ready")
                elif state["at"] != answered and state["moves"]:
                    answered = state["at"]
                    view = {**state["view"], "log": twin.log}
                    move = state["moves"][0] if len(state["moves"]) == 1 else choose(view)
                    twin.send("move", move=move, at=answered)
                if twin.receive()["type"] == "refused":  # a race was lost
                    answered = None
        return self.until(lambda shown: shown["version"] >= state["version"])

    @property
    def token(self):
        ticket = self.page.evaluate(f"localStorage['beachdeck.table.{self.code}']")
        return json.loads(ticket)["token"]

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options)

    def more(self, name):
        """Something under More, beside the final scores."""
        fold = self.page.locator(".look-back details")
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
        return fold.get_by_text(name)

    def excuse(self, text):
        """Let console errors that hold this text pass, where a test causes them on purpose."""
        self._excused.append(text)

    def stop_time(self):
        """The page's timers then run only when the test says."""
        cancel_real_timers = self.page.evaluate_handle(_CANCEL_TIMERS)
        self.page.clock.set_fixed_time(0)
        self.page.clock.pause_at(0)
        # The page can no longer cancel them itself, and one would take it offline.
        cancel_real_timers.evaluate("cancel => cancel()")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def check_axe(self):
        """axe finds nothing on this screen, in either theme."""
        self.page.evaluate(_HIDE_MOTION)
        theme = self.page.evaluate("document.documentElement.dataset.theme")
        for each in ("dark" if theme == "light" else "light", theme):
            self.page.evaluate("theme => document.documentElement.dataset.theme = theme", each)
            found = Axe().run(self.page, options={"preload": False, "resultTypes": ["violations"]})
            assert not found.violations_count, f"{each}: {found.generate_report()}"

    def check_fit(self):
        """Nothing scrolls sideways, and each control is big enough to tap."""
        misfits = self.page.evaluate(_MISFITS)
        assert misfits == [], misfits

    def close(self):
        self.context.close()

    def _sit(self, seated):
        self.page.goto("/healthz")
        saved = json.dumps({"token": seated["token"]})
        key = f"beachdeck.table.{seated['code']}"
        self.page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
        return self.watch(seated["code"])

    def _shown(self):
        return int(self.page.evaluate("document.body.dataset.version ?? -1"))

    def _on_frame(self, frame):
        message = json.loads(frame)
        if message["type"] == "state":
            self.state = {**(self.state or {}), **message}

    def _on_console(self, message):
        # Chromium reports a breach of the content security policy as a console error.
        text = f"{message.text} {message.location['url']}"
        excused = ["/favicon.ico", *self._excused]
        if message.type == "error" and not any(part in text for part in excused):
            self.faults.append(text)

    def _on_uncaught(self, event):
        if not event.error.stack.startswith(self.may_throw):
            self.faults.append(event.error.stack)

    def _on_request(self, request):
        if not request.url.startswith((f"{self.server.url}/", "blob:", "data:")):
            self.faults.append(f"A request to another host: {request.url}")


_CANCEL_TIMERS = """() => {
  const [set, clear] = [setTimeout, clearTimeout];
  return () => {
    for (let id = set(() => {}); id > 0; id--) clear(id);
  };
}"""

# Moments fade in and out, so their contrast would depend on the instant that axe looks.
_HIDE_MOTION = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".motion-layer, .seals-frost { display: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""

_MISFITS = """() => {
  const found = [];
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  for (const control of document.querySelectorAll("button, a[href], select, input, summary")) {
    const target = control.closest("label") ?? control;
    if (!target.checkVisibility() || target.closest("[inert], .unseen")) continue;
    if (target.offsetWidth < 44 || target.offsetHeight < 44) {
      found.push([target.offsetWidth, target.offsetHeight, target.outerHTML.slice(0, 120)]);
    }
  }
  return found;
}"""
