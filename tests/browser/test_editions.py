"""An owner's own cards: photographed, played, and sent to someone else."""

from playwright.sync_api import expect

from beachdeck.editions.edition import open_edition
from beachdeck.editions.formats import as_it_is
from tests.support.editions import (
    BLUE,
    GREEN,
    HEIC,
    PLACE,
    RED,
    box,
    colour_at,
    photo,
    plain,
    zipped,
)

OWN = 'img[src^="blob:"]'
MARKUP = "<img src=x> box"


def files(**named):
    return [{"name": f"{name}.JPG", "mimeType": "", "buffer": data} for name, data in named.items()]


def saved_pictures(user):
    with user.page.expect_download() as download:
        user.button("Save as ZIP").click()
    data = download.value.path().read_bytes()
    assert PLACE.encode() not in data
    edition = open_edition(data)
    pictures, _ = edition.pictures(as_it_is)
    return edition.by_card(pictures) | {"back": pictures.get(edition.manifest.back)}


def test_photos_become_an_edition_that_a_link_takes_to_a_relative(device):
    ana = device()
    page = ana.page
    page.goto("/deck/pick-a-seal")
    many = files(Small_Winter=plain(BLUE), back=plain(GREEN), big_autumn=HEIC, IMG_1=photo())
    page.locator("#deck-pictures").set_input_files(many)
    expect(page.locator(".deck-head")).to_contain_text("“big_autumn.JPG” is a HEIC photo")
    ana.button("Give them, in order").click()
    expect(page.locator(f".deck-preview {OWN}")).to_have_count(3)
    ana.check_fit()

    page.locator(".deck-preview button").first.click()
    shown = page.locator(f".picture-dialog-side {OWN}")
    before = shown.get_attribute("src")
    ana.button("Turn", exact=True).click()
    expect(shown).not_to_have_attribute("src", before)
    ana.check_axe()
    ana.check_fit()
    page.keyboard.press("Escape")
    turned = saved_pictures(ana)["small-autumn"]
    assert [colour_at(turned, across) for across in (0.1, 0.9)] == [BLUE, RED]
    ana.button("Undo").click()
    page.get_by_label("Deck's name").fill(MARKUP)
    page.reload()
    pictures = saved_pictures(ana)
    assert [colour_at(pictures["small-autumn"], down=down) for down in (0.1, 0.9)] == [RED, BLUE]
    assert [colour_at(pictures[card]) for card in ("small-winter", "back")] == [BLUE, GREEN]

    ana.button("Share a link").click()
    ben = device()
    ben.page.goto(page.locator("#invite-link").text_content())
    expect(ben.page.locator("dialog select")).to_have_value(MARKUP)
    ben.button("Play", exact=True).click()
    expect(ben.page.locator(f"#board .card-back {OWN}").first).to_be_visible()

    ben.excuse("404")
    ben.page.goto(f"/#edition/{'0' * 24}")
    expect(ben.page.get_by_text("This edition is no longer here")).to_be_visible()


def test_a_spectator_gets_every_picture_at_once_and_sees_no_card_before(device, server):
    deck = "name,kind,points,count,image\nEel,plant,2,20,art/turtle.jpg\nCod,plant,3,4,back.png"
    edition = server.http.post("/api/editions", content=zipped(box(deck, faces="bare"))).json()[
        "id"
    ]
    odd_hand = {"hand_size": 5}  # so that a card is left once the pairs are down
    ana = device().host("sound-to-sea", edition=edition, options=odd_hand, settings={"pace": 0})
    expect(ana.page.locator("#board .card-bare .card-points").first).to_be_visible()
    ana.play_until(choose=lambda view: view["moves"][0])

    ben, held = device(), []
    ben.page.route("**/api/editions/**", lambda route: held.append(route))
    ben.page.goto(f"/t/{ana.code}")
    expect(ben.page.get_by_role("heading", name="Fetching the cards")).to_be_visible()
    expect(ben.page.locator(".card")).to_have_count(0)
    held[0].continue_()
    expect(ben.page.locator(f"#board {OWN}").first).to_be_attached()
    assert len(held) == 1

    ana.page.goto(f"/replay?table={ana.code}&game=1&move=6")
    expect(ana.page.locator(f"#board {OWN}").first).to_be_visible()
    ana.page.locator(".log-button").click()
    expect(ana.page.locator(f"dialog .log {OWN}").first).to_be_attached()
    ana.page.keyboard.press("Escape")
    ana.button("Rules").click()
    expect(ana.page.locator(f"dialog .pictured {OWN}")).to_have_count(2)


def test_a_deck_from_before_editions_is_still_kept_and_plays(device):
    user = device()
    row = {"number": 2, "name": "Eel", "kind": "plant", "points": "1", "count": "40"}
    deck = {
        "id": "17",
        "name": "Old",
        "rows": [row | {"pairs_with": "", "image": "eel.png"}],
        "cards": None,
    }
    user.page.goto("/healthz")
    kept = {"beachdeck.deck.sound-to-sea.17": deck, "beachdeck.chosen-deck.sound-to-sea": "17"}
    keep = "kept => Object.entries(kept).map(([key, v]) => localStorage[key] = JSON.stringify(v))"
    user.page.evaluate(keep, kept)
    user.page.goto("/#play/sound-to-sea")
    expect(user.page.locator("dialog h2")).to_have_text("Sound to Sea · Old")
    user.button("Play", exact=True).click()
    expect(user.page.locator("#board .card-emblem").first).to_have_text("Ee")
