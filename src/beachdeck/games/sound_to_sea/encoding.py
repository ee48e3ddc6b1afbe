"""A Sound to Sea view as numbers. The fields and their order are public."""

from typing import Final

from beachdeck.games.sound_to_sea.config import SPECIAL_KINDS
from beachdeck.games.sound_to_sea.rules import STEPS
from beachdeck.plugin import Encoder, View

VERSION: Final = 1


def encode(view: View, out: Encoder) -> None:
    categories = [kind for kind in out.kinds if kind not in SPECIAL_KINDS]
    collected = out.from_me(view["collected"])
    ask = view["ask"]
    out.one_of("step", view["step"], STEPS)
    out.seats("turn", [view["turn"]])  # while a card is being given, the asker
    out.numbers("progress", [view["turns"], view["quiet_turns"], view["deck"], view["to_draw"]])
    out.flags("quiet", [view["quiet"], view["standstill"]])
    out.one_of("asked_for", None if ask is None else ask["category"], categories)
    out.piles("hand", [view["hand"]])
    out.numbers("hand_sizes", out.from_me(view["hand_sizes"]))
    out.numbers("owed", out.from_me(view["owed"]))  # discards, for X cards
    out.piles("discards", [view["discards"]])
    out.piles("laid", out.from_me([view["pairs"][at] + xs for at, xs in enumerate(view["xs"])]))
    out.flags("collected", [category in own for own in collected for category in categories])
