"""What is read aloud, and what never is."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.boards import Player, idly, rows
from tests.support.voice import Voice


def switch(device, to):
    device.button("Settings").tap()
    device.page.get_by_role("group", name="Read aloud").get_by_role("button", name=to).tap()
    device.page.keyboard.press("Escape")


def test_junior_reads_the_ask_the_prompt_and_a_refusal_in_the_players_language(device):
    child = device(language="es", touch=True)
    voice = Voice(child)
    deck = rows(*[(f"Find {at}", ("plant", "shell")[at % 2], 1, 1) for at in range(40)])
    child.host("sound-to-sea", preset="junior", deck=deck, settings={"pace": 0})
    assert voice.says("Toca el dibujo") == "es-MX"
    child.page.locator("#board .deck").tap()
    voice.says(child.page.locator(".notice").inner_text())
    child.button("Repetir").tap()
    voice.says("Toca el dibujo")
    child.play_until(lambda state: state["moves"] and state["view"]["step"] == "give", idly)
    voice.says("te pide")


def test_the_switch_is_off_without_junior_and_reads_a_lesson_once_on(device):
    ana = device(touch=True)
    voice = Voice(ana)
    ana.host("snorkelin", mode="lesson")
    expect(ana.page.locator(".pointed").first).to_be_visible()
    assert voice.said == []
    switch(ana, "On")
    voice.says(ana.page.locator("#prompt").inner_text())
    ana.page.reload()
    voice.says(ana.page.locator("#prompt").inner_text())
    switch(ana, "Off")
    Player(ana).tap_first(".pointed")
    assert len(voice.said) == 1


def test_in_a_junior_race_seals_glow_and_a_hint_a_rest_and_a_lost_line_are_said(device):
    child = device(touch=True)
    child.excuse("ERR_INTERNET_DISCONNECTED")
    voice = Voice(child)
    child.host("pick-a-seal", ["human", "human"], preset="junior", start=False)
    with closing(child.server.connect(child.code, child.token)) as twin:
        child.server.post(f"/api/tables/{child.code}/join", name="Ben")
        twin.send("configure", settings={"hints": True})
        twin.send("start")
    voice.says("Tap a seal")
    expect(child.page.locator(".lit").first).to_be_visible()
    child.button("Hint").tap()
    voice.says(child.page.locator(".hint b").inner_text())
    child.page.locator(".seals-rest").tap()
    voice.says("You are resting")
    child.context.set_offline(True)
    voice.says("Offline")


def test_with_no_voice_for_the_language_the_switch_says_so(device):
    child = device(touch=True)
    voice = Voice(child, ["fr-FR"])
    play_junior(child)
    assert child.state["table"]["settings"]["window"] == 30
    switch(child, "On")
    child.button("Settings").tap()
    reading = child.page.get_by_role("group", name="Read aloud")
    expect(reading).to_contain_text("no English voice")
    expect(reading.get_by_role("button", name="Off")).to_have_attribute("aria-pressed", "true")
    assert voice.said == []


def play_junior(child):
    child.page.goto("/#play/snorkelin")
    child.button("Junior").tap()
    child.button("Play", exact=True).tap()
    child.until(lambda state: state["moves"])


def test_an_iphone_speaks_once_its_voices_come_and_plays_sounds_when_switched_to_silent(device):
    child = device(touch=True)
    voice = Voice(child, late=True)
    child.context.add_init_script("navigator.audioSession = { type: 'auto' }")
    play_junior(child)
    voice.arrive()
    voice.says("face-down cards")
    assert child.page.evaluate("navigator.audioSession.type") == "playback"
    child.button("Settings").tap()
    child.page.get_by_role("group", name="Sound").get_by_role("button", name="Off").tap()
    assert child.page.evaluate("navigator.audioSession.type") == "auto"


def test_a_voice_that_sends_the_words_away_reads_only_when_asked_to(device):
    child = device(touch=True)
    voice = Voice(child, local=False)
    play_junior(child)
    child.button("Settings").tap()
    reading = child.page.get_by_role("group", name="Read aloud")
    expect(reading).to_contain_text("with the players' names")
    assert voice.said == []
    reading.get_by_role("button", name="On").tap()
    voice.says("face-down cards")


def test_among_people_no_tap_has_a_hidden_card_named(device):
    child = device(touch=True)
    voice = Voice(child)
    deck = rows(*[(f"Find {at}", "creature", 1, 1) for at in range(40)])
    child.host("snorkelin", ["human", "local"], names=["Ben"], preset="junior", deck=deck)
    voice.says("Pass it to Ana")
    child.button("Show my cards").tap()
    voice.says("face-down cards")
    child.play_until(lambda state: state["view"]["step"] == "act", idly)
    child.page.locator(".hand .playable").first.press("Enter")
    expect(child.page.locator("#prompt")).to_contain_text("Find")
    voice.says("Now tap one that glows")
    child.page.locator(".own .piece:not(.playable)").first.press("Enter")
    expect(child.page.locator(".notice")).to_contain_text("cannot replace")
    voice.says("Not that one")
    assert "Find" not in " ".join(voice.said)
