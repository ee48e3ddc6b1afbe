"""Pick-a-Seal at a table: the countdown, fair races, and help."""

import random

import msgspec
import pytest

from tests.support.tables import Bench

# Both start on the plain small seal. Slot 0 fits it, slot 1 fits slot 0, and slot 2 fits neither.
TOP = ["small-autumn", "small-autumn", "big-autumn", "big-winter", "small-arm-goggles-fish-winter"]


def race(seats=("human", "human"), helps=(), **fields):
    bench = Bench("pick-a-seal", seats, start=False, **fields)
    for seat, kind in helps:
        bench.send("ana", "help", seat=seat, help=kind)
    bench.start(TOP)
    bench.wait(3)
    return bench


def tap(bench, member, move):
    bench.send(member, "move", move=move, at=bench.state(member)["at"])


def heights(bench):
    return [stack["height"] for stack in bench.state()["view"]["stacks"]]


def test_the_countdown_shows_the_grid_and_not_the_starting_cards():
    bench = Bench("pick-a-seal", ["human"], top=["big-arm-goggles-fish-winter"])
    state = bench.state()
    assert (state["phase"], state["moves"], state["clock"]["seconds"]) == ("countdown", [], 3)
    assert all(state["view"]["grid"])
    assert b"big-arm-goggles-fish-winter" not in msgspec.json.encode(state["view"])
    bench.wait(3)
    assert bench.state()["view"]["stacks"][0]["top"] == "big-arm-goggles-fish-winter"


def test_one_seat_gets_a_card_and_moves_for_different_cards_both_act():
    bench = race()
    tap(bench, "ana", "grab 0")
    tap(bench, "ben", "grab 0")
    bench.wait(0)
    assert (heights(bench), bench.refusals) == ([2, 1], [("ben", {"type": "card_gone"})])
    tap(bench, "ana", "grab 1")
    tap(bench, "ben", "grab 2")
    bench.wait(0)
    assert heights(bench) == [3, 2]
    assert bench.refusal("ana", "undo") == "no_undo"


def test_at_does_not_change_when_another_seat_grabs():
    bench = race()
    at = bench.state("ben")["at"]
    bench.play("ana", "grab 0")
    assert bench.state("ben")["at"] == at


def test_taps_behind_a_lost_race_are_dropped():
    bench = race()
    bench.connect(ana=0.2, ben=0.2)
    at = bench.state("ben")["at"]
    tap(bench, "ana", "grab 0")
    tap(bench, "ben", "grab 0")
    assert bench.refusal("ben", "move", move="grab 1", at=at) == "tap_dropped"
    bench.wait(0.05)
    assert bench.refusal("ben", "move", move="grab 1", at=at) == "tap_dropped"
    bench.wait(0.15)
    bench.play("ben", "grab 5")
    assert heights(bench) == [2, 2]


@pytest.mark.parametrize(("slowest", "held"), [(0.2, 0.18), (5, 0.25)])
def test_a_move_is_held_for_the_slowest_round_trip_less_its_own(slowest, held):
    bench = race()
    bench.connect(ana=0.02, ben=slowest)
    tap(bench, "ana", "grab 0")
    bench.wait(held - 0.001)
    assert heights(bench) == [1, 1]
    bench.wait(0.002)
    assert heights(bench) == [2, 1]


def test_a_bots_move_is_held_too():
    def first_move(round_trip):
        bench = Bench("pick-a-seal", ["human", "hard"])
        bench.connect(ana=round_trip)
        bench.wait(3)
        return bench.dealer.next_due().time

    assert first_move(0.2) - first_move(0) == pytest.approx(0.2)


def test_equal_players_at_20_and_200_ms_win_alike():
    rng, trips, won = random.Random(1), {"ana": 0.02, "ben": 0.2}, 0
    for _ in range(600):
        bench = race()
        bench.connect(**trips)
        # The start takes half a trip to be seen, and the tap half a trip to come back.
        arrivals = sorted((trip + rng.gauss(0.5, 0.03), name) for name, trip in trips.items())
        for arrival, name in arrivals:
            bench.wait(3 + arrival - bench.now)
            tap(bench, name, "grab 0")
        bench.wait(1)
        won += heights(bench) == [1, 2]
    assert 0.45 <= won / 600 <= 0.55


def test_a_call_stops_moves_that_are_still_held():
    bench = race()
    bench.connect(ana=0, ben=0.2)
    tap(bench, "ana", "grab 0")
    tap(bench, "ben", "frozen")
    bench.wait(1)
    assert bench.refusals == [("ana", {"type": "out_of_date"})]


def test_where_mistakes_are_refused_one_costs_a_second():
    bench = race(options={"mistakes": "refused"})
    bench.play("ana", "grab 2")
    assert bench.refusals == [("ana", {"type": "does_not_fit", "mistake": True, "wait": 1})]
    bench.wait(0.9)
    assert bench.refusal("ana", "move", move="grab 0", at=bench.table.at(0)) == "too_soon"
    bench.wait(0.2)
    bench.play("ana", "grab 0")
    bench.play("ben", "grab 0", "grab 5")
    assert bench.refusals[1] == ("ben", {"type": "card_gone"})


def test_a_head_start_holds_back_people_and_bots_for_five_seconds():
    bench = race(["human", "human", "hard"], helps=[(1, "head_start")])
    assert bench.state(None)["table"]["seats"][1]["help"] == "head_start"
    assert (bench.state("ana")["moves"], bench.state("ana")["clock"]["kind"]) == ([], "head_start")
    bench.play("ana", "grab 0")
    bench.play("ben", "grab 0")
    at = bench.state("ben")["at"]
    bench.wait(4.9)
    assert heights(bench) == [1, 2, 1]
    bench.wait(0.2)
    assert bench.state("ana")["moves"]
    assert bench.state("ben")["at"] == at


def test_fitting_cards_are_lit_for_the_helped_seat_alone():
    bench = race(helps=[(1, "lit")])
    assert "grab 0" in bench.state("ben")["lit"]
    assert "grab 2" not in bench.state("ben")["lit"]
    assert bench.state("ana")["lit"] is None


def test_an_idle_seat_is_shown_its_clock_and_then_rests():
    bench = race()
    bench.wait(30)
    bench.play("ben", "grab 0")
    assert bench.state("ana")["clock"] == {"kind": "idle", "seconds": 15, "length": 45}
    bench.wait(15)
    assert [stack["resting"] for stack in bench.state()["view"]["stacks"]] == [True, False]


def test_a_reward_that_is_not_picked_is_picked_for_the_caller():
    bench = race()
    while (move := bench.table.play.rules.race.safe_moves(bench.state()["view"])[0]) != "frozen":
        bench.play("ana", move)
    bench.play("ana", "frozen")
    assert bench.state()["view"]["prompt"]["type"] == "reward"
    bench.wait(55)
    assert bench.table.phase == "pause"


def test_a_solo_player_may_think_for_as_long_as_they_like():
    bench = race(["human"])
    bench.wait(3600)
    assert bench.state()["moves"]


def test_two_on_one_device_each_have_a_move_held_and_no_idle_clock():
    bench = Bench("pick-a-seal", ["human", "local"], names=["Kit"])
    bench.wait(600)
    state = bench.state()
    assert (state["phase"], state["next"], state["view"]["seat"]) == ("playing", None, None)
    for racer, slot in zip(state["racers"], (3, 4), strict=True):
        bench.send("ana", "move", move=f"grab {slot}", at=racer["at"])
    bench.wait(0)
    assert [stack["height"] for stack in bench.state()["view"]["stacks"]] == [2, 2]
    bench.play("ana", "rest")
    state = bench.state()
    assert [bool(racer["moves"]) for racer in state["racers"]] == [False, True]
    assert (state["seat"], state["at"]) == (1, state["racers"][1]["at"])
