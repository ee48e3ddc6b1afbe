"""People in different homes, who open one site and play together."""

import json
import os
import signal
import time
from contextlib import ExitStack, contextmanager, suppress

from playwright.sync_api import sync_playwright

import beachdeck
from tests.support.browser import chromium_path
from tests.support.network import homes
from tests.support.site import FileHost, SiteDevice

# Python's start, or finding a host again, on a busy machine. Only a failing test waits this long.
PATIENCE = 90
# Each home has the site at the same loopback address, which is a secure context as HTTPS would be.
PORT = 8000

# Keeps the latest state that the page's own line has had, and that `line`.
_LISTEN = """
const parse = JSON.parse;
JSON.parse = (text) => {
  const message = parse(text);
  const old = window.tableState ?? { log: [], refusals: 0, lines: 0 };
  if (message?.type === "refused") old.refusals += 1;
  if (message?.type === "state") {
    const log = [...old.log.slice(0, message.log_from), ...(message.view?.log ?? [])];
    if (window.greeted !== window.line) old.lines += 1; // what was said on the last may be lost
    window.greeted = window.line;
    window.tableState = { ...old, ...parse(text), log };
  }
  return message;
};
window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) {
    connections.push(super(config));
  }
};
const assign = Object.assign;
Object.assign = (target, ...sources) => {
  const { connect, tokenFor } = sources[0] ?? {};
  if (tokenFor) sources.push({ connect: (code) => (window.line = connect(code)) });
  return assign(target, ...sources);
};
"""


class Friend(SiteDevice):
    def __init__(self, home, **options):
        super().__init__(home.browser, home.files, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_LISTEN)
        self.excuse("WebSocket connection to")  # a relay that is down
        self.fetched, self.sockets, self.told_relays = [], [], []
        self.context.on("request", lambda request: self.fetched.append(request.url))
        self.page.on("websocket", self._on_socket)

    def invite(self, game, name):
        """Returns the link. With no game, it is the one whose set-up is open."""
        if game:
            self.page.goto(f"{self.server.url}/#play/{game}")
        self.button("With friends").click()
        self.page.get_by_label("Your name").fill(name)
        self.button("Open a table").click()
        return self.page.locator("[data-invitation]").get_attribute("data-invitation")

    def accept(self, link, name):
        """With no link, the one that is open."""
        if link:
            self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()
        self.sees("Invite your friends")
        return self

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def until(self, wanted):
        """Wait for a state that the JavaScript `wanted` accepts as `state`. Returns it."""
        self.page.wait_for_function(f"() => ((state) => state && ({wanted}))(window.tableState)")
        return self.state

    @contextmanager
    def reconnecting(self):
        """Afterwards, waits for the page to have had a state on a new line."""
        self.page.evaluate("() => void (window.lost = line)")
        yield
        self.page.wait_for_function("() => greeted !== lost")

    def say(self, type, **fields):
        self.page.evaluate("text => line.send(text)", json.dumps({"type": type, **fields}))

    def _on_frame(self, frame):
        pass

    def _on_socket(self, socket):
        self.sockets.append(socket.url)
        socket.on("framesent", lambda frame: self.told_relays.append(frame))


def connections(pages, wanted):
    """Waits until `wanted` accepts how many each page has, since a slow device reconnects."""
    script = "connections.filter((each) => each.connectionState === 'connected').length"
    deadline = time.monotonic() + PATIENCE
    while not wanted(counts := [page.evaluate(script) for page in pages]):
        assert time.monotonic() < deadline, counts
        time.sleep(0.1)
    return counts


def play(friends, enough=lambda state: state["over"], deck=None):
    """Sends each one's moves, picked by a bot, until they all have a state that is `enough`."""
    answered, bots, moved = {}, {}, time.monotonic()
    while not all(enough(state) for state in [friend.state for friend in friends]):
        assert time.monotonic() < moved + PATIENCE, [friend.state for friend in friends]
        for friend in friends:
            state = friend.state
            asked = (state["at"], state["refusals"], state["phase"], state["lines"])
            if enough(state) or answered.get(friend) == asked:
                continue
            if state["moves"]:
                bot = bots[friend] = bots.get(friend) or _bot_for(state["table"]["setup"], deck)
                move = bot.choose({**state["view"], "log": state["log"]})
                friend.say("move", move=move, at=state["at"])
            elif state["phase"] == "pause":
                friend.say("ready")
            else:
                continue
            answered[friend], moved = asked, time.monotonic()
        time.sleep(0.03)


def _bot_for(setup, deck):
    game = beachdeck.new_game(setup["game"], setup["players"], options=setup["options"], deck=deck)
    return beachdeck.make_bot("normal", game.setup, seed=1)


@contextmanager
def asleep(home):
    """Stops its whole browser, as a phone's lock does."""
    asked = home.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")

    def send(number):
        for process in asked["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


@contextmanager
def homes_with(site, folder, delays):
    """Each has a Chromium as its `browser`, and the site on a file host as its `files`."""
    with homes(folder, delays) as made, sync_playwright() as playwright, ExitStack() as stack:
        for home in made:
            with home.entered():
                home.files = stack.enter_context(FileHost(site, PORT))
            starter = folder / f"chromium-{home.pid}"
            starter.write_text(f'#!/bin/sh\nexec nsenter -n -t {home.pid} {chromium_path()} "$@"\n')
            starter.chmod(0o755)
            flags = ["--disable-quic", "--no-proxy-server"]
            home.browser = playwright.chromium.launch(executable_path=starter, args=flags)
            stack.callback(home.browser.close)
        yield made
