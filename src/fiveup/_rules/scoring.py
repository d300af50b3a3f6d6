"""What a play scores, and when a team may not keep a gain."""

from __future__ import annotations

import functools

from fiveup._rules.options import Rules

DIVISORS = {"fives": (5,), "fives_and_threes": (5, 3), "none": ()}
HIGHEST_COUNT = 16 * 6  # a bound: seven open spinners make sixteen ends, of at most six


def count_points(count: int, rules: Rules) -> int:
    """A count that is a multiple of five scores a point for each five.

    In Fives and Threes, a multiple of three also scores a point for each three.
    """
    if count < rules.least_count:
        return 0
    points = 0
    for divisor in DIVISORS[rules.scoring]:
        points += points_for(count, divisor, rules)
    return points


def points_for(count: int, divisor: int, rules: Rules) -> int:
    """At face value, a multiple scores the count itself."""
    if count % divisor != 0:
        return 0
    return count if rules.points_per_five == 5 else count // divisor


@functools.lru_cache(maxsize=256)
def points_by_count(rules: Rules) -> tuple[int, ...]:
    """Return `count_points` for every count that a layout can have."""
    return tuple(count_points(count, rules) for count in range(HIGHEST_COUNT + 1))


def earned(count: int, rules: Rules, *, went_out: bool, capicu: bool = False) -> int:
    """A play earns what its count scores, and any points for going out, as one gain."""
    gain = count_points(count, rules)
    if went_out:
        gain += rules.out_bonus
    if capicu:
        gain += rules.capicu_bonus
    return gain


@functools.lru_cache(maxsize=256)
def most_earned(rules: Rules) -> int:
    """Return a gain that no one play can pass."""
    return max(
        earned(n, rules, went_out=True, capicu=True) for n in range(HIGHEST_COUNT + 1)
    )


def kept(gain: int, score: int, rules: Rules) -> int:
    """Return how much of a gain a team with this score keeps: all of it or none."""
    if too_small_to_get_in(gain, score, rules):
        return 0
    return 0 if passes_exact_target(gain, score, rules) else gain


def too_small_to_get_in(gain: int, score: int, rules: Rules) -> bool:
    """With "ten to get in", a team that has no score drops any gain below ten."""
    return score == 0 and gain < rules.opening_score


def passes_exact_target(gain: int, score: int, rules: Rules) -> bool:
    """Where the target must be hit exactly, a gain that would pass it is dropped whole."""
    return rules.finish == "exact" and score + gain > rules.target
