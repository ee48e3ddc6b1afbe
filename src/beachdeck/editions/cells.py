"""One cell of a sheet: what people type in it, and what they mean."""

import re
import unicodedata
from decimal import Decimal

# Pasted text brings these along unseen. The joiners are not here: some scripts need them.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))
_SIGNS = str.maketrans("−‐‑‒–—﹣－＋", "--------+")
_NUMBER = re.compile(r"[+-]?\d{1,30}(\.\d{0,30})?([eE][+-]?\d{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_FORMULA = re.compile(r"[=+\-@]")
_COMMENT = re.compile(r"#(?!\d)|//")  # "#1 Fan" is a name
_DITTO = re.compile(r"""\^+|-?(["“”„″〃]|''|,,)-?|[↑⬆]|ditto|[ií]dem|same|(same )?as above""", re.I)
_AS_IN_ACCOUNTS = re.compile(r"\( ?(\d[\d.]*) ?\)|(\d[\d.]*)-")  # (10) or 10-, for minus ten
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
    if negative := _AS_IN_ACCOUNTS.fullmatch(plain):
        plain = f"-{negative[1] or negative[2]}"
    if not _NUMBER.fullmatch(plain) or _THOUSANDS.fullmatch(plain):
        return None
    number = Decimal(plain)
    return int(number) if number == int(number) else None


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None and not is_spreadsheet_error(text)


def is_ditto(text: str) -> bool:
    """Whether it stands for the cell above."""
    return _DITTO.fullmatch(text) is not None


def guard(text: str) -> str:
    """Text that would be taken for a formula or a comment, behind an apostrophe that stops it."""
    return f"'{text}" if _needs_guard(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return _FORMULA.match(bare) is not None or is_comment(bare)


def is_spreadsheet_error(text: str) -> bool:
    return _SPREADSHEET_ERROR.fullmatch(text) is not None


def looks_garbled(text: str) -> bool:
    """Whether the text bears the marks of a trip through the wrong encoding."""
    return _LOST_LETTERS.search(text) is not None
