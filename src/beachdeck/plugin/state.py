"""A state with its chores done, for a game that would sooner be short than fast."""

from typing import Any, Self

from beachdeck.core import state
from beachdeck.core.events import Event, Message
from beachdeck.core.rng import Rng


class State(state.State):
    """A subclass writes `advance`, `to_move`, `legal`, `apply`, `scores` and `cards`."""

    def __init__(self, log: list[Event] | None) -> None:
        self.log = log
        self.phase: int = state.DEAL

    # The compiled base class would pickle its own attributes only, and it has none.
    def __getstate__(self) -> dict[str, Any]:
        return vars(self)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)

    def stage(self) -> int:
        return self.phase

    def ending(self) -> str:
        return "finished"

    def copy(self) -> Self:
        """Copies lists, dicts, sets and generators, however nested. Other objects are shared."""
        twin = type(self).__new__(type(self))
        vars(twin).update(_copied({**vars(self), "log": None}))
        return twin

    def tell(
        self, what: str, *, secret: Message | None = None, reveals: bool = False, **public: Any
    ) -> None:
        """Log an event. Only its `seat` and `target` see the secret.

        `reveals` says that it shows everyone a card that was hidden.
        """
        if self.log is not None:
            witnesses = [public[role] for role in ("seat", "target") if role in public]
            message = {"type": what, **public}
            self.log.append(Event(message, secret, witnesses if secret else None, reveals))


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [each if isinstance(each, int) else _copied(each) for each in value]
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return value.copy() if isinstance(value, set | Rng) else value
