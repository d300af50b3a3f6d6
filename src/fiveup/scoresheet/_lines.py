"""A sheet's entries, and how each changes the score. Arguments are trusted."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._rules.bonus import settle
from fiveup._rules.checks.lookups import settle_hand
from fiveup._rules.going_out import last_tile_gain
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._rules.scoring import count_points, kept
from fiveup._rules.winning import game_winner, winner_by_resignation
from fiveup._state.advance import added
from fiveup._state.steps import Adjustment, Claim, Resignation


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
class Count:
    """A play, known only by who made it and the count."""

    team: int
    count: int
    called: bool
    went_out: bool


@attrs.frozen
class HandEnd:
    """What each seat had left."""

    pips: tuple[int | None, ...]
    went_out: int | None


Entry = Count | HandEnd | Adjustment | Claim | Resignation | None
"""None is a deal."""


@attrs.frozen
class Line:
    """An entry, and how things stand after it."""

    entry: Entry
    row: HandScore
    winner: int | None = None
    missed: int = 0
    """Points that can be claimed."""
    last_count: Count | None = None
    """The latest count of this hand."""


def dealt(number: int, scores: tuple[int, ...]) -> Line:
    """Return the first line of a hand."""
    nothing = (0,) * len(scores)
    return Line(None, HandScore(number, nothing, nothing, nothing, scores, None))


def after(line: Line, entry: Entry, rules: Rules, names: tuple[str, ...]) -> Line:
    """Return the line for an entry that follows this one."""
    if entry is None or (line.row.result and isinstance(entry, Count | HandEnd)):
        line = dealt(line.row.number + 1, line.row.totals)
    if isinstance(entry, Resignation):
        return Line(
            entry, line.row, winner_by_resignation(entry.seat, line.row.totals, rules)
        )
    row, missed, last_count = line.row, 0, line.last_count
    if isinstance(entry, Count):
        gain = count_points(entry.count, rules)
        if entry.went_out:
            gain = last_tile_gain(gain, rules)
        if entry.called:
            row = _gained(row, entry.team, gain, rules)
        else:
            missed = kept(gain, row.totals[entry.team], rules)
        last_count = entry
    elif isinstance(entry, Claim) and entry.team is not None:
        row = _gained(row, entry.team, line.missed, rules)
    elif isinstance(entry, Adjustment):
        row, missed = _added(row, "adjustments", entry.team, entry.points), line.missed
    elif isinstance(entry, HandEnd):
        row = _settled(row, entry, rules, names)
    winner = game_winner(row.totals, rules, settled=row.result is not None)
    return Line(entry, row, winner, missed, last_count)


def _settled(
    row: HandScore, end: HandEnd, rules: Rules, names: tuple[str, ...]
) -> HandScore:
    due = settle_hand(end.pips, rules, went_out=end.went_out)
    result = settle(
        due.pips, end.went_out, rules, row.totals, names=names, uncounted=due.uncounted
    )
    for team, points in enumerate(result.points):
        row = _added(row, "bonus", team, points)
    return attrs.evolve(row, result=result)


def _gained(row: HandScore, team: int, gain: int, rules: Rules) -> HandScore:
    return _added(row, "in_play", team, kept(gain, row.totals[team], rules))


def _added(row: HandScore, column: str, team: int, points: int) -> HandScore:
    changed: dict[str, Any] = {
        name: added(getattr(row, name), team, points) for name in (column, "totals")
    }
    return attrs.evolve(row, **changed)
