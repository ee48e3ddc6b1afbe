"""A `Hand`, as a game of someone else's would use it."""

import pickle

from beachdeck.plugin import NO_CARD, Hand

KINDS = [0, 1, 0, 1, 2]


def test_it_keeps_deck_order_and_finds_cards_by_kind():
    hand = Hand(KINDS, [3, 0, 1, 3])
    hand.add(2)
    hand.remove(0)
    assert (hand.cards, len(hand), 3 in hand, 0 in hand) == ([1, 2, 3, 3], 4, True, False)
    assert (hand.of_kind(1), hand.not_of_kind(1), hand.has_kind(2)) == ([1, 3, 3], [2], False)
    assert (hand.take_kind(1), hand.cards) == (1, [2, 3, 3])
    assert hand and not Hand(KINDS, [])


def test_a_pair_is_two_twins_or_two_partners():
    partners = [0, 3, 2, 1, NO_CARD]
    hands = [[0, 1, 1, 2, 4, 4], [2, 2], [3, 2, 2, 1]]
    assert [Hand(KINDS, cards).paired_card(partners) for cards in hands] == [None, 2, 1]


def test_twins_share_their_moves():
    hand, moves = Hand(KINDS, [0, 1, 2, 2]), [99]
    assert hand.moves([10, 11, 12, 13, 14]) == [10, 11, 12]
    hand.add_moves(moves, [[10 * card + slot for slot in range(3)] for card in range(5)], 0, [0, 2])
    assert moves == [99, 0, 2, 20, 22]


def test_a_copy_or_a_pickle_is_its_own():
    hand = Hand(KINDS, [1, 2])
    for twin in (hand.copy(), pickle.loads(pickle.dumps(hand))):
        assert (twin.take_kind(0), twin.cards, hand.cards) == (2, [1], [1, 2])
