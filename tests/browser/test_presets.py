"""Presets in the set-up, and boards at every size that the options allow."""

import pytest
from playwright.sync_api import expect

import beachdeck
from tests.support.boards import Player
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS


def options_of(preset, **changes):
    return beachdeck.new_game("snorkelin", 2, preset=preset, options=changes).setup.options


def test_family_is_offered_first_and_the_device_remembers_another_choice(device):
    ana = device()
    ana.page.goto("/#play/snorkelin")
    expect(ana.button("Family")).to_have_attribute("aria-pressed", "true")
    expect(ana.page.get_by_text("twins score only once")).to_be_visible()
    ana.button("Play", exact=True).click()
    assert ana.until(lambda state: True)["table"]["setup"]["options"] == options_of("family")

    ana.page.goto("/#play/snorkelin")
    ana.button("Junior").click()
    ana.page.get_by_text("House rules").click()
    ana.page.get_by_role("group", name="Reef").get_by_label("More").click()
    ana.button("Rules", exact=True).click()
    expect(ana.page.locator(".rules-text")).to_contain_text("The four cards in front of you")
    ana.page.keyboard.press("Escape")
    ana.button("Play", exact=True).click()
    wanted = options_of("junior", reef_size=4)
    ana.until(lambda state: state["table"]["setup"]["options"] == wanted)

    ana.page.goto("/#play/snorkelin")
    expect(ana.button("Junior")).to_have_attribute("aria-pressed", "true")
    ana.button("Printed rules").click()
    ana.button("Play", exact=True).click()
    ana.until(lambda state: state["table"]["setup"]["options"] == options_of("printed"))

    ana.page.goto("/#rules/snorkelin")
    ana.button("Junior").click()
    ana.page.reload()
    ana.page.get_by_role("link", name="Play").click()
    ana.button("Play", exact=True).click()
    ana.until(lambda state: state["table"]["setup"]["options"] == options_of("junior"))


def test_a_host_changes_the_preset_in_the_lobby_and_a_guest_sees_it(device):
    ana = device().host("snorkelin", ["human", "human"], start=False, preset="family")
    ben = device().join(ana.code, "Ben")
    expect(ben.page.get_by_role("heading", name="Family")).to_be_visible()
    ana.button("Junior").click()
    expect(ben.page.locator(".presets")).to_contain_text("JuniorOne quick round")
    ana.until(lambda state: state["table"]["setup"]["options"] == options_of("junior"))
    expect(ana.button("Junior")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("snorkelin", 2, {"reef_size": 3, "hand_size": 1}),
        ("snorkelin", 2, {"reef_size": 6, "hand_size": 8, "hand_limit": 10}),
        ("snorkelin", 6, {"reef_size": 6, "hand_size": 8, "hand_limit": 10}),
        ("sound-to-sea", 2, {"hand_size": 15}),
    ],
)
def test_a_turn_board_fits_at_its_largest_and_smallest(device, game, seats, options):
    ana = Player(device().host(game, ["human", *["easy"] * (seats - 1)], options=options))
    ana.wait_for_turn()
    ana.check_fit()


def test_a_small_grid_has_larger_seals(device):
    ana, widths = device(), []
    for rows, columns in ((5, 6), (3, 4), (2, 3)):
        ana.host("pick-a-seal", options={"rows": rows, "columns": columns})
        slots = ana.page.locator("[data-slot]")
        expect(slots).to_have_count(rows * columns)
        for size in (DESKTOP, SIDEWAYS, PHONE):
            ana.resize(size)
            expect(slots.last).to_be_in_viewport(ratio=1)
        boxes = [slots.nth(at).bounding_box() for at in (0, columns - 1, columns)]
        assert boxes[0]["y"] == boxes[1]["y"] < boxes[2]["y"]
        widths.append(boxes[0]["width"])
    assert widths[0] < widths[1] < widths[2]
