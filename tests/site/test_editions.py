"""A publisher's demo, and editions that a visitor makes with no network."""

from playwright.sync_api import expect

from beachdeck.editions.edition import open_edition
from tests.support.editions import PLACE, RED, box, colour_at, zipped
from tests.support.site import FileHost, Visitor, write_site

OWN = 'img[src^="blob:"]'


def test_a_site_offers_its_edition_first_and_opens_others_offline(browser, tmp_path):
    (tmp_path / "demo.zip").write_bytes(zipped(box()))
    with FileHost(write_site(tmp_path / "site", "--edition", tmp_path / "demo.zip")) as host:
        ana = Visitor(browser, host).visit()
        page = ana.page
        expect(page.locator(".game-box").first).to_contain_text("Our box")
        expect(page.get_by_text("Ready to play offline.")).to_be_visible(timeout=120_000)
        host.down = True
        ana.context.set_offline(True)
        page.reload()

        page.locator(".game-play").first.click()
        ana.button("Play", exact=True).click()
        assert ana.until(lambda state: state["view"])["table"]["setup"]["options"]["hand_size"] == 4
        page.reload()
        expect(page.locator(f"#board .card-back {OWN}").first).to_be_visible()

        ana.visit("#deck/snorkelin")
        file = {"name": "Aunt.zip", "mimeType": "", "buffer": zipped(box(title="Aunt's"))}
        page.locator("#deck-file").set_input_files(file)
        expect(page.get_by_label("Deck's name")).to_have_value("Aunt's")
        expect(page.locator(f".deck-preview {OWN}")).to_have_count(2)
        with page.expect_download() as download:
            ana.button("Save as ZIP").click()
        saved = download.value.path().read_bytes()
        turtle = open_edition(saved).files.read("pictures/sea-turtle.jpeg", len(saved))
        assert (colour_at(turtle, down=0.1), PLACE.encode() in saved) == (RED, False)
        ana.close()
        assert ana.faults == []
