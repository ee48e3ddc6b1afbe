"""The events of Pick-a-Seal. Everyone sees the whole of each (P10)."""

from typing import final

from beachdeck.games.pick_a_seal.outcomes import Check, CheckedStack
from beachdeck.games.pick_a_seal.schema import Event, LaidOut
from beachdeck.plugin import Config, Teller


@final
class SealTeller(Teller):
    def add(self, event: Event, secret: str | None = None, reveals: bool = False) -> None:
        self.tell_whole(event, secret, reveals)

    def dealt(self, round: int, grid: list[int]) -> None:
        if self.listening:
            shown = [self.config.id_of(card) for card in grid]
            self.add({"type": "dealt", "round": round, "grid": shown}, reveals=True)

    def started(self, stacks: list[list[int]]) -> None:
        if self.listening:
            tops = [self.config.ids[stack[0]] for stack in stacks]
            self.add({"type": "started", "cards": tops}, reveals=True)

    def grabbed(self, seat: int, slot: int, card: int) -> None:
        if self.listening:
            self.add({"type": "grabbed", "seat": seat, "slot": slot, "card": self.config.ids[card]})

    def rested(self, seat: int) -> None:
        if self.listening:
            self.add({"type": "rested", "seat": seat})

    def checked(self, check: Check) -> None:
        """The call, and then each stack, the caller's first (P5)."""
        if self.listening:
            if check.caller is not None:
                self.add({"type": "called", "seat": check.caller, "right": not check.missed})
            for turn in range(self.config.players):
                seat = ((check.caller or 0) + turn) % self.config.players
                self.add(
                    {"type": "checked", "seat": seat, **laid_out(self.config, check.stacks[seat])}
                )

    def rewarded(self, seat: int, slot: int, card: int) -> None:
        if self.listening:
            self.add(
                {"type": "rewarded", "seat": seat, "slot": slot, "card": self.config.ids[card]}
            )

    def ended(self) -> None:
        if self.listening:
            self.add({"type": "ended"})


def laid_out(config: Config, stack: CheckedStack) -> LaidOut:
    """A checked stack, as events and views both show it."""
    return {
        "cards": config.named(stack.cards),
        "count": len(stack.cards),
        "broke": stack.broke or None,
        "verdict": stack.verdict,
    }
