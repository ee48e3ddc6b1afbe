"""What the rules of Snorkelin' need to know of a setup."""

from typing import Final, final

from beachdeck import plugin
from beachdeck.games.snorkelin.moves import Moves
from beachdeck.games.snorkelin.options import Options
from beachdeck.plugin import Setup

# What a card is. The order is that of KINDS.
CREATURE: Final = 0
SHARK: Final = 1
CORAL: Final = 2
KINDS: Final = ("creature", "shark", "protection")


@final
class Config(plugin.Config):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.options = options = setup.read_options(Options)
        self.moves = Moves(self.ids, options.reef_size)
        self.kinds: list[int] = [KINDS.index(card.kind) for card in setup.cards]
        self.points: list[int] = [c.points if c.kind == "creature" else 0 for c in setup.cards]
        self.mean_points: float = sum([self.points[card] for card in self.deck]) / len(self.deck)
        self.rounds = self.players if options.everyone_starts else options.rounds
        self.sharks_anytime = options.sharks == "anytime"
        self.count_face_down = options.face_down == "count"
        self.count_twins = options.twins == "count"
