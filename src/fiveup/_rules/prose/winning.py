"""The end of a game, in words."""

from __future__ import annotations

from collections.abc import Sequence

from fiveup._base.wording import printable
from fiveup._rules.prose.names import Names, seat_name, seats_name


def who_resigns(seat: int, note: str, names: Names) -> str:
    """Return "Ana resigns", or "Ana resigns: out of time"."""
    why = f": {note.removesuffix('.')}" if note else ""
    return printable(f"{seat_name(seat, names, capital=True)} resigns{why}")


def who_wins(seats: Sequence[int], names: Names) -> str:
    """Return "Bo wins the game", or "Bo and Di win the game"."""
    who = printable(seats_name(seats, names, capital=True))
    return f"{who} {'win' if seats[1:] else 'wins'} the game"
