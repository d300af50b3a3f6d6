"""Why a gain is what it is, as data: what was added, and what was taken away again."""

from __future__ import annotations

import enum
import functools

from fiveup._rules.options import Rules
from fiveup._rules.scoring import (
    DIVISORS,
    earned,
    kept,
    points_for,
    too_small_to_get_in,
)


class Cause(enum.StrEnum):
    """A part of a gain. The values are stable, so clients can translate them.

    Where points are given by cause, they add up to what was awarded: a cause that drops a
    gain has as many points taken off.
    """

    FIVES = "fives"
    """The count is a multiple of five."""
    THREES = "threes"
    """The count is a multiple of three."""
    WENT_OUT = "went_out"
    """The `out_bonus`."""
    CAPICU = "capicu"
    """The `capicu_bonus`."""
    CLAIMED = "claimed"
    """Points that another team did not call."""
    LEAST_COUNT = "least_count"
    """Dropped: the count is below the `least_count`."""
    OPENING_SCORE = "opening_score"
    """Dropped: the team has no score, and the gain is below the `opening_score`."""
    EXACT_TARGET = "exact_target"
    """Dropped: the gain would pass a target that must be hit exactly."""
    NOT_CALLED = "not_called"
    """Dropped: the play was not called."""


def points_by_cause(
    count: int, rules: Rules, *, went_out: bool = False, capicu: bool = False
) -> dict[Cause, int]:
    """Return the parts of what a play has `earned`. Each is what its rule adds to the rest."""
    return dict(_points_by_cause(count, rules, went_out, capicu))


# Every play's event asks, and one game has few different answers.
@functools.lru_cache(maxsize=1024)
def _points_by_cause(
    count: int, rules: Rules, went_out: bool, capicu: bool
) -> dict[Cause, int]:
    names = {5: Cause.FIVES, 3: Cause.THREES}
    causes = {names[d]: points_for(count, d, rules) for d in DIVISORS[rules.scoring]}
    for cause, so_far in (
        (Cause.LEAST_COUNT, earned(count, rules, went_out=False)),
        (Cause.WENT_OUT, earned(count, rules, went_out=went_out)),
        (Cause.CAPICU, earned(count, rules, went_out=went_out, capicu=capicu)),
    ):
        causes[cause] = so_far - sum(causes.values())
    return {cause: points for cause, points in causes.items() if points}


def with_any_drop(
    causes: dict[Cause, int], score: int, rules: Rules, *, called: bool = True
) -> dict[Cause, int]:
    """Return the parts of a gain, and the cause for which a team does not keep it, if any."""
    gain = sum(causes.values())
    if gain and not kept(gain, score, rules):
        return causes | {cause_of_drop(gain, score, rules): -gain}
    return causes if called or not gain else causes | {Cause.NOT_CALLED: -gain}


def cause_of_drop(gain: int, score: int | None, rules: Rules) -> Cause:
    """Return why a gain that was dropped was. The team's score may not be known."""
    if score is not None and too_small_to_get_in(gain, score, rules):
        return Cause.OPENING_SCORE
    return Cause.EXACT_TARGET
