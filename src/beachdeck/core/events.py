"""What happened, and who saw it."""

from typing import Any, Final, final

# A key under "type", with its arguments beside it. Words are added at the edge.
Message = dict[str, Any]
# All that one seat may know, as JSON data.
View = dict[str, Any]

SPECTATOR: Final = -1


@final
class Event:
    """Everyone sees `public`; only the `witnesses` see `secret` as well.

    `reveals` says that someone saw a card that was hidden from them, which rules out an undo.
    """

    def __init__(
        self,
        public: Message,
        secret: Message | None = None,
        witnesses: list[int] | None = None,
        reveals: bool = False,
    ) -> None:
        self.public = public
        self.secret = secret
        self.witnesses = witnesses
        self.reveals = reveals or secret is not None

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.public,)

    def seen_by(self, seat: int) -> Message:
        if self.witnesses is not None and seat in self.witnesses:
            return self.in_full()
        return self.public

    def in_full(self) -> Message:
        return self.public if self.secret is None else {**self.public, **self.secret}


def event_of(public: Message, secret: Message | None, reveals: bool) -> Event:
    """An event whose secret, if it has one, is seen by its `seat` and its `target`."""
    witnesses = [public[role] for role in ("seat", "target") if role in public] if secret else None
    return Event(public, secret, witnesses, reveals)
