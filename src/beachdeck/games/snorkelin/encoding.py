"""A Snorkelin' view as numbers. The fields and their order are public."""

from typing import Final

from beachdeck.games.snorkelin.rules import STEPS
from beachdeck.plugin import Encoder, View

VERSION: Final = 1
POOL_DEPTH: Final = 3


def encode(view: View, out: Encoder) -> None:
    reefs = out.from_me(view["reefs"])
    pool = view["pool"]
    out.one_of("step", view["step"], STEPS)
    out.seats("turn", [view["turn"]])  # during the shark step, the finisher
    out.numbers("progress", [view["round"], view["turns"], view["sea"]])
    out.piles("hand", [view["hand"]])
    out.numbers("hand_sizes", out.from_me(view["hand_sizes"]))
    out.slots("creatures", [card for reef in reefs for card in reef["creatures"]])
    out.flags("face_down", [down for reef in reefs for down in reef["face_down"]])
    out.flags("protected", [coral is not None for reef in reefs for coral in reef["corals"]])
    # The top card comes first.
    out.slots("pool_top", [pool[-1 - at] if at < len(pool) else None for at in range(POOL_DEPTH)])
    out.piles("pool", [pool])
    out.piles("eaten", [view["eaten"]])
