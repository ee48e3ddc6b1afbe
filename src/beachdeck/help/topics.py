"""Tells which topics some words touch, so that "pirate" and "Blackbeard" are one thing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence


class Topics:
    def __init__(self, phrases: Iterable[tuple[Sequence[str], str]]) -> None:
        self._of: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for stems, topic in phrases:
            self._of[tuple(stems)].append(topic)
        self._longest = max(map(len, self._of), default=0)

    def of_each(self, stems: Sequence[str]) -> list[set[str]]:
        """For each stem, the topics of the phrases that it is part of."""
        found: list[set[str]] = [set() for _ in stems]
        reach = 0
        for start in range(len(stems)):
            # A phrase hides those inside it: a "discard pile" is not discarding.
            for end in range(min(start + self._longest, len(stems)), max(start, reach), -1):
                if topics := self._of.get(tuple(stems[start:end])):
                    for each in found[start:end]:
                        each.update(topics)
                    reach = end
                    break
        return found
