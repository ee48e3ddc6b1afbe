"""One seeded game played at random, and the setups that it is tried under."""

from collections.abc import Iterator
from typing import Any

from beachdeck.core.errors import SetupError
from beachdeck.core.events import SPECTATOR, View
from beachdeck.core.match import Match
from beachdeck.core.options import Value
from beachdeck.core.rng import seeded
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import MOVE_LIMIT, OVER, PLAY
from beachdeck.editions.deck_files import make_setup


class CheckFailed(AssertionError):
    """A game breaks a promise that the rest of beachdeck relies on."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise CheckFailed(fault)


def differing(view: View, other: View) -> list[str]:
    return sorted(key for key in view | other if view.get(key, ...) != other.get(key, ...))


class Trial:
    def __init__(self, rules: Rules[Any], seed: str) -> None:
        self.rules = rules
        self.seed = seed
        self.match = Match(rules, seed)
        self.rng = seeded(f"{seed} choices")
        self.seats = list(range(rules.setup.players))
        self.viewers = [*self.seats, SPECTATOR]

    def describe(self) -> str:
        setup, moves = self.rules.setup, self.rules.moves
        last = [(seat, moves[move]) for seat, move in self.match.history[-3:]]
        return (
            f"{setup.game}, {setup.players} players, options {setup.options}, seed {self.seed!r}, "
            f"after {len(self.match.history)} moves, ending with {last}."
        )

    def positions(self) -> Iterator[Match]:
        """The match after each deal, start and move, up to its end."""
        match = self.match
        for _ in range(MOVE_LIMIT):
            if match.state.stage() == PLAY:
                seat = self.pick_mover(match)
                match.apply(seat, self.pick_move(match, seat))
            else:
                match.state.advance()
            yield match
            if match.state.stage() == OVER:
                return
        raise CheckFailed(f"A random game did not end in {MOVE_LIMIT} steps.")

    def some_positions(self) -> Iterator[Match]:
        """For costly checks: the first position, those between rounds, and a tenth of the rest."""
        for match in self.positions():
            if not match.history or match.state.stage() != PLAY or self.rng.below(10) == 0:
                yield match

    def pick_mover(self, match: Match) -> int:
        require(match.to_move(), "No seat may move, yet the game is not over.")
        return self.rng.pick(match.to_move())

    def pick_move(self, match: Match, seat: int) -> int:
        moves = match.state.legal(seat)
        require(moves, f"Seat {seat} is to move, but has no legal move.")
        return self.rng.pick(moves)

    def some_moves(self) -> list[str]:
        """A few of the game's moves, legal or not."""
        moves = self.rules.moves
        return [moves[self.rng.below(len(moves))] for _ in range(6)]


def setups(game: type[Rules[Any]]) -> Iterator[Setup]:
    """Each seat count; each other value of each option (a range's ends); all changed at once."""
    for players in game.players:
        yield make_setup(game.name, players)
    changes: list[dict[str, Value]] = []
    for option in game.options:
        values = option.values
        tried = (values[-1], values[0]) if isinstance(values, range) else values
        changes += [{option.name: value} for value in tried if value != option.default]
    together = {name: value for change in changes for name, value in change.items()}
    for number, options in enumerate([*changes, together] if changes[1:] else changes):
        try:
            yield make_setup(game.name, game.players[number % len(game.players)], options)
        except SetupError:
            # A house rule may leave too few cards for a full table.
            yield make_setup(game.name, game.players[0], options)
