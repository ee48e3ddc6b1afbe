"""What a player may be called."""

import itertools
import re
import unicodedata
from collections.abc import Iterable

from beachdeck.tables.refused import Refused

# Of the invisible characters, only the joiners belong in a name: some scripts and emoji need them.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
# A flag such as Scotland's is a black flag, and then its region spelt in invisible tags.
_FLAG_TAGS = re.compile(
    "(?<=\N{WAVING BLACK FLAG})[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\N{CANCEL TAG}"
)
# These come unseen with a pasted name, and nobody could find them to delete them.
_PASTED_MARKS = dict.fromkeys([0xAD, 0x061C, 0x200B, 0x200E, 0x200F, 0x2068, 0x2069, 0xFEFF])
# Unicode calls these letters and symbols, but they show nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Keyboards put these in for one another.
_LOOK_ALIKES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys("‐‑–—", "-"))


def checked_name(text: str | None, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", text or "").translate(_PASTED_MARKS).split())
    seen = _FLAG_TAGS.sub("", name)
    if not likeness(seen):
        raise Refused("name_missing")
    if len(seen) > longest:
        raise Refused("name_too_long", count=longest)
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in seen):
        raise Refused("name_unprintable")
    return name


def told_apart(name: str, others: Iterable[str | None]) -> str:
    """A second Sam is Sam 2. A refusal would turn away programs that all give one name."""
    taken = {likeness(other) for other in others if other}
    choices = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(choice for choice in choices if likeness(choice) not in taken)


def likeness(name: str) -> str:
    """The same for names that differ only in case, apostrophes, or what does not show."""
    name = name.translate(_LOOK_ALIKES)
    shown = "".join(c for c in name if c not in f" {_JOINERS}{_BLANKS}\N{VARIATION SELECTOR-16}")
    marks_alone = all(unicodedata.category(c) == "Mn" for c in shown)
    return "" if marks_alone else unicodedata.normalize("NFKC", shown).casefold()
