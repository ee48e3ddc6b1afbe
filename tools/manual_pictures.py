"""Renews the pictures in docs/images: python -m tools.manual_pictures [NAME...]"""

import io
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from beachdeck.bots import rivals_for
from beachdeck.core.registry import find_game
from tests.support.browser import Device, chromium
from tests.support.photos import show_corners_step
from tests.support.server import Server
from tools.screenshots import QUICK, SERVER_FLAGS, photograph

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAP = 24


def games(ana: Device) -> Iterator[None]:
    yield
    for game, changes in ("pick-a-seal", 6), ("snorkelin", 30), ("sound-to-sea", 30):
        ana.host(game, ["human", *rivals_for(find_game(game))[2:4]], settings=QUICK)
        ana.play_until(partial(_is_lively, changes=changes))
        ana.page.reload()  # so that no passing banner shows
        ana.page.wait_for_selector("#board .card")
        yield


def _is_lively(state: dict[str, Any], changes: int) -> bool:
    """Whether play is well under way, and it is the turn of a player with cards to show."""
    hand = state["view"].get("hand")
    return bool(state["moves"]) and state["version"] > changes and (hand is None or len(hand) >= 5)


def playing(ana: Device) -> Iterator[None]:
    ana.page.goto("/#play/snorkelin")
    ana.page.wait_for_selector(".ladder")
    yield
    ana.host("pick-a-seal", mode="daily")
    ana.play_until()
    ana.button("See scores").click()
    ana.page.wait_for_selector(".victory")
    yield
    ana.page.goto("/")
    ana.button("Calendar").click()
    yield


def your_box(ana: Device) -> Iterator[None]:
    ana.page.goto("/#rules/snorkelin")
    ana.page.get_by_role("searchbox").fill("deck runs out")
    ana.page.keyboard.press("Enter")
    ana.page.get_by_text("Our ruling").first.wait_for()
    yield
    ana.page.goto("/#score/sound-to-sea")
    ana.button("Ana", exact=True).click()
    ana.button("Add a player").click()
    ana.page.get_by_label("Name", exact=True).fill("Gran")
    ana.page.keyboard.press("Enter")
    for key in "Keep score", "Ana, round 1", "1", "3", "4", "\N{MINUS SIGN}2":
        ana.button(key, exact=True).click()
    ana.page.locator("output", has_text="14").wait_for()
    yield
    show_corners_step(ana.page)
    yield


def report(ana: Device) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        run = "-m beachdeck simulate sound-to-sea --players 4 --seed 1 --report report.html"
        subprocess.run([sys.executable, *run.split()], cwd=folder, check=True, capture_output=True)
        ana.resize((1000, 640))
        ana.page.goto("about:blank")
        ana.page.set_content((Path(folder) / "report.html").read_text(encoding="utf-8"))
    yield


SCENES: dict[str, Callable[[Device], Iterator[None]]] = {
    "games": games,
    "playing": playing,
    "your-box": your_box,
    "report": report,
}


def introduce(ana: Device) -> None:
    ana.page.goto("/")
    ana.button("Who is playing?").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.page.keyboard.press("Enter")
    ana.button("Ana").wait_for()


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for at, picture in enumerate(pictures):
        strip.paste(picture, (at * (width + GAP), 0))
    return strip


def main() -> None:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(Server(scratch, *SERVER_FLAGS))
        browser = stack.enter_context(chromium())
        for name in sys.argv[1:] or SCENES:
            with closing(Device(browser, server)) as device:
                introduce(device)
                taken = [Image.open(io.BytesIO(photograph(device))) for _ in SCENES[name](device)]
            side_by_side(taken).save(IMAGES / f"{name}.webp", quality=88, method=6)


if __name__ == "__main__":
    main()
