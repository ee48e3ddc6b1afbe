"""Finds the answers to a question in a player's own words. Snowball stems, and Lunr ranks."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import snowballstemmer
from lunr.builder import Builder

from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator
from beachdeck.help.questions import RuleAnswer, answers_for

LONGEST_QUESTION = 300
MOST_ANSWERS = 3
# How much each part of an answer counts.
WEIGHTS = {"question": 3, "also": 2, "answer": 1, "rule": 0.3}
# A good answer has this share of a question's telling words. A further one scores nearly as well.
LEAST_SHARE = 0.34
NEARLY = 0.6
TYPO_LIKENESS = 0.8


class Search:
    def __init__(self, answers: Sequence[RuleAnswer], words: Narrator) -> None:
        self._answers = {each.id: each for each in answers}
        self._stemmer = snowballstemmer.stemmer(words.text("search.stemmer"))
        self._ignored = set(_words_of(words.text("search.ignored")))
        self._known: set[str] = set()
        builder = Builder()
        builder.ref("id")
        for part, weight in WEIGHTS.items():
            builder.field(part, boost=weight)
        for each in answers:
            parts = {part: _words_of(getattr(each, part)) for part in WEIGHTS}
            self._known.update(*parts.values())
            builder.add({"id": each.id} | {part: self._stems(parts[part]) for part in parts})
        self._index = builder.build()

    def find(self, question: str) -> list[RuleAnswer]:
        """The best first, and none if none is good."""
        stems = set(self._stems([self._spelt(w) for w in _words_of(question[:LONGEST_QUESTION])]))
        if not stems:
            return []
        query = self._index.create_query()
        for stem in sorted(stems):
            query.term(stem)
        found = [
            each
            for each in self._index.query(query)
            if len(each["match_data"].metadata) >= LEAST_SHARE * len(stems)
        ]
        good = [each for each in found if each["score"] >= NEARLY * found[0]["score"]]
        return [self._answers[each["ref"]] for each in good[:MOST_ANSWERS]]

    def _stems(self, words: list[str]) -> list[str]:
        return list(self._stemmer.stemWords([word for word in words if word not in self._ignored]))

    def _spelt(self, word: str) -> str:
        """A word that the answers lack, in any form, may be a typo for one that they have."""
        if len(word) < 4 or all(stem in self._index.inverted_index for stem in self._stems([word])):
            return word
        likely = difflib.get_close_matches(word, sorted(self._known), 1, TYPO_LIKENESS)
        return likely[0] if likely else word


def _words_of(text: str) -> list[str]:
    """With no capitals, accents or apostrophes, which people type as they please."""
    plain = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"\w+", plain)


@lru_cache(maxsize=16)
def search_for(setup: Setup, language: str) -> Search:
    return Search(answers_for(setup, language), Narrator(setup, language=language))
