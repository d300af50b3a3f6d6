"""A drawing of the layout, for a terminal."""

from __future__ import annotations

import collections
import contextlib
import textwrap
from collections.abc import Mapping
from typing import Any

from fiveup import FiveUpError, Layout
from fiveup._base.checks import whole_number
from fiveup.geometry import Arrangement, arrange, line

_UP = 1
_DOWN = 2
_LEFT = 4
_RIGHT = 8
# The character for a cell, by the sum of the directions in which lines leave it.
_LINES = " │││─┘┐┤─└┌├─┴┬┼"
_ASCII = str.maketrans("│─┘┐┤└┌├┴┬┼·", "|-+++++++++.")


def layout(
    layout: Layout,
    width: int = 80,
    *,
    ascii_only: bool = False,
    choices: Mapping[Any, int | str] | None = None,
) -> str:
    """Draw the tiles in lines of at most `width` columns.

    Where the usual drawing does not fit, a tighter one is used, which 49 columns always
    hold. Where that does not fit either, the plays are listed. `choices` is as in
    `geometry.arrange`.

    Examples:
        >>> print(layout(Layout.parse("5-5 5-2"), ascii_only=True))
        +---+
        | 5 +-------+
        | . | 5 . 2 |
        | 5 +-------+
        +---+
    """
    width = whole_number(width, "width", 1, error=FiveUpError)
    line(layout, choices)  # checks both, as a drawing that fails is passed over
    for columns_a_step in (2, 1):
        with contextlib.suppress(FiveUpError):
            drawing = _drawn(
                arrange(layout, (width - 1) // columns_a_step, choices=choices),
                columns_a_step,
            )
            return drawing.translate(_ASCII) if ascii_only else drawing
    return textwrap.fill(str(layout), width, break_on_hyphens=False)


def _drawn(laid: Arrangement, scale: int) -> str:
    if not laid:
        return ""
    lines: dict[tuple[int, int], int] = collections.defaultdict(int)
    marks = {}
    for piece in laid:
        left, top = (piece.x - laid.x) * scale, piece.y - laid.y
        right, bottom = left + piece.width * scale, top + piece.height
        for x in range(left, right):
            for y in (top, bottom):
                lines[x, y] |= _RIGHT
                lines[x + 1, y] |= _LEFT
        for y in range(top, bottom):
            for x in (left, right):
                lines[x, y] |= _DOWN
                lines[x, y + 1] |= _UP
        marks[left + scale, top + 1] = str(piece.halves[0])
        marks[(left + right) // 2, (top + bottom) // 2] = "·"
        marks[right - scale, bottom - 1] = str(piece.halves[1])
    columns = range(laid.width * scale + 1)
    return "\n".join(
        "".join(marks.get((x, y), _LINES[lines[x, y]]) for x in columns).rstrip()
        for y in range(laid.height + 1)
    )
