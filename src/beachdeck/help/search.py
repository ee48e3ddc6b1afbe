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
from beachdeck.help.questions import RuleAnswer, answers_for, phrases_for
from beachdeck.help.topics import Topics

LONGEST_QUESTION = 300
MOST_ANSWERS = 3
# One field has all the ways to ask, so that a word counts once wherever they repeat it.
WEIGHTS = {"asking": 2, "answer": 0.5, "rule": 0.1}
# Two words in a row tell "my turn is over" from "the game is over", small words included.
PAIR_WEIGHT = 0.6
# For each topic of its own that a question leaves out, an answer keeps this much of its score.
OFF_TOPIC = 0.4
# A good answer has this share of a question's telling words, or if it is off topic, most of them.
LEAST_SHARE, LEAST_SHARE_OFF_TOPIC = 0.33, 0.6
# A further answer is shown if it scores nearly as well.
NEARLY = 0.6
TYPO_LIKENESS = 0.8


class Search:
    def __init__(
        self, answers: Sequence[RuleAnswer], phrases: Sequence[tuple[str, str]], words: Narrator
    ) -> None:
        self._answers = {each.id: each for each in answers}
        self._stem = snowballstemmer.stemmer(words.text("search.stemmer")).stemWords
        self._ignored = set(_words_of(words.text("search.ignored")))
        self._topics = Topics((self._stem(_words_of(phrase)), topic) for phrase, topic in phrases)
        texts = [text for a in answers for text in (a.question, a.also, a.answer, a.rule)]
        self._known = sorted({*_words_of(" ".join([*texts, *dict(phrases)]))})
        self._known_stems = set(self._stem(self._known))
        builder = Builder()
        builder.ref("id")
        for part, weight in WEIGHTS.items():
            builder.field(part, boost=weight)
        for each in answers:
            told, rule = self._stems(_words_of(each.answer)), self._stems(_words_of(each.rule))
            asking = [*told, *chain(*each.about)]
            for way in map(_words_of, [each.question, each.question, *each.also.split(",")]):
                asking += [*self._stems(way), *self._pairs(way), *self._touched(way)]
            builder.add({"id": each.id, "asking": asking, "answer": told, "rule": rule})
        self._index = builder.build()

    def find(self, question: str) -> list[RuleAnswer]:
        """The best first, and none if none is good."""
        words = [self._spelt(word) for word in _words_of(question[:LONGEST_QUESTION])]
        by_word = zip(words, self._topics.of_each(self._stem(words)), strict=True)
        telling = [terms for word, its in by_word if (terms := {*self._stems([word]), *its})]
        if not telling:
            return []
        query, topics = self._index.create_query(), self._touched(words)
        for term in sorted({*self._stems(words), *topics}):
            query.term(term)
        for pair in sorted(set(self._pairs(words))):
            query.term(pair, boost=PAIR_WEIGHT)
        scores: dict[str, float] = {}
        for each in self._index.query(query):
            found = each["match_data"].metadata
            share = sum(not terms.isdisjoint(found) for terms in telling) / len(telling)
            left_out = sum(topics.isdisjoint(one) for one in self._answers[each["ref"]].about)
            if share >= (LEAST_SHARE_OFF_TOPIC if left_out else LEAST_SHARE):
                scores[each["ref"]] = each["score"] * share * OFF_TOPIC**left_out
        best = sorted(scores, key=lambda id: -scores[id])[:MOST_ANSWERS]
        return [self._answers[id] for id in best if scores[id] >= NEARLY * scores[best[0]]]

    def _stems(self, words: list[str]) -> list[str]:
        return list(self._stem([word for word in words if word not in self._ignored]))

    def _pairs(self, words: list[str]) -> list[str]:
        return [" ".join(pair) for pair in pairwise(self._stem(words))]

    def _touched(self, words: list[str]) -> set[str]:
        return set(chain(*self._topics.of_each(self._stem(words))))

    def _spelt(self, word: str) -> str:
        """A word that the answers lack, in any form, may be a typo for one that they have."""
        if len(word) < 4 or self._known_stems.issuperset(self._stems([word])):
            return word
        likely = difflib.get_close_matches(word, self._known, 1, TYPO_LIKENESS)
        return likely[0] if likely else word


def _words_of(text: str) -> list[str]:
    """With no capitals, accents or apostrophes, which people type as they please."""
    plain = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"\w+", plain)


@lru_cache(maxsize=16)
def search_for(setup: Setup, language: str) -> Search:
    words = Narrator(setup, language=language)
    return Search(answers_for(setup, language), phrases_for(setup.game, language), words)
