"""Phones sleep, networks fail, and people are told what is wrong."""

import threading

from tests.support.friends import asleep, play

WAITING = "Waiting for Ana, whose device"
LOSS = "numgen random mod 100 < 3 drop"


def test_a_game_outlasts_sleep_reloads_new_networks_and_a_second_tab(homes, friend):
    homes[1].route(rule=LOSS)
    ana, ben = friend(homes[0]), friend(homes[1])
    link = ana.invite("sound-to-sea", "Ana")
    ben.accept(link, "Ben")
    ana.button("Start").click()
    ben.until("state.view")

    def play_on():
        goal = max(each.state["version"] for each in (ana, ben)) + 3
        play([ana, ben], lambda state: state["version"] >= goal)

    while not (before := ben.state)["moves"]:
        play([ana, ben], lambda state: state["version"] > before["version"])
    with asleep(homes[0]):
        ben.page.locator(".playable").first.click()
        ben.sees(WAITING)
        homes[0].change_network()
    # The tap was made on a line that was dead already.
    after = ben.until(f"state.at !== '{before['at']}'")
    assert after["version"] == before["version"] + 1

    with ben.reconnecting():
        ana.page.reload()
    ana.until("state.view")
    play_on()

    homes[1].change_network()
    ben.page.reload()
    assert ben.until("state.view")["seat"] == 1
    play_on()

    first, ana.page = ana.page, ana.context.new_page()
    ana.page.goto(link)
    ana.until("state.view")
    play_on()
    assert (ana.connections(), ben.connections()) == (0, 1)  # the first tab has the guests
    with ana.reconnecting(), ben.reconnecting():
        first.close()
    play_on()
    assert (ana.connections(), ben.state["seat"]) == (1, 1)


def test_each_thing_that_keeps_devices_apart_is_told_and_can_be_mended(
    homes, friend, stun_site, turn_site
):
    ana, ben = friend(homes[0]), friend(homes[1])
    homes[0].route(strict=True, rule="tcp dport 7777 drop")
    homes[1].route(strict=True, rule="tcp dport 7777 reject")
    link = ana.invite("snorkelin", "Ana")
    ben.page.goto(link)
    for each in (ana, ben):
        each.sees("No relay answers")
    for home in homes:
        home.route(strict=True)
    for each in (ana, ben):
        each.page.evaluate("dispatchEvent(new Event('online'))")
    for each in (ana, ben):
        each.sees("The devices find no route to each other")
    ben.page.close()

    for home in homes:
        home.route()
    cy, files = friend(homes[1]), homes[1].files
    files.folder, files.wait_for["version.json"] = turn_site, (published := threading.Event())
    cy.page.goto(link, wait_until="commit")
    ana.sees("A guest has another version")
    cy.sees("The host has another version")
    files.folder = stun_site
    (stun_site / "index.html").touch()
    published.set()
    cy.accept(None, "Cy")
    for each in (ana, cy):
        each.page.close()

    for home in homes:
        home.route(strict=True)
        home.files.folder = turn_site
    ana = friend(homes[0])
    friend(homes[1]).accept(ana.invite("snorkelin", "Ana"), "Ben")
    ana.sees("2 players are ready.")
