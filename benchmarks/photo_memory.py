"""How far a 48-megapixel photo grows the browser's memory, from choosing it to keeping its cards.

python -m benchmarks.photo_memory    # on Linux
"""

import tempfile
import threading
import time
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.support.browser import Device, chromium
from tests.support.photos import fit_grid, give_photo, marked_card, photo_of
from tests.support.server import Server

TARGET = 300


def megabytes(processes: list[psutil.Process]) -> float:
    """Memory that processes share is counted once."""
    return float(sum(each.memory_full_info().pss for each in processes if each.is_running())) / 1e6


def high_water(process: psutil.Process) -> float:
    """As the kernel noted it, so no peak is missed. It counts the browser's own code too."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def main() -> None:
    photo = photo_of([marked_card(number) for number in range(15)], size=(8000, 6000))
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        file = Path(scratch, "photo.jpg")
        file.write_bytes(photo.data)
        with chromium() as browser:
            ana = Device(browser, server)
            ana.page.goto("/deck/snorkelin")
            expect(ana.page.locator(".deck-preview li").first).to_be_visible()
            listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            processes = [psutil.Process(each["id"]) for each in listed["processInfo"]]
            samples, done = [megabytes(processes)], threading.Event()

            def watch() -> None:
                while not done.wait(0.005):
                    samples.append(megabytes(processes))

            watcher, start = threading.Thread(target=watch, daemon=True), time.monotonic()
            watcher.start()
            give_photo(ana.page, file)
            fit_grid(ana.page, photo)
            for step in ("Next", "Done"):
                ana.button(step).click()
            expect(ana.page.locator('.deck-preview img[src^="blob:"]')).to_have_count(13)
            done.set()
            watcher.join()
            largest = max(map(high_water, processes))
    print(
        f"All of Chromium: from {samples[0]:.0f} MB to a peak of {max(samples):.0f} MB, which is"
        f" {max(samples) - samples[0]:.0f} MB more (target {TARGET} MB),"
        f" in {time.monotonic() - start:.0f} s. Its largest process peaked at {largest:.0f} MB."
    )


if __name__ == "__main__":
    main()
