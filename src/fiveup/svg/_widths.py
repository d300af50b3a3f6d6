"""How wide a text may be drawn. A picture cannot measure it, as the reader has the font."""

from __future__ import annotations

import bisect
import itertools
import unicodedata

from fiveup._base.wording import printable

_LONGEST = 200  # characters, as some have no width
# In ems. Each is enough for DejaVu Sans Bold, which is among the widest of the usual fonts.
_NARROW = 0.6
_SMALL_LETTER = 0.72
_CAPITAL = 0.88
_SQUARE = 1.05
_WIDE = 1.15
_WIDEST_LETTER = 1.35
_SYMBOL = 1.6
_BY_CHARACTER = {
    **dict.fromkeys(" !\"'()*,-./:;?IJ[\\]_`cfijlrstz|", _NARROW),
    **dict.fromkeys("#&+<=>^~ħμπσφψωдлмцъћ", _CAPITAL),
    **dict.fromkeys("MWmw%@ÆĦæœΜЉЊДМФЦЪЫжфшщыюљњ", _WIDE),
    **dict.fromkeys("ŒЖШЩЮ", _WIDEST_LETTER),
    **dict.fromkeys("\u2018\u2019\u00b7\u2010", _NARROW),  # apostrophes and the like
    **dict.fromkeys("…\u2013\u2014", _SQUARE),
    # Dashes and signs that are as wide as a word.
    **dict.fromkeys("\u2e3a\u2e3b\u2031\ua9c4\ua9c5\ufdfd", 12),
}


def text_width(text: str, size: float) -> float:
    """Return a width that is enough for a label in any usual font."""
    return size * sum(map(_ems, printable(text)))


def fitted(text: str, width: float, size: float) -> str:
    """Return a label, cut short with "…" if it would be wider than this."""
    whole = printable(text)
    shown = whole[:_LONGEST]
    if shown == whole and text_width(shown, size) <= width:
        return shown
    room = width - text_width("…", size)
    widths_so_far = [size * ems for ems in itertools.accumulate(map(_ems, shown))]
    kept = bisect.bisect_right(widths_so_far, room)
    return f"{shown[:kept].rstrip()}…"


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0  # an accent or a joiner
    if character in _BY_CHARACTER:
        return _BY_CHARACTER[character]
    if character.isalpha() and unicodedata.east_asian_width(character) in ("W", "F"):
        return _SQUARE
    if (parts := unicodedata.normalize("NFKD", character)) != character:
        return sum(map(_ems, parts))
    if character.isascii() or _is_european_letter(character):
        return _CAPITAL if character.isupper() else _SMALL_LETTER
    return _WIDEST_LETTER if character.isalpha() else _SYMBOL


def _is_european_letter(character: str) -> bool:
    """Return whether it is a usual letter of the Latin, Greek or Cyrillic alphabet."""
    code = ord(character)
    in_use = code < 0x180 or 0x386 <= code < 0x3CF or 0x400 <= code < 0x460
    return in_use and character.isalpha()
