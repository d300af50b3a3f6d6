"""Why a play or a hand gained what it did."""

from __future__ import annotations

from collections.abc import Mapping

from fiveup._base.wording import counted
from fiveup._rules.causes import Cause
from fiveup._rules.options import Rules

_FOR = {
    Cause.FIVES: "fives",
    Cause.THREES: "threes",
    Cause.WENT_OUT: "going out",
    Cause.CAPICU: "a capicú",
    Cause.CLAIMED: "the claim",
}


def why_it_scores(causes: Mapping[Cause, int], rules: Rules) -> str:
    """Return the working behind a play's points; "" where it is only a count of fives."""
    for drop in Cause.OPENING_SCORE, Cause.EXACT_TARGET, Cause.NOT_CALLED:
        if drop in causes:
            return f"a gain of {-causes[drop]} {why_dropped(drop, rules)}"
    if not causes:
        return "no count scores in this game" if rules.scoring == "none" else ""
    too_low = (Cause.FIVES, Cause.THREES) if Cause.LEAST_COUNT in causes else ()
    paid = [cause for cause in causes if cause in _FOR and cause not in too_low]
    if not paid:
        return f"a count below {rules.least_count} does not score"
    if paid == [Cause.FIVES] and rules.scoring == "fives":
        return ""
    return " and ".join(f"{causes[cause]} for {_FOR[cause]}" for cause in paid)


def what_a_play_did(count: int, causes: Mapping[Cause, int], rules: Rules) -> str:
    """Finish a sentence such as "Ana plays 6-4". The count is left out if it is no cause."""
    for_the_count = Cause.FIVES in causes or Cause.THREES in causes
    made = f" for a count of {count}" * (
        for_the_count or (rules.scoring != "none" and not causes)
    )
    why = why_it_scores(
        {c: n for c, n in causes.items() if c is not Cause.NOT_CALLED}, rules
    )
    if Cause.NOT_CALLED in causes:
        return f"{made}, but does not call its {why or counted(-causes[Cause.NOT_CALLED], 'point')}"
    if points := sum(causes.values()):
        return f"{made}, and scores {why or points}"
    return f"{made}, but {why}" if causes else made


def why_dropped(cause: Cause, rules: Rules) -> str:
    """Finish a sentence whose subject is a gain that a team did not keep."""
    if cause is Cause.OPENING_SCORE:
        return (
            f"is less than the {rules.opening_score} needed to get in, so it is dropped"
        )
    if cause is Cause.EXACT_TARGET:
        return f"would pass {rules.target}, so it is dropped"
    return "was not called"
