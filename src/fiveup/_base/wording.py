"""Pieces of messages and sentences."""

from __future__ import annotations

from collections.abc import Iterable

from fiveup._base.errors import FiveUpError

# Python calls these unprintable, but names and notes need them: the no-break and
# ideographic spaces, and the joiners of emoji and of Persian and Indic scripts.
_HARMLESS = "\u00a0\u202f\u3000\u200c\u200d"


def quoted(value: object) -> str:
    """Return a short repr that is safe in a terminal, for an error message."""
    try:
        text = printable(repr(value[:60] if isinstance(value, str) else value)[:80])
    except (ValueError, RecursionError):  # a huge integer, or a very deep list
        return f"a huge {type(value).__name__}"
    return text if len(text) <= 50 else text[:47] + "..."


def printable(text: str) -> str:
    """Return `text` with its control characters spelled out as escapes.

    A name or a note that has been through this cannot move the cursor or change colours.
    """
    if not isinstance(text, str):
        raise FiveUpError(f"text must be a str, not {type(text).__name__}")
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text
    )


def in_words(items: Iterable[object]) -> str:
    """Return "a", "a and b" or "a, b and c"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """Return "1 pip" or "2 pips"."""
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def spelled(tiles: Iterable[object]) -> str:
    """Return tiles or moves in notation, with spaces between."""
    return " ".join(map(str, tiles))


def snake_case(name: str) -> str:
    """Return "hand_ended" for "HandEnded"."""
    return "".join(f"_{c}" if c.isupper() else c for c in name).lower().lstrip("_")
