"""What the page puts around a board, from the first move to the replay."""

import json
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

import beachdeck
from tests.support.boards import idly, rows
from tests.support.browser import DESKTOP

RECORDS = Path(__file__).parent.parent / "records"
QUICK = {"pace": 0}


def test_a_hint_points_at_a_move_and_a_move_can_be_taken_back(device):
    ana = device(size=DESKTOP).host("snorkelin")
    ana.button("Hint").click()
    expect(ana.page.locator(".hint")).to_contain_text("Flip a face-down card")
    assert "why." not in ana.page.locator(".hint").inner_text()
    ana.page.locator("#board .pointed").click()
    expect(ana.page.locator(".hint")).to_have_count(0)

    ana.page.locator("#board .playable").last.click()
    expect(ana.page.locator(".log li").last).to_contain_text("from the Pool")
    ana.button("Take back").click()
    expect(ana.page.locator(".log li").last).to_contain_text("You flipped")
    expect(ana.page.locator("#prompt")).to_have_text("Draw from the Sea or the Pool.")
    ana.button("Take back").press("Enter")  # against a bot, even a flip
    expect(ana.page.locator("#prompt")).to_have_text("Flip a card in your Reef.")
    expect(ana.button("Take back")).to_be_disabled()


def test_a_card_in_the_wrong_space_is_taken_back_after_the_bot_has_played_on(device):
    deck = rows(*[(f"Find {at}", "creature", 1, 1) for at in range(40)])
    ana = device(touch=True).host("snorkelin", deck=deck, settings={"pace": 0})
    before = ana.play_until(lambda state: state["view"]["step"] == "act", idly)["view"]
    for zone in (".hand", ".own"):
        ana.page.locator(f"{zone} .playable").first.tap()
    ana.until(lambda state: state["view"]["step"] == "flip" and state["moves"])
    ana.button("Take back").dblclick()  # which takes back one move, not two
    ana.until(lambda state: state["view"]["step"] == "act")
    ana.button("Hint").tap()
    expect(ana.page.locator(".hint")).to_be_visible()
    assert ana.state["view"] | {"log": []} == before | {"log": []}


def test_settings_reach_the_table_and_stay_on_the_device(device):
    ana = device().host("snorkelin")
    ana.button("Settings").click()
    ana.button("Fast").click()
    ana.page.get_by_role("group", name="Shark window").get_by_label("More").click()
    ana.page.get_by_role("group", name="Turn clock").get_by_label("More").click()
    ana.page.get_by_role("group", name="Sound").get_by_text("Off").click()
    ana.button("Night").click()
    settings = ana.until(lambda state: state["table"]["settings"]["turn_clock"])["table"][
        "settings"
    ]
    assert (settings["pace"], settings["window"], settings["turn_clock"]) == (0.5, 8, 10)

    ana.page.reload()
    expect(ana.page.get_by_role("timer")).to_be_visible()
    expect(ana.page.locator("html")).to_have_attribute("data-theme", "dark")
    ana.button("Settings").click()
    expect(ana.page.get_by_role("group", name="Sound").get_by_text("Off")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_the_screen_is_kept_awake_only_at_the_table(device):
    ana = device()
    ana.page.add_init_script("""window.locks = 0;
      const request = async () => (locks++, {release: () => locks--});
      Object.defineProperty(navigator, "wakeLock", {value: {request}});""")
    ana.host("snorkelin")
    assert ana.page.evaluate("locks") == 1
    ana.page.get_by_role("link", name="Home").click()
    assert ana.page.evaluate("locks") == 0


def test_a_round_waits_for_ready_and_the_end_adds_up(device):
    ana = device(size=DESKTOP).host("snorkelin", options={"turn_limit": 5}, settings=QUICK)
    ana.page.keyboard.press("Tab")
    ana.play_until(lambda state: state["phase"] == "pause")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    expect(ana.button("Ready")).to_be_focused()
    ana.page.keyboard.press("Enter")
    ana.until(lambda state: state["phase"] == "playing")
    view = ana.play_until()["view"]

    rows = ana.page.locator(".standings > li")
    expect(rows.locator(".total")).to_have_text([str(n) for n in sorted(view["scores"])[::-1]])
    for row in rows.all():
        expect(row.get_by_text("Reef in round 2").first).to_be_visible()
        row.locator("summary").click()
        parts = [int(part) for part in row.locator(".sums b").all_inner_texts()]
        assert (len(parts), sum(parts)) == (2, int(row.locator(".total").inner_text()))

    with ana.page.expect_download() as download:
        ana.more("Save game").click()
    record = json.loads(download.value.path().read_text())
    assert beachdeck.replay(record).scores() == view["scores"]

    ana.more("Step through").click()
    ana.page.get_by_role("slider").press("End")
    expect(ana.page.locator(".transport")).to_have_text("{0}/{0}".format(len(record["moves"])))
    expect(ana.page.locator(".log")).to_contain_text("Splash was dealt")
    ana.page.get_by_role("link", name="Back").click()

    ana.button("Play again").click()
    assert ana.until(lambda state: not state["over"])["seat"] == 1
    ana.play_until()
    expect(ana.page.locator(".standings .tag").first).to_contain_text("win")
    ana.more("Another game").click()
    ana.button("Snorkelin’").click()
    expect(ana.page.locator(".seat-list bdi")).to_have_text(["Ana", "Splash"])


def test_alone_a_shark_window_waits_behind_a_dialog_whose_settings_still_work(device, server):
    ana = device().host("snorkelin", settings={"pace": 0, "window": 30})
    ana.play_until(lambda state: state["window"] and state["moves"], idly)
    with closing(server.connect(ana.code)) as watcher:
        ana.button("Settings").click()
        while watcher.expect("presence")["away"] != [0]:
            pass
    ana.page.get_by_role("group", name="Shark window").get_by_label("Less").click()
    ana.until(lambda state: state["table"]["settings"]["window"] == 20)
    expect(ana.page.locator("#prompt")).to_contain_text("Paused")
    ana.page.keyboard.press("Escape")
    expect(ana.page.get_by_role("timer")).to_be_visible()
