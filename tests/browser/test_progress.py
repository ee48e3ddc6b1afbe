"""A child comes back: who they are, whom to beat next, and today's deal."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect


def sat_down(device):
    device.code = device.until(lambda state: state["view"])["table"]["code"]
    return device.state["table"]


def test_two_children_share_a_tablet_and_the_first_keeps_what_the_release_stored(device):
    tablet = device()
    old = {
        "code": "BCBCBC",
        "number": 1,
        "game": "snorkelin",
        "mine": [0],
        "winners": [0],
        "time": 1,
    }
    tablet.page.goto("/healthz")
    tablet.page.evaluate(
        "text => localStorage['beachdeck.finished.BCBCBC.1'] = text", json.dumps(old)
    )
    tablet.page.goto("/")
    for opening, name, animal in (None, "Ana", "Whale"), ("Add a player", "Ben", "Octopus"):
        tablet.page.locator(".player").click()
        if opening:
            tablet.button(opening).click()
        tablet.page.get_by_label("Your name").fill(name)
        tablet.button(animal).click()
        tablet.button("Save").click()
        expect(tablet.page.locator(".player")).to_have_text(name)
        expect(tablet.page.get_by_text("1 game, 1 won")).to_have_count(int(name == "Ana"))
    tablet.button("Play Snorkelin’").click()
    tablet.button("Play", exact=True).click()
    seat = sat_down(tablet)["seats"][0]
    assert (seat["name"], seat["avatar"]) == ("Ben", 3)
    expect(tablet.page.locator(".badge-name", has_text="Ben")).to_be_visible()

    tablet.page.goto("/")
    expect(tablet.page.locator(".unfinished li")).to_contain_text(["Dozy"])
    tablet.button("Ben").click()
    tablet.button("Ana").click()
    expect(tablet.page.locator(".unfinished li")).to_have_count(0)
    for part in tablet.page.locator(".daily, .game-box").all():
        expect(part).to_be_in_viewport(ratio=1)
    tablet.check_fit()
    tablet.check_axe()


def test_a_beaten_rival_is_marked_and_the_next_is_offered_to_that_player_alone(device):
    tablet = device()
    # The player wins however the cards fall, since Dozy needs seconds for each grab.
    tablet.host("pick-a-seal", ["human", "dozy"], preset="junior", options={"copies": 2})
    assert tablet.play_until()["view"]["winners"] == [0]
    tablet.button("See scores").click()
    tablet.button("Next: Wobble").click()
    tablet.until(lambda state: state["table"]["seats"][1]["level"] == "wobble")

    tablet.page.goto("/")
    expect(tablet.button("Take on Wobble at Pick-a-Seal")).to_be_visible()
    for part in tablet.page.locator(".daily, .game-box").all():
        expect(part).to_be_in_viewport(ratio=1)
    tablet.button("Play Pick-a-Seal").click()
    expect(tablet.button("beaten")).to_have_accessible_name("Dozy, beaten")
    expect(tablet.page.locator(".habit")).to_have_text("Wobble shouts “Frozen!” too soon.")
    tablet.check_fit()
    tablet.check_axe()
    tablet.page.keyboard.press("Escape")

    for name in "Ana", "Ben":
        tablet.page.locator(".player").click()
        if name == "Ben":
            tablet.button("Add a player").click()
        tablet.page.get_by_label("Your name").fill(name)
        tablet.button("Save").click()
        expect(tablet.page.locator(".player")).to_have_text(name)
    tablet.button("Play Pick-a-Seal").click()
    expect(tablet.button("Dozy", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(tablet.button("beaten")).to_have_count(0)


def test_a_past_deal_earns_stars_that_the_calendar_and_share_show(device, server):
    ana, day = device(), datetime.now(UTC).date().replace(day=1) - timedelta(days=1)
    ana.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ana.page.goto("/")
    ana.button("Calendar").click()
    ana.button("Earlier month").click()
    ana.check_fit()
    ana.page.locator(".days button").last.click()
    assert sat_down(ana)["day"] == str(day)
    ana.page.goto("/")
    expect(ana.page.locator(".unfinished a")).to_contain_text("Pick-a-Seal")
    expect(ana.page.locator(".unfinished a")).not_to_contain_text(ana.code)
    ana.page.goto(f"/#daily/pick-a-seal?day={day}")
    ana.page.wait_for_url(f"**/{ana.code}")  # carried on, and not dealt again
    [score] = ana.play_until()["view"]["scores"]
    par = server.http.get(f"/api/games/pick-a-seal/par/{day}").json()
    stars = 1 + (score >= par["two"]) + (score >= par["three"])
    ana.button("See scores").click()
    expect(ana.page.locator(".victory .stars")).to_have_text("★" * stars + "☆" * (3 - stars))
    ana.button("Share").click()
    expect(ana.page.locator(".notices")).to_contain_text("Copied")
    _, line, link = ana.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert line.endswith(f"{score}, with par at {par['three']}")

    ana.page.goto("/")
    ana.button("Calendar").click()
    ana.button("Earlier month").click()
    expect(ana.page.locator(".days .stars").last).to_have_text("★" * stars)
    friend = device()
    friend.page.goto(link)
    assert sat_down(friend)["day"] == str(day)
