"""After a round: the longest chain that a seat's starting card allowed, beside its own."""

from beachdeck.games.pick_a_seal.chains import longest_chain
from beachdeck.games.pick_a_seal.memory import latest_round
from beachdeck.games.pick_a_seal.schema import Debrief
from beachdeck.games.pick_a_seal.seals import IDS, first_break
from beachdeck.plugin import Setup, View

BUDGET = 20_000


def debrief(setup: Setup, view: View) -> Debrief | None:
    """Both chains count the starting card, as a stack does. The seat's ends where it broke."""
    seat = view["seat"]
    if seat is None or view["check"] is None:
        return None
    dealt, stacks = latest_round(view)
    stack = stacks[seat]
    chain = longest_chain(stack[0], dealt, BUDGET)
    own = stack[: first_break(stack) or len(stack)]
    # A search that was cut short may have found less than the player did.
    longest = max([stack[0], *[dealt[slot] for slot in chain.slots]], own, key=len)
    return {
        "round": view["round"],
        "own": len(own),
        "longest": [IDS[card] for card in longest],
        "exact": chain.exact,
    }
