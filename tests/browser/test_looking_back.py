"""Reviews, replays and saved games."""

import json
import math
from pathlib import Path

from playwright.sync_api import expect

import beachdeck
from beachdeck.bots import coach
from tests.support.browser import DESKTOP

RECORDS = Path(__file__).parent.parent / "records"
SHORT = {"options": {"rounds": 1, "turn_limit": 5}, "settings": {"pace": 0}}


def mistake(record, number, better):
    view = beachdeck.replay({**record, "moves": record["moves"][: number - 1]}).view(0)
    move = record["moves"][number - 1][1]
    return {"number": number, "move": move, "better": better, "cost": 0.12, "view": view}


def test_the_review_charts_each_player_points_at_a_better_move_and_is_come_back_to(device):
    ana = device().host("snorkelin", **SHORT)
    page = ana.page
    ana.play_until()
    # The server's own review takes seconds of search, and may find no mistake to show.
    table = f"/api/tables/{ana.code}"
    record = ana.server.http.get(f"{table}/record").json()
    review = coach.review(record, 0, effort=0.005)
    review["mistakes"] = [mistake(record, 2, "draw pool"), mistake(record, 1, "flip 2")]
    page.route(f"**{table}/review?seat=0&game=1", lambda route: route.fulfill(json=review))
    top = review["mistakes"][0]["view"]["pool"][-1].replace("-", " ").title()
    better = [f"Better: Take the {top} from the Pool", "Better: Flip a face-down card"]

    ana.button("Review").click()
    expect(page.locator(".chart-key bdi")).to_have_text(["You", "Splash"])
    expect(page.locator(".mistakes li").first).to_contain_text("about 12 chances in 100")
    expect(page.locator(".mistakes .better")).to_have_text(better)
    expect(page.locator(".mistakes .better + * .card")).to_have_count(1)
    one, two = (flag.bounding_box() for flag in page.locator(".flag circle").all())
    assert math.dist((one["x"], one["y"]), (two["x"], two["y"])) > 0.8 * one["width"]
    ana.check_axe()
    ana.check_fit()

    for go_back in (page.go_back, page.get_by_role("link", name="Back").click):
        page.get_by_role("link", name="See the board before move 2").click()
        expect(page.locator("#prompt")).to_have_text(better[0])
        expect(page.locator("#board .pointed")).to_have_attribute("data-spot", "pool")
        ana.button("Step on").click()
        expect(page.locator("#board .open-hand")).to_have_count(2)
        go_back()
        expect(page.locator(".mistakes .better")).to_have_text(better)
    page.keyboard.press("Escape")
    expect(page).to_have_url(f"/t/{ana.code}")


def test_a_past_game_keeps_its_names_and_its_winner_in_a_replay_and_in_a_file(device):
    ana = device().host("snorkelin", **SHORT)
    page = ana.page
    winners = ana.play_until()["view"]["winners"]
    ending = {(0,): "Ana wins!", (1,): "Splash wins!", (0, 1): "Ana and Splash share the win!"}
    with page.expect_download() as download:
        ana.more("Save game").click()
    ana.button("Play again").click()
    assert ana.until(lambda state: not state["over"])["seat"] == 1

    for address in (f"/replay?table={ana.code}&game=1", "/replay"):
        page.goto(address)
        if address == "/replay":
            page.get_by_label("Choose a file").set_input_files(download.value.path())
        page.get_by_role("slider").press("End")
        expect(page.locator("#prompt")).to_have_text(ending[tuple(winners)])
        expect(page.locator('[data-spot="seat-0"] .badge-name')).to_have_text("Ana")

    page.goto("/")
    page.get_by_text("Finished here").click()
    page.locator(".group-results a").click()
    page.get_by_role("link", name="Back").click()
    expect(page).to_have_url("/")


def test_a_long_replay_fetches_only_the_frames_that_are_looked_at(device, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name,kind,points,count\n" + "".join(f"C{n},plant,1,40\n" for n in range(20)))
    game = beachdeck.new_game("sound-to-sea", 2, seed=1, deck=deck)
    for _ in range(600):
        moves = game.legal_moves(seat := game.to_move()[0])
        game.play(seat, "draw deck" if "draw deck" in moves else moves[0])
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    ana, calls = device(), []
    ana.page.on("request", lambda call: "/api/replay" in call.url and calls.append(call.url))
    ana.page.goto("/replay")
    ana.page.get_by_label("Choose a file").set_input_files(tmp_path / "game.json")
    for key, place in ("End", "600/600"), ("Home", "0/600"):
        ana.page.get_by_role("slider").press(key)
        expect(ana.page.locator(".transport")).to_have_text(place)
    assert [call.partition("?")[2] for call in calls] == ["outline=1", "from=500"]


def test_a_saved_game_is_stepped_through_and_a_run_of_draws_is_one_line(device, tmp_path):
    ana = device(size=DESKTOP)
    ana.excuse("status of 4")
    ana.page.goto("/replay")
    picker = ana.page.get_by_label("Choose a file")
    record = json.loads((RECORDS / "sound-to-sea.json").read_text(encoding="utf-8"))
    faulty = {
        "not a saved game": "{",
        "is damaged": json.dumps({**record, "moves": [[0, "dance"]]}),
        "a newer Beachdeck": json.dumps({**record, "format": 2}),
        "a game that is not here": json.dumps({**record, "game": "chess"}),
    }
    for fault, text in faulty.items():
        (tmp_path / "game.json").write_text(text)
        picker.set_input_files(tmp_path / "game.json")
        expect(ana.page.get_by_role("alert")).to_contain_text(fault)

    picker.set_input_files(RECORDS / "sound-to-sea.json")
    total = len(record["moves"])
    expect(ana.page.locator(".transport")).to_have_text(f"0/{total}")
    ana.page.get_by_role("slider").press("End")
    expect(ana.page.locator(".log").get_by_text("drew 2 cards: ").first).to_be_attached()
    ana.button("Step back").click()
    ana.page.keyboard.press("ArrowLeft")
    expect(ana.page.locator(".transport")).to_have_text(f"{total - 2}/{total}")
    ana.button("Play", exact=True).click()
    expect(ana.page.locator(".transport")).to_have_text(f"{total}/{total}")
