"""From counts and pips to points, and from points to a winner."""

from __future__ import annotations

from fiveup._checks import whole
from fiveup._rules import Finish, Rounding, Rules, as_rules


def points_for_count(count: int, rules: Rules | None = None) -> int:
    """Return what a play scores for making this count.

    Examples:
        >>> points_for_count(15), points_for_count(14), points_for_count(0)
        (3, 0, 0)
        >>> points_for_count(15, Rules.all_fives())
        15
    """
    return count_points(whole(count, "count"), as_rules(rules))


def count_points(count: int, rules: Rules) -> int:
    """`points_for_count` for values that are already checked."""
    return 0 if count % 5 else count // 5 * rules.points_per_five


def points_for_pips(pips: int, rules: Rules | None = None) -> int:
    """Return what pips left in hand are worth, rounded to fives.

    Examples:
        >>> [points_for_pips(pips) for pips in (2, 3, 7, 8)]
        [0, 1, 1, 2]
    """
    return pip_points(whole(pips, "pips"), as_rules(rules))


def pip_points(pips: int, rules: Rules) -> int:
    """`points_for_pips` for values that are already checked."""
    fives = (pips + 2) // 5 if rules.rounding is Rounding.NEAREST else pips // 5
    return fives * rules.points_per_five


def awarded(gain: int, score: int, rules: Rules) -> int:
    """Return how much of a gain a team with this score keeps: all of it or none."""
    if score + gain > rules.target and rules.finish is Finish.EXACT:
        return 0
    return gain


def game_winner(scores: tuple[int, ...], rules: Rules, *, settled: bool) -> int | None:
    """Return the team that has won with these scores, if one has."""
    best = max(scores)
    if best < rules.target or scores.count(best) > 1:
        return None
    if rules.finish is Finish.END_OF_HAND and not settled:
        return None
    return scores.index(best)
