"""Fonts for names in any script: DejaVu from Matplotlib, then what this computer has."""

import importlib.util
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from fontTools.ttLib import TTFont
from fpdf import FPDF

_JOINERS = set("\u200c\u200d\ufe0e\ufe0f")  # they steer the shaping, and need no glyph
# HarfBuzz has no wheel for Windows on ARM, so it is not installed there.
_CAN_SHAPE = importlib.util.find_spec("uharfbuzz") is not None


def set_fonts(pdf: FPDF, texts: Iterable[str]) -> set[str]:
    """Give the PDF fonts for these texts, and return the characters that no font has."""
    wanted = set("".join(texts)) - _JOINERS
    main = _dejavu()
    pdf.add_font("main", fname=main)
    pdf.set_font("main")
    # Arabic and Indic letters join, and some scripts run from right to left.
    pdf.set_text_shaping(_CAN_SHAPE)
    missing = wanted - _characters(main)
    if not missing:
        return missing
    offers = {path: _characters(path) & missing for path in system_fonts()}
    fallbacks: list[str] = []
    while best := max(offers, key=lambda path: len(offers[path] & missing), default=None):
        if not offers[best] & missing:
            break
        fallbacks.append(f"extra{len(fallbacks)}")
        pdf.add_font(fallbacks[-1], fname=best)
        missing -= offers.pop(best)
    pdf.set_fallback_fonts(fallbacks)
    return missing


def is_misshapen(text: str) -> bool:
    """Whether its letters should join or run from right to left, and here cannot."""
    return not _CAN_SHAPE and any(
        unicodedata.bidirectional(c) in ("R", "AL") or unicodedata.category(c) in ("Mc", "Mn")
        for c in set(text) - _JOINERS
    )


def _dejavu() -> Path:
    # Found without importing Matplotlib, which takes longer than printing a deck.
    spec = importlib.util.find_spec("matplotlib")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"


def system_fonts() -> Iterator[Path]:
    """The installed fonts, those that match DejaVu Sans Bold first."""
    from matplotlib.font_manager import findSystemFonts

    def mismatch(name: str) -> tuple[bool, bool, bool, str]:
        stem = Path(name).stem.lower()
        return "italic" in stem or "oblique" in stem, "sans" not in stem, "bold" not in stem, name

    return map(Path, sorted(findSystemFonts(), key=mismatch))


def _characters(path: Path) -> set[str]:
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            outlined = "glyf" in font or "CFF " in font
            return set(map(chr, font.getBestCmap())) if outlined and "OS/2" in font else set()
    except Exception:  # a damaged font on this computer is no reason not to print
        return set()
