"""From the home screen to a table."""

import re

from playwright.sync_api import expect


def at_home(device, **options):
    visitor = device(**options)
    visitor.page.goto("/")
    return visitor


def in_play(visitor):
    return visitor.until(lambda state: state["phase"] != "lobby")["table"]


def test_two_clicks_start_a_game_and_the_first_visit_is_light(device):
    ana, sizes = device(), {}
    ana.page.on("requestfinished", lambda sent: sizes.update({sent.url: sent}))
    ana.page.goto("/")
    ana.button("Play Sound to Sea").click()
    ana.button("Play", exact=True).click()

    assert [seat["kind"] for seat in in_play(ana)["seats"]] == ["human", "bot"]
    expect(ana.page.locator("#board .card").first).to_be_visible()
    weights = [
        sent.sizes()["responseBodySize"] + sent.sizes()["responseHeadersSize"]
        for url, sent in list(sizes.items())
        if not re.search("/games/[^/]+/art/", url)
    ]
    print(f"A first visit, up to its first move: {sum(weights)} bytes")
    assert 50_000 < sum(weights) < 300_000


def test_opponents_and_house_rules_reach_the_table_and_are_remembered(device):
    ana = at_home(device)
    ana.button("Play Snorkelin’").click()
    ana.page.get_by_role("group", name="Opponents").get_by_label("More").dblclick()
    ana.button("Puff").click()
    ana.page.get_by_text("House rules").click()
    ana.button("On your own turn too").click()
    ana.page.get_by_role("group", name="Turn limit").get_by_label("Less").click()
    ana.button("Play", exact=True).click()

    table = in_play(ana)
    assert [seat["level"] for seat in table["seats"]] == [None, "puff", "wobble", "dozy"]
    assert table["setup"]["options"].items() >= {"sharks": "anytime", "turn_limit": 35}.items()

    ana.button("Rules").click()
    expect(ana.page.locator(".facts .tag")).to_have_count(2)
    expect(ana.page.locator(".rules-text .tag").first).to_have_text("Ruling:")
    expect(ana.page.locator(".rules-text .card").first).to_be_visible()

    ana.page.go_back()
    ana.button("Play Snorkelin’").click()
    expect(ana.page.locator("dialog summary")).to_contain_text("2 changed")


def test_a_double_click_opens_one_table_which_home_then_lists(device):
    ana = at_home(device)
    ana.button("Play Snorkelin’").click()
    ana.button("Play", exact=True).evaluate("button => { button.click(); button.click(); }")
    code = in_play(ana)["code"]

    ana.page.get_by_role("link", name="Home").click()
    expect(ana.page.locator(".unfinished li")).to_have_count(1)
    ana.page.locator(".unfinished a").click()
    expect(ana.page.locator("#board")).to_be_visible()
    assert ana.page.url == f"{ana.server.url}/t/{code}"

    ana.page.go_back()
    ana.button("off this list").click()
    expect(ana.page.locator(".unfinished a")).to_have_count(0)
    expect(ana.button("Undo")).to_be_focused()
    ana.button("Undo").click()
    ana.page.reload()
    ana.button("off this list").click()
    ana.page.reload()
    expect(ana.button("Play Snorkelin’")).to_be_visible()
    expect(ana.page.locator(".unfinished")).to_have_count(0)
    assert ana.watch(code).state["seat"] == 0


def test_the_house_rules_come_into_sight_when_unfolded(device):
    ana = at_home(device)
    ana.button("Play Snorkelin’").click()
    ana.page.get_by_text("House rules").click()
    expect(ana.page.locator(".fold .stack > *").nth(1)).to_be_in_viewport(ratio=0.9)


def test_a_lesson_leads_to_a_real_game(device):
    ana = at_home(device)
    ana.button("Learn Sound to Sea").click()
    ana.code = in_play(ana)["code"]
    say = ana.until(lambda state: state["moves"])["lesson"]["say"]
    words = ana.server.http.get("/api/words/en").json()["games"]["sound-to-sea"]
    expect(ana.page.locator("#prompt")).to_contain_text(words[say].split("{")[0])
    expect(ana.page.locator("#board .pointed").first).to_be_visible()

    ana.button("Settings").click()
    ana.button("Fast").click()
    ana.button("Close").click()
    ana.play_until()
    expect(ana.page.get_by_role("dialog", name="Lesson complete!")).to_be_visible()
    expect(ana.button("Review")).to_have_count(0)
    ana.button("Play a real game").click()
    assert ana.until(lambda state: state["table"]["mode"] is None)["phase"] == "playing"


def test_a_wrong_code_is_explained_and_kept(device):
    ana = at_home(device)
    ana.excuse("404")
    ana.page.get_by_label("Got a table code?").fill("nosuch")
    ana.button("Join").click()
    expect(ana.page.get_by_role("alert")).to_contain_text("no table with that code")
    expect(ana.page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(ana.page.get_by_label("Got a table code?")).to_have_value("nosuch")
    ana.page.goto("/t/NOSUCH")
    expect(ana.page.get_by_role("heading", name="Oh, barnacles!")).to_be_visible()
    ana.check_fit()
    ana.check_axe()


def test_a_browser_that_blocks_storage_can_still_play(device):
    ana = device()
    ana.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    ana.page.goto("/")
    ana.button("Play Snorkelin’").click()
    ana.button("Play", exact=True).click()
    assert in_play(ana)["mine"] == [0]
