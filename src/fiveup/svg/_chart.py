"""The chart of a chance of winning, through a game."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from fiveup.svg._canvas import (
    GOLD,
    IVORY,
    MIST,
    Picture,
    element,
    escaped,
    ground,
    label,
)
from fiveup.svg._captions import Captions
from fiveup.svg._widths import fitted, text_width

_LEFT = 56
_TOP = 44
_HEIGHT = 180
_MARGIN = 20


class Point(NamedTuple):
    """One moment of the game."""

    hand: int
    chance: float
    lost: float
    """How much higher the chance would be but for a mistake; 0 if none was made."""
    caption: str


def chart_picture(points: Sequence[Point], name: str, captions: Captions) -> Picture:
    """Return the chance as a line over the hands, with a gold mark for each mistake."""
    key = fitted(captions.word("mistake"), 800, 12)
    width = max(600, text_width(key, 12))
    who = fitted(name, 240, 15)
    heading = captions.within(
        width - _MARGIN, 15, lambda words: words.before("chance", who).strip()
    )
    hands = fitted(captions.word("hand"), 140, 12)
    axis = max(_LEFT, round(text_width(hands, 12)) + 10)
    step = (width - axis - _MARGIN) / max(1, len(points))
    xs = [axis + step * (index + 0.5) for index in range(len(points))]
    bottom = _y(0)
    parts = [ground(width, bottom + 62), label(heading, width / 2, 21, IVORY, 15)]
    for hand, group in itertools.groupby(zip(points, xs, strict=True), _hand):
        spanned = [x for _, x in group]
        left = spanned[0] - step / 2
        right = spanned[-1] + step / 2
        if hand % 2:
            parts.append(
                element(
                    "rect", x=left, y=_TOP, width=right - left, height=_HEIGHT,
                    fill=IVORY, opacity=0.08,
                )
            )  # fmt: skip
        if right - left >= text_width(str(hand), 12):
            parts.append(label(str(hand), (left + right) / 2, bottom + 15, MIST, 12))
    for chance in 0, 0.5, 1:
        y = _y(chance)
        parts += [
            element(
                "line",
                x1=axis,
                y1=y,
                x2=width - _MARGIN,
                y2=y,
                stroke=MIST,
                opacity=0.4,
            ),
            label(f"{chance:.0%}", axis - 8, y, MIST, 12, "end"),
        ]
    line = " ".join(
        f"{x:.1f},{_y(p.chance):.1f}" for p, x in zip(points, xs, strict=True)
    )
    parts += [
        label(hands, axis - 8, bottom + 15, MIST, 12, "end"),
        element("polyline", points=line, fill="none", stroke=IVORY, stroke_width=2),
        *map(_mark, points, xs),
        label(key, width / 2, bottom + 42, GOLD, 12),
    ]
    mistakes = sum(point.lost > 0 for point in points)
    title = f"{captions.word('chance')} {name}".strip()
    if captions.is_english:
        title += f". Mistakes: {mistakes}."
    else:
        title += "".join(f"; {point.caption}" for point in points if point.lost)
    return Picture(width, bottom + 62, "".join(parts), title.removeprefix("; "))


def _hand(placed: tuple[Point, float]) -> int:
    return placed[0].hand


def _y(chance: float) -> float:
    return _TOP + _HEIGHT * (1 - chance)


def _mark(point: Point, x: float) -> str:
    y = _y(point.chance)
    caption = element("title", escaped(point.caption))
    if not point.lost:
        return element("circle", caption, cx=x, cy=y, r=2.5, fill=IVORY)
    top = _y(point.chance + point.lost)
    stalk = element("line", x1=x, y1=y, x2=x, y2=top, stroke=GOLD, stroke_width=2)
    return stalk + element("circle", caption, cx=x, cy=y, r=4, fill=GOLD)
