"""Several browsers at one table."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.server import Server

HOSTILE = "<img src=x> {seat} $&"
NOTE_HEAD_START = """() => new MutationObserver(() => {
  if (document.querySelector("#prompt")?.textContent.startsWith("Go!")) {
    window.dimmedAtGo = document.querySelector(".seals-grid.held") !== null;
  }
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""


def names(device):
    return device.page.locator(".seat-list bdi")


def test_a_guest_joins_by_code_and_reads_their_own_language(device):
    ana, ben = device(size=DESKTOP), device(size=DESKTOP, language="es-MX")
    ana.page.goto("/")
    ana.button("Play Snorkelin’").click()
    ana.button("With friends").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.button("Open a table").click()
    code = ana.until(lambda state: True)["table"]["code"]
    link = f"{ana.server.url}/t/{code}"
    expect(ana.page.locator("#invite-link")).to_have_text(link)
    expect(ana.page.locator("[data-invitation]")).to_have_attribute("data-invitation", link)
    expect(ana.page.locator(".invite")).to_contain_text("Only this computer")
    expect(ana.button("Start")).to_be_disabled()

    ben.page.goto("/")
    ben.page.locator("#code").fill(" ".join(code.lower()))
    ben.page.keyboard.press("Enter")
    ben.excuse("status of 400")
    ben.button("Sentarme").click()
    expect(ben.page.get_by_role("alert")).to_contain_text("nombre")
    ben.page.get_by_label("Tu nombre").fill(HOSTILE)
    ben.page.keyboard.press("Enter")
    expect(ana.page.locator(".notice")).to_have_text(f"{HOSTILE} has joined.")
    expect(names(ana)).to_have_text(["Ana", HOSTILE])

    ana.button(f"Move up: {HOSTILE}").click()
    expect(names(ben)).to_have_text([HOSTILE, "Ana"])
    ana.button("Start").click()
    expect(ben.page).to_have_title("¡Te toca! · Snorkelin’ · Beachdeck")
    expect(ana.page).to_have_title("Snorkelin’ · Beachdeck")
    expect(ana.page.locator("#prompt")).to_have_text(f"{HOSTILE} is flipping a card.")

    ben.page.locator("#board .playable").first.click()
    expect(ana.page.locator(".log li").last).to_contain_text(f"{HOSTILE} flipped")
    expect(ana.page.locator("[aria-live]")).to_contain_text(f"{HOSTILE} flipped")
    expect(ben.page.locator(".log li").last).to_contain_text("Volteas")
    assert ana.page.locator("img[src=x]").count() == 0
    assert ana.page.url == ben.page.url == f"{ana.server.url}/t/{code}"

    ben.button("Ajustes").click()
    ben.button("English").click()
    expect(ben.page.locator(".log li").last).to_contain_text("You flipped")
    ben.page.reload()
    expect(ben.page.locator("#prompt")).to_have_text("Draw from the Sea or the Pool.")


def test_a_server_that_others_can_reach_shows_its_own_link_and_a_qr_code(device, tmp_path):
    with Server(tmp_path, "--public-url", "https://cards.example") as public:
        ana = device(on=public).host("snorkelin", ["human", "human"], start=False)
        expect(ana.page.locator(".invite")).not_to_contain_text("Only this computer")
        ana.page.get_by_alt_text("QR code").evaluate("image => image.decode()")
        ana.context.grant_permissions(["clipboard-read", "clipboard-write"])
        ana.button("Copy link").click()
        expect(ana.page.locator(".notice")).to_have_text("Copied. Paste it in a message.")
        copied = ana.page.evaluate("navigator.clipboard.readText()")
        assert copied == f"https://cards.example/t/{ana.code}"
        ana.page.close()


def test_the_host_arranges_the_table(device):
    asked = {"start": False, "preset": "family", "settings": {"walk_in": True}}
    ana = device().host("sound-to-sea", ["human"] * 2, **asked)
    ben = device().join(ana.code, "Ben")
    expect(ben.page.locator(".seating")).to_contain_text("Who last collected shells?")
    expect(ben.button("Add a bot")).to_have_count(0)

    expect(ben.button("Rename: Ana")).to_have_count(0)
    ana.button("Rename: Ana").click()
    ana.page.get_by_label("Name", exact=True).fill("Annie")
    ana.button("Save").click()
    ana.button("Add a bot").click()
    ana.page.get_by_label("Rival in place of Puff").select_option("Finn")
    ana.button("Add a player here").click()
    ana.page.get_by_label("Name", exact=True).fill("Cy")
    ana.button("Add", exact=True).click()
    expect(names(ben)).to_have_text(["Annie", "Ben", "Finn", "Cy"])
    expect(ben.page.locator(".seat-list [src$='rival-finn.svg']")).to_be_visible()

    ana.page.get_by_text("House rules").click()
    ana.page.get_by_role("group", name="Discard Blackbeard").get_by_text("Yes").click()
    expect(ben.page.locator(".lobby-rules summary")).to_contain_text("1 changed")

    ana.button("Remove: Ben").click()
    expect(ben.page.get_by_role("alert")).to_contain_text("no longer have a seat")
    ben.page.reload()
    ben.page.get_by_label("Your name").fill("Ben")
    ben.button("Take a seat").click()
    expect(names(ana)).to_have_text(["Annie", "Finn", "Cy", "Ben"])
    ben.button("Leave").click()
    expect(names(ana).last).to_have_text("Open seat")
    expect(ben.page.locator(".shelf")).to_be_visible()


def test_help_in_a_race_shows_to_everyone(device):
    ana = device().host("pick-a-seal", ["human", "human"], start=False)
    ben = device().join(ana.code, "Ben")
    ana.page.get_by_label("Help for Ben").select_option("Head start")
    expect(ben.page.locator(".seat-row").last).to_contain_text("Head start")
    ben.page.evaluate(NOTE_HEAD_START)
    ana.button("Start").click()
    expect(ana.page.locator("#prompt")).to_contain_text("Ben")
    ben.until(lambda state: state["moves"])
    assert ben.page.evaluate("window.dimmedAtGo") is False


def test_a_latecomer_watches_and_sees_no_hand(device):
    ana = device().host("snorkelin")
    late = device(size=DESKTOP).watch(ana.code.lower())
    expect(late.page.locator("#prompt")).to_have_text("Ana is flipping a card.")
    expect(late.page.locator("#board .playable")).to_have_count(0)
    expect(late.button("Hint")).to_have_count(0)
