"""Matches that go on from a copied or sampled state."""

from collections.abc import Sequence
from typing import Any

from beachdeck.core.events import Event
from beachdeck.core.match import Match
from beachdeck.core.rules import Rules
from beachdeck.core.state import State


def fork(rules: Rules[Any], state: State, events: Sequence[Event]) -> Match:
    """A match that takes over a state with no log, as if these events had led to it.

    No seed and moves lead there, so it has no record.
    """
    match = Match(rules, "")
    match.events[:] = events
    match.state = state
    state.keep_log(match.events)
    return match


def known_to(events: Sequence[Event], seat: int) -> list[Event]:
    """The events without the secrets that the seat did not witness."""
    return [
        event
        if event.witnesses is None or seat in event.witnesses
        else Event(event.public, reveals=event.reveals)
        for event in events
    ]
