"""An owner's own cards: photographed, played, and sent to someone else."""

import io

from PIL import ExifTags, Image, ImageOps
from playwright.sync_api import expect

import beachdeck
from tests.support.editions import (
    BLUE,
    GREEN,
    HEIC,
    RED,
    WHITE,
    box,
    colour_at,
    photo,
    plain,
    saved,
    zipped,
)
from tests.support.photos import saved_pictures
from tests.support.server import eventually

OWN = 'img[src^="blob:"]'
MARKUP = "<img src=x> box"


def files(**named):
    return [{"name": f"{name}.JPG", "mimeType": "", "buffer": data} for name, data in named.items()]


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
    ana.button("Next").click()
    ana.button("Turn card 1").click()
    ana.button("Done").click()
    expect(page.locator("dialog")).to_have_count(0)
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


def turned_webp(orientation):
    picture, exif = Image.new("RGB", (40, 60), WHITE), Image.Exif()
    for colour, corner in ((RED, (0, 0)), (GREEN, (20, 0)), (BLUE, (0, 30))):
        picture.paste(Image.new("RGB", (20, 30), colour), corner)
    exif[ExifTags.Base.Orientation] = orientation
    return saved(picture, "WEBP", exif=exif, lossless=True)


def corners(data):
    upright = saved(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
    return [colour_at(upright, across, down) for across in (0.2, 0.8) for down in (0.2, 0.8)]


def test_pictures_are_upright_outlast_a_spreadsheet_and_print_with_a_warning(device):
    ana = device()
    page = ana.page
    page.goto("/deck/snorkelin")
    cards = [card.id for card in beachdeck.new_game("snorkelin", 2).setup.cards[:7]] + ["back"]
    given = {card: turned_webp(turn) for turn, card in enumerate(cards, 1)}
    page.locator("#deck-pictures").set_input_files(files(**given))
    expect(page.locator(f".deck-preview {OWN}")).to_have_count(8)
    page.locator(".deck-cards summary").click()
    with page.expect_download() as sheet:
        ana.button("Download CSV").click()
    edited = sheet.value.path().read_text("utf-8").replace("Dolphin", "\U00013441")
    file = {"name": sheet.value.suggested_filename, "mimeType": "", "buffer": edited.encode()}
    page.locator("#deck-file").set_input_files(file)
    expect(page.get_by_label("Deck's name")).to_have_value("My deck 2")
    kept = saved_pictures(ana)
    assert [corners(kept[card]) for card in cards] == [corners(data) for data in given.values()]

    ana.button("Print").click()
    with page.expect_download():
        ana.button("Download PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("No font on this computer has \U00013441")


def test_an_edition_s_rules_sit_on_the_chosen_preset_and_spare_the_host_s(device, server):
    def has(**wanted):
        ana.until(lambda state: wanted.items() <= state["table"]["setup"]["options"].items())

    rows = "".join(f"Fish {n},creature,{n},9,\n" for n in range(5))
    deck = f"name,kind,points,count,image\nCrab,creature,2,9,art/turtle.jpg\n{rows}"
    file = zipped(box(deck, game="snorkelin", options={"finish_bonus": 4}))
    edition = server.http.post("/api/editions", content=file).json()["id"]
    ana = device()
    page = ana.page
    page.goto(f"/#rules/snorkelin?edition={edition}")
    expect(page.locator(f".pictured {OWN}").first).to_be_visible()
    page.goto(f"/#edition/{edition}")
    expect(page.locator("dialog .presets")).to_contain_text("With house rules")
    expect(page.locator("dialog .presets")).not_to_contain_text("3 points")
    ana.button("Rules", exact=True).last.click()
    expect(page.locator(f"dialog .pictured {OWN}").first).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_text("With friends").last.click()
    page.get_by_label("Your name").fill("Ana")
    ana.button("Open a table").click()
    has(twins="once", finish_bonus=4, reef_size=5)
    page.locator(".presets").get_by_text("Junior").click()
    has(finish_bonus=4, reef_size=3)

    with ana.context.expect_page() as opened:
        page.get_by_role("link", name="Edit").click()
    editor = opened.value
    editor.locator(".deck-rules summary").click()
    editor.locator(".deck-rules").get_by_text("Both score", exact=True).click()
    with editor.expect_event("close"):
        editor.get_by_role("button", name="Use at the table").click()
    has(twins="count", finish_bonus=4, reef_size=3)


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
    eventually(lambda: ben.page.evaluate("true") and held)  # the call lets Playwright pass it on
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
