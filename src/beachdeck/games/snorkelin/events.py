"""The events of Snorkelin', and who sees what in them (K13)."""

from typing import final

from beachdeck.games.snorkelin.outcomes import Result
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.schema import Event, Scoring
from beachdeck.plugin import Config, Hand, Teller


@final
class SnorkelinTeller(Teller):
    def add(self, event: Event, secret: str | None = None, reveals: bool = False) -> None:
        self.tell_whole(event, secret, reveals)

    def dealt(self, round: int, pool: int, hands: list[Hand]) -> None:
        if self.listening:
            self.add({"type": "dealt", "round": round, "card": self.config.ids[pool]}, reveals=True)
            for seat, hand in enumerate(hands):
                self.add(
                    {"type": "hand", "seat": seat, "cards": self.config.named(hand.cards)},
                    secret="cards",
                )

    def flipped(self, seat: int, slot: int, card: int, to_hand: bool) -> None:
        if self.listening:
            shown = self.config.ids[card]
            self.add(
                {"type": "flipped", "seat": seat, "card": shown, "slot": slot, "to_hand": to_hand},
                reveals=True,
            )

    def reshuffled(self, count: int) -> None:
        if self.listening:
            self.add({"type": "reshuffled", "count": count})

    def drew(self, seat: int, card: int) -> None:
        if self.listening:
            self.add({"type": "drew", "seat": seat, "card": self.config.ids[card]}, secret="card")

    def took(self, seat: int, card: int) -> None:
        if self.listening:
            self.add({"type": "took", "seat": seat, "card": self.config.ids[card]})

    def passed(self, seat: int) -> None:
        if self.listening:
            self.add({"type": "passed", "seat": seat})

    def placed(self, seat: int, slot: int, card: int, reef: Reef) -> None:
        """Told while the slot still holds what the card replaces."""
        if self.listening:
            self.add(
                {
                    "type": "placed",
                    "seat": seat,
                    "card": self.config.ids[card],
                    "slot": slot,
                    "other": self.config.id_of(reef.creatures[slot]),
                    "coral": self.config.id_of(reef.corals[slot]),
                },
                reveals=True,
            )

    def protected(self, seat: int, slot: int, coral: int, creature: int) -> None:
        if self.listening:
            card, other = self.config.ids[coral], self.config.ids[creature]
            self.add(
                {"type": "protected", "seat": seat, "card": card, "slot": slot, "other": other},
                reveals=True,
            )

    def sharked(self, seat: int, target: int, slot: int, shark: int, prey: int) -> None:
        if self.listening:
            card, other = self.config.ids[shark], self.config.ids[prey]
            self.add(
                {
                    "type": "sharked",
                    "seat": seat,
                    "card": card,
                    "target": target,
                    "slot": slot,
                    "other": other,
                },
                reveals=True,
            )

    def discarded(self, seat: int, card: int) -> None:
        if self.listening:
            self.add(
                {"type": "discarded", "seat": seat, "card": self.config.ids[card]}, reveals=True
            )

    def finished(self, seat: int, safe: bool) -> None:
        if self.listening:
            self.add({"type": "finished", "seat": seat, "safe": safe})

    def let_go(self, seat: int) -> None:
        if self.listening:
            self.add({"type": "let_go", "seat": seat})

    def scored(self, round: int, result: Result) -> None:
        if self.listening:
            scoring = scoring_of(self.config, result)
            self.add(
                {"type": "scored", "round": round, "seat": result.finisher, **scoring}, reveals=True
            )


def scoring_of(config: Config, result: Result) -> Scoring:
    """What a round scored, as events and views both show it."""
    counted = [config.named(cards) for cards in result.counted]
    scoring: Scoring = {"counted": counted, "points": result.points.copy()}
    if result.bonus:
        scoring["bonus"] = result.bonus
    return scoring
