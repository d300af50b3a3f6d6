"""What a play scores."""

from __future__ import annotations

from fiveup._rules.options import Rules


def count_points(count: int, rules: Rules) -> int:
    """A count that is a multiple of five scores a point for each five."""
    return count // 5 * rules.points_per_five if count % 5 == 0 else 0


def kept(gain: int, score: int, rules: Rules) -> int:
    """Return how much of a gain a team with this score keeps: all of it or none."""
    return 0 if passes_exact_target(gain, score, rules) else gain


def passes_exact_target(gain: int, score: int, rules: Rules) -> bool:
    """Where the target must be hit exactly, a gain that would pass it is dropped whole."""
    return rules.finish == "exact" and score + gain > rules.target
