from playwright.sync_api import expect


def tap(device, *names):
    for name in names:
        device.page.get_by_role("button", name=name, exact=True).first.click()


def test_a_score_is_kept_through_a_reload_saved_and_corrected(device):
    ana = device()
    page = ana.page
    page.goto("/#rules/snorkelin?preset=family")
    page.get_by_role("link", name="Keep score").click()
    for name in ("Ana", "Gran"):
        tap(ana, "Add a player")
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    tap(ana, "Keep score", "Ana, round 1")
    ana.button("7", exact=True).hover()
    page.mouse.down(click_count=2)  # the second half of a double tap on what opened it
    page.mouse.up(click_count=2)
    tap(ana, "5", "5", "9", "Finished the round")
    page.get_by_role("group", name="The same creature twice?").get_by_role("button").click()
    expect(page.get_by_role("dialog").get_by_label("Points")).to_have_text("17")
    ana.check_axe()
    tap(ana, "Next: Gran", "10", "6")
    page.goto("/")
    page.get_by_role("link", name="Keep score").click()
    totals = page.locator(".pad-rows .pad-total")
    expect(totals).to_have_text(["17", "16"])
    page.get_by_label("Played on").fill("2024-03-09")
    tap(ana, "Finish the game")
    expect(page.get_by_role("status").filter(has_text="Ana")).to_contain_text("wins!")
    ana.check_axe()
    ana.check_fit()

    page.goto("/")
    page.get_by_text("Finished here").click()
    expect(page.locator(".group-results li")).to_have_text("Mar 9, 2024Snorkelin’Ana 17Gran 16")
    page.get_by_role("link", name="Correct this game").click()
    tap(ana, "Gran, round 1: 16", "Take back 6", "Finished the round", "7")
    page.keyboard.press("Escape")
    expect(totals).to_have_text(["14", "20"])
    tap(ana, "Save", "New game")
    expect(totals).to_have_text(["0", "0"])
    page.goto("/")
    expect(page.locator(".group-results li")).to_contain_text(["Ana 14Gran 20"])
    expect(page.locator(".group-results li")).to_have_count(1)
