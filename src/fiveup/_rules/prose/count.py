"""The count, explained."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from fiveup._base.public_names import published
from fiveup._base.wording import counted
from fiveup._rules.causes import Cause
from fiveup._rules.count import count
from fiveup._rules.ends import End, EndKind
from fiveup._rules.options import Rules
from fiveup._rules.prose.gains import why_it_scores


@published
@attrs.frozen
class CountExplanation:
    """The working behind a layout's count. `str()` gives it as sentences."""

    count: int
    """The total of what the ends add."""
    points: int
    """What it scores."""
    ends: tuple[End, ...]
    """Every open end, with what it adds. A score sheet knows none."""
    why: str = attrs.field(default="", eq=False, repr=False, kw_only=True)
    """The working behind `points`, where there is more to it than counting fives."""
    causes: Mapping[Cause, int] = attrs.field(
        factory=dict, eq=False, repr=False, kw_only=True
    )
    """The same as data: the points by cause, which add up to `points`."""

    def __str__(self) -> str:
        if not (self.ends or self.count or self.causes):
            return "Nothing has been played, so the count is 0."
        ends = sorted(self.ends, key=lambda end: not end.counts)
        terms = [str(end.adds) for end in ends if end.counts]
        working = f"{' + '.join(terms)} = " if len(terms) > 1 else ""
        score = counted(self.points, "point") if self.points else "nothing"
        why = f": {self.why}" if self.why else ""
        what = "which"
        if self.causes.keys() & {Cause.WENT_OUT, Cause.CAPICU, Cause.CLAIMED}:
            what = f"and the {'claim' if Cause.CLAIMED in self.causes else 'play'}"
        total = f"The count is {working}{self.count}, {what} scores {score}{why}."
        return f"{'; '.join(map(str, ends))}. {total}" if ends else total


def explained(
    ends: tuple[End, ...], causes: dict[Cause, int], rules: Rules
) -> CountExplanation:
    """Return the explanation of a count that was worth these points."""
    why = why_it_scores(causes, rules)
    return CountExplanation(
        count(ends), sum(causes.values()), ends, why=why, causes=causes
    )


def describe_end(end: End) -> str:
    """Say what an end adds, and why."""
    if end.kind is EndKind.HALF:
        return f"{end.tile} adds its open {end.suit}"
    if end.kind is EndKind.SIDE:
        return f"{end.tile} adds both halves, {end.adds}, while a side is open"
    if end.counts:
        return f"{end.tile} adds {end.adds} for {counted(end.room, 'bare tip')}"
    return (
        f"{end.tile} adds nothing, as both its sides are covered "
        "(a bare tip can be played on but does not count)"
    )
