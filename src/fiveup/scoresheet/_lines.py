"""A sheet is a list of lines: each entry, and how things stand after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from fiveup._base.quick import quick
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._rules.standing import Standing, at_the_deal

if TYPE_CHECKING:
    from fiveup.scoresheet._steps import Count, SheetStep


@attrs.frozen
class HandScore:
    """One hand's row of a score sheet. Each tuple is by team."""

    number: int
    """Which hand, from 1."""
    in_play: tuple[int, ...]
    """The points made by plays and by claims, with any points for going out."""
    bonus: tuple[int, ...]
    """The points for the pips left at its end."""
    adjustments: tuple[int, ...]
    """The points added or taken off by hand."""
    totals: tuple[int, ...]
    """The running scores."""
    result: HandResult | None
    """How it ended; None until it is settled."""


@attrs.frozen
class Line:
    """An entry, and how things stand after it."""

    step: SheetStep
    number: int
    """Which hand, from 1."""
    start: tuple[int, ...]
    """The scores when this hand was dealt."""
    standing: Standing = attrs.field(eq=False)
    adjusted: tuple[int, ...] = attrs.field(eq=False)
    """What this hand's adjustments come to, by team."""
    last_count: Count | None = attrs.field(eq=False)
    """This hand's latest count."""
    score_before: int = attrs.field(eq=False)
    """The score that its team had before that count."""

    @property
    def row(self) -> HandScore:
        totals = self.standing.scores
        result = self.standing.result
        bonus = result.points if result else (0,) * len(totals)
        columns = zip(totals, self.start, bonus, self.adjusted, strict=True)
        in_play = tuple(total - sum(others) for total, *others in columns)
        return HandScore(self.number, in_play, bonus, self.adjusted, totals, result)


line_of = quick(Line)


def dealt(step: SheetStep, number: int, scores: tuple[int, ...], rules: Rules) -> Line:
    """Return the first line of a hand."""
    return Line(
        step, number, scores, at_the_deal(scores, rules), (0,) * len(scores), None, 0
    )
