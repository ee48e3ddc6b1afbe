"""Takes a picture of every screen and every step of a turn, on a phone and on a desktop.

python -m tools.screenshots build/screenshots [--only home] [--theme dark]
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, TABLET, Device, chromium
from tests.support.server import Server

SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}
QUICK = {"pace": 0, "window": 30}
REVIEW_MS = 300_000
# The address is only shown, so that the lobby has its QR code.
SERVER_FLAGS = ("--max-messages", "10000", "--public-url", "https://cards.example")

Game = dict[str, Any]
NewDevice = Callable[[], Device]
# A scene walks through some screens, and stops at each with a name for its picture.
Scene = Iterator[tuple[str, Device]]


def home(new_device: NewDevice, games: list[Game]) -> Scene:
    ana = new_device()
    ana.page.goto("/")
    ana.page.wait_for_selector(".shelf")
    yield "first-visit", ana
    for game in games:
        ana.page.locator(f".game-box:has([src*='/{game['name']}/']) .game-play").click()
        for way, tab in enumerate(ana.page.locator(".ways button").all()):
            tab.click()
            yield f"new-{game['name']}-{way}", ana
        ana.page.locator("dialog summary").click()
        yield f"options-{game['name']}", ana
        ana.page.locator(".sheet-foot button").first.click()
        ana.page.wait_for_selector(".rules-text h3")
        yield f"rules-{game['name']}", ana
        ana.host(game["name"], ["human", "human"], start=False)
        ana.page.goto("/")
    ana.page.wait_for_selector(".unfinished")
    yield "unfinished", ana
    ana.page.locator(".masthead button").last.click()
    yield "settings", ana
    for game in games:
        if game["decks"]:
            ana.page.goto(f"/deck/{game['name']}")
            ana.page.wait_for_selector(".deck-preview li")
            yield f"deck-{game['name']}", ana
    ana.page.goto("/replay")
    ana.page.wait_for_selector(".alone")
    yield "open-record", ana
    ana.excuse("404")
    ana.page.goto("/t/NOSUCH")
    ana.page.wait_for_selector(".alone")
    yield "wrong-code", ana


def friends(new_device: NewDevice, games: list[Game]) -> Scene:
    for game in games:
        ana, ben, name = new_device(), new_device(), game["name"]
        seats = ["human", "human", *["normal"] * (game["players"][1] - 2)]
        ana.host(name, seats, start=False, settings=QUICK)
        yield f"{name}-lobby-open", ana
        ben.page.goto(f"/t/{ana.code}")
        ben.page.wait_for_selector(".join")
        yield f"{name}-join", ben
        ben.join(ana.code, "Grandma Josephine")
        yield f"{name}-lobby-guest", ben
        ana.page.locator(".start-bar button").click()
        ana.until(lambda state: state["phase"] == "playing")
        yield f"{name}-spectator", new_device().watch(ana.code)
        ana.page.goto("about:blank")
        ben.page.wait_for_selector(".badge.away")
        yield f"{name}-away", ben
        ben.page.locator(".top-bar button").last.click()
        yield f"{name}-settings", ben
        if "race" not in game["pacings"]:
            ana.host(name, ["human", "local"], names=["Ben"])
            yield f"{name}-cover", ana


def turns(new_device: NewDevice, games: list[Game]) -> Scene:
    for game in games:
        for players in (2, game["players"][1]):
            ana, name = new_device(), f"{game['name']}-{players}"
            ana.host(game["name"], ["human", *["easy"] * (players - 1)], settings=QUICK)
            for step in steps(ana):
                yield f"{name}-{step}", ana
            for step in ending(ana, game):
                yield f"{name}-{step}", ana


def steps(player: Device) -> Iterator[str]:
    """Play a game out, stopping at the first sight of each thing that the player is asked."""
    seen = set()

    def step_of(state: dict[str, Any]) -> str | None:
        if state["phase"] != "playing":
            return state["phase"]
        return state["view"]["prompt"]["type"] if state["moves"] else None

    while "over" not in seen:
        step = step_of(player.play_until(lambda state: step_of(state) not in (None, *seen)))
        seen.add(step)
        yield step or "waiting"


def ending(player: Device, game: Game) -> Iterator[str]:
    page = player.page
    if "race" in game["pacings"]:
        page.locator(".status-line button").click()
    page.wait_for_selector(".results")
    yield "results"
    if "race" not in game["pacings"]:
        page.locator(".look-back > button").click()
        page.wait_for_selector(".chart, dialog .problem", timeout=REVIEW_MS)
        yield "review"
        page.keyboard.press("Escape")
    page.locator(".look-back summary").click()
    page.locator(".tiles a").first.click()
    page.locator(".transport input").fill("12")
    yield "replay"


def help_given(new_device: NewDevice, games: list[Game]) -> Scene:
    for game in games:
        ana, name = new_device(), game["name"]
        if game["lesson"]:
            ana.host(name, mode="lesson").until(lambda state: state["moves"])
            yield f"{name}-lesson", ana
        ana.host(name, settings=QUICK).until(lambda state: state["moves"])
        ana.page.locator("#hint").click()
        ana.page.wait_for_selector(".hint")
        yield f"{name}-hint", ana
        ana.resize(PHONE)
        ana.page.locator(".log-button").click()
        yield f"{name}-log", ana


def photograph(device: Device) -> bytes:
    device.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return device.page.screenshot(animations="disabled")


SCENES = {"home": home, "friends": friends, "turns": turns, "help": help_given}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="*", choices=SCENES, default=list(SCENES))
    parser.add_argument("--games", nargs="+")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["phone", "desktop"])
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--language", default="en")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(Server(scratch, *SERVER_FLAGS))
        browser = stack.enter_context(chromium())
        games = server.http.get("/api/games").json()["games"]
        games = [game for game in games if not asked.games or game["name"] in asked.games]

        def new_device() -> Device:
            device = Device(browser, server, theme=asked.theme, language=asked.language)
            return stack.enter_context(closing(device))

        for scene in asked.only:
            for name, device in SCENES[scene](new_device, games):
                for size in asked.sizes:
                    device.resize(SIZES[size])
                    (asked.folder / f"{scene}-{name}-{size}.png").write_bytes(photograph(device))
                print(scene, name, *device.faults)


if __name__ == "__main__":
    main()
