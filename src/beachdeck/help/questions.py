"""A game's `questions.toml`, in one language and under one table's rules."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from beachdeck.core.options import resolve_options
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup
from beachdeck.core.words import SHARED_LOCALES, Narrator, rules_text

Source = Literal["book", "ruling", "house"]


class _Question(Struct):
    rule: str
    source: Source
    ask: str
    also: str
    answer: str | dict[str, str]
    about: str = ""  # topics that a question must touch: "x score|minus" is x, and either other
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
    about: list[set[str]] = []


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
        parts = _parsed(find_game(game).folder() / "locales", tongue)
        for part in "answers", "setup":
            for id, entry in parts.get(part, {}).items():
                merged.setdefault(part, {}).setdefault(id, {}).update(entry)
    return msgspec.convert(merged, _File)


def _parsed(locales: Path, language: str) -> dict[str, Any]:
    path = locales / language / "questions.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def phrases_for(game: str, language: str) -> list[tuple[str, str]]:
    """Each word or phrase that people use for a topic, and the topic, as `#name`."""
    return [
        (phrase, f"#{topic}")
        for locales in (SHARED_LOCALES, find_game(game).folder() / "locales")
        for topic, phrases in _parsed(locales, language).get("topics", {}).items()
        for phrase in phrases.split(",")
    ]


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
        about = [{f"#{topic}" for topic in one.split("|")} for one in each.about.split()]
        return RuleAnswer(id, each.ask, each.also, words.fill(each.answer), source, rule, about)

    return [answered(id, each) for id, each in questions.items()]


def has_setup_steps(game: str) -> bool:
    return bool(_read(game, "en").setup)


def setup_steps(setup: Setup, language: str) -> list[SetupStep]:
    words, numbers = Narrator(setup, language=language), rules_for(setup).rulebook_numbers()

    def step(each: _Step) -> SetupStep:
        cards, columns = (int(words.fill(text, numbers)) for text in (each.cards, each.columns))
        return SetupStep(words.fill(each.text, numbers), each.place, cards, each.face, columns)

    return [step(each) for each in _read(setup.game, language).setup.values()]
