"""A bot that plays by a small network. train_agent.py copies this file, and puts weights beside it.

It needs NumPy alone, so it runs where PyTorch is not installed.
"""

from pathlib import Path
from typing import Any

import numpy as np

from beachdeck.envs import observer


class Agent:
    def __init__(self, setup: Any, seed: int | None = None) -> None:
        self.observer = observer(setup)
        self.random = np.random.default_rng(seed)
        with np.load(Path(__file__).with_suffix(".npz")) as saved:
            arrays = list(saved.values())
        self.layers = list(zip(arrays[::2], arrays[1::2], strict=True))  # weights and biases
        size = max(field.stop for field in self.observer.fields.values())
        if (arrays[0].shape[1], len(arrays[-1])) != (size, len(self.observer.moves)):
            raise ValueError("It was trained for another game, deck or number of players.")

    def choose(self, view: dict[str, Any]) -> str:
        seen = self.observer.observe(view)
        values = np.arcsinh(seen["observation"])  # as in training
        for weights, biases in self.layers[:-1]:
            values = np.tanh(weights @ values + biases)
        weights, biases = self.layers[-1]
        # The highest after Gumbel noise is a draw by the odds that the network gives.
        liking = weights @ values + biases + self.random.gumbel(size=len(biases))
        return self.observer.moves[np.where(seen["action_mask"], liking, -np.inf).argmax()]
