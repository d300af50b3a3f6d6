"""Pictures of the layout and of a hand."""

from __future__ import annotations

from fiveup import CountExplanation, Layout, Tile
from fiveup._base.wording import counted, spelled
from fiveup.geometry import Arrangement, Target, arrange
from fiveup.svg import _canvas
from fiveup.svg._canvas import (
    GOLD,
    INK,
    IVORY,
    MIST,
    UNIT,
    Picture,
    element,
    ground,
    label,
    shifted,
    text_width,
)

_MARGIN = 10
_CAPTION = 26


def layout_picture(
    layout: Layout, max_width: int | None, explained: CountExplanation
) -> Picture:
    """See `svg.layout`. The caption gives the points that `explained` has."""
    laid = arrange(layout, max_width)
    left, top, right, bottom = _bounds(laid)
    parts = [
        _canvas.tile(
            p.x * UNIT,
            p.y * UNIT,
            p.halves,
            standing=p.height > p.width,
            marked=p is laid[-1],
        )
        for p in laid
    ]
    counted_game = layout.rules.scoring != "none"
    parts += (_marker(t, t.adds if counted_game else None) for t in laid.targets)

    caption = f"Count {layout.count}" if counted_game else ""
    if explained.points:
        caption += f"{': ' if caption else ''}{counted(explained.points, 'point')}"
    width = max(right - left, text_width(caption, 15)) + 2 * _MARGIN
    height = bottom - top + 2 * _MARGIN + (_CAPTION if caption else 0)
    body = (
        ground(width, height)
        + shifted("".join(parts), (width - left - right) / 2, _MARGIN - top)
        + label(
            caption, width / 2, height - 19, GOLD if explained.points else IVORY, 15
        )
    )
    plays = f"Layout {layout}. " if layout.moves else ""
    title = f"{plays}{explained}" if caption else plays.strip() or "No tile is played."
    return Picture(width, height, body, title)


def _bounds(laid: Arrangement) -> tuple[int, ...]:
    edges = [(p.x, p.y, p.x + p.width, p.y + p.height) for p in (*laid, *laid.targets)]
    lefts, tops, rights, bottoms = zip(*edges or [(0, 0, 0, 0)], strict=True)
    return tuple(UNIT * n for n in (min(lefts), min(tops), max(rights), max(bottoms)))


def _marker(target: Target, adds: int | None) -> str:
    """A gold disc with what an end adds, or a dashed ring if it does not count."""
    x, y = (target.x + 1) * UNIT, (target.y + 1) * UNIT
    if adds is None:
        return element(
            "circle",
            cx=x,
            cy=y,
            r=8,
            fill="none",
            stroke=MIST,
            stroke_width=1.5,
            stroke_dasharray="3 3.3",
        )
    return element("circle", cx=x, cy=y, r=10, fill=GOLD) + label(
        str(adds), x, y, INK, 12
    )


def hand_picture(tiles: tuple[Tile, ...], name: str | None) -> Picture:
    """See `svg.hand`."""
    pitch, top = 2 * UNIT + 6, _MARGIN + (22 if name else 0)
    width = max(len(tiles) * pitch - 6, text_width(name or ""), 2 * UNIT) + 2 * _MARGIN
    height = top + 4 * UNIT + _MARGIN
    parts = [
        ground(width, height),
        label(name, _MARGIN, 18, IVORY, anchor="start") if name else "",
    ]
    for index, tile in enumerate(tiles):
        parts.append(
            _canvas.tile(
                _MARGIN + index * pitch, top, (tile.high, tile.low), standing=True
            )
        )
    return Picture(
        width,
        height,
        "".join(parts),
        f"{name or 'Hand'}: {spelled(tiles) or 'no tiles'}",
    )
