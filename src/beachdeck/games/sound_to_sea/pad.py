"""Sound to Sea's score pad: real cards are laid in a state, which then ends as any game does."""

from beachdeck.games.sound_to_sea.config import Config, X, categories_of
from beachdeck.games.sound_to_sea.rules import SoundToSeaState
from beachdeck.games.sound_to_sea.view import breakdown_of
from beachdeck.plugin import ONE_TO_TEN, Entry, Message, PadLine, ScorePad, Setup, Tap, TappedCards

_X_POINTS: list[Tap] = [-1, -2, -3, -4, -5]


class Pad(ScorePad):
    def __init__(self, setup: Setup, own_deck: bool) -> None:
        super().__init__(setup, own_deck)
        self._config = Config(setup)
        self.rounds = 1

    def lines(self, entry: Entry) -> list[PadLine]:
        config = self._config
        caught = sum(config.counts[card] for card in config.blackbeards)
        if self.own_deck:
            pairing = [card for category in config.members for card in category]
            asked = [
                PadLine("pairs", "keys", [*config.named(pairing)]),
                PadLine("xs", "keys", [*config.named(config.of_kind(X))]),
                PadLine("blackbeards", "keys", [*config.named(config.blackbeards)], caught),
            ]
            return [line for line in asked if line.keys]
        asked = [
            PadLine("pairs", "points", ONE_TO_TEN),
            PadLine("xs", "points", _X_POINTS),
            PadLine("blackbeards", "keys", [config.points[c] for c in config.blackbeards], caught),
        ]
        return [*asked, PadLine("bonus", "tick")] if config.options.bonus_points else asked

    def score(self, entries: list[list[Entry]]) -> list[list[Message]]:
        tapped = TappedCards(self.setup)
        kinds = {
            "pairs": categories_of(self.setup.cards)[0],
            "xs": "x",
            "blackbeards": "blackbeard",
        }
        seats = [
            [
                [tapped.number(tap, kind) for tap in entry.get(line, [])]
                for line, kind in kinds.items()
            ]
            for entry in entries[0]
        ]
        config = Config(tapped.setup())
        state = SoundToSeaState(config, [], None)
        for seat, (pairs, xs, blackbeards) in enumerate(seats):
            state.x_cards[seat] = xs
            for card in blackbeards:
                state.hands[seat].add(card)
            for card in pairs:
                state.hands[seat].add(card)
                state.hands[seat].add(config.partners[card])
                state.lay_pair(seat, card)
            if entries[0][seat].get("bonus"):
                state.collected[seat] = set(range(len(config.categories)))
        return breakdown_of(state)
