"""S1 to S13, and the options. Small hands keep every card in play in sight."""

import random

import pytest

from tests.support.stacked import deck_file, events, play, refusal, stacked

SEVEN = ["sea-turtle", "pelican", "sea-oats", "live-oak", "whelk", "lighthouse", "sunset"]
OTHER_SEVEN = [
    *("wild-horse", "ghost-crab", "prickly-pear", "scallop"),
    *("sand-dollar", "sand-dune", "shipwreck"),
]


def deal(*hands, then="", deck=None, **options):
    """Each hand, and the cards that follow them, as ids with spaces between."""
    top = " ".join([*hands, then]).split()
    size = len(hands[0].split())
    return stacked("sound-to-sea", len(hands), top, deck, hand_size=size, **options)


def hand(game, seat):
    return " ".join(sorted(game.view(seat)["hand"]))


def table(game, field):
    return game.view(None)[field]


def swap_for_ever(game, turns):
    """Hand one Whelk to and fro, which never pairs."""
    for _ in range(turns):
        (seat,) = game.to_move()
        play(game, f"ask {1 - seat} shell", "give whelk")


def stuck(**options):
    return deal("pelican sea-oats", "whelk lighthouse", then="sunset sand-dune", **options)


def test_the_deck_keeps_all_that_the_rulebook_fixes():
    cards = {card.id: card for card in stuck().setup.cards}
    assert (cards["x"].count, cards["blackbeard"].count) == (8, 2)
    assert (cards["blackbeard"].points, cards["sea-turtle"].points) == (-10, 1)
    assert (cards["sunset"].count, cards["wave"].count) == (2, 2)
    assert len({card.kind for card in cards.values()}) == 5 + 2


def test_s1_each_seat_in_turn_takes_seven_and_seat_0_starts():
    game = stacked("sound-to-sea", 2, SEVEN + OTHER_SEVEN)
    assert [hand(game, 0).split(), hand(game, 1).split()] == [sorted(SEVEN), sorted(OTHER_SEVEN)]
    assert (game.to_move(), table(game, "deck")) == ([0], 80 - 2 - 14)


def test_s2_dealt_xs_are_laid_unreplaced_and_paid_for_in_seat_order_before_the_first_turn():
    game = deal("pelican whelk sunset", "x x scallop", "x sea-oats live-oak")
    assert (table(game, "xs"), table(game, "hand_sizes")) == ([[], ["x", "x"], ["x"]], [3, 1, 2])
    assert game.to_move() == [1]
    play(game, "discard scallop")
    assert "must discard" in refusal(game, 2, "ask 0 shell")
    play(game, "discard sea-oats")
    assert (game.to_move(), table(game, "discards")) == ([0], ["sea-oats", "scallop"])


def test_s2_each_x_costs_one_discard():
    game = deal("x x pelican whelk sunset", "sea-oats live-oak scallop lighthouse shipwreck")
    play(game, "discard pelican", "discard whelk")
    assert "only when you get an X" in refusal(game, 0, "discard sunset")


def test_s3_any_discard_may_be_taken():
    game = deal("x x pelican whelk", "sea-oats live-oak scallop lighthouse")
    play(game, "discard pelican", "discard whelk", "ask 1 plant", "give sea-oats")
    play(game, "ask 0 plant", "give sea-oats")
    assert game.legal_moves(0) == ["draw deck", "take pelican", "take whelk"]
    assert refusal(game, 0, "take wave") == "There is no Wave in the discards."


def test_s3_blackbeard_cannot_be_discarded_and_a_seat_with_nothing_else_is_let_off_for_good():
    game = deal("x x blackbeard whelk", "sea-oats live-oak scallop lighthouse")
    assert "cannot be discarded" in refusal(game, 0, "discard blackbeard")
    play(game, "discard whelk", "ask 1 plant", "give sea-oats")
    assert (hand(game, 0), game.to_move()) == ("blackbeard sea-oats", [1])
    assert table(game, "owed") == [0, 0]


@pytest.mark.parametrize(
    ("cards", "pairs"),
    [
        ("whelk whelk whelk", "whelk whelk"),
        ("wave sunset sunset", "sunset wave"),
        ("sunset sunset whelk", ""),
        ("wave wave whelk", ""),
        ("blackbeard blackbeard whelk", ""),
        ("scallop sand-dollar whelk", ""),
    ],
)
def test_s4_what_makes_a_pair(cards, pairs):
    game = deal(cards, "pelican sea-oats lighthouse")
    assert table(game, "pairs")[0] == pairs.split()


def test_s4_a_pair_waits_for_its_owners_turn_and_can_be_broken_up_first():
    game = deal("pelican sea-oats lighthouse sunset", "whelk whelk shipwreck shipwreck")
    assert table(game, "pairs") == [[], []]
    play(game, "ask 1 shell", "give whelk")
    assert table(game, "pairs") == [[], ["shipwreck", "shipwreck"]]


def second_turn(then):
    """Seat 0 is about to refill two cards, and holds a Whelk."""
    game = deal("pelican pelican whelk", "sea-oats lighthouse sunset", then=then)
    play(game, "ask 1 plant", "give sea-oats", "ask 0 plant", "give sea-oats")
    return game


def test_s5_there_is_no_draw_on_the_first_turn_even_for_a_short_hand():
    game = stuck()
    play(game, "ask 1 shell", "give whelk")
    assert table(game, "hand_sizes") == [3, 1]
    assert "Ask someone first" in refusal(game, 1, "draw deck")


def test_s5_the_difference_is_drawn_then_pairs_are_laid_and_earn_no_extra_move():
    game = second_turn("whelk scallop")
    assert refusal(game, 0, "ask 1 plant") == "First take 2 more cards."
    play(game, "draw deck")
    assert hand(game, 0) == "whelk whelk"
    play(game, "draw deck")
    assert hand(game, 0) == "scallop"
    refusal(game, 0, "draw deck")
    play(game, "ask 1 plant", "give sea-oats")
    assert game.to_move() == [1]


def test_s5_an_x_counts_as_a_card_and_is_paid_for_after_the_draw_and_before_pairs():
    game = second_turn("x whelk")
    play(game, "draw deck")
    assert game.legal_moves(0) == ["draw deck"]
    play(game, "draw deck")
    assert (hand(game, 0), game.legal_moves(0)) == ("whelk whelk", ["discard whelk"])


def test_s5_the_draw_stops_when_there_is_nothing_to_take(tmp_path):
    deck = deck_file(tmp_path, *(f"{name},shell,1,2" for name in "abcd"))
    game = deal("a a b", "c d b", then="c d", deck=deck)
    play(game, "ask 1 shell", "give c", "ask 0 shell", "give c", "draw deck", "draw deck")
    assert table(game, "deck") == 0
    assert (game.to_move(), game.legal_moves(0)) == ([0], ["ask 1 shell"])


def test_s6_any_category_may_be_asked_of_any_other_seat_that_holds_a_card():
    game = deal("pelican whelk", "x sunset", "scallop lighthouse")
    play(game, "discard sunset")
    categories = ["wildlife", "plant", "shell", "landmark", "sound-to-sea"]
    assert game.legal_moves(0) == [f"ask 2 {category}" for category in categories]
    assert "no cards" in refusal(game, 0, "ask 1 plant")
    assert "other players" in refusal(game, 0, "ask 0 plant")


def test_s6_with_no_one_to_ask_a_card_is_taken_instead_and_may_earn_another():
    game = deal("pelican whelk", "x whelk")
    play(game, "discard whelk")
    assert game.legal_moves(0) == ["draw deck", "take whelk"]
    play(game, "take whelk")
    assert (game.to_move(), game.legal_moves(0)) == ([0], ["draw deck"])


def test_s7_a_held_category_must_be_given_and_the_giver_picks_the_card():
    game = deal("pelican whelk sunset", "sea-oats live-oak blackbeard")
    play(game, "ask 1 plant")
    assert game.legal_moves(1) == ["give sea-oats", "give live-oak"]
    assert refusal(game, 1, "give blackbeard") == "You hold a plant, so you must give one."


def test_s7_without_the_category_any_card_may_be_given_blackbeard_included():
    game = deal("pelican whelk", "sea-oats blackbeard")
    play(game, "ask 1 shell")
    assert game.legal_moves(1) == ["give sea-oats", "give blackbeard"]


def test_s8_a_pair_earns_one_more_move_that_must_be_made_and_a_miss_ends_the_turn():
    game = deal(
        "pelican whelk sunset", "x whelk lighthouse", "wave scallop sea-oats", then="pelican"
    )
    play(game, "discard lighthouse", "ask 1 shell", "give whelk")
    assert {move.split()[0] for move in game.legal_moves(0)} == {"ask", "draw", "take"}
    play(game, "draw deck", "ask 2 plant", "give sea-oats")
    assert table(game, "pairs")[0] == ["whelk", "whelk", "pelican", "pelican"]
    assert game.to_move() == [1]


def test_s8_an_x_is_paid_for_and_ends_the_turn():
    game = deal("pelican whelk", "whelk lighthouse", then="x")
    play(game, "ask 1 shell", "give whelk", "draw deck", "discard pelican")
    assert (table(game, "xs")[0], game.to_move()) == (["x"], [1])


def test_s9_an_empty_hand_does_not_end_the_game_while_there_is_a_deck():
    game = deal("whelk", "whelk")
    play(game, "ask 1 shell", "give whelk")
    assert (table(game, "hand_sizes"), game.over) == ([0, 0], False)


def test_s9_with_no_deck_the_game_ends_once_a_last_card_is_given_and_paired(tmp_path):
    deck = deck_file(tmp_path, *(f"{name},shell,1,2" for name in "abc"))
    game = deal("a b c", "a b c", deck=deck, bonus_points=0)
    play(game, "ask 1 shell", "give a", "ask 1 shell", "give b", "ask 1 shell")
    assert not game.over
    play(game, "give c")
    assert (game.over, game.scores()) == (True, [6, 0])


def test_s9_a_view_says_when_a_pair_would_end_the_game(tmp_path):
    rows = ["a,shell,1,2", "b,shell,1,2", "c,shell,1,1", "Blackbeard,blackbeard,-10,1"]
    deck = deck_file(tmp_path, *rows)
    game = deal("a a b", "b c blackbeard", deck=deck)
    assert [game.view(seat)["pairing_ends"] for seat in (0, 1, None)] == [True, False, False]
    assert not deal("a a blackbeard", "b c b", deck=deck).view(0)["pairing_ends"]
    assert not deal("whelk", "whelk").view(0)["pairing_ends"]


def test_s9_the_end_waits_for_the_whole_draw_with_its_payment(tmp_path):
    deck = deck_file(tmp_path, "a,shell,1,2", "b,shell,1,1", "c,shell,1,1", "X,x,-2,1")
    game = deal("a a", "b c", then="x", deck=deck, bonus_points=0)
    play(game, "ask 1 shell", "give b", "ask 0 shell", "give b", "draw deck")
    assert (game.over, game.scores()) == (True, [0, 0])
    assert [event["type"] for event in table(game, "log")[-3:]] == ["laid_x", "let_off", "ended"]


def test_s10_pairs_xs_and_blackbeards_score_and_other_cards_in_hand_do_not(tmp_path):
    rows = ["a,shell,3,2", "b,plant,5,3", "X,x,-2,1", "Blackbeard,blackbeard,-10,2"]
    game = deal("a a blackbeard blackbeard", "x b b b", deck=deck_file(tmp_path, *rows))
    play(game, "discard b")
    assert game.scores() == [6, -2]
    play(game, "ask 1 plant", "give b", "ask 0 plant", "give b")
    assert (game.over, game.scores(), game.winners()) == (True, [6 - 20, 10 - 2], [1])
    lines = table(game, "breakdown")
    assert [sum(line["points"] for line in seat) for seat in lines] == game.scores()


@pytest.mark.parametrize(("options", "bonus"), [({}, 15), ({"bonus_points": 40}, 40)])
def test_s10_a_pair_in_every_category_adds_the_bonus_once(options, bonus):
    four_kinds = "pelican pelican sea-oats sea-oats whelk whelk lighthouse lighthouse"
    others = " ".join([*OTHER_SEVEN, "blackbeard"])
    game = deal(f"{four_kinds} sunset sunset", f"{others} wave wave", **options)
    assert game.scores()[0] == 16
    for pairs in (1, 2):
        play(game, "ask 1 sound-to-sea", "give wave")
        assert game.scores()[0] == 16 + 8 * pairs + bonus


def test_s11_after_a_quiet_turn_each_a_full_hand_takes_a_card_until_a_turn_is_not_quiet():
    game = stuck()
    swap_for_ever(game, 2)
    assert (table(game, "hand_sizes"), game.legal_moves(0)) == ([2, 2], ["draw deck"])
    play(game, "draw deck", "ask 1 shell", "give whelk", "draw deck")
    swap_for_ever(game, 1)
    assert len(events(game, "standstill")) == 1
    assert "draw deck" not in game.legal_moves(0)


def test_s11_taking_a_discard_leaves_a_turn_quiet():
    game = deal("pelican sea-oats", "whelk lighthouse", "x sunset")
    play(game, "discard sunset", "ask 1 shell", "give whelk", "ask 0 shell", "give whelk")
    play(game, "ask 0 plant", "give sea-oats", "take sunset", "ask 2 plant", "give sea-oats")
    assert events(game, "standstill") == [{"type": "standstill", "seat": 1}]


def test_s12_ten_quiet_turns_a_seat_end_the_game_as_it_stands(tmp_path):
    rows = [f"{name},plant,1,1" for name in "abcde"]
    game = deal("a b c", "d e whelk", deck=deck_file(tmp_path, *rows, "Whelk,shell,1,1"))
    swap_for_ever(game, 19)
    assert not game.over
    swap_for_ever(game, 1)
    assert (game.over, game.winners()) == (True, [0, 1])
    assert events(game, "ended")[0]["stalled"]


def test_s13_a_third_seat_cannot_tell_whether_an_ask_was_met():
    views = []
    for card in ("whelk", "blackbeard"):
        game = deal("pelican sunset", f"{card} lighthouse", "sea-oats sand-dune")
        play(game, "ask 1 shell")
        views.append([game.view(0), game.view(2)])
        play(game, f"give {card}")
        assert [events(game, "gave", seat)[0]["card"] for seat in (0, 1)] == [card, card]
        views[-1] += [game.view(2), game.view(None)]
    assert views[0] == views[1]


def test_s13_only_its_owner_sees_a_card_from_the_deck():
    game = second_turn("shipwreck")
    play(game, "draw deck")
    assert events(game, "drew", 0)[0]["card"] == "shipwreck"
    assert "shipwreck" not in str([game.view(1), game.view(None)])


def test_standstill_draw_off_plays_as_printed_until_the_game_stalls():
    game = deal("pelican sea-oats", "x lighthouse", "whelk sunset", standstill_draw=False)
    play(game, "discard lighthouse", "ask 2 shell", "give whelk", "ask 0 shell", "give whelk")
    play(game, "ask 1 shell", "give whelk")
    assert table(game, "quiet_turns") == 3
    assert "draw deck" not in game.legal_moves(0)


def test_discard_blackbeard_allows_it_and_anyone_may_take_him():
    game = deal("x blackbeard whelk", "whelk pelican sunset", discard_blackbeard=True)
    play(game, "discard blackbeard", "ask 1 shell", "give whelk", "take blackbeard")
    assert hand(game, 0) == "blackbeard"


def test_first_turn_draw_lets_a_short_seat_draw_on_its_first_turn():
    game = stuck(first_turn_draw=True)
    play(game, "ask 1 shell", "give whelk")
    assert game.legal_moves(1) == ["draw deck"]


def test_hand_size_sets_both_the_deal_and_the_refill():
    game = second_turn("")
    assert (table(game, "log")[0]["count"], table(game, "to_draw")) == (3, 2)


def test_late_seat_points_go_to_each_seat_for_those_before_it():
    plain, evened = (deal("whelk", "pelican", "scallop", late_seat_points=n) for n in (0, 2))
    assert (plain.scores(), evened.scores()) == ([0, 0, 0], [0, 2, 4])
    rng = random.Random(1)
    while not plain.over:
        seat = plain.to_move()[0]
        move = rng.choice(plain.legal_moves(seat))
        plain.play(seat, move)
        evened.play(seat, move)
    assert evened.scores() == [score + 2 * seat for seat, score in enumerate(plain.scores())]
    breakdown = evened.view(None)["breakdown"]
    assert [sum(line["points"] for line in lines) for lines in breakdown] == evened.scores()
