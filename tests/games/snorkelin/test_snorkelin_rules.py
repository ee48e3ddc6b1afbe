"""K1 to K13, and the options."""

from collections import Counter

import pytest

import beachdeck
from tests.support.stacked import deck_file, events, play, refusal, stacked

FIVE = ["sea-star", "crab", "clownfish", "jellyfish", "pufferfish"]  # 15 points
# What the other seats hold and have face down, unless a test says otherwise.
HANDS = [
    ["coral", "coral", "shark", "crab", "dolphin"],
    ["shark", "crab", "crab", "manta-ray", "manta-ray"],
    ["shark", "jellyfish", "jellyfish", "jellyfish", "jellyfish"],
]
REEFS = [FIVE, ["seahorse"] * 5, ["octopus"] * 5]


def deal(players=2, hand=HANDS[0], reef=FIVE, **options):
    hands, reefs = [hand, *HANDS[1:players]], [reef, *REEFS[1:players]]
    top = [card for cards in hands + reefs for card in cards]
    return stacked("snorkelin", players, [*top, "sea-turtle", "clownfish"], **options)


def turn(game, action="pass"):
    """Flip the first card, draw from the Sea, act, and discard the cheapest creatures."""
    (seat,) = game.to_move()
    if game.view(seat)["step"] == "flip":
        play(game, game.legal_moves(seat)[0])
    play(game, "draw sea", action)
    while game.view(seat)["step"] == "discard":
        play(game, game.legal_moves(seat)[0])


def turns(game, count):
    for _ in range(count):
        turn(game)


def reef(game, seat=0):
    return game.view(None)["reefs"][seat]


def finished(players=2, **options):
    """Seat 0 has just turned up its fifth different creature. Coral covers slot 0."""
    game = deal(players, **options)
    turn(game, "protect 0")
    turns(game, 4 * players)
    return game


def test_the_deck_is_74_creatures_8_sharks_and_8_corals():
    kinds = Counter()
    for card in deal().setup.cards:
        kinds[card.kind] += card.count
    assert kinds == {"creature": 74, "shark": 8, "protection": 8}


def test_k1_hands_come_first_then_unseen_reefs_then_the_pool():
    game = deal()
    view = game.view(1)
    assert sorted(view["hand"]) == sorted(HANDS[1])
    assert (view["pool"], view["sea"], game.to_move()) == (["sea-turtle"], 69, [0])
    assert reef(game, 1)["face_down"] == [True] * 5
    assert "seahorse" not in str(view)


def test_k1_any_card_may_start_the_pool():
    game = stacked("snorkelin", 2, [*FIVE * 4, "shark"])
    assert game.view(0)["pool"] == ["shark"]


def test_k2_a_turn_starts_with_a_flip_and_a_creature_stays():
    game = deal()
    assert "First flip" in refusal(game, 0, "draw sea")
    play(game, "flip 2")
    assert reef(game)["creatures"] == [None, None, "clownfish", None, None]


@pytest.mark.parametrize("card", ["shark", "coral"])
def test_k2_a_shark_or_coral_goes_to_the_hand_in_sight_of_all(card):
    game = deal(hand=FIVE, reef=[card, *FIVE[1:]])
    play(game, "flip 0")
    assert card in game.view(0)["hand"]
    assert (reef(game)["creatures"][0], reef(game)["face_down"][0]) == (None, False)
    assert events(game, "flipped", 1)[0]["card"] == card


def test_k2_the_flip_is_skipped_when_nothing_is_face_down():
    game = deal(reef=["crab"] * 5)
    turns(game, 10)
    assert game.legal_moves(0) == ["draw sea", "draw pool"]


@pytest.mark.parametrize(("pile", "card"), [("sea", "clownfish"), ("pool", "sea-turtle")])
def test_k3_a_draw_takes_the_top_of_either_pile(pile, card):
    game = deal()
    play(game, "flip 0", f"draw {pile}")
    assert sorted(game.view(0)["hand"]) == sorted([*HANDS[0], card])
    assert "only one card" in refusal(game, 0, "draw sea")


def test_k3_an_empty_sea_is_made_anew_from_the_pool_under_its_top_card():
    game = deal(reef=["pufferfish"] * 5)
    turns(game, 68)
    play(game, "draw sea", "pass")
    before = game.view(0)
    discard = game.legal_moves(0)[0]
    play(game, discard)
    after = game.view(0)
    assert before["sea"] == 0
    assert (after["sea"], after["pool"]) == (len(before["pool"]), [discard.split()[1]])


def test_k3_an_empty_pile_is_not_offered_and_two_skip_the_draw(tmp_path):
    game = stacked("snorkelin", 2, [], deck_file(tmp_path, "Crab,creature,1,21"))
    play(game, "flip 0")
    assert game.legal_moves(0) == ["draw pool"]
    assert "Sea is empty" in refusal(game, 0, "draw sea")
    play(game, "draw pool", "pass", "flip 0")
    assert game.view(1)["step"] == "act"


def test_k4_a_creature_replaces_a_face_up_one_which_goes_on_the_pool():
    game = deal()
    turn(game, "place dolphin 0")
    assert reef(game)["creatures"][0] == "dolphin"
    assert game.view(0)["pool"] == ["sea-turtle", "sea-star"]
    assert game.to_move() == [1]


def test_k4_a_creature_fills_an_empty_slot():
    game = deal(reef=["shark", *FIVE[1:]])
    turn(game, "place dolphin 0")
    assert (reef(game)["creatures"][0], game.view(0)["pool"]) == ("dolphin", ["sea-turtle"])


def test_k4_a_face_down_card_is_neither_replaced_nor_protected():
    game = deal()
    play(game, "flip 0", "draw sea")
    assert "face down" in refusal(game, 0, "place dolphin 1")
    assert "no face-up creature" in refusal(game, 0, "protect 1")
    play(game, "protect 0")
    assert reef(game)["corals"] == ["coral", None, None, None, None]


def test_k5_only_creatures_fill_slots():
    game = deal(reef=["shark", *FIVE[1:]])
    play(game, "flip 0", "draw sea")
    assert "Only a creature" in refusal(game, 0, "place coral 0")
    assert "Only a creature" in refusal(game, 0, "place shark 0")


def test_k5_a_reef_may_hold_duplicates_and_a_creature_may_replace_its_twin():
    game = deal(reef=["crab"] * 5)
    turns(game, 2)
    turn(game, "place crab 1")
    assert reef(game)["creatures"][:2] == ["crab", "crab"]
    assert game.view(0)["pool"][-1] == "crab"


def test_k5_a_creature_takes_one_coral_which_lies_under_it_on_the_pool_when_replaced():
    game = deal()
    turn(game, "protect 0")
    turn(game)
    play(game, "flip 1", "draw sea")
    assert "already has a coral" in refusal(game, 0, "protect 0")
    play(game, "place dolphin 0")
    assert game.view(0)["pool"][-2:] == ["coral", "sea-star"]
    assert reef(game)["corals"][0] is None


def test_k6_a_hand_is_discarded_down_to_six_and_no_further():
    game = deal(reef=["crab", "shark", *FIVE[2:]])
    play(game, "flip 0", "draw sea")
    assert "more than six" in refusal(game, 0, "discard crab")
    play(game, "pass")
    turn(game)
    play(game, "flip 1", "draw sea", "pass", "discard dolphin")
    assert "must discard" in refusal(game, 0, "pass")
    play(game, "discard shark")
    assert (game.view(0)["pool"][-2:], game.to_move()) == (["dolphin", "shark"], [1])


def test_k7_five_different_creatures_end_the_round_with_no_more_turns():
    game = finished(rounds=1)
    play(game, "pass")
    assert game.over
    assert reef(game, 1)["face_down"][4]


def test_k7_a_duplicate_is_no_finish_and_nor_is_a_reef_spoilt_before_the_turn_ends():
    game = deal()
    turns(game, 8)
    turn(game, "place dolphin 0")
    assert len(events(game, "finished")) == 1
    game = deal(hand=["dolphin"] * 4 + ["shark"], reef=[*FIVE[:4], "dolphin"])
    turns(game, 8)
    turn(game, "place dolphin 0")
    assert (events(game, "finished"), game.view(1)["step"]) == ([], "flip")


def test_k8_every_seat_is_asked_from_the_finishers_left_with_a_shark_or_without():
    game = stacked("snorkelin", 3, ["crab"] * 5 + ["clownfish"] * 5 + FIVE + REEFS[1] + FIVE * 2)
    turns(game, 14)
    for seat in (2, 0):
        assert (game.to_move(), game.legal_moves(seat)) == ([seat], ["pass"])
        play(game, "pass")
    assert events(game, "scored")[0]["seat"] == 1


def test_k8_a_shark_bites_only_an_unprotected_creature_of_the_finisher():
    game = finished(3)
    assert game.legal_moves(1) == ["pass", *(f"shark 0 {slot}" for slot in (1, 2, 3, 4))]
    assert "Coral" in refusal(game, 1, "shark 0 0")
    assert "just got five" in refusal(game, 1, "shark 2 0")


@pytest.mark.parametrize("answers", [["shark 0 1"], ["pass", "shark 0 1"]])
def test_k8_the_first_shark_ends_the_asking_and_the_seat_after_the_finisher_plays(answers):
    game = finished(3)
    play(game, *answers)
    assert (game.to_move(), game.view(1)["step"]) == ([1], "flip")


def test_k8_no_one_is_asked_when_all_five_are_protected():
    game = deal(hand=["coral"] * 5, rounds=1)
    for slot in range(4):
        turn(game, f"protect {slot}")
        turn(game)
    turn(game, "protect 4")
    assert game.over


def test_k9_the_shark_and_its_prey_leave_the_round():
    game = finished()
    pool = game.view(1)["pool"]
    play(game, "shark 0 4")
    view = game.view(1)
    assert (view["eaten"], view["pool"]) == (["shark", "pufferfish"], pool)
    assert reef(game)["creatures"] == [*FIVE[:4], None]
    assert "shark" not in view["hand"]


def test_k10_reefs_score_with_duplicates_and_face_down_cards_and_no_bonus():
    game = finished(rounds=1)
    assert game.scores() == [15, 4 * 6]
    play(game, "pass")
    assert (game.scores(), game.winners()) == ([15, 5 * 6], [1])


def test_k11_seat_1_starts_a_second_round_from_the_whole_deck_and_totals_decide():
    game = finished(turn_limit=5)
    play(game, "pass")
    view = game.view(1)
    assert (view["round"], game.to_move(), view["sea"], view["eaten"]) == (2, [1], 69, [])
    while not game.over:
        play(game, game.legal_moves(game.to_move()[0])[0])
    second = events(game, "scored")[1]["points"]
    assert game.scores() == [15 + second[0], 30 + second[1]]


@pytest.mark.parametrize(("options", "limit"), [({}, 40), ({"turn_limit": 7}, 7)])
def test_k12_a_round_that_nobody_finishes_is_scored_at_the_turn_limit(options, limit):
    game = deal(reef=["pufferfish"] * 5, rounds=1, **options)
    turns(game, 2 * limit - 1)
    assert not game.over
    turn(game)
    assert (game.over, game.scores()) == (True, [25, 30])


@pytest.mark.parametrize(
    ("answer", "finisher", "score"), [("pass", 1, 15), ("shark 1 4", None, 10)]
)
def test_k12_a_finish_on_the_last_turn_can_still_be_sharked(answer, finisher, score):
    top = [*["shark"] * 5, *["crab"] * 5, *REEFS[1], *FIVE]
    game = stacked("snorkelin", 2, top, rounds=1, turn_limit=5)
    turns(game, 10)
    play(game, answer)
    assert (events(game, "scored")[0]["seat"], game.scores()[1]) == (finisher, score)


def test_k13_a_draw_from_the_pool_is_public_and_one_from_the_sea_is_not():
    game = deal()
    play(game, "flip 0", "draw sea", "pass", "flip 0", "draw pool", "pass")
    assert events(game, "drew", 0)[0]["card"] == "clownfish"
    for watcher in (1, None):
        assert "clownfish" not in str(game.view(watcher))
        assert "dolphin" not in str(game.view(watcher))
    assert events(game, "took")[0]["card"] == "sea-turtle"
    assert game.view(None)["hand_sizes"] == [6, 6]


@pytest.mark.parametrize(("rounds", "over"), [(1, True), (2, False)])
def test_rounds_says_whether_the_first_is_the_last(rounds, over):
    game = finished(rounds=rounds)
    play(game, "pass")
    assert game.over == over


def test_sharks_wait_for_a_finish_by_default():
    game = deal()
    turn(game)
    play(game, "flip 0", "draw sea")
    assert "Keep your shark" in refusal(game, 1, "shark 0 0")


def test_sharks_anytime_may_be_a_turns_action_against_another_seats_exposed_creature():
    game = deal(3, sharks="anytime")
    turn(game, "protect 0")
    turn(game)
    play(game, "flip 0", "draw sea")
    assert [move for move in game.legal_moves(2) if "shark" in move] == ["shark 1 0"]
    play(game, "shark 1 0")
    assert (reef(game, 1)["creatures"][0], game.to_move()) == (None, [0])


def test_face_down_ignore_scores_and_shows_face_up_creatures_only():
    game = finished(rounds=1, face_down="ignore")
    play(game, "pass")
    assert (game.scores(), reef(game, 1)["turned_up"]) == ([15, 24], None)


def test_six_players_is_the_most_and_two_the_fewest():
    for players in (1, 7):
        with pytest.raises(beachdeck.SetupError, match="2 to 6 players"):
            beachdeck.new_game("snorkelin", players)


def test_with_everyone_starts_each_seat_starts_one_round():
    options = {"everyone_starts": True, "rounds": 1, "turn_limit": 5}
    game = beachdeck.new_game("snorkelin", 4, seed=1, options=options)
    starters = {}
    while not game.over:
        seat = game.to_move()[0]
        starters.setdefault(len(events(game, "dealt")), seat)
        game.play(seat, game.legal_moves(seat)[0])
    assert starters == {1: 0, 2: 1, 3: 2, 4: 3}
