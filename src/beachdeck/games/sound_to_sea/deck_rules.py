"""What Sound to Sea asks of a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from beachdeck.games.sound_to_sea.config import SPECIAL_KINDS
from beachdeck.games.sound_to_sea.options import Options
from beachdeck.plugin import LONGEST_NAME, Card, DeckRules, Message, Setup, finding

_SHORT_WORD = 4  # up to this length, words that differ by a letter are different words


def _cards_needed(setup: Setup) -> int:
    """A hand each (S1)."""
    return setup.players * setup.read_options(Options).hand_size


def _faults(cards: Sequence[Card]) -> Iterator[Message]:
    for at, card in enumerate(cards):
        if card.kind in SPECIAL_KINDS and card.pairs_with is not None:
            yield finding("never_pairs", at, "pairs_with", value=card.kind)
    # With nothing to ask for, a turn would have no move.
    if all(card.kind in SPECIAL_KINDS for card in cards):
        yield finding("no_category")


def _warnings(cards: Sequence[Card]) -> Iterator[Message]:
    by_id = {card.id: card for card in cards}
    yield from _misspelt_kinds(cards)
    for at, card in enumerate(cards):
        if card.kind in SPECIAL_KINDS:
            if card.points > 0:
                yield finding("penalty_scores", at, "points", value=card.kind)
            continue
        if card.points < 0 or card.id in SPECIAL_KINDS:
            yield finding("penalty_pairs", at, "kind", value=card.kind)
        if card.pairs_with is not None:
            yield from _partner_warnings(at, card, by_id[card.pairs_with])
        elif card.count % 2:
            yield finding("odd_count", at, "count", count=card.count)


def _misspelt_kinds(cards: Sequence[Card]) -> Iterator[Message]:
    """A slip in spelling makes a new category, and puts the bonus further off."""
    seen = {slip: kind for kind in SPECIAL_KINDS for slip in _slips(kind)}
    kinds = [card.kind for card in cards]
    # The commoner spelling is taken for the right one.
    for kind, _ in Counter(kinds).most_common():
        if kind not in SPECIAL_KINDS:
            slips = _slips(kind)
            if alike := next((seen[slip] for slip in slips if slip in seen), None):
                yield finding("alike_kinds", kinds.index(kind), "kind", value=kind, alike=alike)
            seen.update(dict.fromkeys(slips, kind))


def _slips(kind: str) -> list[str]:
    """The word, and with each letter dropped: words one slip apart share one of these."""
    word = kind.replace("-", "")[:LONGEST_NAME]
    if len(word) <= _SHORT_WORD:
        return [word]
    return [word, *(word[:at] + word[at + 1 :] for at, c in enumerate(word) if c.isalpha())]


def _partner_warnings(at: int, card: Card, partner: Card) -> Iterator[Message]:
    if card.count > partner.count:
        spare = card.count - partner.count
        yield finding("uneven_partners", at, "count", value=partner.name, count=spare)
    if card.kind != partner.kind and card.id < partner.id:
        yield finding("two_categories", at, "pairs_with", value=partner.name)


DECK = DeckRules(
    pairs=True,
    cards_needed=_cards_needed,
    faults=_faults,
    warnings=_warnings,
    special=tuple(SPECIAL_KINDS),
)
