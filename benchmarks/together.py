"""A guest's first visit to a site: how long until the lobby, and how much is fetched by then.

    python -m benchmarks.together

It needs root, and what .ci/run installs for tests/together. The relay, the STUN server and the
host's home are 50 ms from the guest, and so is the file host, which speaks HTTP/1.1 and does not
compress. The guest types a name and presses the button in no time.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.friends import Friend, homes_with
from tests.support.network import RELAY, STUN, Home
from tests.support.site import write_site

ROUND_TRIP_MS = 50
MOST_SECONDS, MOST_KILOBYTES = 5, 500

HURRY = """new MutationObserver(() => {
  const name = document.querySelector(".join input");
  if (name && !name.value) {
    name.value = "Ben";
    name.dispatchEvent(new Event("input", { bubbles: true }));
    name.form.requestSubmit();
  }
  if (document.querySelector("[data-invitation]")) window.took ??= performance.now() / 1000;
}).observe(document, { childList: true, subtree: true });
performance.setResourceTimingBufferSize(1000);"""
FETCHED = """performance.getEntries().filter((each) => each.responseEnd <= took * 1000)
  .reduce((sum, each) => sum + (each.transferSize ?? 0), 0) / 1000"""


def visit(home: Home, link: str) -> tuple[float, float]:
    with home.browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(HURRY)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        limits = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", {"latency": ROUND_TRIP_MS, **limits})
        page.goto(link)
        page.wait_for_function("() => window.took")
        figures = page.evaluate("took"), page.evaluate(FETCHED)
        page.get_by_role("button", name="Leave").click()
        page.locator(".shelf").wait_for()
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="visits to take the median of")
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as scratch:
        site = write_site(Path(scratch, "site"), "--relay", RELAY, "--ice", STUN)
        with (
            homes_with(site, Path(scratch), (0, ROUND_TRIP_MS / 2)) as (near, far),
            closing(Friend(near)) as ana,
        ):
            link = ana.invite("snorkelin", "Ana")
            time.sleep(10)  # while the host's page stores the site and starts its second worker
            seconds, sizes = zip(*(visit(far, link) for _ in range(repeats)), strict=True)
    spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
    print(
        f"In the lobby after {statistics.median(seconds):.1f} s ({spread}); target {MOST_SECONDS}"
    )
    print(f"Fetched {max(sizes):.0f} kB; target {MOST_KILOBYTES}")


if __name__ == "__main__":
    main()
