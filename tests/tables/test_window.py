"""Snorkelin's shark window."""

from tests.support.tables import NAMES, Bench, Feed

SHARK = ["shark", "crab", "crab", "manta-ray", "manta-ray"]
NO_SHARK = ["jellyfish", "jellyfish", "dolphin", "clownfish", "clownfish"]
FIVE = ["sea-star", "crab", "clownfish", "jellyfish", "pufferfish"]


def finishing(second=SHARK, third=SHARK, seats=("human",) * 3, **fields):
    """Seat 0 has just finished. Every move is a first choice, until then."""
    top = [*["sea-star"] * 5, *second, *third, *FIVE, *["seahorse"] * 5, *["octopus"] * 5]
    bench = Bench("snorkelin", seats, top=top, **fields)
    while not bench.table.play.window:
        (seat,) = bench.table.play.movers()
        move = bench.table.play.view(seat)["moves"][0]
        member = bench.table.seats[seat].member
        bench.send(member, "move", move=move, at=bench.table.at(seat))
    return bench


def sharks(bench):
    return [(e["seat"], e["slot"]) for e in bench.state()["view"]["log"] if e["type"] == "sharked"]


def test_every_other_seat_has_its_answers_at_once():
    bench = finishing(third=NO_SHARK)
    assert bench.state("ana")["moves"] == []
    assert bench.state("ben")["moves"] == ["pass", *[f"shark 0 {slot}" for slot in range(5)]]
    assert bench.state("cy")["moves"] == ["pass"]
    assert bench.state(None)["view"]["to_move"] == [1, 2]
    assert bench.refusal("cy", "move", move="shark 0 0", at=bench.table.at(2)) == "no_shark"
    assert bench.refusal("ana", "move", move="pass", at=bench.table.at(0)) == "window_open"
    assert bench.refusal("ana", "undo") == "no_undo"


def test_silence_passes():
    bench = finishing(settings={"window": 3})
    bench.wait(2.9)
    assert bench.table.phase == "playing"
    bench.wait(0.2)
    assert (bench.table.phase, sharks(bench)) == ("pause", [])


def test_answers_are_played_in_seat_order_whichever_came_first():
    bench = finishing()
    bench.play("cy", "shark 0 4")
    bench.play("ben", "shark 0 1")
    bench.wait(6)
    assert sharks(bench) == [(1, 1)]
    assert "shark" in bench.state("cy")["view"]["hand"]


def test_no_one_else_is_told_anything_of_an_answer_and_the_window_runs_its_length():
    bench = finishing()
    feeds = [Feed(member) for member in (*NAMES[:3], None)]
    before = [feed.state(bench.dealer, 0) for feed in feeds]
    bench.play("ben", "shark 0 1")
    told = [feed.state(bench.dealer, 0) for feed in feeds]
    assert [state is not None for state in told] == [False, True, False, False]
    assert (told[1]["window"], told[1]["moves"]) == ({"answer": "shark 0 1"}, [])
    assert bench.state("cy") == before[2]
    bench.play("cy", "pass")
    bench.wait(5.9)
    assert sharks(bench) == []
    bench.wait(0.2)
    assert sharks(bench) == [(1, 1)]


def test_an_answer_is_final_and_survives_a_restart():
    bench = finishing()
    bench.play("cy", "shark 0 4")
    assert bench.refusal("cy", "move", move="pass", at=bench.table.at(2)) == "window_open"
    assert bench.reopened().table.play.window.answers == {2: "shark 0 4"}


def test_a_late_pass_does_not_act_in_the_turn_that_follows():
    bench = finishing()
    late = bench.state("ben")["at"]
    bench.play("cy", "shark 0 4")
    bench.wait(6)
    assert bench.state()["view"]["to_move"] == [1]
    assert bench.refusal("ben", "move", move="pass", at=late) == "out_of_date"


def test_a_bot_answers_in_time_whatever_the_pace():
    bench = finishing(settings={"pace": 5, "window": 1})
    bench.connect("ana")
    bench.send("ana", "stand_in", seat=1)
    bench.wait(0)
    assert 1 in bench.table.play.window.answers


def test_a_shared_device_has_time_to_go_round_and_need_not_wait_it_out():
    bench = finishing(seats=["human", "local", "local"], names=["Gran", "Pop"])
    assert bench.state()["clock"]["length"] == 26
    bench.wait(15)
    assert bench.state()["seat"] == 1
    bench.play("ana", "pass")
    assert bench.state()["seat"] == 2
    bench.play("ana", "shark 0 2")
    assert sharks(bench) == [(2, 2)]
