"""A score sheet as text in columns."""

from __future__ import annotations

import unicodedata

from fiveup._base.wording import printable
from fiveup.scoresheet._lines import HandScore


def text_table(hands: tuple[HandScore, ...], teams: list[str]) -> str:
    """Return a row for each hand, and a group of columns for each team."""
    columns = {
        "Play": "in_play",
        "Bonus": "bonus",
        "Adjust": "adjustments",
        "Total": "totals",
    }
    if not any(any(hand.adjustments) for hand in hands):
        del columns["Adjust"]
    rows = [["Hand", *list(columns) * len(teams)]]
    first = hands[0]
    start = [
        total - sum(gains)
        for total, *gains in zip(
            first.totals, first.in_play, first.bonus, first.adjustments, strict=True
        )
    ]
    if any(start):
        rows.append(
            [
                "From",
                *(
                    cell
                    for score in start
                    for cell in [*[""] * (len(columns) - 1), str(score)]
                ),
            ]
        )
    for hand in hands:
        cells = (
            getattr(hand, name)[team]
            for team in range(len(teams))
            for name in columns.values()
        )
        rows.append([str(hand.number), *map(str, cells)])

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading = " " * widths[0]
    for team, name in enumerate(map(printable, teams)):
        at = 1 + team * len(columns)
        room = sum(widths[at : at + len(columns)]) + 2 * (len(columns) - 1)
        widths[at] += max(0, _width(name) - room)
        heading += f"  {name}{' ' * (room - _width(name))}"
    lines = ("  ".join(map(str.rjust, row, widths)) for row in rows)
    return "\n".join([heading.rstrip(), *lines])


def _width(text: str) -> int:
    """Return how many columns of a terminal some text takes."""
    shown = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)
