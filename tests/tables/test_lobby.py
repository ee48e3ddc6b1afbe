from datetime import date

import pytest

import beachdeck
from beachdeck.tables.entries import Seated
from beachdeck.tables.lobby import join
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused
from tests.support.tables import Bench


def lobby(game="snorkelin", seats=("human", "human", "easy"), **fields):
    return Bench(game, seats, start=False, **fields)


def seated(bench):
    return [seat.name or seat.level for seat in bench.table.seats]


def test_the_host_takes_the_first_human_seat_and_guests_the_next():
    assert seated(lobby(seats=["easy", "human", "human"])) == ["easy", "ana", "ben"]


def test_a_game_starts_only_once_every_seat_is_filled():
    bench = lobby(fill=False)
    assert bench.refusal("ana", "start") == "seats_open"
    bench.join("ben")
    bench.send("ana", "start")
    assert bench.state()["phase"] == "playing"
    assert bench.refusal("ana", "start") == "already_started"
    with pytest.raises(Refused, match="already_started"):
        bench.join("cy")


def test_a_full_table_grows_only_for_walk_ins_and_only_to_the_games_limit():
    bench = lobby()
    with pytest.raises(Refused, match="table_full"):
        bench.join("cy")
    bench.send("ana", "configure", settings={"walk_in": True})
    for name in ("cy", "di", "ed"):
        bench.join(name)
    with pytest.raises(Refused, match="table_full"):
        bench.join("flo")
    assert sorted(seat.avatar for seat in bench.table.seats) == [0, 1, 2, 3, 4, 5]


def test_players_rename_their_own_seats_in_the_lobby():
    bench = lobby()
    bench.send("ben", "rename", seat=1, name="Benjamin")
    assert seated(bench) == ["ana", "Benjamin", "easy"]
    assert bench.refusal("ana", "rename", seat=1, name="Silly") == "not_your_seat"
    assert bench.refusal("ana", "rename", seat=2, name="Silly") == "not_your_seat"
    assert bench.refusal("ana", "rename", seat=3, name="Silly") == "no_such_seat"
    bench.start()
    assert bench.refusal("ben", "rename", seat=1, name="Ben") == "already_started"


HOSTS_ALONE = [
    ("start", {}),
    ("rematch", {}),
    ("configure", {"settings": {"hints": True}}),
    ("set_deck", {"deck": None}),
    ("add_seat", {"kind": "easy"}),
    ("set_seat", {"seat": 0, "kind": "easy"}),
    ("remove_seat", {"seat": 2}),
    ("order", {"seats": [1, 0, 2]}),
    ("help", {"seat": 1, "help": "lit"}),
]


@pytest.mark.parametrize(("type", "fields"), HOSTS_ALONE)
def test_only_the_host_does_what_the_host_does(type, fields):
    assert lobby().refusal("ben", type, **fields) == "host_only"
    assert lobby().refusal(None, type, **fields) == "only_watching"


def test_the_host_arranges_the_seats():
    bench = lobby()
    bench.send("ana", "add_seat", kind="local", name="Gran")
    bench.send("ana", "order", seats=[3, 2, 1, 0])
    assert seated(bench) == ["Gran", "easy", "ben", "ana"]
    bench.send("ana", "set_seat", seat=2, kind="hard")
    bench.send("ana", "remove_seat", seat=1)
    assert seated(bench) == ["Gran", "hard", "ana"]
    assert bench.state()["table"]["mine"] == [0, 2]
    assert bench.state()["table"]["setup"]["players"] == 3
    assert bench.refusal("ben", "leave") == "only_watching"


@pytest.mark.parametrize(
    ("type", "fields", "reason"),
    [
        ("remove_seat", {"seat": 0}, "host_needs_seat"),
        ("remove_seat", {"seat": 9}, "no_such_seat"),
        ("order", {"seats": [0, 0, 1]}, "bad_order"),
        ("add_seat", {"kind": "os:system"}, "no_such_kind"),
        ("add_seat", {"kind": "local"}, "name_missing"),
        ("help", {"seat": 0, "help": "lit"}, "help_in_races"),
        ("configure", {"options": {"rounds": 3}}, "bad_setup"),
        ("configure", {"settings": {"turn_clock": 1}}, "bad_setting"),
        ("configure", {"settings": {"speed": 1}}, "bad_setting"),
        ("rematch", {}, "not_over"),
        ("move", {"move": "pass", "at": "0.1"}, "not_started"),
    ],
)
def test_a_change_that_cannot_be_is_refused(type, fields, reason):
    assert lobby().refusal("ana", type, **fields) == reason


def test_a_table_never_has_fewer_seats_than_its_game_needs():
    assert lobby(seats=["human", "easy"]).refusal("ana", "remove_seat", seat=1) == "bad_setup"


def test_a_race_cannot_share_a_device():
    assert lobby("pick-a-seal").refusal("ana", "add_seat", kind="local", name="G") == "no_sharing"


def test_a_guest_who_leaves_frees_the_seat():
    bench = lobby()
    bench.send("ben", "leave")
    assert [seat.kind for seat in bench.table.seats] == ["human", "open", "bot"]


def test_a_host_who_leaves_hands_the_table_on_for_good():
    bench = lobby()
    bench.send("ana", "leave")
    assert bench.state("ben")["table"]["hosting"]
    assert bench.refusal("ana", "start") == "only_watching"
    bench.send("ben", "leave")
    assert bench.state(None)["table"]["host"] is None
    bench.join("cy")
    bench.send("cy", "set_seat", seat=1, kind="easy")
    assert (bench.reopened().table.host, bench.reopened().table.founder) == ("cy", "cy")


@pytest.mark.parametrize("type", ["remove_seat", "set_seat"])
def test_a_stand_in_host_cannot_remove_the_founder(type):
    bench = lobby()
    bench.connect("ben")
    bench.wait(20)
    assert bench.refusal("ben", type, seat=0, kind="easy") == "founder_stays"


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("add_seat", {"kind": "easy"}),
        ("set_seat", {"seat": 1, "kind": "easy"}),
        ("remove_seat", {"seat": 1}),
        ("order", {"seats": [1, 0, 2]}),
        ("help", {"seat": 1, "help": "lit"}),
    ],
)
def test_a_change_of_seats_acts_only_on_the_seats_that_the_host_saw(type, fields):
    bench = lobby("pick-a-seal", fill=False)
    saw = bench.state()["version"]
    bench.join("ben")
    assert bench.refusal("ana", type, version=saw, **fields) == "seats_changed"
    saw = bench.state()["version"]
    bench.send("ana", "configure", settings={"hints": True})
    bench.send("ana", type, version=saw, **fields)
    assert bench.refusal("ana", type, version=saw, **fields) == "seats_changed"


def test_a_bot_keeps_its_wins_when_its_skill_changes():
    bench = lobby()
    bench.apply(Seated(bench.table.with_seat(2, wins=3)))
    bench.send("ana", "set_seat", seat=2, kind="hard")
    assert (bench.table.seats[2].level, bench.table.seats[2].wins) == ("hard", 3)


def test_no_two_players_have_one_name():
    bench = lobby(seats=["human", "local", "human", "easy"], names=["ANA"], fill=False)
    bench.apply(join(bench.table, "ben", "a\u200dna"))
    bench.send("ana", "add_seat", kind="local", name="Sam")
    bench.send("ana", "set_seat", seat=3, kind="local", name="Sam")
    assert seated(bench) == ["ana", "ANA 2", "a\u200dna 3", "Sam 2", "Sam"]
    bench.send("ben", "rename", seat=2, name="Sam")
    bench.send("ana", "rename", seat=0, name="Ana")
    assert seated(bench) == ["Ana", "ANA 2", "Sam 3", "Sam 2", "Sam"]


def test_the_host_is_told_when_the_deck_keeps_guests_out():
    deck = [{**row, "count": 5} for row in OTHER_DECK]
    bench = lobby(seats=["human", "human"], settings={"walk_in": True})
    bench.send("ana", "set_deck", deck=deck)
    assert bench.state()["table"]["why_not"]["add_bot"]["type"] == "too_few_cards"
    with pytest.raises(Refused, match="too_few_cards"):
        bench.join("cy")
    bench.send("ana", "set_deck", deck=None)
    assert not bench.state()["table"]["why_not"]["add_bot"]


def test_house_rules_change_one_by_one_and_only_in_the_lobby():
    bench = lobby(options={"rounds": 1})
    bench.send("ana", "configure", options={"sharks": "anytime"})
    assert bench.table.setup.options.items() >= {"rounds": 1, "sharks": "anytime"}.items()
    bench.start()
    assert bench.refusal("ana", "configure", options={"rounds": 2}) == "already_started"
    at = bench.state()["at"]
    bench.send("ana", "configure", settings={"pace": 0.5})
    assert (bench.table.settings.pace, bench.state()["at"]) == (0.5, at)


def test_a_table_keeps_its_own_copy_of_the_deck():
    bench = lobby()
    deck = beachdeck.new_game("snorkelin", 2).record()["deck"]
    deck[0] |= {"id": "eel", "name": "Eel"}
    bench.send("ana", "set_deck", deck=deck)
    assert bench.reopened().table.setup.cards[0].name == "Eel"
    assert bench.state()["table"]["setup"]["own_deck"]
    assert bench.refusal("ana", "set_deck", deck=deck[:1]) == "too_few_cards"
    bench.send("ana", "set_deck", deck=None)
    assert not bench.state()["table"]["setup"]["own_deck"]


def test_a_rematch_keeps_the_group_moves_the_first_seat_on_and_keeps_a_tally():
    bench = Bench("sound-to-sea", ["human", "human", "easy"])
    bench.play_out()
    first, winners = bench.table.record(), bench.state()["view"]["winners"]
    tally = {seated(bench)[seat]: int(seat in winners) for seat in range(3)}
    bench.send("ana", "rematch")
    assert seated(bench) == ["ben", "easy", "ana"]
    assert {seat.name or seat.level: seat.wins for seat in bench.table.seats} == tally
    assert bench.state()["table"]["number"] == 2
    assert bench.table.record(1) == first
    assert bench.table.play.match.seed != first["seed"]
    with pytest.raises(Refused, match="not_over"):
        bench.table.record()


def test_a_rematch_may_go_through_the_lobby():
    bench = Bench("sound-to-sea", ["human", "easy"])
    bench.play_out()
    bench.send("ana", "rematch", lobby=True)
    assert (bench.state()["phase"], bench.state()["view"]) == ("lobby", None)


def test_a_host_who_is_back_may_start_before_hosting_has_passed_back():
    bench = lobby()
    bench.connect("ben")
    bench.wait(20)
    assert bench.table.host == "ben"
    bench.connect("ana", "ben")
    bench.send("ana", "start")
    assert bench.table.phase == "playing"


def test_a_player_gets_their_own_animal_unless_another_person_has_it():
    bench = Bench("snorkelin", ["human"] * 3 + ["easy"], avatar=3, start=False, fill=False)
    for name, wanted in ("ben", 5), ("cy", 3):
        bench.apply(join(bench.table, name, name, avatar=wanted))
    assert [seat.avatar for seat in bench.table.seats] == [3, 5, 2, 0]


def test_each_table_has_a_deal_of_its_own_but_the_daily_deal_is_everyones():
    def grid(**fields):
        bench = lobby("pick-a-seal", ["human"], **fields)
        bench.send("ana", "start")
        return bench.state()["view"]["grid"]

    assert grid() != grid()
    assert grid(mode="daily") == grid(mode="daily")


@pytest.mark.parametrize(
    ("own", "day"),
    [("2029-02-28",) * 2, ("2030-06-02",) * 2, ("2030-06-03", "2030-06-01"), (None, "2030-06-01")],
)
def test_the_daily_deal_follows_the_players_date_unless_their_clock_is_wrong(own, day):
    bench = Bench("pick-a-seal", ["human"], mode="daily", day=own and date.fromisoformat(own))
    assert (bench.table.day, bench.table.play.match.seed) == (day, f"daily {day}")


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
OTHER_DECK = [
    {"id": name, "name": name, "kind": "creature", "points": 1, "count": 9} for name in "abcde"
]


@pytest.mark.parametrize(
    ("game", "mode", "command"),
    [
        ("snorkelin", "lesson", {"type": "add_seat", "kind": "easy"}),
        ("snorkelin", "lesson", {"type": "set_deck", "deck": OTHER_DECK}),
        ("sound-to-sea", "lesson", {"type": "configure", "options": {"hand_size": 5}}),
        ("sound-to-sea", "lesson", {"type": "order", "seats": [1, 0]}),
        ("pick-a-seal", "daily", {"type": "add_seat", "kind": "easy"}),
    ],
)
def test_a_lesson_or_daily_deal_that_is_rearranged_becomes_an_ordinary_game(game, mode, command):
    bench = lobby(game, ["human"], mode=mode)
    bench.send("ana", "configure", settings={"pace": 0})
    assert bench.state()["table"]["mode"] == mode
    bench.send("ana", **command)
    bench.send("ana", "start")
    state = bench.state()
    assert (state["table"]["mode"], state["table"]["day"], state["lesson"]) == (None, None, None)
    assert len(bench.table.play.match.seed) > 20


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \t María ", "Ana María"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("👩‍👧", "👩‍👧"),
        ("\u200fנועה\u200e", "נועה"),
        ("Isla " + SCOTLAND * 19, "Isla " + SCOTLAND * 19),
        ("\ufeffA\u200bna", "Ana"),
        ("名" * 24, "名" * 24),
    ],
)
def test_a_name_is_tidied_and_stays_text(typed, kept):
    assert checked_name(typed, 24) == kept


@pytest.mark.parametrize(
    "typed",
    ["", " ", "x" * 25, "a\x00", "\x1b[2J", "a\u202eb", "\u200d", "\u3164 \u2800", "\ufe0f"],
)
def test_a_name_that_is_empty_long_or_unprintable_is_refused(typed):
    with pytest.raises(Refused, match="name_"):
        checked_name(typed, 24)


def test_a_flags_tags_are_refused_with_no_flag():
    with pytest.raises(Refused, match="name_unprintable"):
        checked_name("Isla" + SCOTLAND[1:], 24)
