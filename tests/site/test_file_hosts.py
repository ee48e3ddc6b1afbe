"""A site on the hosts, and in the places, that it may be put."""

import threading

from playwright.sync_api import expect

from tests.support.plugins import installed
from tests.support.site import write_site

_FETCH = """async (path) => {
  const main = document.querySelector("script[type=module]").src;
  return (await fetch(new URL(`../${path}`, main))).text();
}"""

_COVERED = """(notice) => {
  const { top, bottom } = notice.getBoundingClientRect();
  const under = (box) => box.bottom > top && box.top < bottom;
  const controls = [...notice.parentElement.querySelectorAll("button, a, input, summary")];
  return controls.filter((it) => under(it.getBoundingClientRect())).map((it) => it.outerHTML);
}"""


def test_the_page_works_before_python_is_in_and_shows_progress_to_whoever_waits(ana, host):
    host.types = {".wasm": "application/octet-stream", ".mjs": "text/plain"}
    host.wait_for["pyodide.asm.wasm"] = arrived = threading.Event()
    ana.visit("index.html")
    ana.check_axe()
    expect(ana.page.get_by_role("progressbar")).to_have_count(0)
    ana.visit("index.html#rules/snorkelin").page.get_by_role("searchbox").fill("shark")
    assert ana.page.locator("body > .getting-ready").evaluate(_COVERED) == []
    ana.visit("index.html#play/snorkelin").button("With friends").click()
    expect(ana.page.get_by_text("others cannot join")).to_be_visible()
    ana.button("One device").click()
    ana.button("Play", exact=True).dblclick()
    expect(ana.page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
    assert ana.page.locator("dialog > .getting-ready").evaluate(_COVERED) == []
    arrived.set()
    assert ana.until(lambda state: state["moves"])["table"]["mine"] == [0, 1]
    expect(ana.page.get_by_role("progressbar")).to_have_count(0)
    session = ana.context.new_cdp_session(ana.page)
    hindrances = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}


def test_a_download_that_fails_is_said_and_tried_again(ana, host):
    ana.excuse("")
    ana.may_throw = ("TypeError",)  # Pyodide leaves its own failed downloads uncaught
    host.wait_for["stdlib.pack"] = cut = threading.Event()
    ana.visit("#play/snorkelin").button("Play", exact=True).click()
    host.down = True
    cut.set()
    ana.is_told("did not start")
    host.down = False
    ana.button("Play", exact=True).click()
    ana.until(lambda state: state["moves"])


def test_only_the_right_files_are_kept_and_the_page_knows_when_they_have_gone(ana, host):
    def come_back(said):
        ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(ana.page.get_by_text(said)).to_be_visible()

    ana.excuse("net::ERR")
    host.missing = {"thinking-worker.js"}
    expect(ana.visit().page.get_by_text("could not be kept")).to_be_visible()
    host.missing = set()
    come_back("Ready to play offline.")

    host.down = True
    ana.page.evaluate(
        "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
    )
    come_back("could not be kept")
    host.down = False
    come_back("Ready to play offline.")

    host.down = True
    ana.page.reload()
    expect(ana.button("Play Snorkelin’")).to_be_visible()
    script = ana.page.evaluate(_FETCH, "site/thinking-worker.js")
    assert script == next(host.folder.glob("app-*/site/thinking-worker.js")).read_text()


def test_a_game_from_another_package_plays_in_another_hosts_frame(ana, host, tmp_path):
    with installed(tmp_path / "plugin"):
        host.folder = write_site(tmp_path / "site")
    ana.excuse("wake")  # a frame may not keep the screen on
    frame = f'<iframe src="{host.url}/#play/crazy-eights" width=350 height=600></iframe>'
    (host.folder / "shop.html").write_text(frame)
    ana.page.goto(f"{host.url}/shop.html".replace("127.0.0.1", "localhost"))
    inside = ana.page.frame_locator("iframe")
    inside.get_by_role("button", name="Play", exact=True).click()
    expect(inside.locator("#board .playable").first).to_be_visible()
    assert "shop.html" in ana.faults.pop(0)
