"""Against bots alone, a player takes back their last move whatever it showed."""

import pytest

from beachdeck import make_bot
from tests.support.tables import Bench, Feed
from tests.tables.test_turns import snorkelin


@pytest.mark.parametrize("game", ["snorkelin", "sound-to-sea"])
def test_every_move_of_a_game_can_be_taken_back_at_once_or_after_the_bots_have_played(game):
    bench, feed, log = Bench(game, ["easy", "human", "easy"], preset="junior"), Feed("ana"), []
    bot, steps = make_bot("easy", bench.table.setup, seed=0), set()
    bench.wait(30)
    assert not bench.state()["undo"]
    while not (before := bench.state())["over"]:
        if before["phase"] == "pause":
            bench.send("ana", "ready")
        elif before["moves"]:
            move = bot.choose(before["view"])
            for seconds in (0, 5):
                bench.play("ana", move)
                bench.wait(seconds)
                if bench.table.phase == "over":
                    break
                bench.send("ana", "undo", at=bench.state()["at"])
                told = feed.state(bench.dealer, 0)
                log[told["log_from"] :] = told["view"]["log"]
                assert told["view"] | {"log": log} == before["view"]
                steps.add(before["view"]["step"])
            else:
                bench.play("ana", move)
        bench.wait(1)
    assert steps >= ({"flip", "shark"} if game == "snorkelin" else {"refill", "give"})
    assert bench.refusal("ana", "undo") == "no_undo"
    assert bench.reopened().table.record() == bench.table.record()


def test_it_goes_back_a_move_at_a_time_and_passes_over_what_a_clock_played():
    bench = snorkelin(["human", "easy"], settings={"turn_clock": 20})
    first = bench.state()["view"]
    bench.play("ana", "flip 0")
    second = bench.state()["view"]
    bench.play("ana", "draw sea")
    bench.wait(60)
    for earlier in (second, first):
        bench.send("ana", "undo")
        assert bench.state()["view"] == earlier
    assert bench.refusal("ana", "undo") == "no_undo"


def test_a_second_person_on_the_device_is_a_rival():
    bench = snorkelin(["human", "local", "easy"], names=["Gran"])
    bench.play("ana", "flip 0")
    assert bench.refusal("ana", "undo") == "no_undo"
