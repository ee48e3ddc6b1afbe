"""Snorkelin's score pad: real Reefs are laid in a state, which ends each round as in any game."""

from collections import Counter

from beachdeck.games.snorkelin.config import Config
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import SnorkelinState
from beachdeck.games.snorkelin.view import breakdown_of
from beachdeck.plugin import (
    NO_CARD,
    ONE_TO_TEN,
    Entry,
    Message,
    PadLine,
    Rng,
    ScorePad,
    Setup,
    TappedCards,
)


class Pad(ScorePad):
    def __init__(self, setup: Setup, own_deck: bool) -> None:
        super().__init__(setup, own_deck)
        self._config = Config(setup)
        self.rounds = self._config.rounds

    def lines(self, entry: Entry) -> list[PadLine]:
        config = self._config
        size = config.options.reef_size
        if self.own_deck:
            asked = [
                PadLine(
                    "reef", "keys", [c.id for c in self.setup.cards if c.kind == "creature"], size
                )
            ]
        else:
            asked = [PadLine("reef", "points", ONE_TO_TEN, size)]
        # Two creatures in a real box may have the same points, so only the player knows of twins.
        alike = [tap for tap, count in Counter(entry.get("reef", [])).items() if count > 1]
        if alike and not (self.own_deck or config.count_twins):
            asked.append(PadLine("twins", "keys", alike, size - 1))
        if config.options.finish_bonus:
            asked.append(PadLine("finished", "claim"))
        return asked

    def score(self, entries: list[list[Entry]]) -> list[list[Message]]:
        tapped = TappedCards(self.setup)
        reefs = [[_reef(entry, tapped) for entry in seats] for seats in entries]
        state = SnorkelinState(Config(tapped.setup()), Rng(0, 0, 0, 0), None, None)
        for seats, state.reefs in zip(entries, reefs, strict=True):
            finishers = [seat for seat, entry in enumerate(seats) if entry.get("finished")]
            state.end_round(finishers[0] if finishers else None)
        return breakdown_of(state)


def _reef(entry: Entry, tapped: TappedCards) -> Reef:
    taps, twins = entry.get("reef", []), Counter(entry.get("twins", []))
    reef = Reef([NO_CARD] * len(taps))
    for slot, tap in enumerate(taps):
        first = taps.index(tap)
        if first < slot and twins[tap]:
            twins[tap] -= 1
            reef.put(slot, reef.creatures[first])
        else:
            reef.put(slot, tapped.number(tap, "creature"))
    return reef
