"""Reads the numbers, seats and teams that a person types."""

import re
import unicodedata

from fiveup import FiveUpError, Game, Table
from fiveup.scoresheet import Scoresheet


def tidy(text: str) -> str:
    """Return text with its accents composed, and one plain space between its words."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def number(word: str) -> int:
    """Return a whole number as it was typed."""
    if not re.fullmatch(r"[-+\u2212]?\d{1,9}", word):
        raise FiveUpError(f"{word!r} is not a whole number")
    return int(word.replace("\u2212", "-"))


def named(
    text: str, state: Game | Table | Scoresheet, usage: str, *, team: bool = False
) -> tuple[int, str]:
    """Return the seat or the team that `text` begins with, and the rest of it."""
    rules = state.rules
    words = tidy(text).split(" ")
    meant: dict[int, set[int]] = {}  # by how many words it takes
    for seat, name in enumerate(state.names):
        parts = tidy(name).casefold().split(" ")
        if [word.casefold() for word in words[: len(parts)]] == parts:
            meant.setdefault(len(parts), set()).add(
                rules.team_of(seat) if team else seat
            )
    if words[0].isdecimal():
        given = number(words[0])
        if given < (rules.teams if team else rules.players) or not meant:
            meant.setdefault(1, set()).add(given)
    if not meant:
        raise FiveUpError(f"say: {usage}")
    length = max(meant)
    if len(meant[length]) > 1:
        either = f"{'team' if team else 'seat'} {' or '.join(map(str, sorted(meant[length])))}"
        raise FiveUpError(
            f"{' '.join(words[:length])} could be {either}; name it another way"
        )
    return meant[length].pop(), " ".join(words[length:])


def only(
    text: str, state: Game | Table | Scoresheet, usage: str, *, team: bool = False
) -> int:
    """Return the seat or the team that is all of `text`."""
    who, rest = named(text, state, usage, team=team)
    if rest:
        raise FiveUpError(f"say: {usage}")
    return who


def with_call(line: str) -> tuple[str, bool | None]:
    """Return a line without a last "called" or "uncalled", and which it had, if either."""
    found = re.search(r"(?i)(?:^| )(un|not )?called$", line)
    return (line[: found.start()], not found[1]) if found else (line, None)
