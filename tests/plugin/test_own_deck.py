"""A second outside game, with all that the example lacks: a deck file, rounds and an encoding."""

import json
import sys

import pytest

import beachdeck
from beachdeck.envs.pettingzoo import env
from beachdeck.testing import check_game
from tests.support.plugins import installed

GAME = """
from beachdeck.plugin import *
from fishing import encoding

class Table(State):
    def __init__(self, deck, log):
        super().__init__(log)
        self.deck, self.hands, self.pile, self.won = deck, [[], []], [], [0, 0]

    def advance(self):
        self.phase = PLAY
        for seat, hand in enumerate(self.hands):
            hand += sorted(self.deck.pop() for _ in range(2))
            self.tell("dealt", seat=seat, secret={"rows": hand.copy()})

    def to_move(self):
        return [len(self.pile) % 2]

    def legal(self, seat):
        return sorted(set(self.hands[seat]))

    def apply(self, seat, move):
        self.hands[seat].remove(move)
        self.pile.append(move)
        self.won[seat] += move
        self.tell("laid", row=move, reveals=True)
        if not any(self.hands):
            self.phase = DEAL if len(self.pile) < 8 else OVER

    def scores(self):
        return self.won.copy()

    def cards(self):
        return self.deck + self.pile + self.hands[0] + self.hands[1]

class Fishing(Rules):
    name = "fishing"
    players = range(2, 3)
    parts = Parts(encoding=encoding)

    def list_moves(self):
        return [f"lay {card.id}" for card in self.setup.cards]

    def new_state(self, rng, order, log):
        return Table(draw_pile(unshuffled(self.setup.cards), order, rng), log)

    def view(self, state, seat):
        hand = [] if seat == SPECTATOR else state.hands[seat]
        piles = {"hand": hand, "pile": state.pile}
        named = {name: [self.setup.cards[c].id for c in cards] for name, cards in piles.items()}
        return {**named, "prompt": {"type": "lay"}}
"""
ENCODING = """
VERSION = 3

def encode(view, out):
    out.piles("cards", [view["hand"], view["pile"]])
"""
WORDS = ["game.title", "game.tagline", "event.dealt", "event.laid", "prompt.lay"]
DECK = "name,kind,points,count\nSprat,fish,0,6\nBlue Marlin,fish,1,6\nOld Boot,junk,2,6\n"


@pytest.fixture(autouse=True)
def fishing(tmp_path):
    package = tmp_path / "fishing"
    (package / "locales" / "en").mkdir(parents=True)
    (package / "locales" / "en" / "words.json").write_text(
        json.dumps(dict.fromkeys(WORDS, "Words"))
    )
    for name, text in {"__init__.py": GAME, "encoding.py": ENCODING, "deck.csv": DECK}.items():
        (package / name).write_text(text)
    with installed(tmp_path, {"fishing": "fishing:Fishing"}):
        yield
    for module in ("fishing", "fishing.encoding"):
        sys.modules.pop(module, None)


def test_it_passes_all_but_the_check_of_the_sampler_that_it_lacks():
    check_game("fishing", *[check for check in beachdeck.testing.CHECKS if check != "samples"])
    with pytest.raises(beachdeck.SetupError, match="only level is random"):
        beachdeck.make_bot("easy", beachdeck.new_game("fishing", 2).setup)


def test_its_encoding_is_used_and_a_player_may_replace_its_deck(tmp_path):
    (tmp_path / "more.csv").write_text(DECK + "Eel,fish,3,2\n")
    table = env("fishing", deck=tmp_path / "more.csv")
    assert table.metadata["name"] == "beachdeck_fishing_v3"
    assert table.fields["cards"] == slice(6, 14)
    assert table.moves[-1] == "lay eel"
