"""Phones sleep, networks fail, and people are told what is wrong."""

import threading

from tests.support.friends import asleep, connections, play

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
    ben.page.evaluate("() => void (line.send = () => {})")
    ben.page.locator(".playable").first.click()
    with asleep(homes[0]):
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
    # One tab has the guests: the first, unless it was slow to answer the second.
    tabs = [first, ana.page]
    counts = connections([*tabs, ben.page], lambda counts: counts in ([1, 0, 1], [0, 1, 1]))
    holder, ana.page = tabs if counts[0] else reversed(tabs)
    with ana.reconnecting(), ben.reconnecting():
        holder.close()
    play_on()
    connections([ana.page], lambda counts: counts == [1])
    assert ben.state["seat"] == 1


def leave_the_game(friend):
    friend.button("Settings").click()
    friend.button("Leave the game").click()
    friend.page.get_by_role("dialog", name="Leave the game").locator(".primary").click()


def test_a_host_who_leaves_keeps_the_table_open_and_one_who_has_gone_holds_nobody(homes, friend):
    ana, ben = friend(homes[0]), friend(homes[1])
    link = ana.invite("snorkelin", "Ana")
    ben.accept(link, "Ben").button("Add a player here").click()
    ben.page.get_by_label("Name", exact=True).fill("Kit")
    ben.button("Add", exact=True).click()
    friend(homes[1]).accept(link, "Cy")
    ana.sees("4 players are ready.")
    ana.button("Start").evaluate("button => [button.click(), button.click()]")
    ana.until("state.refusals === 1")
    assert not [text for text in ana.page.evaluate("told") if "already started" in text]

    leave_the_game(ana)
    ana.is_told("keep this page open")
    ana.until("state.seat === null")
    ben.sees("Pass to Ben")

    ana.page.close()
    stranger = friend(homes[1])
    stranger.page.goto(link)
    stranger.sees("Waiting for whoever invited you")
    ben.sees(WAITING)
    leave_the_game(ben)
    ben.page.locator(".shelf").wait_for()
    stranger.sees("ask for a new link")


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
    ana.is_told("A guest has another version")
    cy.sees("The host has another version")
    files.folder = stun_site
    (stun_site / "index.html").touch()
    published.set()
    cy.accept(None, "Cy")
    ana.sees("2 players are ready.")
    assert ana.page.get_by_text("no route").count() == 0
    for each in (ana, cy):
        each.page.close()

    for home in homes:
        home.route(strict=True)
        home.files.folder = turn_site
    ana = friend(homes[0])
    friend(homes[1]).accept(ana.invite("snorkelin", "Ana"), "Ben")
    ana.sees("2 players are ready.")
