"""The rivals' habits in Snorkelin'. benchmarks/rivals.py measures how strong they are."""

from typing import Final

from beachdeck.games.snorkelin.config import CREATURE, SHARK
from beachdeck.games.snorkelin.moves import POOL
from beachdeck.games.snorkelin.rules import ACTING, DISCARDING, DRAWING, SnorkelinState
from beachdeck.plugin import NO_CARD, Habit, Message


def never_bites(state: SnorkelinState, moves: list[int], log: list[Message]) -> list[int]:
    return [move for move in moves if state.config.moves.by_number[move].verb != "shark"]


def takes_from_pool(state: SnorkelinState, moves: list[int], log: list[Message]) -> list[int]:
    """Any creature that it lacks, however cheap."""
    if state.step != DRAWING or not state.pool:
        return []
    top, seat = state.pool[-1], state.turn
    has_one = top in state.hands[seat] or top in state.reefs[seat].creatures
    wanted = state.config.kinds[top] == CREATURE and not has_one
    return [state.config.moves.draw[POOL]] if wanted else []


def lays_coral(state: SnorkelinState, moves: list[int], log: list[Message]) -> list[int]:
    return [move for move in moves if move in state.config.moves.protect]


def hoards_sharks(state: SnorkelinState, moves: list[int], log: list[Message]) -> list[int]:
    """It takes each from the Pool, discards none, and bites whoever finishes."""
    table, kinds = state.config.moves, state.config.kinds
    if state.step == DRAWING:
        return [table.draw[POOL]] if state.pool and kinds[state.pool[-1]] == SHARK else []
    if state.step == DISCARDING:
        return [move for move in moves if kinds[table.by_number[move].card] != SHARK]
    return [] if state.step == ACTING else [move for move in moves if move != table.pass_]


def hurries(state: SnorkelinState, moves: list[int], log: list[Message]) -> list[int]:
    """It finishes if it can, even from behind."""
    reef, table = state.reefs[state.turn], state.config.moves

    def finishes(number: int) -> bool:
        move, creatures = table.by_number[number], reef.creatures.copy()
        if move.verb == "place":
            creatures[move.slot] = move.card
        return len(set(creatures) - {NO_CARD}) == len(creatures)

    return list(filter(finishes, moves)) if state.step == ACTING else []


# Each one's habit, the level that it otherwise plays at, and its share of random moves.
HABITS: Final[dict[str, tuple[Habit, str, float]]] = {
    "dozy": (never_bites, "easy", 0.55),
    "wobble": (takes_from_pool, "easy", 0.4),
    "puff": (lays_coral, "easy", 0.05),
    "gulp": (hoards_sharks, "normal", 0.2),
    "zap": (hurries, "normal", 0.0),
}
