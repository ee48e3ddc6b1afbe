"""How far a large edition grows Python's memory on a site, where it never shrinks again.

python -m benchmarks.site_memory [FOLDER]    # of a site that is written already
"""

import random
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from playwright.sync_api import Browser, expect

from tests.support.browser import chromium
from tests.support.editions import box, photo, zipped
from tests.support.site import FileHost, Visitor, run_in_workers, write_site

MEGABYTES = 149
TARGET = 300

NOTE_MEMORY = """{
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    self.memory = made.instance.exports.memory;
    return made;
  };
}"""


def edition_of(count: int) -> bytes:
    """Photos with noise after their ends, which no ZIP can pack."""
    rows = [f"Find {at},{('plant', 'shell')[at % 2]},1,10,{at}.jpg" for at in range(count)]
    files = box("\n".join(["name,kind,points,count,image", *rows]))
    picture = photo((4000, 3000))
    noise = MEGABYTES * 10**6 // count - len(picture)
    files |= {f"{at}.jpg": picture + random.randbytes(noise) for at in range(count)}
    return bytes(zipped(files, zipfile.ZIP_DEFLATED if count < 10 else zipfile.ZIP_STORED))


def measure(browser: Browser, host: FileHost, file: Path, count: int) -> None:
    file.write_bytes(edition_of(count))
    ana = Visitor(browser, host).visit("#deck/sound-to-sea")
    expect(ana.page.locator(".deck-preview li").first).to_be_visible(timeout=120_000)
    [worker] = ana.page.workers
    before, start = worker.evaluate("memory.buffer.byteLength"), time.monotonic()
    ana.page.locator("#deck-file").set_input_files(file)
    pictures = ana.page.locator('.deck-preview img[src^="blob:"]')
    expect(pictures).to_have_count(count + 1, timeout=300_000)
    after, took = worker.evaluate("memory.buffer.byteLength"), time.monotonic() - start
    print(
        f"{count} photos: from {before / 1e6:.0f} MB to {after / 1e6:.0f} MB in {took:.0f} s"
        f" (target {TARGET} MB)"
    )
    ana.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        written = Path(sys.argv[1]) if sys.argv[1:] else write_site(Path(scratch, "site"))
        with FileHost(run_in_workers(NOTE_MEMORY, written, Path(scratch, "copy"))) as host:
            for count in (33, 3):  # a phone's photos, and the largest that are allowed
                measure(browser, host, Path(scratch, "edition.zip"), count)


if __name__ == "__main__":
    main()
