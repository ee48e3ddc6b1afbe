"""Finds the answers to a question in a player's own words. Snowball stems, and Lunr ranks."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

import snowballstemmer
from lunr.builder import Builder

from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator
from beachdeck.help.questions import RuleAnswer, answers_for

LONGEST_QUESTION = 300
MOST_ANSWERS = 3
# One field has all the ways to ask, so that a word counts once wherever they repeat it.
WEIGHTS = {"asking": 2, "answer": 0.5, "rule": 0.1}
# Two words in a row tell "my turn is over" from "the game is over", small words included.
PAIR_WEIGHT = 0.3
# A good answer has this share of a question's telling words. A further one scores nearly as well.
LEAST_SHARE = 0.33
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
            texts = each.question, each.also, each.answer, each.rule
            question, also, answer, rule = (_words_of(text) for text in texts)
            self._known.update(question, also, answer, rule)
            ways = [self._stems(way) + self._pairs(way) for way in (question, question, also)]
            told = self._stems(answer)
            asking = [*chain(*ways), *told]
            builder.add(
                {"id": each.id, "asking": asking, "answer": told, "rule": self._stems(rule)}
            )
        self._index = builder.build()

    def find(self, question: str) -> list[RuleAnswer]:
        """The best first, and none if none is good."""
        words = [self._spelt(word) for word in _words_of(question[:LONGEST_QUESTION])]
        if not (stems := set(self._stems(words))):
            return []
        query = self._index.create_query()
        for stem in sorted(stems):
            query.term(stem)
        for pair in sorted(set(self._pairs(words))):
            query.term(pair, boost=PAIR_WEIGHT)
        scores: dict[str, float] = {}
        for each in self._index.query(query):
            share = len(stems & set(each["match_data"].metadata)) / len(stems)
            if share >= LEAST_SHARE:
                scores[each["ref"]] = each["score"] * share**0.5
        best = sorted(scores, key=lambda id: -scores[id])[:MOST_ANSWERS]
        return [self._answers[id] for id in best if scores[id] >= NEARLY * scores[best[0]]]

    def _stems(self, words: list[str]) -> list[str]:
        return list(self._stemmer.stemWords([word for word in words if word not in self._ignored]))

    def _pairs(self, words: list[str]) -> list[str]:
        return [" ".join(pair) for pair in pairwise(self._stemmer.stemWords(words))]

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
