"""The public face of a game. It is never compiled, so that its checks come before any TypeError."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from beachdeck.core.errors import IllegalMove, RecordError, SetupError, shown
from beachdeck.core.events import SPECTATOR, View
from beachdeck.core.match import Match
from beachdeck.core.options import as_whole
from beachdeck.core.records import open_record, write_record
from beachdeck.core.setup import Setup
from beachdeck.core.state import OVER, settle, winners
from beachdeck.core.words import Narrator


class Game:
    """A game in progress. `new_game` and `replay` make one."""

    def __init__(self, match: Match) -> None:
        self._match = match
        settle(match.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.record(),)

    @property
    def setup(self) -> Setup:
        setup = self._match.rules.setup
        return replace(setup, options=dict(setup.options))

    @property
    def over(self) -> bool:
        return self._match.state.stage() == OVER

    def to_move(self) -> list[int]:
        return self._match.to_move()

    def legal_moves(self, seat: int) -> list[str]:
        return self._match.legal_moves(self._checked(seat, ValueError))

    def play(self, seat: int, move: str) -> None:
        play_checked(self._match, self._checked(seat, IllegalMove), move)
        settle(self._match.state)

    def view(self, seat: int | None) -> View:
        view = self._match.view(SPECTATOR if seat is None else self._checked(seat, ValueError))
        copy: View = msgspec.to_builtins(view)
        return copy

    def scores(self) -> list[int]:
        return self._match.state.scores()

    def winners(self) -> list[int]:
        return winners(self._match.state)

    def record(self) -> dict[str, Any]:
        return write_record(self._match)

    def _checked(self, seat: object, error: type[ValueError]) -> int:
        players = self._match.rules.setup.players
        number = as_whole(seat)
        if number is None or number not in range(players):
            raise error(f"There is no seat {shown(seat)}. The seats are 0 to {players - 1}.")
        return number


def seed_text(seed: object) -> str:
    """A caller's seed as a record holds it, or an unguessable one for None."""
    if seed is None:
        return str(secrets.randbits(128))
    number = as_whole(seed)
    if number is None:
        raise SetupError(f"The seed must be a whole number or None, not {shown(seed)}.")
    try:
        return str(number)
    except ValueError:
        raise SetupError("The seed has more digits than Python will write out.") from None


def play_checked(match: Match, seat: int, move: object) -> None:
    """Play a move in notation, or raise IllegalMove and change nothing."""
    if not isinstance(move, str):
        raise IllegalMove(f"A move is a line of text, not {shown(move)}.")
    reason = match.refusal(seat, move)
    if reason is not None:
        raise IllegalMove(Narrator(match.rules.setup, you=seat).say("refusal", reason), reason)
    match.apply(seat, match.rules.move_numbers[move])


def retrace(match: Match, moves: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str] | None]:
    """Play a record's moves, stopping after each one, and with None after each deal or start."""
    for number, (seat, move) in enumerate(moves, 1):
        while not match.to_move() and match.state.stage() != OVER:
            match.state.advance()
            yield None
        try:
            if seat not in range(match.rules.setup.players):
                raise IllegalMove("There is no such seat.")
            play_checked(match, seat, move)
        except IllegalMove as error:
            raise RecordError(
                f"Move {number} (seat {shown(seat)}, {shown(move)}) is illegal: {error}"
            ) from None
        yield seat, move


def replay(record: Mapping[str, Any]) -> Game:
    """The game that a record holds, at the point where the record stops."""
    match, moves = open_record(record)
    for _ in retrace(match, moves):
        pass
    return Game(match)
