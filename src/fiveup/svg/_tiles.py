"""Pictures of the layout and of a hand."""

from __future__ import annotations

from fiveup import CountExplanation, Layout, Tile
from fiveup._base.wording import counted, spelled
from fiveup.geometry import Placement, Target, arrange, landings
from fiveup.svg import _canvas
from fiveup.svg._canvas import (
    GOLD,
    INK,
    IVORY,
    MIST,
    UNIT,
    Picture,
    Style,
    element,
    ground,
    label,
    shifted,
    text_width,
)

_MARGIN = 10
_CAPTION = 26


def layout_picture(
    layout: Layout, max_width: int | None, explained: CountExplanation, style: Style
) -> Picture:
    """See `svg.layout`. The caption gives the points that `explained` has."""
    laid = arrange(layout, max_width)
    coming = [
        next(
            place
            for end, place in landings(layout, play.tile, max_width).items()
            if end.end.tile is play.on
        )
        for play in style.plays
        if play in layout.plays(play.tile)
    ]
    left, top, right, bottom = _bounds([*laid, *laid.targets, *coming])
    parts = [
        _placed(p, marked=p is laid[-1], highlighted=p.tile in style.tiles)
        for p in laid
    ]
    shows_count = style.show_count and layout.rules.scoring != "none"
    parts += (_marker(t, t.adds if shows_count else None) for t in laid.targets)
    parts += (
        element("g", _placed(p, marked=False, highlighted=True), opacity=0.8)
        for p in coming
    )

    caption = f"Count {layout.count}" if shows_count else ""
    if explained.points and style.show_count:
        caption += f"{': ' if caption else ''}{counted(explained.points, 'point')}"
    if not style.captions:
        caption = ""
    width = max(right - left, text_width(caption, 15)) + 2 * _MARGIN
    height = bottom - top + 2 * _MARGIN + (_CAPTION if caption else 0)
    body = ground(width, height) + shifted(
        "".join(parts), (width - left - right) / 2, _MARGIN - top
    )
    if caption:
        body += label(
            caption, width / 2, height - 19, GOLD if explained.points else IVORY, 15
        )
    plays = f"Layout {layout}. " if layout.moves else ""
    title = f"{plays}{explained}" if caption else plays.strip() or "No tile is played."
    marked = [play for play in style.plays if play in layout.plays(play.tile)]
    if shown := [*marked, *sorted(style.tiles & {*layout.tiles})]:
        title += f" Highlighted: {spelled(shown)}."
    return Picture(width, height, body, title if style.captions else str(layout))


def _placed(place: Placement, *, marked: bool, highlighted: bool) -> str:
    x, y, standing = place.x * UNIT, place.y * UNIT, place.height > place.width
    return _canvas.tile(
        x, y, place.halves, standing=standing, marked=marked, highlighted=highlighted
    )


def _bounds(shapes: list[Placement | Target]) -> tuple[int, ...]:
    edges = [(p.x, p.y, p.x + p.width, p.y + p.height) for p in shapes]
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


def hand_picture(
    tiles: tuple[Tile, ...], name: str | None, style: Style, *, to_move: bool = False
) -> Picture:
    """See `svg.hand`. With no captions, a gold bar marks the hand that is `to_move`."""
    title = f"{name or 'Hand'}: {spelled(tiles) or 'no tiles'}"
    if not style.captions:
        name, title = None, spelled(tiles)
    elif marked := sorted(style.tiles & {*tiles}):
        title += f" (highlighted: {spelled(marked)})"
    pitch, top = 2 * UNIT + 6, _MARGIN + (22 if name else 0)
    width = max(len(tiles) * pitch - 6, text_width(name or ""), 2 * UNIT) + 2 * _MARGIN
    height = top + 4 * UNIT + _MARGIN
    parts = [
        ground(width, height),
        label(name, _MARGIN, 18, IVORY, anchor="start") if name else "",
    ]
    if to_move and not style.captions:
        bar = f"M{_MARGIN} {height - 5}H{width - _MARGIN}"
        parts.append(element("path", d=bar, stroke=GOLD, stroke_width=3))
    for index, tile in enumerate(tiles):
        parts.append(
            _canvas.tile(
                _MARGIN + index * pitch,
                top,
                (tile.high, tile.low),
                standing=True,
                highlighted=tile in style.tiles,
            )
        )
    return Picture(
        width,
        height,
        "".join(parts),
        title,
    )
