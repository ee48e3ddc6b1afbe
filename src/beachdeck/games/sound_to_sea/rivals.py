"""The rivals' habits in Sound to Sea. benchmarks/rivals.py measures how strong they are."""

from typing import Final

from beachdeck.games.sound_to_sea.rules import EXPLORING, SoundToSeaState
from beachdeck.plugin import Habit, Message


def asks_the_same(state: SoundToSeaState, moves: list[int], log: list[Message]) -> list[int]:
    return _asking_only_for(0, state, moves)


def copies_asks(state: SoundToSeaState, moves: list[int], log: list[Message]) -> list[int]:
    """It begins its turn by asking for what another seat last asked for."""
    for event in reversed(log) if state.step == EXPLORING else ():
        if event["type"] == "asked" and event["seat"] != state.turn:
            return _asking_only_for(state.config.categories.index(event["category"]), state, moves)
    return []


def takes_discards(state: SoundToSeaState, moves: list[int], log: list[Message]) -> list[int]:
    return [move for move in moves if state.config.moves.by_number[move].verb == "take"]


def asks_again(state: SoundToSeaState, moves: list[int], log: list[Message]) -> list[int]:
    """After a pair, when it might have drawn."""
    return [move for move in moves if state.config.moves.by_number[move].verb == "ask"]


def passes_blackbeard(state: SoundToSeaState, moves: list[int], log: list[Message]) -> list[int]:
    gifts = [state.config.moves.give[card] for card in state.config.blackbeards]
    return [move for move in moves if move in gifts]


def _asking_only_for(category: int, state: SoundToSeaState, moves: list[int]) -> list[int]:
    meaning = state.config.moves.by_number
    return [m for m in moves if meaning[m].verb != "ask" or meaning[m].choice == category]


# Each one's habit, the level that it otherwise plays at, and its share of random moves.
HABITS: Final[dict[str, tuple[Habit, str, float]]] = {
    "dozy": (asks_the_same, "easy", 0.0),
    "wobble": (copies_asks, "normal", 0.2),
    "puff": (asks_again, "normal", 0.0),
    "gulp": (takes_discards, "normal", 0.05),
    "zap": (passes_blackbeard, "normal", 0.0),
}
