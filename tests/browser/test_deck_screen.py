from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.decks import CLEAN, add_picture, read, workbook

MARKUP = "=<img src=x>"


def open_editor(device, game="sound-to-sea", **options):
    user = device(**options)
    user.page.goto(f"/deck/{game}")
    expect(user.page.locator(".deck-preview li").first).to_be_visible()
    return user


def upload(user, name, text):
    with user.page.expect_file_chooser() as chooser:
        user.page.locator("#deck-file + button").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})


def verdict(user):
    return expect(user.page.locator(".deck-verdict").get_by_role("status"))


def test_upload_mend_download_and_play(device):
    user = open_editor(device)
    page = user.page
    upload(user, "Outer Banks.csv", CLEAN.replace(",20,", ",many,").replace(",", ";"))
    verdict(user).to_have_text("1 fault to mend")
    expect(page.get_by_label("Count, row 2")).to_be_hidden()
    user.button("Show me").click()
    count = page.get_by_label("Count, row 2")
    expect(count).to_be_focused()
    expect(count).to_have_accessible_description(
        "Fault: The count must be a plain whole number, such as 4, not “many”."
    )
    user.check_axe()
    user.check_fit()
    count.fill("20")
    page.get_by_label("Name, row 2").fill(MARKUP)
    verdict(user).to_have_text("44 cards, ready to play")
    expect(page.locator(".deck-preview .card-name").first).to_have_text(MARKUP)

    page.reload()
    page.get_by_text("Names, points and counts").click()
    expect(page.get_by_label("Name, row 3")).to_have_value("Piña")
    with page.expect_download() as download:
        user.button("Download XLSX").click()
    assert download.value.suggested_filename == "Outer Banks.xlsx"
    assert read(download.value.path().read_bytes()).cards[0].name == MARKUP

    user.button("Play with it").click()
    expect(page.locator("dialog select")).to_have_value("Outer Banks")
    user.check_axe()
    user.button("Play", exact=True).click()
    setup = user.until(lambda state: state["view"])["table"]["setup"]
    assert (setup["own_deck"], setup["cards"][0]["name"]) == (True, MARKUP)


def test_the_grid_by_keyboard_and_the_kept_decks(device):
    user = open_editor(device, "snorkelin", size=DESKTOP)
    page = user.page
    page.get_by_label("Count, row 2").focus()
    page.keyboard.press("Enter")
    page.keyboard.type("19")
    verdict(user).to_have_text("100 cards, ready to play")
    expect(page.get_by_label("Count, row 3")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    verdict(user).to_have_text("81 cards, ready to play")
    user.button("Undo").press("Enter")
    user.button("Add a card").press("Enter")
    page.keyboard.type("Eel")
    verdict(user).to_have_text("102 cards, ready to play")

    decks = page.get_by_role("combobox", name="Deck", exact=True)
    decks.select_option("Built-in deck")
    verdict(user).to_have_text("90 cards, ready to play")
    decks.select_option("My deck")
    verdict(user).to_have_text("102 cards, ready to play")
    user.button("Delete this deck").click()
    user.button("Delete", exact=True).click()
    expect(decks.get_by_role("option")).to_have_text(["Built-in deck"])


def test_a_file_that_is_no_deck_is_explained_in_the_readers_language(device):
    user = open_editor(device, language="es")
    upload(user, "lista.csv", "pan\nleche\n")
    expect(user.page.get_by_role("alert")).to_contain_text("No hay fila de encabezado")
    verdict(user).to_have_text("78 cartas, listo para jugar")


def test_a_host_changes_the_deck_in_the_lobby(device):
    user = open_editor(device)
    user.excuse("400")
    for name, text in (("Small.csv", CLEAN.replace(",20,", ",2,")), ("Large.csv", CLEAN)):
        upload(user, name, text)
        expect(user.page.get_by_label("Deck's name")).to_have_value(name.removesuffix(".csv"))
    user.host("sound-to-sea", ["human"] * 4, start=False)
    decks = user.page.get_by_role("combobox", name="Deck", exact=True)
    decks.select_option("Small")
    expect(user.page.locator(".notice")).to_contain_text("too few cards to deal to 4 players")
    expect(decks).to_have_value("Built-in deck")
    decks.select_option("Large")
    user.until(lambda state: len(state["table"]["setup"]["cards"]) == 5)
    expect(decks).to_have_value("Large")
    user.check_axe()
    decks.select_option("Built-in deck")
    user.until(lambda state: not state["table"]["setup"]["own_deck"])


def test_two_tabs_keep_each_other_s_edits(device):
    user = open_editor(device, size=DESKTOP)
    one = user.page
    one.get_by_label("Name, row 2", exact=True).fill("Otter")
    two = user.context.new_page()
    # As a tab does that the browser has put to sleep, it hears no news of the other.
    two.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    two.goto(one.url)
    expect(two.get_by_label("Name, row 2", exact=True)).to_have_value("Otter")
    one.get_by_label("Name, row 3").fill("Heron")
    expect(one.locator(".deck-preview")).to_contain_text("Heron")
    two.get_by_label("Name, row 4").fill("Egret")
    for page in (one, two):
        for row, name in enumerate(["Otter", "Heron", "Egret"], 2):
            expect(page.get_by_label(f"Name, row {row}", exact=True)).to_have_value(name)
    # Once its check is back, the second tab looks at the stored deck only when it edits.
    expect(two.locator(".deck-preview")).to_contain_text("Egret")
    user.button("Undo").click()
    for row, name in ((3, "Wild Horse"), (4, "Egret")):
        expect(one.get_by_label(f"Name, row {row}", exact=True)).to_have_value(name)

    user.button("Delete this deck").click()
    user.button("Delete", exact=True).click()
    expect(one.get_by_label("Deck's name")).to_have_count(0)
    two.get_by_label("Name, row 4").fill("Ibis")
    expect(two.locator(".notice")).to_contain_text("deleted in another tab")
    decks = two.get_by_role("combobox", name="Deck", exact=True)
    expect(decks.get_by_role("option")).to_have_text(["Built-in deck"])


def test_a_deck_whose_check_was_never_sent_is_checked_when_it_is_played(device):
    user = open_editor(device, size=DESKTOP)
    user.excuse("ERR_FAILED")
    page = user.page
    upload(user, "Mine.csv", CLEAN)
    user.button("Play with it").click()
    expect(page.locator("dialog select")).to_have_value("Mine")
    for count in ("many", "22"):
        page.goto("/deck/sound-to-sea")
        page.get_by_label("Count, row 2").wait_for()
        page.route("**/deck/check", lambda route: route.abort())
        page.get_by_label("Count, row 2").fill(count)
        user.button("Try again").wait_for()
        page.unroute("**/deck/check")
        page.goto("/#play/sound-to-sea")
        expect(page.locator("dialog select")).to_have_value("Mine")
        page.locator("dialog").get_by_role("button", name="Play", exact=True).click()
        if count == "many":
            expect(page.locator(".notice")).to_contain_text("“Mine” has faults to mend")
    assert user.until(lambda state: state["view"])["table"]["setup"]["cards"][0]["count"] == 22


def test_the_lobby_s_edit_brings_the_deck_to_the_waiting_table(device):
    user = open_editor(device, size=DESKTOP)
    user.page.get_by_label("Name, row 3").fill("Heron")  # only someone with a deck is offered Edit
    user.host("sound-to-sea", ["human"] * 2, start=False)
    with user.context.expect_page() as opened:
        user.page.get_by_role("link", name="Edit").click()
    opened.value.get_by_label("Name, row 2", exact=True).fill("Otter")
    with opened.value.expect_event("close"):
        opened.value.get_by_role("button", name="Use at the table").click()
    user.until(lambda state: state["table"]["setup"]["cards"][0]["name"] == "Otter")
    expect(user.page.get_by_role("combobox", name="Deck", exact=True)).to_have_value("My deck 2")


def test_a_workbook_with_a_picture_is_uploaded(device):
    user = open_editor(device)
    file = {"name": "Art.xlsx", "mimeType": "application/zip", "buffer": workbook(add_picture)}
    user.page.locator("#deck-file").set_input_files(file)
    verdict(user).to_have_text("44 cards, ready to play")


def test_blocked_storage_is_warned_of_before_a_deck_or_a_seat_is_lost(device):
    user = device(size=DESKTOP)
    page = user.page
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 'no'; }})")
    page.goto("/deck/snorkelin")
    page.get_by_label("Name, row 2").fill("Otter")
    expect(page.get_by_role("alert")).to_contain_text("Save it as a ZIP before you reload")
    user.button("Play with it").click()
    user.button("Play", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("you will lose your seat")
    expect(page.locator("#board")).to_be_visible()
