"""What the rules of Pick-a-Seal need to know of a setup."""

from typing import final

from beachdeck import plugin
from beachdeck.games.pick_a_seal.moves import Moves
from beachdeck.games.pick_a_seal.options import Options
from beachdeck.games.pick_a_seal.seals import NUMBERS, fits
from beachdeck.plugin import Setup


@final
class Config(plugin.Config):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.options = options = setup.read_options(Options)
        self.slots = options.rows * options.columns
        self.moves = Moves(self.slots)
        self.full_grids_only = options.last_round == "full"
        self.refuse_mistakes = options.mistakes == "refused"
        self.seals = [NUMBERS[card] for card in self.ids]
        # `fits[top][card]`: whether the card may go on the top of a stack (P3).
        self.fits = [[fits(seal, top) for seal in self.seals] for top in self.seals]

    def cards_needed(self, empty_slots: int) -> int:
        """A round takes a card for each seat (P9), and by a house rule a full grid too."""
        return self.players + (empty_slots if self.full_grids_only else 0)
