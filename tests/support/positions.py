"""Games in progress, on the built-in decks and on odd ones, for testing the bots."""

from beachdeck.bots import make_bot
from beachdeck.core.cards import Card
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.state import OVER, settle
from beachdeck.editions.deck_files import make_setup


def _deck(*rows):
    return [Card(name, name, *rest) for name, *rest in rows]


_ALL_SHARKS = _deck(("a", "shark", 0, 9), ("b", "shark", 0, 9), ("c", "protection", 0, 3))
_BARE_REEF = _deck(
    *[(f"c{n}", "creature", n - 2, 3) for n in range(6)],
    ("s", "shark", 0, 2),
    ("p", "protection", 0, 2),
)
_WIDE_REEF = _deck(*[(f"c{n}", "creature", n * 100, 1) for n in range(80)], ("s", "shark", 0, 9))
_PIRATES = _deck(
    ("a", "one", 1, 5),
    ("b", "one", 0, 3, "c"),
    ("c", "two", -3, 2, "b"),
    ("x", "x", -1, 6),
    ("bb", "blackbeard", -10, 5),
    ("kidd", "blackbeard", 2, 2),
)
_WIDE_SEA = _deck(*[(f"c{n}", f"k{n % 3}", n % 5, 2) for n in range(66)], ("x", "x", -2, 2))

SETUPS = {
    "reef-2": make_setup("snorkelin", 2),
    "reef-6": make_setup("snorkelin", 6, {"turn_limit": 9, "rounds": 1}),
    "reef-house": make_setup(
        "snorkelin", 3, {"sharks": "anytime", "face_down": "ignore", "turn_limit": 8}
    ),
    "reef-family": make_setup(
        "snorkelin", 3, {"reef_size": 6, "sharks": "anytime"}, preset="family"
    ),
    "reef-junior": make_setup("snorkelin", 2, preset="junior"),
    "reef-no-creatures": make_setup("snorkelin", 2, {"turn_limit": 6}, _ALL_SHARKS),
    "reef-bare": make_setup("snorkelin", 2, {"sharks": "anytime", "turn_limit": 9}, _BARE_REEF),
    "reef-wide": make_setup("snorkelin", 2, {"rounds": 1, "turn_limit": 9}, _WIDE_REEF),
    "sea-2": make_setup("sound-to-sea", 2),
    "sea-4": make_setup("sound-to-sea", 4),
    "sea-house": make_setup(
        "sound-to-sea", 6, {"discard_blackbeard": True, "first_turn_draw": True, "hand_size": 11}
    ),
    "sea-junior": make_setup("sound-to-sea", 3, preset="junior"),
    "sea-pirates": make_setup("sound-to-sea", 3, {"hand_size": 2}, _PIRATES),
    "sea-one-card": make_setup(
        "sound-to-sea", 2, {"hand_size": 1, "standstill_draw": False}, _PIRATES
    ),
    "sea-wide": make_setup("sound-to-sea", 3, {"hand_size": 15}, _WIDE_SEA),
}


def positions(setup, seed, levels=("normal", "random", "easy")):
    """One match, yielded before every move and once more at its end."""
    match = Match(rules_for(setup), str(seed))
    bots = [
        make_bot(levels[(seat + seed) % len(levels)], setup, seed=seed)
        for seat in range(setup.players)
    ]
    while True:
        settle(match.state)
        yield match
        if match.state.stage() == OVER:
            return
        seat = match.to_move()[0]
        move = bots[seat].move_in(match, seat)
        assert move in match.state.legal(seat), match.rules.moves[move]
        match.apply(seat, move)
