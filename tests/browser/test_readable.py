"""Words and cards stay in sight with large type, in Spanish, and with six players."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS

SHORT = {"snorkelin": {"rounds": 1, "turn_limit": 5}, "sound-to-sea": {"hand_size": 12}}


def test_the_prompt_and_the_home_screen_are_whole_in_large_type(device):
    ana = device(language="es")
    browser = ana.context.new_cdp_session(ana.page)
    browser.send("Page.enable")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ana.host("snorkelin", mode="lesson")
    for size in (PHONE, SIDEWAYS):
        ana.resize(size)
        words, line = (ana.page.locator(part).bounding_box() for part in ("#prompt", ".status"))
        assert ana.page.evaluate(_CLIPPED, "#prompt") == []
        assert 40 < words["height"] <= line["height"]
    ana.resize(PHONE)
    ana.page.get_by_role("link", name="Inicio").click()
    expect(ana.page.locator(".unfinished")).to_be_visible()
    ana.check_fit()
    assert ana.page.evaluate(_CLIPPED, ".game-box") == []


def test_a_badges_note_is_whole_and_large_enough(device):
    ana = device(language="es").host("pick-a-seal", ["human"] + ["easy"] * 4, start=False)
    ana.page.get_by_label("Ayuda para Ana").select_option(index=2)
    ana.until(lambda state: state["table"]["seats"][0]["help"])
    ana.button("Empezar").click()
    for reader in (ana, device(language="es").watch(ana.code)):
        expect(reader.page.locator(".badge-note")).to_have_css("font-size", "12px")
        assert reader.page.evaluate(_CLIPPED, ".badge-note") == []


@pytest.mark.parametrize("game", SHORT)
def test_six_players_see_the_way_back_into_a_game_and_its_hands(device, game):
    settings = {"pace": 0, "window": 1}
    ana = device().host(game, ["human"] + ["easy"] * 5, options=SHORT[game], settings=settings)
    ana.play_until()
    for size in (PHONE, SIDEWAYS):
        ana.resize(size)
        for name in ("Review", "Play again"):
            expect(ana.button(name)).to_be_in_viewport(ratio=1)
    ana.more("Step through").click()
    card = ana.page.locator(".open-hand .card, .held .card").first
    assert card.bounding_box()["width"] >= 27


_CLIPPED = """(selector) => [...document.querySelectorAll(selector)]
  .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 3)
  .map((each) => each.textContent)"""
