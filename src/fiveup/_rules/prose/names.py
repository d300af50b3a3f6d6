"""What sentences call a seat or a team. `names` is by seat, and empty if there are none.

A name comes back as it was given, so whoever prints it passes it through `printable`.
"""

from __future__ import annotations

from collections.abc import Sequence

from fiveup._base.wording import in_words
from fiveup._rules.options import Rules
from fiveup._rules.teams import seats_of

Names = tuple[str, ...]


def seat_name(seat: int, names: Names, *, capital: bool = False) -> str:
    """Return "Ana" or "seat 1"."""
    return seats_name((seat,), names, capital=capital)


def seats_name(seats: Sequence[int], names: Names, *, capital: bool = False) -> str:
    """Return "Ana and Cy" or "seats 0 and 2"."""
    if names and max(seats) < len(names):
        return in_words([names[seat] for seat in seats])
    noun = "seats" if len(seats) > 1 else "seat"
    text = f"{noun} {in_words(seats)}"
    return text.capitalize() if capital else text


def team_name(team: int, rules: Rules, names: Names, *, capital: bool = False) -> str:
    """Return its players' names; or else "team 1" with partners, and "seat 1" without."""
    if rules.partners and not names:
        return f"{'Team' if capital else 'team'} {team}"
    return seats_name(seats_of(team, rules), names, capital=capital)


def team_does(team: int, teams: int, names: Names, verb: str) -> str:
    """Return "Team 1 gets" or "Bo and Di get", where the rules are not at hand."""
    if not (2 <= len(names) <= 4 and team < teams <= len(names)):
        return f"Team {team} {verb}s"
    partners = (len(names), teams) == (4, 2)
    seats = seats_of(team, Rules(players=len(names), partners=partners))
    return f"{seats_name(seats, names)} {verb}{'' if seats[1:] else 's'}"
