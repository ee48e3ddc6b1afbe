"""Nothing that happens to a browser or a site loses a game."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.site import run_in_workers, write_site

SAMPLE = json.loads((Path(__file__).parent / "samples" / "journal-1.json").read_text())


def deal(ana):
    ana.visit("#play/snorkelin").button("Play", exact=True).click()
    return ana.until(lambda state: state["moves"])


def tap(ana):
    before = ana.state["version"]
    ana.page.locator("#board .playable").first.click()
    return ana.until(lambda state: state["version"] > before)


def test_a_reload_a_second_tab_and_a_closed_tab_share_one_game(ana):
    deal(ana)
    flipped = tap(ana)
    first, address = ana.page, ana.page.url
    first.evaluate("localStorage.clear()")  # as when it was too full to take the seat's ticket
    ana.page = ana.context.new_page()
    ana.page.goto(address)
    assert ana.until(lambda state: True)["at"] == flipped["at"]
    drawn = tap(ana)
    expect(first.locator("body")).to_have_attribute("data-version", str(drawn["version"]))

    first.close()
    ana.page.close()
    ana.page = ana.context.new_page()
    ana.visit().page.locator(".unfinished a").click()
    assert ana.until(lambda state: True)["view"]["hand"] == drawn["view"]["hand"]


def test_a_move_that_cannot_be_saved_is_not_shown_and_works_once_there_is_room(ana):
    ana.excuse("IndexedDB cannot be used")
    dealt = deal(ana)
    [worker] = [each for each in ana.page.workers if "host" in each.url]
    worker.evaluate(_FILL_UP)
    ana.page.locator("#board .playable").first.click()
    ana.is_told("This device cannot save")
    assert ana.state["version"] == dealt["version"]
    worker.evaluate("makeRoom()")
    ana.page.locator("#board .playable").last.click()
    assert ana.until(lambda state: state["version"] > dealt["version"])


def test_a_connection_that_a_sleeping_phone_lost_is_opened_again(ana):
    ana.excuse("IndexedDB cannot be used")
    dealt = deal(ana)
    [worker] = [each for each in ana.page.workers if "host" in each.url]
    worker.evaluate(_LOSE_CONNECTION, 2)
    flipped = tap(ana)
    assert (flipped["refusals"], worker.evaluate("failures")) == (dealt["refusals"], 0)

    worker.evaluate(_LOSE_CONNECTION, 10**6)
    ana.page.locator("#board .playable").first.click()
    ana.is_told("try again in a moment")
    ana.page.get_by_label("Home").click()

    worker.evaluate("failures = 0")
    ana.page.locator(".unfinished a").click()
    assert tap(ana)["version"] > flipped["version"]


def test_a_database_that_does_not_open_loses_no_seat_and_stops_no_new_game(
    ana, host, site_folder, tmp_path
):
    ana.excuse("IndexedDB cannot be used")
    host.folder = run_in_workers(_SHUT_IF_ASKED, site_folder, tmp_path / "site")
    dealt = deal(ana)
    code = dealt["table"]["code"]
    ana.page.evaluate("caches.open('shut')")
    ana.page.reload()
    ana.is_told("lost hold of its storage")
    assert deal(ana)["table"]["code"] != code
    tap(ana)

    ana.page.evaluate("caches.delete('shut')")
    ana.visit().page.locator(f'.unfinished a[href$="{code}"]').click()
    assert ana.until(lambda state: state and state["table"]["code"] == code)["at"] == dealt["at"]


def test_an_update_waits_for_the_home_screen_and_never_mixes_versions(ana, host, tmp_path):
    newer = shutil.copytree(host.folder, tmp_path / "newer")
    write_site(newer, "--server", "https://cards.test")
    [old], [new] = ([app.name for app in site.glob("app-*")] for site in (host.folder, newer))
    ana.visit()
    expect(ana.page.get_by_text("Ready to play offline.")).to_be_visible()
    deal(ana)

    host.folder = newer
    ana.page.evaluate(_UPDATE)
    flipped = tap(ana)
    ana.button("Rules").click()  # these come from the old version's folder, which has gone
    expect(ana.page.locator(".rules-text")).to_contain_text("Ruling")
    ana.page.keyboard.press("Escape")
    assert ana.page.evaluate(_FOLDERS) == [old]

    with ana.page.expect_event("load"):
        ana.page.get_by_label("Home").click()
    ana.page.locator(".unfinished a").click()
    assert ana.until(lambda state: True)["at"] == flipped["at"]
    assert ana.page.evaluate(_FOLDERS) == [new]
    assert len(ana.page.evaluate("caches.keys()")) == 1

    ana.visit("#play/snorkelin").button("With friends").click()
    expect(ana.page.get_by_text("meet at cards.test")).to_be_visible()
    ana.page.route("https://cards.test/", lambda route: route.fulfill(body="A server"))
    ana.button("Open a table").click()
    expect(ana.page).to_have_url("https://cards.test/#play/snorkelin?friends")
    assert ana.faults.pop().startswith("A request to another host: https://cards.test/")


def test_a_journal_of_version_1_opens(ana, host):
    ana.visit("version.json")
    ana.page.evaluate(_STORE, [f"beachdeck{host.path}/", SAMPLE["rows"]])
    ana.visit(f"#t/{SAMPLE['rows'][0]['code']}")
    assert ana.until(lambda state: True)["view"]["hand"] == SAMPLE["hand"]


_FILL_UP = """() => {
  const { add } = IDBObjectStore.prototype;
  self.makeRoom = () => void (IDBObjectStore.prototype.add = add);
  IDBObjectStore.prototype.add = function (row) {
    const asked = add.call(this, row);
    const value = new DOMException("No room", "QuotaExceededError");
    Object.defineProperty(this.transaction, "error", { value });
    asked.onsuccess = () => this.transaction.abort(); // a full disk fails at the commit
    return asked;
  };
}"""

# As WebKit does: the connection's transactions throw, and so do a few of those that follow.
_LOSE_CONNECTION = """(count) => {
  self.failures = count;
  self.plain ??= IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    if (failures > 0) [this.lost, failures] = [true, failures - 1];
    if (this.lost) throw new DOMException("The connection is closing.", "InvalidStateError");
    return plain.apply(this, given);
  };
}"""

_SHUT_IF_ASKED = """{
  let shut = false;
  caches.has("shut").then((asked) => (shut = asked));
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...given) {
    if (!shut) return open.apply(this, given);
    const asked = { error: new DOMException("Connection to server lost.", "UnknownError") };
    setTimeout(() => asked.onerror());
    return asked;
  };
}"""

_UPDATE = """async () => {
  const taken = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  await (await navigator.serviceWorker.ready).update();
  await taken;
}"""

_FOLDERS = """() => {
  const names = performance.getEntriesByType("resource").map((each) => each.name);
  return [...new Set(names.flatMap((name) => name.match(/app-\\w+/) ?? []))];
}"""

_STORE = """([name, rows]) => new Promise((done) => {
  const asked = indexedDB.open(name, 1);
  asked.onupgradeneeded = () => {
    const journal = asked.result.createObjectStore("journal", { keyPath: ["code", "position"] });
    for (const row of rows) journal.add(row);
  };
  asked.onsuccess = () => done(asked.result.close());
})"""
