"""One table through an evening: other games, a screen that hosts, leaving, and ending a game."""

import pytest

from beachdeck.bots import Choice
from beachdeck.tables import lobby
from tests.support.tables import Bench

QUICK = {"options": {"rounds": 1, "turn_limit": 5}}


def names(bench, part="seats"):
    return [seat["name"] or seat["kind"] for seat in bench.state()["table"][part]]


def test_everyone_stays_for_another_game_with_their_wins_and_the_sixth_watches():
    bench = Bench("snorkelin", ["human"] * 6, **QUICK)
    assert bench.refusal("ana", "switch_game", game="pick-a-seal") == "not_over"
    bench.play_out()
    wins = {seat.name: seat.wins for seat in bench.table.seats}
    assert bench.refusal("ben", "switch_game", game="pick-a-seal") == "host_only"
    bench.send("ana", "switch_game", game="pick-a-seal")
    assert (names(bench), names(bench, "watching")) == (["ana", "ben", "cy", "di", "ed"], ["flo"])
    bench.send("ana", "start")
    assert (bench.state("flo")["seat"], bench.state("ed")["table"]["pacing"]) == (None, "race")
    bench.send("ana", "end_game")
    bench.send("ana", "switch_game", game="sound-to-sea", preset="family")
    table = bench.reopened().table
    assert {seat.name: seat.wins for seat in table.seats} == wins
    assert table.setup.options["late_seat_points"] == 2
    assert [finish.game for finish in table.finishes] == ["snorkelin"]
    assert table.record(1)["game"] == "snorkelin"


def test_bots_give_way_to_people_and_a_race_takes_one_player_from_each_device():
    seats = ["human", "local", "human", "easy", "easy", "easy"]
    bench = Bench("snorkelin", seats, names=["Kit"], start=False, settings={"untimed": True})
    bench.send("ana", "switch_game", game="pick-a-seal")
    assert (names(bench), names(bench, "watching")) == (["ana", "ben", *["bot"] * 3], ["Kit"])
    bench.send("ana", "switch_game", game="snorkelin")
    assert names(bench) == ["ana", "ben", *["bot"] * 3, "Kit"]

    alone = Bench("pick-a-seal", ["human"], start=False)
    alone.send("ana", "switch_game", game="snorkelin")
    assert names(alone) == ["ana", "open"]


def test_a_guest_shares_their_device_where_a_newcomer_could_sit():
    bench = Bench("snorkelin", ["human"] * 2, start=False, **QUICK)
    assert bench.state("ben")["table"]["why_not"]["add_local"] == {"type": "table_full"}
    assert bench.refusal("ben", "add_player", name="Kit") == "table_full"
    bench.send("ana", "configure", settings={"walk_in": True})
    assert bench.state("ben")["table"]["why_not"]["add_local"] is None
    assert bench.state(None)["table"]["why_not"]["add_local"] == {"type": "only_watching"}
    assert bench.refusal("cy", "add_player", name="Kit") == "only_watching"
    bench.send("ben", "add_player", name="Kit")
    bench.start()
    table = bench.state("ben")["table"]
    assert (table["mine"], table["passed_round"]) == ([1, 2], True)
    assert bench.refusal("ben", "add_player", name="Lu") == "already_started"
    bench.play_out()
    bench.send("ana", "switch_game", game="pick-a-seal")
    assert (names(bench), names(bench, "watching")) == (["ana", "ben"], ["Kit"])
    assert bench.refusal("ben", "add_player", name="Lu") == "no_sharing"


@pytest.mark.parametrize(
    ("game", "seats", "settings", "pausable"),
    [
        ("pick-a-seal", ["human", "easy"], {}, True),
        ("pick-a-seal", ["human", "local"], {}, True),
        ("pick-a-seal", ["human"], {}, False),
        ("pick-a-seal", ["human", "human"], {}, False),
        ("snorkelin", ["human", "easy"], {}, False),
        ("snorkelin", ["human", "easy"], {"turn_clock": 30}, True),
        ("snorkelin", ["human", "human"], {"turn_clock": 30}, False),
    ],
)
def test_a_game_may_pause_if_time_counts_and_one_device_plays(game, seats, settings, pausable):
    bench = Bench(game, seats, names=["Kit"], settings=settings)
    bench.wait(5)  # past a race's countdown
    assert bench.table.phase == "playing"
    assert [bench.state(each).get("pausable", False) for each in ("ana", None)] == [pausable, False]


def test_a_display_hosts_with_no_seat_and_so_does_the_first_to_sit():
    bench = Bench("snorkelin", ["human", "human"], display=True, start=False, fill=False)
    assert names(bench) == ["open", "open"]
    assert bench.state()["table"]["why_not"]["add_local"] == {"type": "no_seat_on_display"}
    for name in "ben", "cy":
        bench.join(name)
    bench.connect("ben", "cy")
    assert [bench.state(each)["table"]["hosting"] for each in ("ana", "ben", "cy")] == [1, 1, 0]
    bench.send("ana", "start")
    assert (bench.state()["view"]["hand"], bench.state()["moves"]) == ([], [])
    assert bench.refusal("ana", "move", move="flip 0", at="0.4") == "only_watching"


def test_a_bot_plays_on_for_someone_who_leaves_and_wins_nothing():
    bench = Bench("snorkelin", ["human"] * 3, **QUICK)
    for name in "ana", "ben":
        bench.send(name, "leave")
    bench.connect("cy")
    table = bench.state("cy")["table"]
    assert (table["hosting"], table["why_not"]["hint"]) == (True, {"type": "no_hints"})
    bench.play_out()
    scores = bench.state("cy")["view"]["scores"]
    assert max(scores[:2]) > scores[2]
    assert [seat.wins for seat in bench.table.seats] == [0, 0, 0]
    bench.send("cy", "rematch")
    assert [seat.name for seat in bench.table.seats] == [None, "cy", None]


def test_an_ended_game_counts_for_nobody_and_a_second_press_ends_no_other():
    bench = Bench("snorkelin", ["human"] * 2)
    assert bench.refusal("ben", "end_game") == "host_only"
    bench.send("ana", "end_game", number=1)
    assert (bench.table.phase, bench.table.finishes) == ("lobby", [])
    bench.send("ana", "start")
    bench.send("ana", "end_game", number=1)
    assert bench.table.phase == "playing"


def test_a_player_who_watches_can_leave_or_take_a_seat_that_opens():
    bench = Bench("snorkelin", ["human"] * 6, start=False)
    bench.send("ana", "switch_game", game="pick-a-seal")
    bench.send("ed", "leave")
    bench.apply(lobby.join(bench.table, "flo", "flo"))
    assert (names(bench)[-1], names(bench, "watching")) == ("flo", [])


def test_the_table_says_what_it_allows_and_why_not():
    race = Bench("pick-a-seal", ["human"] * 3, start=False).state()["table"]
    assert race["adjustable"] == []
    assert {name: why and why["type"] for name, why in race["why_not"].items()} == {
        "undo": "no_undo",
        "hint": "no_hints",
        "review": "no_review",
        "help": None,
        "add_bot": None,
        "add_local": "no_sharing",
    }
    full = Bench("snorkelin", ["human"] * 6, start=False)
    assert full.state()["table"]["why_not"]["add_bot"] == {"type": "table_full"}
    assert full.state("ben")["table"]["why_not"]["add_bot"] == {"type": "host_only"}


def test_a_watcher_can_come_back_be_merged_and_walk_in_and_is_not_left_alone():
    def with_flo_watching():
        bench = Bench("snorkelin", ["human"] * 6, start=False, settings={"walk_in": True})
        bench.send("ana", "switch_game", game="pick-a-seal")
        return bench

    bench = with_flo_watching()
    assert lobby.join(bench.table, "flo", "flo") is None
    bench.apply(lobby.pass_seats(bench.table, "flo", "florence"))
    bench.send("ana", "remove_seat", seat=4)
    assert [seat.member for seat in bench.table.watching] == ["florence"]
    bench.join("florence")
    assert (names(bench)[4], bench.table.watching) == ("florence", [])

    bench = with_flo_watching()
    bench.start()
    for name in bench.table.members():
        bench.send(name, "leave")
    assert not bench.table.knows("flo")


def test_a_bots_answer_for_a_game_that_has_been_ended_is_dropped():
    bench = Bench("snorkelin", ["easy", "human"])
    [question] = bench.dealer.bots.questions(0)
    bench.send("ana", "end_game")
    bench.send("ana", "switch_game", game="sound-to-sea")
    bench.start()
    bench.dealer.bots.plan(question, Choice("flip 0", 1), 0)
    assert not bench.dealer.bots.plans
