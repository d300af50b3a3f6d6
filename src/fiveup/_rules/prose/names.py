"""What sentences call a seat or a team."""

from __future__ import annotations

from fiveup._rules.options import Rules


def team_name(team: int, rules: Rules) -> str:
    """Return "team 1" with partners, and otherwise "seat 1"."""
    return f"team {team}" if rules.partners else f"seat {team}"
