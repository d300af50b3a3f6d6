"""Who plays with whom. Partners sit opposite; without partners, each seat is a team."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fiveup._rules.options import Rules


def team_of(seat: int, rules: Rules) -> int:
    """Return a seat's team."""
    return seat % 2 if rules.partners else seat


def seats_of(team: int, rules: Rules) -> tuple[int, ...]:
    """Return a team's seats."""
    return (team, team + 2) if rules.partners else (team,)


def opponents_of(team: int, rules: Rules) -> tuple[int, ...]:
    """Return the seats of the other teams."""
    if rules.partners:
        return seats_of(1 - team, rules)
    return tuple([seat for seat in range(rules.players) if seat != team])


def team_pips(pips: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """Return the pips by team, given the pips by seat."""
    return (pips[0] + pips[2], pips[1] + pips[3]) if rules.partners else pips
