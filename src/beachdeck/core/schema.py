"""The fields that every game's view has. A game's `schema` part has its own."""

from typing import TypedDict

from beachdeck.core.annotations import Keyed


class EngineFields(TypedDict):
    """What the engine adds to a game's own fields."""

    seat: int | None
    to_move: list[int]
    moves: list[str]
    scores: list[int]
    winners: list[int]
    breakdown: list[list[Keyed]] | None


class SharedView(EngineFields):
    """What every game's view has."""

    log: list[Keyed]
    prompt: Keyed
