"""Moves, undo, pauses, bots' pace, absence and clocks."""

import json

import msgspec
import pytest

import beachdeck
from beachdeck.core.registry import installed_games
from beachdeck.tables.lessons import has_lesson
from tests.support.tables import Bench, Feed


def snorkelin(seats=("human", "human"), **fields):
    return Bench("snorkelin", seats, **fields)


def moves_made(bench):
    return len(bench.table.play.match.history)


def test_a_double_click_draws_once():
    bench = snorkelin()
    at = bench.state()["at"]
    bench.send("ana", "move", move="flip 0", at=at)
    assert bench.refusal("ana", "move", move="draw sea", at=at) == "out_of_date"
    assert bench.refusal("ana", "move", move="draw sea") == "out_of_date"


def test_a_move_sent_before_a_turn_does_not_act_in_it():
    bench = snorkelin()
    early = bench.state("ben")["at"]
    assert bench.refusal("ben", "move", move="flip 0", at=early) == "not_your_turn"
    bench.play("ana", "flip 0", "draw sea", "pass")
    assert bench.refusal("ben", "move", move="flip 0", at=early) == "out_of_date"


def test_no_one_moves_for_another_seat():
    bench = snorkelin()
    at = bench.state("ana")["at"]
    assert bench.refusal("ben", "move", move="flip 0", at=at) == "out_of_date"
    assert bench.refusal(None, "move", move="flip 0", at=at) == "only_watching"


def test_a_move_is_taken_back_until_a_hidden_card_shows():
    bench, feed = snorkelin(), Feed("ana")
    bench.play("ana", "flip 0")
    before = feed.state(bench.dealer, 0)
    assert not before["undo"]
    bench.play("ana", "draw pool", "pass")
    assert feed.state(bench.dealer, 0)["undo"]
    assert bench.refusal("ben", "undo") == "no_undo"
    bens = bench.state("ben")["at"]
    bench.send("ana", "undo")
    bench.send("ana", "undo")
    assert bench.refusal("ana", "undo") == "no_undo"
    assert bench.refusal("ben", "move", move="flip 0", at=bens) == "out_of_date"
    after = feed.state(bench.dealer, 0)
    assert (after["log_from"], after["view"]["log"]) == (len(before["view"]["log"]), [])
    assert bench.state()["view"] == before["view"]
    assert after["version"] > before["version"]
    assert after["at"] != before["at"]
    bench.play("ana", "draw sea")
    assert bench.refusal("ana", "undo") == "no_undo"


def test_a_double_click_on_undo_takes_back_one_move():
    bench = snorkelin()
    bench.play("ana", "flip 0", "draw pool", "pass")
    at = bench.state()["at"]
    bench.send("ana", "undo", at=at)
    assert bench.refusal("ana", "undo", at=at) == "out_of_date"


def test_on_one_device_only_the_player_who_moved_takes_it_back():
    bench, feed = snorkelin(["human", "local"], names=["Gran"]), Feed("ana")
    feed.state(bench.dealer, 0)
    bench.play("ana", "flip 0", "draw pool", "pass")
    last_look, grans = feed.state(bench.dealer, 0), feed.state(bench.dealer, 0)
    assert (last_look["undo"], grans["undo"]) == (True, False)
    assert bench.refusal("ana", "undo", at=grans["at"]) == "no_undo"
    bench.send("ana", "undo", at=last_look["at"])


def test_a_move_stands_once_another_seat_has_moved():
    bench = snorkelin()
    bench.play("ana", "flip 0", "draw pool", "pass")
    bench.play("ben", "flip 0")
    assert bench.refusal("ana", "undo") == "no_undo"


def test_a_client_that_missed_an_undo_and_a_move_is_sent_the_log_from_the_cut():
    bench, feed = snorkelin(), Feed("ben")
    bench.play("ana", "flip 0", "draw pool")
    log = feed.state(bench.dealer, 0)["view"]["log"]
    bench.send("ana", "undo")
    bench.play("ana", "draw sea")
    state = feed.state(bench.dealer, 0)
    log[state["log_from"] :] = state["view"]["log"]
    assert log == bench.state("ben")["view"]["log"]


def test_a_bot_moves_at_the_tables_pace():
    bench = snorkelin(["easy", "human"], settings={"pace": 2})
    bench.wait(1.3)
    assert moves_made(bench) == 0
    bench.wait(0.2)
    assert moves_made(bench) == 1


def test_a_table_with_no_one_connected_waits():
    bench = snorkelin(["easy", "human"], settings={"turn_clock": 10})
    bench.connect()
    bench.wait(3600)
    assert (moves_made(bench), bench.dealer.next_due()) == (0, None)
    bench.connect("ana")
    bench.wait(9)
    assert bench.state()["view"]["to_move"] == [1]


def paused(seats=("human", "human"), **fields):
    bench = snorkelin(seats, options={"turn_limit": 5}, **fields)
    while bench.table.phase == "playing":
        for member in bench.table.members():
            bench.play(member, *bench.state(member)["moves"][:1])
        bench.wait(6)
    bench.now = bench.table.began.time
    return bench


def test_a_pause_lasts_until_every_connected_player_is_ready():
    bench = paused()
    bench.send("ana", "ready")
    bench.send("ana", "ready")
    bench.wait(30)
    assert (bench.state()["phase"], bench.state()["ready"], bench.state()["moves"]) == (
        "pause",
        [0],
        [],
    )
    bench.connect("ana")
    bench.wait(0)
    assert bench.state()["view"]["round"] == 2


@pytest.mark.parametrize(("rival", "patient"), [("easy", False), ("human", False), ("human", True)])
def test_a_pause_ends_after_a_minute(rival, patient):
    bench = paused(["human", rival], settings={"patient": patient})
    bench.wait(59)
    assert bench.table.phase == "pause"
    bench.wait(2)
    assert bench.table.phase == "playing"


def test_a_patient_table_waits_as_long_as_its_only_player_likes():
    bench = paused(["human", "easy"], settings={"patient": True})
    bench.wait(3600)
    assert (bench.table.phase, bench.state()["clock"]) == ("pause", None)
    bench.send("ana", "ready")
    bench.wait(0)
    assert bench.table.phase == "playing"


def test_an_away_seat_is_handed_to_a_bot_and_taken_back():
    bench = snorkelin()
    assert bench.refusal("ben", "stand_in", seat=0) == "not_away"
    bench.connect("ben")
    bench.send("ben", "stand_in", seat=0)
    bench.wait(1)
    assert moves_made(bench) == 1
    bench.connect("ana", "ben")
    bench.wait(600)
    assert moves_made(bench) == 1
    assert not bench.table.seats[0].stand_in


def test_hosting_passes_on_while_the_host_is_gone():
    bench = snorkelin(["human"] * 3, start=False)
    bench.wait(100)
    bench.connect("cy")
    bench.wait(14)
    assert bench.table.host == "ana"
    bench.wait(2)
    assert bench.state("cy")["table"]["hosting"]
    bench.connect("ana", "cy")
    bench.wait(0)
    assert bench.table.host == "ana"


def test_a_turn_clock_plays_the_rest_of_the_turn_for_whoever_runs_out():
    bench = snorkelin(settings={"turn_clock": 20})
    bench.wait(19)
    assert bench.state("ben")["clock"] == {"kind": "turn", "seconds": 1, "length": 20}
    assert moves_made(bench) == 0
    bench.wait(8)
    assert bench.state()["view"]["to_move"] == [1]
    assert not bench.state()["undo"]


def test_a_turn_clock_that_is_turned_on_late_starts_then():
    bench = snorkelin()
    bench.wait(100)
    bench.send("ana", "configure", settings={"turn_clock": 20})
    bench.wait(19)
    assert moves_made(bench) == 0


def test_a_shared_device_shows_the_seat_that_is_to_move_and_its_whole_log():
    bench, feed = snorkelin(["human", "local"], names=["Gran"]), Feed("ana")
    assert feed.state(bench.dealer, 0)["seat"] == 0
    bench.play("ana", "flip 0", "draw sea", "pass")
    last_look = feed.state(bench.dealer, 0)
    assert (last_look["seat"], last_look["next"], last_look["moves"]) == (0, 1, [])
    assert last_look["view"]["log"] == bench.table.play.match.log(0)[last_look["log_from"] :]
    state = feed.state(bench.dealer, 0)
    assert feed.state(bench.dealer, 0) is None
    assert (state["seat"], state["next"], state["log_from"]) == (1, None, 0)
    assert state["view"]["log"] == bench.table.play.match.log(1)


def test_a_shared_device_shows_a_result_as_a_spectator_sees_it():
    bench, feed = paused(["human", "local"], names=["Gran"]), Feed("ana")
    assert feed.state(bench.dealer, 0)["view"] == bench.state(None)["view"]
    bench.send("ana", "ready")
    bench.wait(0)
    state = feed.state(bench.dealer, 0)
    assert (state["next"], state["view"]["log"]) == (
        None,
        bench.table.play.match.log(state["seat"]),
    )


def test_hints_are_allowed_against_bots_or_by_the_host():
    assert not snorkelin(["human", "easy"]).state()["table"]["why_not"]["hint"]
    assert snorkelin().state()["table"]["why_not"]["hint"] == {"type": "no_hints"}
    assert not snorkelin(settings={"hints": True}).state("ben")["table"]["why_not"]["hint"]


@pytest.mark.parametrize("game", installed_games())
def test_a_table_read_back_from_its_journal_is_the_same_table(game):
    bench = Bench(game, ["human", "human", "easy"], seed="a seed to keep secret")
    bench.play_out()
    assert beachdeck.replay(bench.table.record()).scores() == bench.state()["view"]["scores"]
    for member in ("ana", "ben", None):
        assert Feed(member).state(bench.reopened(), bench.now) == bench.state(member)
    assert b"keep secret" not in msgspec.json.encode(bench.state())


@pytest.mark.parametrize("game", [n for n, game in installed_games().items() if has_lesson(game)])
def test_a_lesson_offers_only_its_next_move_and_waits_for_it(game):
    bench = Bench(game, [], mode="lesson", settings={"patient": True})
    script = json.loads((bench.table.game.folder() / "lesson.json").read_text())["script"]
    for step in (step for step in script if step["seat"] == 0):
        bench.wait(600)
        if bench.table.phase == "pause":
            bench.send("ana", "ready")
            bench.wait(600)
        assert bench.state()["moves"] == [step["move"]]
        assert bench.state()["lesson"]["say"]
        bench.play("ana", step["move"])
    bench.wait(600)
    assert bench.state()["lesson"]["step"] == len(script)
    if bench.table.phase == "pause":
        bench.send("ana", "ready")
        bench.wait(600)
        assert bench.state()["lesson"] is None
