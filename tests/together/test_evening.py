"""Three phones that opened one file host play all three games under one link."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.editions import box, zipped
from tests.support.friends import PATIENCE, connections, play

SCREENSHOTS = Path("build/screenshots")
PRIVACY = "can see this device’s IP address"


def start(host, others, **options):
    host.say("configure", options=options)
    number = host.state["table"]["number"]
    host.button("Start").click()
    for each in (host, *others):
        each.until(f"state.table.number === {number} && state.view")


def from_scores(friend, name):
    if friend.state["table"]["pacing"] == "race":  # any other game's scores open by themselves
        friend.button("See scores").click()
    friend.page.locator("dialog[open]").get_by_role("button", name=name).click()


def switch(host, others, title):
    from_scores(host, "Another game")
    host.page.locator("dialog[open]").get_by_role("button", name=title).click()
    for each in (host, *others):
        each.until("state.phase === 'lobby'")


def test_three_phones_play_all_three_games(homes, friend, tmp_path):
    ana, ben, cy = friend(homes[0]), friend(homes[1]), friend(homes[1])
    ana.page.goto(f"{ana.server.url}/#deck/sound-to-sea")
    (edition := tmp_path / "box.zip").write_bytes(zipped(box()))
    ana.page.locator("#deck-file").set_input_files(edition)
    expect(ana.page.get_by_label("Deck's name")).to_have_value("Our box", timeout=PATIENCE * 1000)
    ana.button("Play with it").click()
    ana.button("With friends").click()
    ana.sees(PRIVACY)
    assert ana.sockets == []
    link = ana.invite(None, "Anabel")
    assert re.fullmatch(rf"{ana.server.url}/#t/[A-Z]{{6}}\?invite=[0-9a-f]{{32}}", link)
    expect(ana.page.locator(".code")).to_have_count(0)

    ben.page.goto(link)
    ben.sees("At the table: Anabel")
    ben.sees(PRIVACY)
    guests = [ben.accept(None, "Benedict"), cy.accept(link, "Cyrille")]
    ana.sees("3 players are ready.")
    ana.check_axe()
    ana.check_fit()
    ana.page.screenshot(path=SCREENSHOTS / "together-lobby.png")
    # Guests are connected to the host, and not to each other.
    connections([ana.page, ben.page, cy.page], lambda counts: counts == [2, 1, 1])

    ben.button("Rules").click()
    ben.page.get_by_role("searchbox").fill("who gets blackbeard")
    ben.page.locator("[data-answer]").first.wait_for()
    ben.page.locator("dialog[open]").get_by_role("button", name="Close").click()

    start(ana, guests, pairs_to_end=3)  # more than a hand of four can be dealt
    ben.page.locator('#board .card-back img[src^="blob:"]').first.wait_for()
    assert [each.state["view"]["seat"] for each in (ana, ben, cy)] == [0, 1, 2]
    play([ana, *guests], deck=edition)

    switch(ana, guests, "Pick-a-Seal")
    start(ana, guests, copies=1, attributes=4, rows=3, columns=3)
    play([ana, *guests])

    switch(ana, guests, "Snorkelin")
    ana.say("add_seat", kind="easy")
    ana.say("configure", settings={"pace": 0, "window": 2})
    start(ana, guests, rounds=1, turn_limit=5)
    late = friend(homes[1])
    late.page.goto(link)
    assert late.until("state.view")["view"]["hand"] == []
    late.page.close()
    play([ana, *guests])
    assert sum(seat["wins"] for seat in cy.state["table"]["seats"]) >= 2

    from_scores(ben, "Review")
    ben.page.locator(".chart-key").wait_for()
    cy.page.goto(f"{cy.server.url}/#replay?table={cy.state['table']['code']}&game=1")
    cy.button("Step on").click()
    cy.page.locator('#board img[src^="blob:"]').first.wait_for()

    assert not [url for each in guests for url in each.fetched if re.search("pyodide|python/", url)]
    told = "".join(frame for each in (ana, *guests) for frame in each.told_relays)
    private = ["Anabel", "Benedict", "sea-turtle", "198.51.100", link[-32:]]
    assert "EVENT" in told
    assert not [word for word in private if word in told]
