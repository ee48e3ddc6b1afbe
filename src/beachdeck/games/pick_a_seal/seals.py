"""The 32 seals. A card's number holds its five attributes, one to a bit."""

from typing import Final

BIG: Final = 16
ARM: Final = 8
GOGGLES: Final = 4
FISH: Final = 2
WINTER: Final = 1
ATTRIBUTES: Final = {"size": BIG, "arm": ARM, "goggles": GOGGLES, "fish": FISH, "season": WINTER}
SEALS: Final = 32
COPIES: Final = 3


def _seal_id(seal: int) -> str:
    features = ((ARM, "arm"), (GOGGLES, "goggles"), (FISH, "fish"))
    words = ["big" if seal & BIG else "small"]
    words += [word for bit, word in features if seal & bit]
    return "-".join([*words, "winter" if seal & WINTER else "autumn"])


IDS: Final = [_seal_id(seal) for seal in range(SEALS)]
NUMBERS: Final = {card: seal for seal, card in enumerate(IDS)}


def fits(card: int, top: int) -> bool:
    """P3: the same card, or one that differs in exactly one attribute."""
    difference = card ^ top
    return difference & (difference - 1) == 0


def differences(card: int, other: int) -> list[str]:
    """The attributes in which two seals differ, by name."""
    return [name for name, bit in ATTRIBUTES.items() if (card ^ other) & bit]
