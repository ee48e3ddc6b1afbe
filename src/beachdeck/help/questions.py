"""A game's `questions.toml`, in one language and under one table's rules."""

import tomllib
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from beachdeck.core.options import resolve_options
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator, rules_text

Source = Literal["book", "ruling", "house"]


class _Question(Struct):
    rule: str
    source: Source
    ask: str
    also: str
    answer: str | dict[str, str]
    options: list[str] = []  # it is a house rule if one of these is not as printed


class _Step(Struct):
    place: Literal["player", "middle", "starter"]
    cards: str
    face: Literal["down", "up", "pile"]
    text: str
    columns: str = "0"


class _File(Struct):
    answers: dict[str, _Question] = {}
    setup: dict[str, _Step] = {}


class RuleAnswer(Struct):
    """A game with no questions of its own answers with its `rule` alone."""

    id: str
    question: str
    also: str  # other words for the question
    answer: str
    source: Source | None
    rule: str  # Markdown


class SetupStep(Struct):
    text: str
    place: Literal["player", "middle", "starter"]
    cards: int
    face: Literal["down", "up", "pile"]
    columns: int  # 0 for one row


@cache
def _read(game: str, language: str) -> _File:
    """A translation gives only the words, and English fills any gap."""
    merged: dict[str, dict[str, Any]] = {}
    for tongue in dict.fromkeys(("en", language)):
        path = find_game(game).folder() / "locales" / tongue / "questions.toml"
        parts = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
        for part, entries in parts.items():
            for id, entry in entries.items():
                merged.setdefault(part, {}).setdefault(id, {}).update(entry)
    return msgspec.convert(merged, _File)


def answers_for(setup: Setup, language: str) -> list[RuleAnswer]:
    game, words = find_game(setup.game), Narrator(setup, language=language)
    passages = rules_text(setup, language).split("\n\n")
    if not (questions := _read(setup.game, language).answers):
        prose = [each for each in passages if not each.startswith(("#", "!"))]
        return [RuleAnswer(str(at), "", "", "", None, each) for at, each in enumerate(prose)]
    printed = resolve_options(game.options, game.presets.get("printed", {}))

    def answered(id: str, each: _Question) -> RuleAnswer:
        departs = any(setup.options[name] != printed[name] for name in each.options)
        rule = next(passage for passage in passages if passage.startswith(f"**{each.rule}.**"))
        source: Source = "house" if departs else each.source
        return RuleAnswer(id, each.ask, each.also, words.fill(each.answer), source, rule)

    return [answered(id, each) for id, each in questions.items()]


def has_setup_steps(game: str) -> bool:
    return bool(_read(game, "en").setup)


def setup_steps(setup: Setup, language: str) -> list[SetupStep]:
    words, numbers = Narrator(setup, language=language), rules_for(setup).rulebook_numbers()

    def step(each: _Step) -> SetupStep:
        cards, columns = (int(words.fill(text, numbers)) for text in (each.cards, each.columns))
        return SetupStep(words.fill(each.text, numbers), each.place, cards, each.face, columns)

    return [step(each) for each in _read(setup.game, language).setup.values()]
