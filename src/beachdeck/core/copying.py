"""Copying and pickling a game's state, so that no game has to."""

from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from beachdeck.core.piles import UNCOMPILED
from beachdeck.core.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Copyable:
    """A state, or a part of one that changes in play.

    A compiled subclass cannot be made without its `__init__`, so it overrides `__getnewargs__`.
    """

    def __getnewargs__(self) -> tuple[object, ...]:
        return ()

    def __getstate__(self) -> dict[str, Any]:
        return attributes_of(self)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        for name, value in saved.items():
            if name in _compiled_attributes(type(self)):
                setattr(self, name, value)
            else:
                vars(self)[name] = value

    def copy(self) -> Self:
        """Copies lists, dicts, sets, generators and Copyables, however nested, but never a `log`.

        Other objects are shared.
        """
        kind: Any = type(self)
        twin: Self = kind.__new__(kind, *self.__getnewargs__())
        for name in _compiled_attributes(kind):
            value: object = getattr(self, name)
            if type(value) is not int:
                value = None if name == "log" else _copied(value)
            setattr(twin, name, value)
        if kind.__dictoffset__:  # it has `vars`
            own = vars(twin)
            own.update(vars(self))
            for name, value in own.items():
                if isinstance(value, _CHANGEABLE):
                    own[name] = None if name == "log" else _copied(value)
        return twin


_CHANGEABLE: Final = (list, dict, set, Rng, Copyable)


def attributes_of(owner: object) -> dict[str, Any]:
    compiled = {name: getattr(owner, name) for name in _compiled_attributes(type(owner))}
    return {**compiled, **getattr(owner, "__dict__", {})}


def _compiled_attributes(kind: type) -> tuple[str, ...]:
    names: tuple[str, ...] = getattr(kind, "__mypyc_attrs__", ())
    return names


def _copied(value: object) -> object:
    if isinstance(value, list):
        return value.copy() if _all_numbers(value) else [_copied(each) for each in value]
    if isinstance(value, Copyable):
        return value.copy()
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    if isinstance(value, Rng):
        return value.copy()
    return value.copy() if isinstance(value, set) else value


def _all_numbers(values: list[Any]) -> bool:
    if not UNCOMPILED:
        return all(isinstance(each, int) for each in values)
    return not values or (type(values[0]) is int and {*map(type, values)} == {int})
