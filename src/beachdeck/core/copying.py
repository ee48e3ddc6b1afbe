"""Copying and pickling a game's state, so that no game has to."""

from typing import Any, Self

from mypy_extensions import mypyc_attr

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
            if name in _compiled_attributes(self):
                setattr(self, name, value)
            else:
                vars(self)[name] = value

    def copy(self) -> Self:
        """Copies lists, dicts, sets, generators and Copyables, however nested, but never a `log`.

        Other objects are shared.
        """
        kind: Any = type(self)
        twin: Self = kind.__new__(kind, *self.__getnewargs__())
        for name in _compiled_attributes(self):
            setattr(twin, name, None if name == "log" else _copied(getattr(self, name)))
        if hasattr(self, "__dict__"):
            own = vars(twin)
            for name, value in vars(self).items():
                own[name] = None if name == "log" else _copied(value)
        return twin


def attributes_of(owner: object) -> dict[str, Any]:
    compiled = {name: getattr(owner, name) for name in _compiled_attributes(owner)}
    return {**compiled, **getattr(owner, "__dict__", {})}


def _compiled_attributes(owner: object) -> tuple[str, ...]:
    names: tuple[str, ...] = getattr(owner, "__mypyc_attrs__", ())
    return names


def _copied(value: object) -> object:
    if isinstance(value, list):
        copy = value.copy()
        for at, each in enumerate(value):
            if not isinstance(each, int):
                copy[at] = _copied(each)
        return copy
    if isinstance(value, Copyable):
        return value.copy()
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return value.copy() if isinstance(value, (set, Rng)) else value
