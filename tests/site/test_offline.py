"""After one visit, all of a site works with its host gone."""

import json

import pytest
from playwright.sync_api import expect

import beachdeck
from tests.support.fingers import Pair
from tests.support.site import play_to_the_end


@pytest.fixture
def offline(ana, host):
    ana.visit()
    expect(ana.page.get_by_text("Ready to play offline.")).to_be_visible()
    host.down = True
    ana.context.set_offline(True)
    ana.page.reload()
    return ana


def test_every_game_is_played_to_its_end_and_looked_back_on(offline):
    ana = offline
    for game in ("pick-a-seal", "sound-to-sea", "snorkelin"):
        ana.visit(f"#play/{game}").button("Junior").click()  # the shortest
        ana.button("Play", exact=True).click()
        ana.until(lambda state, game=game: state and state["table"]["setup"]["game"] == game)
        scores = play_to_the_end(ana)["view"]["scores"]

    with ana.page.expect_download() as download:
        ana.more("Save game").click()
    assert beachdeck.replay(json.loads(download.value.path().read_text())).scores() == scores
    ana.page.evaluate("window.withhold = true")  # or it could be over before Stop is pressed
    ana.button("Review").click()
    expect(ana.page.locator(".thinking progress[value]")).to_be_visible(timeout=200_000)
    ana.button("Stop").click()
    ana.page.evaluate("window.withhold = false")
    ana.button("Review").click()
    expect(ana.page.locator(".chart")).to_be_visible(timeout=200_000)
    ana.page.keyboard.press("Escape")
    ana.more("Step through").click()
    expect(ana.page.get_by_role("slider")).to_be_visible()


def test_two_race_face_to_face(offline):
    offline.visit("#play/pick-a-seal").button("One device").click()
    offline.button("Junior").click()
    offline.button("Play", exact=True).click()
    scores = Pair(offline).play_round(1)["view"]["scores"]
    assert scores[1] > scores[0]
    expect(offline.page.locator(".seals-verdict")).to_have_count(2)


def finn_has_drawn(state):
    return any(event["type"] in ("drew", "took") and event["seat"] == 1 for event in state["log"])


def test_a_lesson_a_hint_a_workbook_the_rules_and_the_score_pad(offline):
    ana = offline
    ana.visit("#learn/snorkelin")
    expect(ana.page.locator(".pointed")).to_be_visible()

    ana.visit("#play/snorkelin").button("Finn").click()
    ana.button("Play", exact=True).click()
    ana.until(lambda state: state["table"]["mode"] is None and state["moves"])
    ana.button("Hint").click()
    expect(ana.page.locator(".pointed").first).to_be_visible()
    play_to_the_end(ana, finn_has_drawn)

    ana.visit("#deck/sound-to-sea")
    ana.page.locator(".deck-cards > summary").click()
    with ana.page.expect_download() as download:
        ana.button("XLSX").click()
    workbook = {"name": "Ours.xlsx", "mimeType": "", "buffer": download.value.path().read_bytes()}
    ana.page.locator("#deck-file").set_input_files(workbook)
    expect(ana.page.locator(".deck-chooser input")).to_have_value("Ours")

    ana.visit("#rules/pick-a-seal")
    expect(ana.page.locator(".rules-text")).to_contain_text("Ruling")
    ana.visit("#rules/snorkelin").page.get_by_role("searchbox").fill("what if the dek runs out")
    expect(ana.page.get_by_text("What if the deck runs out?")).to_be_visible()

    ana.page.get_by_role("link", name="Keep score").click()
    for name in ("Ana", "W" * 20):
        ana.button("Add a player").click()
        ana.page.get_by_label("Name", exact=True).fill(name)
        ana.page.keyboard.press("Enter")
    for name in ("Keep score", "Ana, round 1", "5", "9", "Next", "7"):
        ana.button(name).first.click()
    assert ana.page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(ana.page.locator(".pad-rows .pad-total")).to_have_text(["14", "7"])
