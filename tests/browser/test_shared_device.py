"""One device passed round: a hand, and all that is said of it, shows only to its owner."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.boards import Player, idly, rows
from tests.support.browser import DESKTOP

NAMES = ["Ana", "Ben", "Cy"]
SETTINGS = {"pace": 0, "patient": True}


def share(device, game, *names, **fields):
    """On a desktop, where the log shows."""
    seats = ["human", *["local"] * len(names)]
    shared = device(size=DESKTOP).host(game, seats, names=names, settings=SETTINGS, **fields)
    return Player(shared)


def expect_cover(player, name):
    expect(player.page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
    expect(player.page.locator(".card, .log li, [aria-live] *, .notice, .hint")).to_have_count(0)


def take_device(player, name):
    expect_cover(player, name)
    player.device.button("Show my cards").press("Enter")


def names_on_page(player, deck):
    """The cards that the page names anywhere, whether seen or spoken."""
    markup = player.page.content()
    return {card["id"] for card in deck if card["name"] in markup}


def secrets(player, cards):
    """Those of the cards that the table has not seen."""
    with closing(player.device.server.connect(player.device.code)) as spectator:
        return set(cards) - {event.get("card") for event in spectator.log}


@pytest.mark.parametrize(
    ("game", "kinds"),
    [("snorkelin", ["creature"]), ("sound-to-sea", ["wildlife", "plant", "shell"])],
)
def test_a_player_sees_their_turn_end_and_never_another_hand(device, game, kinds):
    deck = rows(*[(f"Find {at}", kinds[at % len(kinds)], 1, 1) for at in range(10, 50)])
    player = share(device, game, "Ben", deck=deck)
    shared, last_hand = player.device, set()
    shared.stop_time()
    for seat, name in enumerate(["Ana", "Ben"]):
        take_device(player, name)
        hand = set(player.view["hand"])
        assert hand <= names_on_page(player, deck)
        assert not last_hand & names_on_page(player, deck)
        while shared.state["seat"] == seat and shared.state["next"] is None:
            player.move(lambda: player.board.locator(".playable").last.press("Enter"))
        shared.until(lambda state, seat=seat: state["seat"] != seat)

        expect(player.page.locator("#prompt")).to_contain_text("plays next")
        expect(player.page.locator("[aria-live]")).to_contain_text("You ")
        unseen = secrets(player, player.view["hand"]) - hand
        last_hand = secrets(player, hand)
        assert unseen
        assert not unseen & names_on_page(player, deck)
        if seat:
            shared.button("Hide my cards").click()
        else:
            player.page.clock.run_for(3000)
    expect_cover(player, "Ana")
    assert not names_on_page(player, deck)
    player.page.reload()
    expect_cover(player, "Ana")


def test_a_shark_window_goes_round_and_the_result_shows_no_hand(device):
    deck = rows(*[(f"Find {at}", "creature", 1, 1) for at in range(60)], ("Shark", "shark", 0, 1))
    player = share(device, "snorkelin", "Ben", "Cy", deck=deck)
    shared = player.device
    shared.play_until(lambda state: state["window"] and state["moves"], choose=idly)
    assert shared.state["clock"] is None
    for _ in range(2):
        seat = shared.until(lambda state: state["moves"])["seat"]
        take_device(player, NAMES[seat])
        player.board.locator(".playable", has_text="Pass").press("Enter")
        shared.until(lambda state, seat=seat: state["seat"] != seat or not state["moves"])

    shared.until(lambda state: state["phase"] == "pause")
    expect(player.board.get_by_role("group", name="Your hand")).to_have_count(0)
    expect(player.page.locator(".log")).to_contain_text("Ben flipped")
    expect(player.page.locator(".log")).not_to_contain_text("dealt:")
    shared.button("Ready").click()
    expect_cover(player, NAMES[shared.until(lambda state: state["moves"])["seat"]])
