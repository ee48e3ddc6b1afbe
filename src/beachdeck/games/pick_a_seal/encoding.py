"""A Pick-a-Seal view as numbers. The fields and their order are public."""

from typing import Final

from beachdeck.games.pick_a_seal.seals import NUMBERS, SEALS
from beachdeck.plugin import Encoder, View

VERSION: Final = 1
# A card's flags are: there is one, big, arm up, goggles, fish, winter.
BITS: Final = 6


def encode(view: View, out: Encoder) -> None:
    stacks = out.from_me(view["stacks"])
    out.flags("rewarding", [view["prompt"]["type"] == "reward"])
    out.numbers("progress", [view["round"], view["deck"]])
    out.bits("grid", [_mask(card) for card in view["grid"]], BITS)
    out.bits("tops", [_mask(stack["top"]) for stack in stacks], BITS)
    out.numbers("heights", [stack["height"] for stack in stacks])
    out.flags("resting", [stack["resting"] for stack in stacks])


def _mask(card: str | None) -> int:
    return 0 if card is None else SEALS | NUMBERS[card]
