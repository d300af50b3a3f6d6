"""Limits that no hand can pass. OpenSpiel asks for them; few hands come near."""

from __future__ import annotations

from fiveup._rules.bonus import pip_points
from fiveup._rules.options import Rules
from fiveup._rules.scoring import most_earned, points_by_count
from fiveup._rules.tiles import ALL_PIPS, TILES

MOST_OUTCOMES = len(TILES) + 1
"""Each tile is dealt or drawn once at most, and there may be a lot."""


def most_moves(rules: Rules) -> int:
    """Each tile is drawn and played once at most, and then up to a round of seats pass."""
    return 2 * len(TILES) * (1 + rules.players)


def most_points(rules: Rules) -> int:
    """One team makes the best count with each tile, and is paid for every pip."""
    in_play = (len(TILES) - 1) * max(points_by_count(rules)) + most_earned(rules)
    rounded_up_for_each_seat = ALL_PIPS + 4 * rules.players
    return in_play + pip_points(rounded_up_for_each_seat, rules)
