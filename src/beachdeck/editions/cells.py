"""One cell of a sheet: what people type in it, and what they mean."""

import re
import unicodedata
from decimal import Decimal

# Pasted text brings these along unseen. The joiners are not here: some scripts need them.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))
_SIGNS = str.maketrans("−‐‑‒–—﹣－＋", "--------+")
_NUMBER = re.compile(r"[+-]?\d{1,30}(\.\d{0,30})?([eE][+-]?\d{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_FORMULA = re.compile(r"'*[=+\-@]")
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_SPREADSHEET_ERROR = re.compile(r"#(N/A|(DIV/0|NULL|NUM|REF|SPILL|VALUE)!|NAME\?)")
_LOST_LETTERS = re.compile("\ufffd|^[? ]{2,}$|[ÂÃ][\xa0-\xbf]|â€")


def tidy(text: str) -> str:
    """Text as it looks: one spelling of each letter, and single spaces between words."""
    text = " ".join(text.translate(_INVISIBLE).split())
    # Normalising takes quadratic time over a pile of accents, and no name is this long.
    return unicodedata.normalize("NFC", text) if len(text) < 500 else text


def whole_number(text: str) -> int | None:
    """The number that `+2`, `2.0` or `2,00` spells. `2.000` has two readings, so it has none."""
    forced = _FORCED_TEXT.fullmatch(text)
    plain = (forced[1] if forced else text.removeprefix("'")).translate(_SIGNS).replace(",", ".")
    plain = plain.replace("- ", "-").replace("+ ", "+")
    if not _NUMBER.fullmatch(plain) or _THOUSANDS.fullmatch(plain):
        return None
    number = Decimal(plain)
    return int(number) if number == int(number) else None


def guard(text: str) -> str:
    """Text that a spreadsheet would run as a formula, behind an apostrophe that stops it."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def is_spreadsheet_error(text: str) -> bool:
    return _SPREADSHEET_ERROR.fullmatch(text) is not None


def looks_garbled(text: str) -> bool:
    """Whether the text bears the marks of a trip through the wrong encoding."""
    return _LOST_LETTERS.search(text) is not None
