"""How a round of Pick-a-Seal came out."""

from typing import NamedTuple

from beachdeck.games.pick_a_seal.schema import Verdict


class CheckedStack(NamedTuple):
    cards: list[int]
    broke: int  # the height of the first card that does not fit, or 0 if all do
    verdict: Verdict


class Check(NamedTuple):
    caller: int | None  # None if everyone rested
    missed: list[int]  # the slots that still fitted the caller's top card
    stacks: list[CheckedStack]
    reward: int | None  # a card
