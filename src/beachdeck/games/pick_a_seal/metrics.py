"""What the lab measures in Pick-a-Seal."""

from beachdeck.plugin import Measure, Played, Reading

MEASURES = (
    Measure("rounds", "Rounds a game", "mean"),
    Measure("wrong_calls", "Calls of Frozen that are wrong", "share"),
    Measure("unsound_stacks", "Stacks lost to a card that does not fit", "share"),
    Measure("chain", "Cards in a chain that is won", "mean"),
    Measure("longest_chain", "Cards in a game's longest chain", "mean"),
    Measure("uncalled_rounds", "Rounds that end with no call", "share"),
)
HOLDING = "starting a round with it"


def measure(game: Played) -> dict[str, Reading]:
    rounds, calls, stacks = len(game.events("dealt")), game.events("called"), game.events("checked")
    chains = [stack["count"] for stack in stacks if stack["verdict"] == "won"]
    return {
        "rounds": (rounds, 1),
        "wrong_calls": (sum(not call["right"] for call in calls), len(calls)),
        "unsound_stacks": (sum(stack["verdict"] == "unsound" for stack in stacks), len(stacks)),
        "chain": (sum(chains), len(chains)),
        "longest_chain": (max(chains, default=0), 1),
        "uncalled_rounds": (rounds - len(calls), rounds),
    }


def held(game: Played) -> list[set[str]]:
    starts = game.events("started")
    return [{start["cards"][seat] for start in starts} for seat in range(game.setup.players)]
