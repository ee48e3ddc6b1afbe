"""A seat's view as OpenSpiel's strings and tensors."""

import math
from typing import Any

import msgspec
import numpy as np
import pyspiel
from numpy.typing import NDArray

from beachdeck.core.events import SPECTATOR
from beachdeck.core.match import state_view
from beachdeck.core.observer import Observer
from beachdeck.core.rules import Rules
from beachdeck.envs.openspiel.state import SpielState


class SpielObserver:
    """With perfect recall the string holds the log too, and there is no tensor."""

    def __init__(self, rules: Rules[Any], kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observation is one seat's view, or a spectator's.")
        self._rules = rules
        self._recalls = kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._observer = Observer(rules)
        self._values = np.zeros(self._observer.size, np.float32)
        self.tensor = None if self._recalls else self._values
        self.dict: dict[str, NDArray[np.float32]] = {
            name: self._values[start : start + math.prod(shape)].reshape(shape)
            for name, start, shape, _, _ in ([] if self._recalls else self._observer.fields)
        }

    def set_from(self, state: SpielState, player: int) -> None:
        match, seat = state.position.match, player if self._private else SPECTATOR
        if match is None:
            self._values.fill(0)
        else:
            self._values[:] = self._observer.observe(state_view(self._rules, match.state, seat))

    def string_from(self, state: SpielState, player: int) -> str:
        match, seat = state.position.match, player if self._private else SPECTATOR
        if match is None:
            return "not yet dealt"
        view = match.view(seat) if self._recalls else state_view(self._rules, match.state, seat)
        return msgspec.json.encode(view).decode()
