"""The 32 seals. A seal's number holds its five attributes, one to a bit."""

from typing import Final

from beachdeck.plugin import Card

BIG: Final = 16
ARM: Final = 8
GOGGLES: Final = 4
FISH: Final = 2
WINTER: Final = 1
ATTRIBUTES: Final = {"size": BIG, "arm": ARM, "goggles": GOGGLES, "fish": FISH, "season": WINTER}
SEALS: Final = 32


def _seal_id(seal: int) -> str:
    features = ((ARM, "arm"), (GOGGLES, "goggles"), (FISH, "fish"))
    words = ["big" if seal & BIG else "small"]
    words += [word for bit, word in features if seal & bit]
    return "-".join([*words, "winter" if seal & WINTER else "autumn"])


IDS: Final = [_seal_id(seal) for seal in range(SEALS)]
NUMBERS: Final = {card: seal for seal, card in enumerate(IDS)}


def seal_cards(attributes: int, copies: int) -> tuple[Card, ...]:
    """With four attributes no seal has a raised arm, and with three none is small either."""
    return tuple(
        Card(card, card.replace("-", " ").capitalize(), "seal", 1, copies)
        for seal, card in enumerate(IDS)
        if (attributes > 4 or not seal & ARM) and (attributes > 3 or seal & BIG)
    )


def fits(seal: int, top: int) -> bool:
    """The same seal, or one that differs in exactly one attribute (P3)."""
    difference = seal ^ top
    return difference & (difference - 1) == 0


def first_break(stack: list[int]) -> int:
    """The height of the first seal that does not fit the one beneath it, or 0 if all do (P3)."""
    for at in range(1, len(stack)):
        if not fits(stack[at], stack[at - 1]):
            return at
    return 0


def differences(card: int, other: int) -> list[str]:
    """The attributes in which two seals differ, by name."""
    return [name for name, bit in ATTRIBUTES.items() if (card ^ other) & bit]
