"""What a move would make. Most plays make what their count does, so those are remembered."""

from __future__ import annotations

import functools
from collections.abc import Mapping

import attrs

from fiveup._base.read_only import ReadOnlyDict
from fiveup._rules.causes import Cause, points_by_cause
from fiveup._rules.options import Rules
from fiveup._rules.prose.gains import why_it_scores
from fiveup._rules.scoring import HIGHEST_COUNT


@attrs.frozen
class Preview:
    """What a move would make, before any hand-end bonus."""

    count: int
    """The count after it."""
    points: int
    """The points that it would be awarded."""
    why: str = attrs.field(default="", eq=False, repr=False, kw_only=True)
    """The working behind `points`, where there is more to it than counting fives."""
    causes: Mapping[Cause, int] = attrs.field(
        factory=dict, converter=ReadOnlyDict, eq=False, repr=False, kw_only=True
    )
    """The same as data: the points by cause, which add up to `points`. It is read-only."""


def preview_of(count: int, causes: dict[Cause, int], rules: Rules) -> Preview:
    """Return the preview of a play that makes a count, and gains these points."""
    why = why_it_scores(causes, rules)
    return Preview(count, sum(causes.values()), why=why, causes=causes)


@functools.lru_cache(maxsize=64)
def previews_by_count(rules: Rules) -> tuple[Preview, ...]:
    """Return what a play makes at each count, if it does not go out and its gain is kept."""
    return tuple(
        preview_of(count, points_by_cause(count, rules), rules)
        for count in range(HIGHEST_COUNT + 1)
    )


@functools.cache
def no_gain(count: int) -> Preview:
    """Return the preview of a draw or a pass, which leaves the count as it is."""
    return Preview(count, 0)
