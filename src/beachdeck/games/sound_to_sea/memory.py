"""What an attentive player keeps in mind about the hands. It is likely, not certain."""

from typing import Final, final

from beachdeck.games.sound_to_sea.config import Config
from beachdeck.plugin import NO_CARD, Message

LONG_AGO: Final = -1000


@final
class Memory:
    """One seat's. What it has on the seat's own hand is what the others may have noticed."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.holds = [0] * config.players  # a bit for each card seen going in, and not out
        self.gains = [0] * config.players  # how many unseen cards have gone in
        # For each seat and category: its `gains` when it last showed that it had none.
        self.lacked = [LONG_AGO] * (config.players * len(config.categories))
        self.unpaired = config.counts.copy()
        self.collected = [0] * config.players  # a bit for each category with a pair
        self.asked_for = 0

    def copy(self) -> "Memory":
        twin = Memory(self.config)
        twin.holds = self.holds.copy()
        twin.gains = self.gains.copy()
        twin.lacked = self.lacked.copy()
        twin.unpaired = self.unpaired.copy()
        twin.collected = self.collected.copy()
        twin.asked_for = self.asked_for
        return twin

    def gained(self, seat: int, card: int) -> None:
        if card == NO_CARD:
            self.gains[seat] += 1
        else:
            self.holds[seat] |= 1 << card

    def lost(self, seat: int, card: int) -> None:
        self.holds[seat] &= ~(1 << card)

    def gave(self, seat: int, target: int, card: int) -> None:
        """`card` is NO_CARD for one that passed between two other seats."""
        config = self.config
        if card == NO_CARD:
            # A card of the category that the giver was known to hold has most likely gone.
            for each in config.members[self.asked_for]:
                if self.holds[seat] >> each & 1:
                    card = each
        elif config.kinds[card] != self.asked_for:
            self.lacked[seat * len(config.categories) + self.asked_for] = self.gains[seat]
            for each in config.members[self.asked_for]:
                self.lost(seat, each)
        if card != NO_CARD:
            self.lost(seat, card)
        self.gained(target, card)

    def paired(self, seat: int, card: int) -> None:
        """Called for each of the two cards."""
        self.holds[seat] &= ~(1 << card)
        self.unpaired[card] -= 1
        self.collected[seat] |= 1 << self.config.kinds[card]

    def read(self, event: Message, reader: int) -> None:
        """Note an event of anyone's log, as far as the seat `reader` saw it."""
        config = self.config
        what: str = event["type"]
        if what == "asked":
            self.asked_for = config.categories.index(event["category"])
        elif what == "gave":
            saw = "card" in event and reader in (event["seat"], event["target"])
            self.gave(
                event["seat"], event["target"], config.rows[event["card"]] if saw else NO_CARD
            )
        elif what == "drew":
            self.gained(event["seat"], NO_CARD)
        elif what == "took":
            self.gained(event["seat"], config.rows[event["card"]])
        elif what == "discarded":
            self.lost(event["seat"], config.rows[event["card"]])
        elif what == "paired":
            for card in config.numbered(event["cards"]):
                self.paired(event["seat"], card)
