import re
import tomllib

import pytest

from beachdeck import new_game
from beachdeck.core.registry import find_game
from beachdeck.help.questions import answers_for, phrases_for, setup_steps
from beachdeck.help.search import search_for
from beachdeck.help.topics import Topics

GAMES = ("pick-a-seal", "snorkelin", "sound-to-sea")


def setup_of(game, preset="printed", **options):
    return new_game(game, 2, preset=preset, options=options).setup


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "deck runs out", "sea-empty"),
        ("en", "discard pile", "draw"),
        ("en", "protection card", "coral"),
        ("en", "can I shark on my own turn", "shark-when"),
        ("en", "PROTECTOIN card??", "coral"),
        ("es", "se acabo el mazo", "sea-empty"),
        ("es", "¿Cuándo puedo usar el tiburom?", "shark-when"),
        ("en", "what is a shield", "coral"),
        ("en", "shield a card that I havent flipped", "coral-down"),
        ("es", "como se cuentan los puntos", "score"),
        ("es", "cuentan los repetidos", "twins-score"),
        ("en", "who invented it", None),
        ("es", "donde se compra", None),
        ("en", "are zebras striped", None),
        ("en", "what is the *:^~", None),
    ],
)
def test_a_question_gets_its_answer_first_or_none(language, question, answer):
    found = search_for(setup_of("snorkelin"), language).find(question)
    assert (found[0].id if found else None) == answer


def test_a_phrase_hides_the_shorter_ones_inside_it():
    topics = Topics([(["discard"], "throw"), (["discard", "pile"], "pool"), (["pile"], "deck")])
    words = ["discard", "on", "discard", "pile"]
    assert topics.of_each(words) == [{"throw"}, set(), {"pool"}, {"pool"}]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_an_answer_is_about_has_words_in_both_languages(game):
    english, spanish = ({topic for _, topic in phrases_for(game, each)} for each in ("en", "es"))
    about = [one for each in answers_for(setup_of(game), "en") for one in each.about]
    assert set().union(*about) <= english == spanish


def test_an_answer_follows_the_rules_being_read_and_names_its_source():
    def told(id, preset, **options):
        answers = answers_for(setup_of("snorkelin", preset, **options), "en")
        return next((each.answer[:9], each.source) for each in answers if each.id == id)

    assert told("finish-bonus", "printed") == ("No.", "ruling")
    assert told("finish-bonus", "family") == ("Yes: 3 po", "house")
    assert told("hand-limit", "family") == ("6 at the ", "book")
    assert told("hand-limit", "family", hand_limit=8) == ("8 at the ", "house")


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_question_that_finds_it_in_both_languages(game):
    files = [find_game(game).folder() / f"locales/{each}/questions.toml" for each in ("en", "es")]
    english, spanish = (tomllib.loads(path.read_text(encoding="utf-8")) for path in files)
    assert [list(part) for part in english.values()] == [list(part) for part in spanish.values()]
    text = (files[0].parent / "rules.md").read_text(encoding="utf-8")
    rules = set(re.findall(r"^\*\*(\w\d+)\.", text, re.MULTILINE))
    assert rules - {each["rule"] for each in english["answers"].values()} <= {"S12"}  # with S11
    for language in "en", "es":
        for preset in "printed", "junior":
            setup = setup_of(game, preset)
            assert all("{" not in step.text for step in setup_steps(setup, language))
            for each in answers_for(setup, language):
                assert each.answer and "{" not in each.answer
                assert each.id in [a.id for a in search_for(setup, language).find(each.question)]
