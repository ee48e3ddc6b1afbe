"""House rules: what each may be, and the checks on what a caller asks for."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from numbers import Integral
from typing import Any, TypeVar

from beachdeck.core.errors import SetupError, shown

Value = bool | int | str
V = TypeVar("V", bound=Value)
# Named sets of options.
Presets = Mapping[str, Mapping[str, Value]]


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


def option(default: V, values: Sequence[V] | None = None) -> Any:
    """A field of a game's dataclass of options. Only a switch may leave its `values` out."""
    if values is None and not isinstance(default, bool):
        raise TypeError(f"An option whose default is {default!r} must list its values.")
    allowed = (default, not default) if values is None else values
    return field(default=default, metadata={"option": Option("", default, allowed)})


def options_of(declared: type[Any]) -> tuple[Option, ...]:
    """The options that a dataclass declares with `option`."""
    return tuple(replace(each.metadata["option"], name=each.name) for each in fields(declared))


def resolve_options(options: Sequence[Option], asked: object) -> dict[str, Value]:
    """Every option's value: as asked, or its default."""
    given = _as_mapping(asked)
    names = [each.name for each in options]
    for name in given:
        if name not in names:
            known = ", ".join(names) or "none"
            raise SetupError(f"There is no option {shown(name)}. The options are: {known}.")
    return {each.name: each.check(given.get(each.name, each.default)) for each in options}


def with_preset(presets: Presets, preset: object, asked: object) -> dict[str, object]:
    """A preset's options, overridden by those asked for. None is no preset."""
    if preset is None:
        return dict(_as_mapping(asked))
    if not isinstance(preset, str) or preset not in presets:
        known = ", ".join(presets) or "none"
        raise SetupError(f"There is no preset {shown(preset)}. The presets are: {known}.")
    return {**presets[preset], **_as_mapping(asked)}


def _as_mapping(asked: object) -> Mapping[str, object]:
    if asked is None:
        return {}
    if not isinstance(asked, Mapping):
        raise SetupError(f"The options must map names to values, not be {shown(asked)}.")
    return asked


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


def spell(value: object) -> str:
    """An option's value, as on a command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def spell_options(options: Mapping[str, object]) -> list[str]:
    """As `parse_options` takes them."""
    return [f"{name}={spell(value)}" for name, value in options.items()]
