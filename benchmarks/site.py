"""The static site in Chromium: its size, its start beside a bare Pyodide's, and its thinking.

From the top of the checkout, with the Python that ./check installs:

    python -m benchmarks.site              # size, start, hints and hard moves
    python -m benchmarks.site --games 200  # and how often its `hard` beats `normal`
"""

import argparse
import gzip
import json
import statistics
import tarfile
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

import beachdeck
from beachdeck.bots import Bot
from beachdeck.lab import stats
from beachdeck.site import downloads
from beachdeck.site.browser import EFFORT
from tests.support.browser import chromium
from tests.support.site import FileHost, Visitor, play_to_the_end, write_site

TURN_GAMES = ("snorkelin", "sound-to-sea")
JOBS = 24

BARE = """<script type="module">
const code = `import { loadPyodide } from "${new URL("package/pyodide.mjs", location)}";
(await loadPyodide()).runPython("1"); postMessage(0);`;
const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
new Worker(url, { type: "module" }).onmessage = () => (window.took = performance.now());
</script>"""

# Presses Play the moment that it is there, and notes when the first card is.
HURRY = """new MutationObserver(() => {
  const play = document.querySelector("button[form=new-table]");
  if (play && !window.usable) [window.usable] = [performance.now(), play.click()];
  if (document.querySelector("#board .card")) window.took ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""

TIME_THINKING = """window.thoughts = [];
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (String(url).includes("thinking")) {
      this.addEventListener("message", () => thoughts.push(performance.now() - this.asked));
    }
  }
  postMessage(message) {
    this.asked = performance.now();
    super.postMessage(message);
  }
};"""


def first_visit(browser: Browser, address: str, script: str = "") -> dict[str, float]:
    with browser.new_context() as context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(address)
        page.wait_for_function("() => window.took", timeout=120_000)
        return dict(page.evaluate("({took: took / 1000, usable: (window.usable ?? 0) / 1000})"))


def compare_starts(browser: Browser, host: FileHost, repeats: int) -> None:
    bare, ours = [], []
    for _ in range(repeats):
        bare.append(first_visit(browser, f"{host.url}/bare.html")["took"])
        ours.append(first_visit(browser, f"{host.url}/#play/snorkelin", HURRY))
    ratios = [each["took"] / peer for each, peer in zip(ours, bare, strict=True)]
    print(f"Bare Pyodide is up in {statistics.median(bare):.2f} s")
    for name, what in (("usable", "Play can be pressed"), ("took", "The first card shows")):
        print(f"{what} in {statistics.median(each[name] for each in ours):.2f} s")
    print(f"Ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def time_thinking(browser: Browser, host: FileHost, game: str, level: str) -> None:
    """Finn's moves, which are `hard`'s, are timed. Against another rival, a hint at each is."""
    ana = Visitor(browser, host)
    ana.context.add_init_script(TIME_THINKING)
    ana.context.add_init_script(f"localStorage['beachdeck{host.path}/.pace'] = 0")
    ana.visit(f"#play/{game}").button(level).click()
    ana.button("Play", exact=True).click()
    hinted = set()

    def enough(state: dict[str, object]) -> bool:
        count = ana.page.evaluate("thoughts.length")
        if level != "Finn" and state["moves"] and state["at"] not in hinted:
            hinted.add(state["at"])
            ana.page.evaluate("text => say(text)", json.dumps({"type": "hint"}))
            ana.page.wait_for_function(f"() => thoughts.length > {count}")
        return bool(state["over"]) or count > JOBS

    play_to_the_end(ana, enough)
    # The first waits for Python to start, and a move that is forced takes no search.
    searches = [ms / 1000 for ms in ana.page.evaluate("thoughts")[1:] if ms > 100]
    what = "a hard move" if level == "Finn" else "a hint"
    median = statistics.median(searches)
    print(f"{game}, {what}: median {median:.2f} s, most {max(searches):.2f} s, of {len(searches)}")
    ana.close()


def hard_over_normal(name: str, games: int) -> None:
    """Here, since a search counts its work and so plays the same moves at any speed."""
    won = 0
    for seed in range(games):
        game, hard = beachdeck.new_game(name, 2, seed=seed // 2, preset="family"), seed % 2
        levels = ["hard" if seat == hard else "normal" for seat in range(2)]
        bots = [Bot(level, game.setup, f"{level} {seed}", effort=EFFORT) for level in levels]
        while not game.over:
            seat = game.to_move()[0]
            game.play(seat, bots[seat].choose(game.view(seat)))
        won += game.winners() == [hard]
    _, low, high, _ = stats.share(stats.counted(won, games))
    print(f"{name}: hard wins {won / games:.0%} ({low:.0%} to {high:.0%}) of {games} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="starts to take the median of")
    parser.add_argument("--games", type=int, default=0, help="of each turn game, against normal")
    parser.add_argument("--start-only", action="store_true", help="time no thinking")
    arguments = parser.parse_args()
    for name in TURN_GAMES if arguments.games else ():
        hard_over_normal(name, arguments.games)
    if not arguments.repeats:
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = write_site(Path(scratch))
        files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
        print(f"{sum(len(gzip.compress(data, 6)) for data in files) / 1e6:.2f} MB gzipped")
        with tarfile.open(downloads.pyodide_archive()) as archive:
            archive.extractall(folder, filter="data")
        (folder / "bare.html").write_text(BARE)
        with FileHost(folder) as host:
            compare_starts(browser, host, arguments.repeats)
            for game in () if arguments.start_only else TURN_GAMES:
                for level in ("Finn", "Dozy"):
                    time_thinking(browser, host, game, level)


if __name__ == "__main__":
    main()
