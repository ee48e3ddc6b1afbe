"""What may be varied, and the settings that this allows."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from beachdeck.core.cards import MOST_CARDS, MOST_POINTS, Card, slug
from beachdeck.core.checks import checked_setup, require_own_decks
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.options import Option, Value, parse_options, resolve_options, spell_options
from beachdeck.core.registry import find_game
from beachdeck.core.rng import Rng, seeded
from beachdeck.core.setup import Setup
from beachdeck.lab.job import Variant

Setting = tuple[Value, ...]  # a value for each knob

# A count of 0 takes the card out of the deck.
_CARD_NUMBERS = {"count": range(MOST_CARDS + 1), "points": range(-MOST_POINTS, MOST_POINTS + 1)}
MOST_WEIGHED = 500  # settings at a time
MOST_SHOWN = 9  # values of one knob


@dataclass(frozen=True)
class Knob:
    key: str  # an option, `count:CARD` or `points:CARD`
    values: tuple[Value, ...]
    start: Value

    @property
    def numeric(self) -> bool:
        return type(self.start) is int

    def distance(self, one: Value, other: Value) -> float:
        """From 0 to 1. Numbers are in rising order."""
        if one == other or not self.numeric:
            return float(one != other)
        ends = [int(value) for value in (self.values[0], self.values[-1], self.start)]
        return abs(int(one) - int(other)) / (max(ends) - min(ends))

    def spread(self) -> list[Value]:
        """A few values, from end to end."""
        last = len(self.values) - 1
        places = {round(step * last / (MOST_SHOWN - 1)) for step in range(MOST_SHOWN)}
        return [self.values[place] for place in sorted(places)]


def read_knob(setup: Setup, text: str) -> Knob:
    """From `KEY=LOW..HIGH` or `KEY=A,B`."""
    key, equals, listed = (part.strip() for part in text.rpartition("="))
    if not (equals and listed):
        raise SetupError(f"--vary is written KEY=LOW..HIGH or KEY=A,B, not {shown(text)}.")
    option = _card_option(setup, key) if ":" in key else _game_option(setup, key)
    values = dict.fromkeys(value for part in listed.split(",") for value in _values(option, part))
    numeric = type(option.default) is int
    return Knob(option.name, tuple(sorted(values, key=int) if numeric else values), option.default)


def _game_option(setup: Setup, key: str) -> Option:
    options = find_game(setup.game).options
    resolve_options(options, {key: setup.options.get(key)})  # names them all, if it is not one
    return next(replace(each, default=setup.options[key]) for each in options if each.name == key)


def _card_option(setup: Setup, key: str) -> Option:
    number, _, name = key.partition(":")
    if number not in _CARD_NUMBERS:
        raise SetupError(f"A key is an option, count:CARD or points:CARD, not {shown(key)}.")
    require_own_decks(find_game(setup.game))
    for card in setup.cards:
        if card.id == slug(name):
            return Option(f"{number}:{card.id}", getattr(card, number), _CARD_NUMBERS[number])
    cards = ", ".join(card.id for card in setup.cards)
    raise SetupError(f"There is no card {shown(name)}. The cards are: {cards}.")


def _values(option: Option, text: str) -> list[Value]:
    ends = [parse_options([f"end={end}"])["end"] for end in re.split(r"\.\.", text, maxsplit=1)]
    low, high = option.check(ends[0]), option.check(ends[-1])
    if len(ends) == 1:
        return [low]
    if type(low) is not int or type(high) is not int:
        raise SetupError(f"{option.name} is not a number, so list its values with commas.")
    if low > high:
        raise SetupError(f"A range goes from low to high: {option.name}={high}..{low}.")
    return [value for value in range(low, high + 1) if value in option.values]


class Space:
    def __init__(self, variant: Variant, knobs: Sequence[Knob]) -> None:
        keys = [knob.key for knob in knobs]
        if twice := [key for key in keys if keys.count(key) > 1]:
            raise SetupError(f"{twice[0]} is varied twice. Give all of its values at once.")
        self.knobs = tuple(knobs)
        self.start: Setting = tuple(knob.start for knob in knobs)
        self.size = math.prod(len(knob.values) for knob in knobs)
        self.refusals: dict[Setting, str] = {}  # why each setting that makes no game does not
        self._variants = {self.start: variant}
        if not any(self.playable(each) for each in self.some(seeded("")) if each != self.start):
            why = next(iter(self.refusals.values()), "It holds only the values that they have.")
            raise SetupError(f"--vary gives no other setting that makes a game. {why}")

    def every(self) -> list[Setting]:
        return list(product(*(knob.values for knob in self.knobs)))

    def some(self, rng: Rng, leaders: Sequence[Setting] = ()) -> list[Setting]:
        """All settings; or, of too many, those near the leaders and others at random."""
        if self.size <= MOST_WEIGHED:
            return self.every()
        near = [setting for leader in leaders for setting in self.around(leader)]
        far = [self._at_random(rng) for _ in range(MOST_WEIGHED // 2)]
        return list(dict.fromkeys([*filter(self.allows, leaders), *near, *far]))

    def variant(self, setting: Setting) -> Variant:
        """Raises SetupError if the setting makes no game."""
        if setting not in self._variants:
            start = self._variants[self.start]
            changes, game = self.changes(setting), find_game(start.setup.game)
            options = {key: changes.get(key, old) for key, old in start.setup.options.items()}
            cards = game.cards() or _changed_cards(start.setup.cards, changes)
            setup = checked_setup(game, start.setup.players, options, cards)
            self._variants[setting] = replace(start, setup=setup)
        return self._variants[setting]

    def playable(self, setting: Setting) -> bool:
        if setting not in self.refusals:
            try:
                self.variant(setting)
            except SetupError as error:
                self.refusals[setting] = str(error)
        return setting not in self.refusals

    def changes(self, setting: Setting) -> dict[str, Value]:
        pairs = zip(self.knobs, setting, strict=True)
        return {knob.key: value for knob, value in pairs if value != knob.start}

    def setting(self, changes: Mapping[str, Value]) -> Setting:
        return tuple(changes.get(knob.key, knob.start) for knob in self.knobs)

    def name(self, setting: Setting) -> str:
        changes = spell_options(self.changes(setting))
        return ", ".join(changes) or "no change"

    def change(self, setting: Setting) -> float:
        """Each knob that is turned counts 1, and up to 2 more for how far."""
        pairs = zip(self.knobs, setting, strict=True)
        return sum(1 + 2 * k.distance(value, k.start) for k, value in pairs if value != k.start)

    def _at_random(self, rng: Rng) -> Setting:
        return tuple(knob.values[rng.below(len(knob.values))] for knob in self.knobs)

    def along(self, setting: Setting, at: int, values: Sequence[Value]) -> list[Setting]:
        """The setting, with one knob at each of these values."""
        return [(*setting[:at], value, *setting[at + 1 :]) for value in values]

    def around(self, setting: Setting) -> list[Setting]:
        """Those that differ in one knob: by a step, back to its start, or anywhere in its range."""
        found = []
        for at, knob in enumerate(self.knobs):
            values = [knob.start] * (knob.start in knob.values) + knob.spread()
            if setting[at] in knob.values:
                place = knob.values.index(setting[at])
                values += knob.values[max(place - 1, 0) : place + 2]
            found += self.along(setting, at, values)
        return [each for each in dict.fromkeys(found) if self.allows(each)]

    def allows(self, setting: Setting) -> bool:
        return all(value in knob.values for knob, value in zip(self.knobs, setting, strict=True))


def _changed_cards(cards: Sequence[Card], changes: dict[str, Value]) -> list[Card]:
    changed = [
        card._replace(
            count=int(changes.get(f"count:{card.id}", card.count)),
            points=int(changes.get(f"points:{card.id}", card.points)),
        )
        for card in cards
    ]
    return [card for card in changed if card.count]
