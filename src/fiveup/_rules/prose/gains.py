"""Why a play or a hand gained what it did."""

from __future__ import annotations

from fiveup._rules.options import Rules
from fiveup._rules.scoring import (
    DIVISORS,
    count_points,
    earned,
    kept,
    points_for,
    too_small_to_get_in,
)

_PLURAL = {5: "fives", 3: "threes"}


def why_it_scores(
    count: int, rules: Rules, *, went_out: bool = False, score: int | None = None
) -> str:
    """Return the working behind a play's points; "" where it is only a count of fives."""
    gain, points = earned(count, rules, went_out=went_out), count_points(count, rules)
    if gain and score is not None and not kept(gain, score, rules):
        return f"a gain of {gain} {why_dropped(gain, score, rules)}"
    worth = {_PLURAL[d]: points_for(count, d, rules) for d in DIVISORS[rules.scoring]}
    if gain == 0 and rules.scoring == "none":
        return "no count scores in this game"
    if gain == 0 and any(worth.values()):
        return f"a count below {rules.least_count} does not score"
    parts = [f"{some} for {what}" for what, some in worth.items() if some and points]
    if gain > points:
        parts.append(f"{gain - points} for going out")
    return "" if rules.scoring == "fives" and gain == points else " and ".join(parts)


def why_dropped(gain: int, score: int | None, rules: Rules) -> str:
    """Finish a sentence whose subject is a gain that a team did not keep."""
    if score is not None and too_small_to_get_in(gain, score, rules):
        return (
            f"is less than the {rules.opening_score} needed to get in, so it is dropped"
        )
    return f"would pass {rules.target}, so it is dropped"
