"""The block: a hand that ends because nobody can play."""

from __future__ import annotations

from fiveup._rules.going_out import Held
from fiveup._rules.options import Rules
from fiveup._rules.teams import team_pips


def is_blocked(passes_in_a_row: int, held: Held) -> bool:
    """The hand is blocked when every seat that has tiles has passed in a row.

    By then there is nothing left to draw. While there is, each seat must draw before it
    may pass, and a draw starts the run of passes again.
    """
    seats_with_tiles = [tiles for tiles in held if tiles]
    return passes_in_a_row == len(seats_with_tiles)


def fewest_pips(pips: tuple[int, ...], rules: Rules) -> list[int]:
    """Return the teams with the fewest pips, before rounding. One alone wins the block."""
    totals = team_pips(pips, rules)
    return [team for team, total in enumerate(totals) if total == min(totals)]
