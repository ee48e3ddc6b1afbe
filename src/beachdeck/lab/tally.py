"""Running totals. They are whole numbers, so no split of the games among workers changes them."""

from typing import Any, Final, final

from beachdeck.core.measures import Reading
from beachdeck.core.records import write_record
from beachdeck.lab.outcome import Outcome

# The measures whose whole spread is kept, for a histogram.
SPREADS: Final = ("seconds", "lead_changes")


@final
class Sums:
    """The sums over games that a ratio and its interval need, of readings `x` out of `n`."""

    def __init__(self) -> None:
        self.games = 0
        self.x = 0
        self.n = 0
        self.xx = 0
        self.xn = 0
        self.nn = 0

    def add(self, x: int, n: int) -> None:
        if n:
            self.games += 1
            self.x += x
            self.n += n
            self.xx += x * x
            self.xn += x * n
            self.nn += n * n

    def merge(self, other: "Sums") -> None:
        self.games += other.games
        self.x += other.x
        self.n += other.n
        self.xx += other.xx
        self.xn += other.xn
        self.nn += other.nn


@final
class Example:
    """The game that shows something best. One that was played quickly has no record yet."""

    def __init__(self, size: int, number: int, record: dict[str, Any] | None) -> None:
        self.size = size
        self.number = number
        self.record = record

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.size, self.number, self.record

    def yields_to(self, size: int, number: int) -> bool:
        return size > self.size or (size == self.size and number < self.number)


@final
class Tally:
    """One variant's games. Its size depends on the range of what it sees, not on how many."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.detailed = 0
        self.endings: dict[str, int] = {}
        self.sums: dict[str, Sums] = {}
        self.spreads: dict[str, dict[int, int]] = {}
        self.examples: dict[str, Example] = {}
        self._seat_keys = [(f"wins:{s}", f"score:{s}", f"best:{s}") for s in range(players)]

    def __getnewargs__(self) -> tuple[object, ...]:
        return (len(self._seat_keys),)

    def readings(self, game: Outcome) -> list[tuple[str, int, int]]:
        """All that the game counts toward, as a key, an amount and what that is out of."""
        scores = game.scores
        readings = [
            ("moves", game.moves, 1),
            ("ties", 1 if game.tied > 1 else 0, 1),
            ("score", sum(scores), len(scores)),
            ("winning_score", game.best, 1),
            ("margin", game.margin, 1),
        ]
        for seat, keys in enumerate(self._seat_keys):
            readings.append((keys[0], game.shares[seat], game.whole))
            readings.append((keys[1], scores[seat], 1))
        for key, reading in game.details.items():
            readings.append((key, reading[0], reading[1]))
        return readings

    def add(self, game: Outcome) -> None:
        self.games += 1
        self.endings[game.ending] = self.endings.get(game.ending, 0) + 1
        for key, x, n in self.readings(game):
            self.sums_of(key).add(x, n)
        self._spread("moves", game.moves, 1)
        self._spread("margin", game.margin, 1)
        for score in game.scores:
            self._spread("score", score, 1)
        if game.match is not None:
            self.detailed += 1
            for key in SPREADS:
                reading: Reading | None = game.details.get(key)
                if reading is not None:
                    self._spread(key, reading[0], 1)
        self._offer("ending:" + game.ending, 0, game)
        self._offer("longest", game.moves, game)
        self._offer("widest", game.margin, game)
        if game.tied > 1:
            self._offer("tie", 0, game)
        else:
            self._offer(self._seat_keys[game.scores.index(game.best)][2], game.margin, game)

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.detailed += other.detailed
        for ending, count in other.endings.items():
            self.endings[ending] = self.endings.get(ending, 0) + count
        for key, sums in other.sums.items():
            self.sums_of(key).merge(sums)
        for key, spread in other.spreads.items():
            for value, count in spread.items():
                self._spread(key, value, count)
        for key, example in other.examples.items():
            kept = self.examples.get(key)
            if kept is None or kept.yields_to(example.size, example.number):
                self.examples[key] = example

    def sums_of(self, key: str) -> Sums:
        sums = self.sums.get(key)
        if sums is None:
            sums = self.sums[key] = Sums()
        return sums

    def _spread(self, key: str, value: int, count: int) -> None:
        spread = self.spreads.get(key)
        if spread is None:
            spread = self.spreads[key] = {}
        spread[value] = spread.get(value, 0) + count

    def _offer(self, key: str, size: int, game: Outcome) -> None:
        kept = self.examples.get(key)
        if kept is None or kept.yields_to(size, game.number):
            record = None if game.match is None else write_record(game.match)
            self.examples[key] = Example(size, game.number, record)
