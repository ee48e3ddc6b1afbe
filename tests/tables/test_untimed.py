"""A table that waits for its players, however long they are gone."""

import pytest

from beachdeck.tables.refused import Refused
from tests.support.tables import Bench, Feed
from tests.tables.test_turns import moves_made, paused, snorkelin
from tests.tables.test_window import finishing, sharks

DAY = 24 * 3600
UNTIMED = {"untimed": True, "turn_clock": 5}


def take_turn(bench, member):
    while moves := bench.state(member)["moves"]:
        bench.play(member, "pass" if "pass" in moves else moves[0])


def test_no_clock_moves_for_someone_who_is_away():
    bench = snorkelin(settings=UNTIMED)
    bench.connect("ben")
    bench.wait(20 * DAY)
    assert (moves_made(bench), bench.state("ben")["clock"]) == (0, None)


def test_a_finish_waits_for_every_answer_and_closes_with_nobody_there():
    bench = finishing(settings=UNTIMED)
    bench.play("ben", "pass")
    bench.connect("ana", "ben")
    bench.wait(20 * DAY)
    assert (bench.table.awaited(), bench.state()["clock"]) == ([2], None)
    bench.send("cy", "move", move="shark 0 4", at=bench.table.at(2))
    bench.connect()
    bench.wait(5)
    assert (sharks(bench), bench.table.awaited()) == ([(2, 4)], [1])


def test_a_result_waits_to_be_seen_by_everyone_whom_no_bot_plays_for():
    bench = paused(settings={"untimed": True})
    bench.send("ana", "ready")
    bench.connect("ana")
    bench.wait(4 * DAY)
    assert (bench.table.phase, bench.table.awaited()) == ("pause", [1])
    bench.send("ana", "stand_in", seat=1)
    bench.wait(0)
    assert bench.table.phase == "playing"


def test_a_bot_is_called_in_only_after_three_days_of_waiting_for_that_seat():
    bench = snorkelin(["human"] * 3, settings=UNTIMED)
    bench.wait(10 * DAY)
    take_turn(bench, "ana")
    bench.connect("ana")
    bench.wait(3 * DAY - 60)
    bench.send("ana", "configure", settings={"hints": True})  # no change of hers restarts the wait
    assert bench.refusal("ana", "stand_in", seat=1) == "not_overdue"
    bench.wait(60)
    assert bench.reopened().replaceable() == [1]
    assert bench.refusal("ana", "stand_in", seat=2) == "not_overdue"
    bench.send("ana", "stand_in", seat=1)
    bench.wait(60)
    assert (bench.table.awaited(), bench.dealer.replaceable()) == ([2], [])


def test_a_guest_who_looks_in_alone_cannot_end_a_game_of_days():
    bench = snorkelin(settings=UNTIMED)
    bench.connect("ben")
    bench.wait(60)
    assert (bench.table.host, bench.refusal("ben", "end_game")) == ("ben", "founder_ends")


def test_the_wait_counts_from_when_a_table_became_untimed():
    bench = snorkelin()
    bench.wait(10 * DAY)
    bench.send("ana", "configure", settings={"untimed": True})
    bench.connect("ben")
    bench.wait(2 * DAY)
    assert bench.dealer.replaceable() == []
    bench.wait(DAY)
    assert bench.dealer.replaceable() == [0]


def test_whoever_hosts_cannot_start_the_clocks_behind_a_rivals_back():
    bench, timed = snorkelin(settings=UNTIMED), {"untimed": False}
    bench.connect("ben")
    bench.wait(60)
    assert bench.refusal("ben", "configure", settings=timed) == "stays_untimed"
    bench.connect("ana", "ben")
    bench.send("ana", "configure", settings=timed)
    assert bench.state()["clock"]["kind"] == "turn"


def test_a_player_is_told_where_the_log_stood_at_their_own_last_move():
    bench = snorkelin(settings=UNTIMED)
    take_turn(bench, "ana")
    seen = len(bench.state()["view"]["log"])
    take_turn(bench, "ben")
    bench.connect("ben")
    bench.wait(3 * DAY)
    bench.send("ben", "stand_in", seat=0)
    bench.wait(60)
    state = Feed("ana").state(bench.reopened(), 0)
    assert state["seen"] == seen
    assert {event["seat"] for event in state["view"]["log"][seen:]} == {0, 1}


def test_a_race_cannot_be_untimed():
    with pytest.raises(Refused) as refused:
        Bench("pick-a-seal", ["human", "human"], settings={"untimed": True})
    assert refused.value.reason["type"] == "untimed_race"
