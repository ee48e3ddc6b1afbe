"""Every screen around a board passes axe in both themes, fits a phone, and works by keyboard."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS

LONG_NAME = "W" * 24


def check(device, selector):
    expect(device.page.locator(selector).first).to_be_visible()
    for size in (DESKTOP, SIDEWAYS, PHONE):
        device.resize(size)
        device.check_fit()
    device.check_axe()


def press(device, selector):
    device.page.locator(selector).first.click()


def test_the_way_to_a_table(device):
    ana = device(language="es")
    seats = ["human", "human", "easy", "normal", "hard", "human"]
    ana.host("snorkelin", seats, name=LONG_NAME, start=False)
    for fold in ana.page.locator("summary").all():
        fold.click()
    check(ana, ".lobby")

    ben = device()
    ben.page.goto(f"/t/{ana.code}")
    check(ben, ".join")
    ben.page.goto("/replay")
    check(ben, ".alone")

    ana.page.goto("/")
    check(ana, ".unfinished")
    ana.button("Jugar a Snorkelin’").click()
    press(ana, "dialog summary")
    check(ana, ".new-table")
    ana.button("Reglas", exact=True).click()
    check(ana, ".rules-text h3")


def test_around_a_board(device):
    ana = device()
    ana.host("snorkelin", ["human", "local"], names=[LONG_NAME], options={"rounds": 1})
    check(ana, ".cover")
    ana.button("Show my cards").click()
    ana.button("Hint").click()
    expect(ana.page.locator(".hint")).to_be_visible()
    ana.resize(DESKTOP)
    ana.check_axe()
    ana.resize(PHONE)
    for name, selector in (("What happened", ".log-sheet"), ("Settings", ".seat-list")):
        ana.button(name).click()
        check(ana, selector)
        ana.page.keyboard.press("Escape")

    ana.play_until()
    check(ana, ".results")
    ana.more("Step through").click()
    check(ana, ".transport")


def test_from_home_to_the_first_moves_by_keyboard_alone(device):
    ana = device(size=DESKTOP)
    ana.page.goto("/")
    play = ana.button("Play Snorkelin’")
    expect(play).to_be_visible()
    for _ in range(20):
        ana.page.keyboard.press("Tab")
        if play.evaluate("button => button === document.activeElement"):
            break
    ana.page.keyboard.press("Enter")
    expect(ana.button("Play", exact=True)).to_be_focused()
    ana.page.keyboard.press("Enter")
    for step in ("flip", "draw"):
        ana.until(lambda state, step=step: state["view"]["step"] == step)
        expect(ana.page.locator("#board .playable:focus-visible")).to_have_count(1)
        ana.page.keyboard.press("Enter")
    ana.until(lambda state: state["view"]["step"] == "act")
