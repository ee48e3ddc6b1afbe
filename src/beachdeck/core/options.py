"""House rules: what each may be, and the checks on what a caller asks for."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral

from beachdeck.core.errors import SetupError, shown

Value = bool | int | str


def as_whole(number: object) -> int | None:
    """A whole number as a plain int, NumPy's too. To Python True is 1, but not here."""
    return int(number) if isinstance(number, Integral) and not isinstance(number, bool) else None


@dataclass(frozen=True)
class Option:
    name: str
    default: Value
    values: Sequence[Value]  # a range for a number to tune

    def describe_values(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return " or ".join(json.dumps(value) for value in self.values)

    def check(self, value: object) -> Value:
        value = value if (number := as_whole(value)) is None else number
        if type(value) is type(self.default) and isinstance(value, Value) and value in self.values:
            return value
        raise SetupError(
            f"The option {self.name} must be {self.describe_values()}, not {shown(value)}."
        )


def switch(name: str, default: bool) -> Option:
    return Option(name, default, (default, not default))


def choice(name: str, default: Value, *others: Value) -> Option:
    return Option(name, default, (default, *others))


def resolve_options(options: Sequence[Option], asked: object) -> dict[str, Value]:
    """Every option's value: as asked, or its default."""
    if asked is None:
        asked = {}
    if not isinstance(asked, Mapping):
        raise SetupError(f"The options must map names to values, not be {shown(asked)}.")
    names = [option.name for option in options]
    for name in asked:
        if name not in names:
            known = ", ".join(names) or "none"
            raise SetupError(f"There is no option {shown(name)}. The options are: {known}.")
    return {o.name: o.check(asked.get(o.name, o.default)) for o in options}


def parse_options(pairs: Iterable[str]) -> dict[str, Value]:
    """Read `KEY=VALUE` pairs as they are typed on a command line."""
    options: dict[str, Value] = {}
    for pair in pairs:
        name, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise SetupError(f"An option is written KEY=VALUE, not {shown(pair)}.")
        try:
            options[name] = int(text)
        except ValueError:
            options[name] = {"true": True, "false": False}.get(text.lower(), text)
    return options
