"""Why a play or a hand gained what it did."""

from __future__ import annotations

from collections.abc import Mapping

from fiveup._base.wording import counted
from fiveup._rules.causes import Cause
from fiveup._rules.choices import Scoring
from fiveup._rules.options import Rules

_FOR = {
    Cause.FIVES: "fives",
    Cause.THREES: "threes",
    Cause.WENT_OUT: "going out",
    Cause.CAPICU: "a capicú",
    Cause.CLAIMED: "the claim",
}
# An event does not hold the rules, so it gives none of their numbers.
_DROPPED = {
    Cause.OPENING_SCORE: "is less than is needed to get in",
    Cause.EXACT_TARGET: "would pass the target",
}


def why_it_scores(causes: Mapping[Cause, int], rules: Rules) -> str:
    """Return the working behind a play's points; "" where it is only a count of fives."""
    for drop in Cause.OPENING_SCORE, Cause.EXACT_TARGET, Cause.NOT_CALLED:
        if drop in causes:
            return f"a gain of {-causes[drop]} {why_dropped(drop, rules)}"
    if not causes:
        return "no count scores in this game" if rules.scoring == "none" else ""
    if not _paid(causes):
        return f"a count below {rules.least_count} does not score"
    return _working(causes, rules.scoring)


def what_a_play_did(
    count: int, causes: Mapping[Cause, int], scoring: Scoring | None
) -> str:
    """Finish a sentence such as "Ana plays 6-4". The count is left out if it is no cause."""
    made = f" for a count of {count}"
    if not causes:
        return "" if scoring == "none" else made
    if Cause.FIVES not in causes and Cause.THREES not in causes:
        made = ""
    for drop, why in _DROPPED.items():
        if drop in causes:
            return f"{made}, but a gain of {-causes[drop]} {why}, so it is dropped"
    if not _paid(causes):
        return f"{made}, but that is too low to score"
    working = _working(causes, scoring)
    if Cause.NOT_CALLED in causes:
        missed = counted(-causes[Cause.NOT_CALLED], "point")
        return f"{made}, but does not call its {working or missed}"
    return f"{made}, and scores {working or sum(causes.values())}"


def _paid(causes: Mapping[Cause, int]) -> list[Cause]:
    """Return the causes that add to a gain. A count below the least that scores does not."""
    too_low = (Cause.FIVES, Cause.THREES) if Cause.LEAST_COUNT in causes else ()
    return [cause for cause in _FOR if cause in causes and cause not in too_low]


def _working(causes: Mapping[Cause, int], scoring: Scoring | None) -> str:
    paid = _paid(causes)
    if paid == [Cause.FIVES] and scoring == "fives":
        return ""
    return " and ".join(f"{causes[cause]} for {_FOR[cause]}" for cause in paid)


def why_dropped(cause: Cause, rules: Rules) -> str:
    """Finish a sentence whose subject is a gain that a team did not keep."""
    if cause is Cause.OPENING_SCORE:
        return (
            f"is less than the {rules.opening_score} needed to get in, so it is dropped"
        )
    if cause is Cause.EXACT_TARGET:
        return f"would pass {rules.target}, so it is dropped"
    return "was not called"
