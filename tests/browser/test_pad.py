from playwright.sync_api import expect

from tests.support.groups import Someone


def tap(device, *names):
    for name in names:
        device.page.get_by_role("button", name=name, exact=True).first.click()


def second_half_of_a_double_tap(device):
    device.page.mouse.down(click_count=2)
    device.page.mouse.up(click_count=2)


def test_a_score_is_kept_through_a_reload_saved_and_corrected(device):
    ana = device()
    page = ana.page
    page.goto("/#rules/snorkelin")
    expect(ana.button("Family")).to_have_attribute("aria-pressed", "true")
    page.goto("/#score/snorkelin")
    expect(ana.button("Printed rules")).to_have_attribute("aria-pressed", "true")
    page.goto("/#rules/snorkelin")
    tap(ana, "Family")
    page.goto("/#score/snorkelin")
    for name in ("Ana", "Gran"):
        tap(ana, "Add a player")
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    tap(ana, "Keep score", "Ana, round 1")
    ana.button("7", exact=True).hover()
    second_half_of_a_double_tap(ana)
    page.mouse.move(5, 5)  # the backdrop
    second_half_of_a_double_tap(ana)
    ana.button("5", exact=True).dblclick()  # the same key, twice
    tap(ana, "9", "Finished the round")
    page.get_by_role("group", name="The same creature twice?").get_by_role("button").click()
    expect(page.get_by_role("dialog").get_by_label("Points")).to_have_text("17")
    ana.check_axe()
    tap(ana, "Next: Gran")
    second_half_of_a_double_tap(ana)
    tap(ana, "10", "6")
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
    expect(page.get_by_role("status").filter(has_text="Gran")).to_contain_text("wins!")
    tap(ana, "New game")
    expect(totals).to_have_text(["0", "0"])
    page.goto("/")
    expect(page.locator(".group-results li")).to_contain_text(["Ana 14Gran 20"])
    expect(page.locator(".group-results li")).to_have_count(1)


def test_a_groups_pad_outlasts_a_change_of_player_and_an_abandoned_one_can_go(device, server):
    founder = Someone.founding(server, "Mama")
    founder.post("/people", name="Mamá")
    tablet = device()
    page = tablet.page
    page.goto(f"/#group/{founder.group}?key={founder.token}")
    page.get_by_role("link", name="Keep score").click()
    tap(tablet, "Mama", "Mamá", "Keep score", "Mama, round 1", "9", "Next: Mamá", "4", "Done")
    page.goto("/")
    tap(tablet, "Mama", "Add a player", "Save")
    page.get_by_role("link", name="Keep score").click()
    tap(tablet, "Finish the game")
    expect(page.get_by_text("Saved in")).to_contain_text("The Bakers")
    assert founder.standings() == {"Mama": (1, 1), "Mamá": (1, 0)}

    tap(tablet, "New game", "Mama, round 1", "3", "Close", "New game")
    page.get_by_role("dialog").get_by_role("button", name="New game").click()
    expect(page.locator(".pad-rows .pad-total")).to_have_text(["0", "0"])
    page.goto("/")
    page.get_by_role("link", name="Keep score").click()
    expect(page.get_by_role("group", name="Who plays?")).to_be_visible()
