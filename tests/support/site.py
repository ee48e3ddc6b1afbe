"""A site on a plain file host, and a visitor to it."""

import json
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import beachdeck
from tests.support.browser import Device

PATH = "/web/our cards"  # "/web" is also what a board's imports start with


def write_site(folder, *flags, env=None):
    """It names no public relay or STUN server, so no test can contact one."""
    for flag in ("--relay", "--ice"):
        flags += () if flag in flags else (flag, "none")
    command = [sys.executable, "-m", "beachdeck", "site", str(folder), *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    assert done.returncode == 0, done.stderr
    return folder


def run_in_workers(script, site, folder):
    """Copies a site, so that a script runs in each worker before Python starts."""
    for worker in shutil.copytree(site, folder).glob("app-*/site/*-worker.js"):
        worker.write_text(f"{{\n{script}\n}}\n{worker.read_text()}")
    return folder


class FileHost(ThreadingHTTPServer):
    """Serves `folder` under PATH. `url` has no slash at its end."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.folder = folder
        self.port = self.server_address[1]
        self.path = PATH.replace(" ", "%20")
        self.url = f"http://127.0.0.1:{self.port}{self.path}"
        self.down = False  # drops every connection
        self.missing = set()  # file names that it answers with its index page
        self.wait_for = {}  # an Event for each file name that is held back
        self.types = {}  # for an extension, the type to give in place of the right one
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if held := host.wait_for.get(self.path.rpartition("/")[2]):
            held.wait()
        if host.down:
            return
        self.directory, self.extensions_map = str(host.folder), host.types
        if self.path.rpartition("/")[2] in host.missing:
            self.path = f"{host.path}/index.html"
        with suppress(ConnectionError):
            if self.path.startswith(f"{host.path}/"):
                self.path = self.path.removeprefix(host.path)
                super().do_GET()
            else:
                self.send_error(404)

    def end_headers(self):
        self.send_header("cache-control", "no-cache")  # so that only the site's own keeping counts
        super().end_headers()

    def log_message(self, *_):
        pass


class SiteDevice(Device):
    """Its `state` is the `tableState` that a subclass's script keeps in the page."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.add_init_script(_KEEP_NOTICES)

    @property
    def state(self):
        return json.loads(self.page.evaluate("JSON.stringify(window.tableState ?? null)"))

    @state.setter
    def state(self, _):
        pass

    def is_told(self, text):
        """Waits for a notice, which may have come and gone before a busy machine looks."""
        self.page.wait_for_function("text => told.some((each) => each.includes(text))", arg=text)
        self.page.evaluate("told.length = 0")


class Visitor(SiteDevice):
    """A Device whose `state` is the latest that the host in its page has sent."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.add_init_script(_KEEP_STATE)

    def visit(self, link=""):
        self.page.goto(f"{self.server.url}/{link}")
        return self


_KEEP_NOTICES = """
window.told = [];
new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  told.push(...added.filter((node) => node.matches?.(".notice")).map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""

_KEEP_STATE = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (event) => {
      const { data } = event;
      // A test may keep the thinking worker's results from the page.
      if (window.withhold && data instanceof Uint8Array) event.stopImmediatePropagation();
      const message = data?.[0] === "heard" && JSON.parse(data[2]);
      if (message.type === "refused" && window.tableState) window.tableState.refusals += 1;
      if (message.type !== "state") return;
      const old = window.tableState ?? { log: [], refusals: 0 };
      const log = [...old.log.slice(0, message.log_from), ...(message.view?.log ?? [])];
      window.tableState = { ...old, ...message, log };
      window.say = (text) => this.postMessage(["say", data[1], text]);
    });
  }
};
"""


def play_to_the_end(visitor, enough=lambda state: state["over"]):
    """Sends the seat's moves as the page would, picked by a bot so that games stay short."""
    answered, bot = None, None

    def is_new(state):
        acts = state["moves"] or state["phase"] == "pause"
        return enough(state) or (acts and (state["at"], state["refusals"]) != answered)

    while not enough(state := visitor.until(is_new)):
        answered, setup = (state["at"], state["refusals"]), state["table"]["setup"]
        message = {"type": "ready"}
        if state["moves"]:
            game = beachdeck.new_game(setup["game"], setup["players"], options=setup["options"])
            bot = bot or beachdeck.make_bot("normal", game.setup, seed=1)
            move = bot.choose({**state["view"], "log": state["log"]})
            message = {"type": "move", "move": move, "at": state["at"]}
        visitor.page.evaluate("text => say(text)", json.dumps(message))
    return state
