"""The kinds of a sheet's rows: which are one kind, however each was typed."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from beachdeck.core.cards import LONGEST_NAME, slug
from beachdeck.core.deck_rules import deck_rules
from beachdeck.core.rules import Rules
from beachdeck.core.words import catalogue


class Kind(NamedTuple):
    id: str
    name: str = ""  # as `Card.kind_name`


def read_kinds(game: type[Rules[Any]], typed: Sequence[str]) -> list[Kind]:
    """A stray full stop, or full-width letters, make no new kind."""
    rules, words = deck_rules(game), catalogue("en", game.name)
    known = {*(rules.kinds or ()), *rules.special}
    kinds: dict[str, Kind] = {}
    # The first plain spelling stands for all that look like it.
    for text in sorted(typed, key=lambda text: slug(text) != _plain(text)):
        plain = _plain(text)
        if plain in known or f"category.{plain}" in words:
            kinds[plain] = Kind(plain)
        else:
            kinds.setdefault(plain, Kind(slug(text), "" if text == text.lower() else text))
    return [kinds[_plain(text)] for text in typed]


def _plain(text: str) -> str:
    short = text if len(text) > LONGEST_NAME else normalize("NFKC", text)
    return slug(short.strip(" .,;:。、") or text)
