"""Many cards from one photo."""

import base64
import io
import time

from PIL import Image
from playwright.sync_api import expect

import beachdeck
from tests.support.editions import BLUE, HEIC, PLACE, RED, box, colour_at, plain, saved, zipped
from tests.support.photos import (
    corner_error,
    drag_corner,
    fit_grid,
    give_photo,
    marked_card,
    number_on,
    photo_of,
    saved_pictures,
)
from tests.support.server import PATIENCE

CARDS = [card.id for card in beachdeck.new_game("snorkelin", 2).setup.cards] + ["back"]
# A tap, a drag or a pick is one action. The tests fill sliders and files with no pointer.
COUNT_ACTIONS = """
window.actions = 0;
for (const type of ["pointerdown", "change"]) addEventListener(type, () => actions++, true);
"""
STORED = """async () => {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("pictures"));
  const done = (asked) => new Promise((then) => { asked.onsuccess = () => then(asked.result) });
  const store = (await done(indexedDB.open(name))).transaction("pictures").objectStore("pictures");
  return (await done(store.getAll())).map(({ bytes }) => bytes.byteLength);
}"""
TWO_DAYS_ON = "{ const now = Date.now; Date.now = () => now() + 48 * 3600 * 1000 }"


def finish(user):
    user.button("Done").click()
    expect(user.page.locator("dialog")).to_have_count(0)


def test_a_deck_from_a_tilted_photo_in_30_actions_whose_original_stays_on_the_device(device):
    ana, sent = device(), []
    page = ana.page
    page.add_init_script(COUNT_ACTIONS)
    page.on("request", lambda request: request.post_data_buffer and sent.append(request))
    page.goto("/deck/snorkelin")
    # One is upside down, two have changed places, and a stray card lies among them.
    laid = [marked_card(number) for number in (1, 0, 2, 3, 4, 14, *range(5, 13), 14)]
    laid[3] = laid[3].rotate(180)
    photo = photo_of(laid, tilt=30, roll=-6)
    give_photo(page, photo.file)
    fit_grid(page, photo, release=False)
    expect(page.locator(".magnifier")).to_be_in_viewport(ratio=1)
    page.mouse.up()
    ana.check_fit()
    ana.button("Next").click()
    page.get_by_label("Which is card 1?").select_option("Crab")
    ana.button("Turn card 4").click()
    ana.button("Turn card 4").click()
    page.get_by_label("Which is card 6?").select_option("Skip")
    ana.check_fit()
    ana.check_axe()
    finish(ana)
    actions = page.evaluate("actions")
    pictures = saved_pictures(ana)
    assert [number_on(pictures[card]) for card in CARDS] == list(range(13))
    worst = max(map(corner_error, pictures.values()))
    print(f"{actions} actions, and the worst corner is {worst:.2%} out")
    assert actions <= 30
    assert worst < 0.02
    expect(page.locator(".deck-preview .card-bare .card-points").first).to_be_visible()
    expect(page.locator(".deck-preview .card-bare .card-name").first).to_be_hidden()

    # By keyboard, after a reload: what one move cuts off, the next brings back.
    errors = []
    for key in ("Shift+ArrowRight", "Shift+ArrowLeft"):
        page.reload()
        ana.button("Sea Star").press("Enter")
        for _ in range(2):
            ana.button("Corner 1").press(key)
        for step in ("Next", "Done"):
            ana.button(step).press("Enter")
        expect(page.locator("dialog")).to_have_count(0)
        errors.append(corner_error(saved_pictures(ana)["sea-star"]))
    assert errors[0] > 0.05
    assert errors[1] < 0.02

    # A link, a table and the server's copy all go by the one call that keeps an edition.
    ana.button("Share a link").click()
    expect(page.locator("#invite-link")).to_be_visible()
    uploads = [request.post_data_json for request in sent if len(request.post_data_buffer) > 9999]
    assert len(uploads) > 3  # the ZIPs, and the link
    for data in {base64.b64decode(text) for body in uploads for text in body["pictures"].values()}:
        assert Image.open(io.BytesIO(data)).size == (750, 1050)
        assert PLACE.encode() not in data


def tab_to(page, control, key="Tab"):
    element = control.element_handle()
    for _ in range(80):
        if element.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {control}")


def test_a_whole_block_by_keyboard_alone(device):
    ana = device()
    page, press = ana.page, ana.page.keyboard.press
    laid = [marked_card(number) for number in (3, 1, 2, 0, 4, 14, *range(5, 11))]
    laid[1] = laid[1].rotate(180)
    photo = photo_of(laid, 4, size=(1500, 1500))
    page.on("filechooser", lambda chooser: chooser.set_files(photo.file))
    page.goto("/deck/snorkelin")
    tab_to(page, ana.button("Many cards"))
    press("Enter")
    expect(page.locator("dialog").get_by_role("listitem").first).to_have_accessible_name("Sea Star")
    tab_to(page, ana.button("Choose a picture"))
    press("Enter")
    for at, corner in enumerate(photo.corners):
        ring = ana.button(f"Corner {at + 1}")
        tab_to(page, ring)
        for axis, to, ways in zip("xy", corner, (("Right", "Left"), ("Down", "Up")), strict=True):
            now = float(ring.evaluate(f"ring => ring.style.getPropertyValue('--{axis}')"))
            strides, steps = divmod(round(abs(to - now) * 1000), 20)
            for shift in ["Shift+"] * strides + [""] * steps:
                press(f"{shift}Arrow{ways[to < now]}")
    tab_to(page, ana.button("Less").first)
    press("Enter")
    for slider in page.get_by_label("Gap between").all():
        tab_to(page, slider)
        for key in ["PageUp"] * 2 + ["ArrowRight"] * 4:
            press(key)
    for step in ("Next", "Back to the corners", "Next"):
        tab_to(page, ana.button(step))
        press("Enter")
        expect(page.locator("dialog .sheet-body")).to_be_focused()
    # On its way to a name, a list passes through all those between.
    for card, key, times in ((1, "ArrowDown", 3), (6, "ArrowUp", 6)):
        tab_to(page, page.get_by_label(f"Which is card {card}?"))
        for _ in range(times):
            press(key)
    tab_to(page, ana.button("Turn card 2"), "Shift+Tab")
    press("Enter")
    press("Enter")
    tab_to(page, ana.button("Done"))
    press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(ana.button("Many cards")).to_be_focused()
    pictures = saved_pictures(ana)
    assert [number_on(pictures[card]) for card in CARDS[:11]] == list(range(11))
    assert max(corner_error(pictures[card]) for card in CARDS[:11]) < 0.02


def test_two_cards_swap_later_and_a_double_tap_takes_one_step(device):
    def second_tap(name):
        ana.button(name, exact=True).dispatch_event("click", {"detail": 2})

    ana = device()
    page = ana.page
    page.goto("/deck/snorkelin")
    given = [(f"{card}.png", saved(marked_card(at))) for at, card in enumerate(CARDS[:2])]
    files = [{"name": name, "mimeType": "", "buffer": data} for name, data in given]
    page.locator("#deck-pictures").set_input_files(files)
    ana.button("Sea Star, 1 point: change").click()
    ana.button("Next").click()
    second_tap("Done")
    ana.button("Back to the corners").click()
    second_tap("Remove")
    ana.button("Next").click()
    page.get_by_label("Which is card 1?").select_option("Crab")
    finish(ana)
    page.locator(".deck-cards summary").click()
    ana.button("Remove row 5").click()
    second_tap("Remove row 6")
    expect(ana.button("Remove row")).to_have_count(11)
    pictures = saved_pictures(ana)
    assert [number_on(pictures[card]) for card in CARDS[:2]] == [1, 0]

    # A second photo is of the cards that still have none.
    page.locator("#deck-pictures").set_input_files(files[0] | {"name": "Octopus.png"})
    ana.button("Octopus, 7 points: change").wait_for()
    ana.button("Many cards").click()
    expect(page.locator("dialog").get_by_role("listitem").nth(3)).to_have_accessible_name(
        "Manta Ray"
    )

    page.goto("/deck/pick-a-seal")
    give_photo(page, files[0])
    ana.button("Next").click()
    expect(page.locator(".photo-cuts .card")).to_have_count(15)


def test_a_sheet_of_70_and_an_original_that_lasts_while_a_card_or_undo_wants_it(device):
    ana = device()
    page = ana.page
    sheet = Image.new("RGB", (3000, 2940))
    for at in range(70):
        sheet.paste(marked_card(min(at, 14) if at < 69 else 13), (at % 10 * 300, at // 10 * 420))
    file = {"name": "sheet.png", "mimeType": "", "buffer": saved(sheet)}
    page.goto("/deck/snorkelin")
    give_photo(page, file)
    for axis, more in (("Columns", 5), ("Rows", 4)):
        page.get_by_role("group", name=axis).get_by_role("button").last.click(click_count=more)
    drag_corner(page, 0, (0.95, 0.95))
    expect(ana.button("Next")).to_be_disabled()
    for at, beyond in enumerate([(-0.1, -0.1), (1.1, -0.1), (1.1, 1.1), (-0.1, 1.1)]):
        drag_corner(page, at, beyond)
    ana.check_axe()
    ana.button("Next").click()
    page.get_by_label("Which is card 70?").select_option("Back")
    finish(ana)
    pictures = saved_pictures(ana)
    assert [number_on(pictures[card]) for card in CARDS] == [*range(12), 13]
    assert max(map(corner_error, pictures.values())) < 0.02

    def until_stored(count):
        later = ana.context.new_page()
        later.add_init_script(TWO_DAYS_ON)
        later.goto(page.url)
        wait_for(later, count)
        later.close()

    def wait_for(tab, count):
        deadline = time.monotonic() + PATIENCE
        while len(tab.evaluate(STORED)) != count:
            assert time.monotonic() < deadline

    ana.button("Sea Star").click()
    ana.button("Remove", exact=True).click()
    until_stored(13)
    assert len(file["buffer"]) in page.evaluate(STORED)
    others = [{"name": f"{card}.png", "mimeType": "", "buffer": plain(RED)} for card in CARDS[1:]]
    page.locator("#deck-pictures").set_input_files(others)
    expect(page.locator(".notice")).to_contain_text("Pictures added: 12")
    until_stored(24)
    assert len(file["buffer"]) not in page.evaluate(STORED)
    ana.button("Undo").click()
    wait_for(page, 37)
    assert len(file["buffer"]) in page.evaluate(STORED)


def test_a_picture_with_no_original_is_its_own_and_a_bad_file_loses_nothing(device):
    ana = device()
    page = ana.page
    page.goto("/deck/sound-to-sea")
    edition = {"name": "box.zip", "mimeType": "", "buffer": zipped(box())}
    page.locator("#deck-file").set_input_files(edition)
    expect(page.get_by_label("Deck's name")).to_have_value("Our box")
    ana.button("Sea Turtle").click()
    page.locator("#photo-file").set_input_files({"name": "a.jpg", "mimeType": "", "buffer": HEIC})
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text("“a.jpg” is a HEIC photo")
    ana.button("Next").click()
    ana.button("Turn card 1").click()
    finish(ana)
    turtle = saved_pictures(ana)["sea-turtle"]
    assert [colour_at(turtle, across) for across in (0.1, 0.9)] == [BLUE, RED]
    ana.button("Sea Turtle").click()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
