"""A game's moves, declared once as verbs. Their numbers, notation and meaning follow from that."""

from collections.abc import Container, Sequence
from itertools import product
from typing import Any, Final, final, overload

from mypy_extensions import mypyc_attr

NO_MOVE: Final = -1


@final
class Argument:
    """What may follow a verb. `words` has each value's notation, or None if it is not allowed."""

    def __init__(self, role: str, words: list[str | None]) -> None:
        self.role = role
        self.words = words

    @staticmethod
    def card(ids: Sequence[str], among: Container[int] | None = None) -> "Argument":
        allowed = [
            each if among is None or card in among else None for card, each in enumerate(ids)
        ]
        return Argument("card", allowed)

    @staticmethod
    def seat(count: int) -> "Argument":
        return Argument("seat", [str(seat) for seat in range(count)])

    @staticmethod
    def slot(count: int) -> "Argument":
        return Argument("slot", [str(slot) for slot in range(count)])

    @staticmethod
    def choice(words: Sequence[str]) -> "Argument":
        return Argument("choice", [*words])


@final
class Move:
    """A verb, and its arguments by role. One that the verb does not take is -1."""

    def __init__(self, verb: str, arguments: list[Argument], values: list[int]) -> None:
        given = {argument.role: values[at] for at, argument in enumerate(arguments)}
        words = [str(argument.words[values[at]]) for at, argument in enumerate(arguments)]
        self.verb = verb
        self.notation = " ".join([verb, *words])
        self.card: int = given.get("card", -1)
        self.seat: int = given.get("seat", -1)
        self.slot: int = given.get("slot", -1)
        self.choice: int = given.get("choice", -1)


@mypyc_attr(allow_interpreted_subclasses=True)
class MoveTable:
    """Moves are numbered in the order of their verbs. `by_number` says what a number means."""

    def __init__(self) -> None:
        self.by_number: list[Move] = []
        # For each move with arguments: the list that holds its number, and where in that list.
        self._entries: dict[Move, tuple[list[Any], int]] = {}

    @overload
    def verb(self, word: str, /) -> int: ...
    @overload
    def verb(self, word: str, first: Argument, /) -> list[int]: ...
    @overload
    def verb(self, word: str, first: Argument, second: Argument, /) -> list[list[int]]: ...
    def verb(self, word: str, /, *arguments: Argument) -> Any:
        """Add a verb's moves. Returns their numbers by argument, as in `place[card][slot]`."""
        if len({argument.role for argument in arguments}) < len(arguments):
            raise ValueError(f"The verb {word} has two arguments of one kind.")
        if not arguments:
            self.by_number.append(Move(word, [], []))
            return len(self.by_number) - 1
        numbers = _blanks([len(argument.words) for argument in arguments])
        for values in product(*[_allowed(argument) for argument in arguments]):
            move, row = Move(word, [*arguments], [*values]), numbers
            for value in values[:-1]:
                row = row[value]
            row[values[-1]] = len(self.by_number)
            self._entries[move] = (row, values[-1])
            self.by_number.append(move)
        return numbers

    def group_by_card(self) -> None:
        """Renumber the moves so far that name a card, so that each card's lie side by side."""
        numbers = [number for number, move in enumerate(self.by_number) if move.card >= 0]
        moves = sorted([self.by_number[number] for number in numbers], key=lambda move: move.card)
        for number, move in zip(numbers, moves, strict=True):
            row, at = self._entries[move]
            row[at] = number
            self.by_number[number] = move

    def notation(self) -> list[str]:
        return [move.notation for move in self.by_number]


def _allowed(argument: Argument) -> list[int]:
    return [value for value, word in enumerate(argument.words) if word is not None]


def _blanks(sizes: list[int]) -> list[Any]:
    return [_blanks(sizes[1:]) if sizes[1:] else NO_MOVE for _ in range(sizes[0])]


def moves_for(hand: list[int], by_card: list[int], moves: list[int] | None = None) -> list[int]:
    """A verb's move for each different card of a sorted hand, added to any other `moves`."""
    found = [] if moves is None else moves
    last = -1
    for card in hand:
        if card != last:
            found.append(by_card[card])
            last = card
    return found
