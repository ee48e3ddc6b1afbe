"""Builds a game's events, so that its rules need only say what happened."""

from collections.abc import Mapping
from typing import Any, Self

from mypy_extensions import mypyc_attr

from beachdeck.core.config import Config
from beachdeck.core.copying import Copyable
from beachdeck.core.events import Event, Message, event_of


@mypyc_attr(allow_interpreted_subclasses=True)
class Teller(Copyable):
    """A game's subclass has a method for each event, which calls `tell` if anyone is `listening`.

    No one listens to a search, so it pays for no events.
    """

    def __init__(self, config: Config, log: list[Event] | None) -> None:
        self.config = config
        self.log = log
        self.listening = log is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.config, self.log)

    def copy(self) -> Self:
        return self.with_log(None) if self.listening else self

    def with_log(self, log: list[Event] | None) -> Self:
        return type(self)(self.config, log)

    def tell(
        self, what: str, *, secret: Message | None = None, reveals: bool = False, **public: Any
    ) -> None:
        """Log an event. Only its `seat` and `target` see the secret.

        `reveals` says that it shows everyone a card that was hidden.
        """
        if self.log is not None:
            self.log.append(event_of({"type": what, **public}, secret, reveals))

    def tell_whole(self, event: Mapping[str, Any], secret: str | None, reveals: bool) -> None:
        """`tell`, for an event that is already a dictionary. `secret` names one of its fields."""
        if self.log is not None:
            public = dict(event)
            hidden = None if secret is None else {secret: public.pop(secret)}
            self.log.append(event_of(public, hidden, reveals))
