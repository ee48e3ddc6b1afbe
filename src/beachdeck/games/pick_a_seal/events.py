"""The events of Pick-a-Seal. Everyone sees the whole of each (P10)."""

from typing import final

from beachdeck.games.pick_a_seal.outcomes import Check, CheckedStack
from beachdeck.plugin import Config, Message, Teller


@final
class SealTeller(Teller):
    def dealt(self, round: int, grid: list[int]) -> None:
        if self.listening:
            shown = [self.config.id_of(card) for card in grid]
            self.tell("dealt", round=round, grid=shown, reveals=True)

    def started(self, stacks: list[list[int]]) -> None:
        if self.listening:
            tops = [self.config.ids[stack[0]] for stack in stacks]
            self.tell("started", cards=tops, reveals=True)

    def grabbed(self, seat: int, slot: int, card: int) -> None:
        if self.listening:
            self.tell("grabbed", seat=seat, slot=slot, card=self.config.ids[card])

    def rested(self, seat: int) -> None:
        if self.listening:
            self.tell("rested", seat=seat)

    def checked(self, check: Check) -> None:
        """The call, and then each stack, the caller's first (P5)."""
        if self.listening:
            if check.caller is not None:
                self.tell("called", seat=check.caller, right=not check.missed)
            for turn in range(self.config.players):
                seat = ((check.caller or 0) + turn) % self.config.players
                self.tell("checked", seat=seat, **laid_out(self.config, check.stacks[seat]))

    def rewarded(self, seat: int, slot: int, card: int) -> None:
        if self.listening:
            self.tell("rewarded", seat=seat, slot=slot, card=self.config.ids[card])

    def ended(self) -> None:
        if self.listening:
            self.tell("ended")


def laid_out(config: Config, stack: CheckedStack) -> Message:
    """A checked stack, as events and views both show it."""
    return {
        "cards": config.named(stack.cards),
        "count": len(stack.cards),
        "broke": stack.broke or None,
        "verdict": stack.verdict,
    }
