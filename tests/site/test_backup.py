"""A browser that may forget says so, and its backup opens in another."""

import base64
import gzip
from pathlib import Path

from playwright.sync_api import expect

from tests.support.editions import box, photo, zipped
from tests.support.site import Visitor

# A deck named "Our box" with a photo and a back, and an unfinished game that is played with it.
SAMPLE = Path(__file__).parent / "samples" / "version-1.backup"
OWN = 'img[src^="blob:"]'
WARNING = "may delete your decks"


def answer_to_persist(visitor, answer):
    script = f"navigator.storage.persist = async () => (window.asked = true) && {answer}"
    visitor.context.add_init_script(script)


def open_backup(visitor, file):
    visitor.button("Settings").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Backup").click()
    visitor.page.locator("#backup-file").set_input_files(file)
    expect(visitor.page.get_by_text("Everything in the backup is here")).to_be_visible()
    visitor.page.keyboard.press("Escape")
    visitor.page.keyboard.press("Escape")


def test_photos_bring_a_warning_and_go_to_another_browser_with_the_games(ana, browser, host):
    answer_to_persist(ana, "false")
    page = ana.visit().page
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()
    expect(ana.button("Backup")).to_have_count(0)
    assert page.evaluate("window.asked") is None

    ana.visit("#deck/sound-to-sea")
    file = {"name": "Ours.zip", "mimeType": "", "buffer": zipped(box())}
    page.locator("#deck-file").set_input_files(file)
    expect(page.get_by_text(WARNING)).to_be_visible()
    page.locator("#deck-pictures").set_input_files(file | {"name": "x.jpg", "buffer": photo()})
    expect(page.locator(f".deck-preview {OWN}")).to_have_count(3)
    ana.button("Play with").click()
    ana.button("Play", exact=True).click()
    hand = ana.until(lambda state: state["moves"])["view"]["hand"]
    ana.visit()
    expect(page.get_by_text(WARNING)).to_be_visible()
    ana.check_fit()
    ana.button("Backup").click()
    with page.expect_download() as download:
        ana.button("Save a backup").click()
    ana.check_axe()
    backup = gzip.decompress(download.value.path().read_bytes())
    assert backup.count(b'"type":"picture"') == 3
    assert base64.b64encode(photo())[:900] not in backup

    ben = Visitor(browser, host)
    answer_to_persist(ben, "true")
    open_backup(ben.visit(), download.value.path())
    ben.page.wait_for_function("() => window.asked")
    expect(ben.page.get_by_text(WARNING)).to_have_count(0)
    ben.page.locator(".unfinished a").click()
    assert ben.until(lambda state: True)["view"]["hand"] == hand
    expect(ben.page.locator(f"#board .card-back {OWN}").first).to_be_visible()
    ben.visit("#deck/sound-to-sea").page.locator(f".deck-preview button:has({OWN})").nth(1).click()
    expect(ben.page.locator(".photo-block > img")).to_be_visible()  # it is its own original
    ben.close()
    assert ben.faults == []


def test_a_backup_of_version_1_opens(ana):
    open_backup(ana.visit(), SAMPLE)
    ana.page.locator(".unfinished a").click()
    assert ana.until(lambda state: True)["moves"]
    expect(ana.page.locator(f"#board .card-back {OWN}").first).to_be_visible()
    ana.visit("#deck/sound-to-sea")
    expect(ana.page.get_by_label("Deck's name")).to_have_value("Our box")
    expect(ana.page.locator(f".deck-preview {OWN}")).to_have_count(2)
