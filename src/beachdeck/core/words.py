"""Puts messages into words, from the catalogues that docs/new-game.md describes."""

import inspect
import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from beachdeck.core.events import Message
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup

Catalogue = dict[str, str | dict[str, str]]

SHARED_LOCALES = Path(__file__).parent.parent / "locales"
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}", re.ASCII)
_SEATS = {"seat", "target", "seats"}
_CARDS = {"card", "other", "cards"}
_NUMBERS = {"seat", "target", "slot"}


@cache
def languages() -> list[str]:
    return sorted(folder.name for folder in SHARED_LOCALES.iterdir() if folder.is_dir())


@cache
def catalogue(language: str = "en", game: str | None = None) -> Catalogue:
    """The shared words and a game's own, with English for whatever is not translated."""
    folders = (
        [SHARED_LOCALES] if game is None else [SHARED_LOCALES, find_game(game).folder() / "locales"]
    )
    words: Catalogue = {}
    for folder in folders:
        for tongue in dict.fromkeys(("en", language)):
            for path in sorted((folder / tongue).glob("*.json")):
                words |= json.loads(path.read_text(encoding="utf-8"))
    return words


def title_of(game: str, language: str = "en") -> str:
    """What people call an installed game."""
    return str(catalogue(language, game).get("game.title", game))


def rules_text(setup: Setup, language: str = "en") -> str:
    """The rules as Markdown, with this table's numbers in them.

    They are in English if not translated, and the game's docstring if not written.
    """
    rules = rules_for(setup)
    for tongue in (language, "en"):
        path = rules.folder() / "locales" / tongue / "rules.md"
        if tongue in languages() and path.is_file():
            words = Narrator(setup, language=tongue)
            return words.fill_rules(path.read_text(encoding="utf-8"), rules.rulebook_numbers())
    return inspect.getdoc(inspect.getmodule(rules)) or ""


class Narrator:
    """Speaks to one reader: `you` is their seat, if they have one."""

    def __init__(
        self,
        setup: Setup | None = None,
        *,
        you: int | None = None,
        names: Sequence[str] = (),
        language: str = "en",
    ) -> None:
        self._words = catalogue(language, setup.game if setup else None)
        self._cards = {card.id: card.name for card in setup.cards} if setup else {}
        self._kinds = {card.kind: card.kind_name for card in setup.cards} if setup else {}
        options = setup.options if setup else {}
        self._options = {f"option_{name}": value for name, value in options.items()}
        self._you = you
        self._names = names

    def say(self, section: str, message: Message) -> str:
        """An event, prompt, refusal or the like. Empty for one that goes without saying."""
        return self.text(f"{section}.{message['type']}", message)

    def text(self, key: str, arguments: Message | None = None) -> str:
        return self.fill(self._words.get(key, key), arguments, key)

    def fill(
        self, template: str | dict[str, str], arguments: Message | None = None, key: str = ""
    ) -> str:
        """An entry in the catalogues' form. `key` stands in if none of its conditions holds."""
        given = self._options | (arguments or {})
        if isinstance(template, dict):
            fitting = (text for test, text in template.items() if self._holds(test, given))
            template = next(fitting, key)
        return _PLACEHOLDER.sub(lambda m: self._word(m[1], m[2], given.get(m[1])), template)

    def fill_rules(self, text: str, numbers: Message) -> str:
        """Fill in options, these numbers, and the passages that the catalogue has as `rules.*`."""
        given = self._options | numbers

        def fill(found: re.Match[str]) -> str:
            name, form = found.groups()
            if name in given:
                return self._word(name, form, given[name])
            key = f"rules.{name}"
            return self.text(key, numbers) if key in self._words else found[0]

        return _PLACEHOLDER.sub(fill, text)

    def move(self, move: str) -> str:
        """A notated move in words, or as it is if the game has none for it."""
        word, *values = move.split()
        if f"move.{word}" not in self._words:
            return move
        names = (self.known(f"move.{word}.args") or "").split()
        arguments: Message = {
            name: int(value) if name in _NUMBERS else value
            for name, value in zip(names, values, strict=False)
        }
        if "slot" in arguments:
            arguments["position"] = arguments["slot"] + 1
        return self.text(f"move.{word}", arguments)

    def seat(self, seat: int) -> str:
        known = seat < len(self._names)
        return self._names[seat] if known else self.text("seat", {"number": seat})

    def card(self, card: str) -> str:
        return self.known(f"card.{card}") or self._cards.get(card, card)

    def category(self, category: str, form: str | None = None) -> str:
        if form is None:
            own = self._kinds.get(category) or category.replace("-", " ")
            return self.known(f"category.{category}") or own
        return self.known(f"category.{category}:{form}") or self.text(
            f"category:{form}", {"name": self.category(category)}
        )

    def known(self, key: str) -> str | None:
        """The key's text, or None if the catalogues lack it."""
        return self.text(key) if key in self._words else None

    def _holds(self, tests: str, arguments: Message) -> bool:
        return tests == "else" or all(self._passes(test, arguments) for test in tests.split())

    def _passes(self, test: str, arguments: Message) -> bool:
        name, equals, wanted = test.partition("=")
        value = arguments.get(name)
        if not equals:
            return value is not None and value is not False
        if wanted == "you":
            return value is not None and _spelt(value) == _spelt(self._you)
        return _spelt(value) == wanted

    def _word(self, name: str, form: str | None, value: Any) -> str:
        if value is None:
            return ""
        if isinstance(value, list):
            return ", ".join(self._word(name, form, each) for each in value)
        if form == "words":
            return self.known(f"number.{_spelt(value)}") or _spelt(value)
        if name in _SEATS:
            return self.seat(value)
        if name in _CARDS:
            return self.card(value)
        return self.category(value, form) if name == "category" else _spelt(value)


def _spelt(value: object) -> str:
    """As the page spells it, once it has come through JSON."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
