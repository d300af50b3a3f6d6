"""Refuses rules under which no team could ever win.

It errs toward accepting: it allows for every gain that the scoring can name, though the
tiles may never produce some of them.
"""

from __future__ import annotations

import math

from fiveup._base.errors import Reason
from fiveup._rules.bonus import pip_points
from fiveup._rules.checks.bounds import possible_counts
from fiveup._rules.checks.options import at_fault
from fiveup._rules.options import Rules
from fiveup._rules.scoring import earned, kept
from fiveup._rules.tiles import ALL_PIPS


def check_winnable(rules: Rules) -> None:
    """Raise a `RulesError` that names the option at fault."""
    gains = _gains(rules)
    if not gains:
        field = "scoring" if rules.scoring == "none" else "least_count"
        raise at_fault(
            f"nobody can ever gain a point: no count scores with this {field}, "
            f"settlement={rules.settlement} pays nobody, and there is no out_bonus",
            Reason.UNWINNABLE,
            field,
            "settlement",
        )
    if rules.settlement == "lose_own":
        # Scores fall too, so a team can leave 0 downward and come at the target anew.
        step = math.gcd(pip_points(5, rules), pip_points(6, rules), *gains)
        can_hit = rules.target % step == 0
    else:
        first = {gain for gain in gains if kept(gain, 0, rules)}
        if not first and rules.opening_score:
            raise at_fault(
                f"no team could get in: opening_score is {rules.opening_score}, and no "
                "gain that a team could keep is so large",
                Reason.UNWINNABLE,
                "opening_score",
                "scoring" if max(gains) < rules.opening_score else "target",
            )
        can_hit = rules.finish != "exact" or _adds_up(rules.target, first, gains)
    if rules.finish == "exact" and not can_hit:
        some = ", ".join(map(str, sorted(gains)[:3]))
        raise at_fault(
            f"gains of {some} and so on cannot hit a target of {rules.target} exactly; "
            "choose another target or another finish",
            Reason.UNWINNABLE,
            "target",
            "finish",
        )


def _gains(rules: Rules) -> set[int]:
    # A lead is no capicú, and with one tile each the lead usually goes out.
    capicu = rules.hand_size > 1 or (rules.both_go_out and rules.partners)
    gains = {
        earned(count, rules, went_out=went_out, capicu=both_match)
        for count in range(max(possible_counts(rules.spinners)) + 1)
        for went_out, both_match in ((False, False), (True, False), (True, capicu))
    }
    if rules.settlement not in ("none", "lose_own"):
        gains |= {pip_points(pips, rules) for pips in range(ALL_PIPS + 1)}
    return gains - {0}


def _adds_up(target: int, first: set[int], gains: set[int]) -> bool:
    """Return whether one of the first gains, and any number of others, make the target."""
    # The least gain can be repeated, so for each remainder only the lowest score matters.
    least = min(gains)
    lowest = dict[int, int]()
    waiting = sorted(first)
    for score in waiting:
        if score <= target and score < lowest.get(score % least, target + 1):
            lowest[score % least] = score
            waiting += sorted(score + gain for gain in gains)
    return target % least in lowest
