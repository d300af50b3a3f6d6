"""Pictures of the layout and of a hand."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import attrs

from fiveup import CountExplanation, Layout, Tile
from fiveup._base.wording import spelled
from fiveup.geometry import Arrangement, Placement, Target, arrange
from fiveup.svg import _canvas
from fiveup.svg._canvas import (
    BRIGHT,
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
)
from fiveup.svg._captions import Captions
from fiveup.svg._widths import fitted, text_width

PITCH = 2 * UNIT + 6  # from one tile of a hand to the next
_MARGIN = 10
_CAPTION = 26
_ROOM_FOR_A_NAME = 300
_ROOM_FOR_A_CAPTION = 440


def layout_picture(
    layout: Layout,
    explained: CountExplanation,
    style: Style,
    max_width: int | None,
    *,
    tint_last: bool = True,
) -> Picture:
    """See `svg.layout`, but this has no ground. The caption's points are `explained`'s."""
    laid = arrange(layout, max_width, choices=style.choices)
    marked = [play for play in style.plays if play in layout.plays(play.tile)]
    after = {
        play: arrange(layout.place(play), max_width, choices=style.choices)
        for play in marked
    }
    # Where other tiles would move for a play, it has no place in this picture.
    moving = [play for play in marked if after[play][:-1] != laid.placements]
    coming = [after[play][-1] for play in marked if play not in moving]
    shows_count = style.show_count and layout.rules.scoring != "none"
    targets = _clear_of(coming, laid, discs=shows_count)
    left, top, right, bottom = _bounds([*laid, *targets, *coming])
    parts = [
        _placed(
            p, marked=tint_last and p is laid[-1], highlighted=p.tile in style.tiles
        )
        for p in laid
    ]
    parts += (_marker(t, t.adds if shows_count else None) for t in targets)
    parts += (
        _outline(target)
        for target in laid.targets
        if any(p.on is target.end.tile and target.end.suit in p.tile for p in moving)
    )
    parts += (
        element("g", _placed(p, marked=False, highlighted=True), opacity=0.8)
        for p in coming
    )

    def count_in(words: Captions) -> str:
        said = [words.before("count", layout.count)] if shows_count else []
        if explained.points and style.show_count:
            said.append(words.points(explained.points))
        return ": ".join(said)

    caption = style.captions.within(_ROOM_FOR_A_CAPTION, 15, count_in)
    width = max(right - left, text_width(caption, 15)) + 2 * _MARGIN
    height = bottom - top + 2 * _MARGIN + (_CAPTION if caption else 0)
    body = shifted("".join(parts), (width - left - right) / 2, _MARGIN - top)
    if caption:
        body += label(
            caption, width / 2, height - 19, GOLD if explained.points else IVORY, 15
        )
    if not style.captions.is_english:
        title = "; ".join(filter(None, [str(layout), count_in(style.captions)]))
        return Picture(width, height, body, title)
    plays = f"Layout {layout}. " if layout.moves else ""
    title = f"{plays}{explained}" if caption else plays.strip() or "No tile is played."
    if shown := [*marked, *sorted(style.tiles & {*layout.tiles})]:
        title += f" Highlighted: {spelled(shown)}."
    return Picture(width, height, body, title)


def _clear_of(
    coming: list[Placement], laid: Arrangement, *, discs: bool
) -> list[Target]:
    """Return the targets to mark. Where a tile is to land, a disc moves aside and a ring goes."""
    targets = [t for t in laid.targets if not _meets(t, coming)]
    for target in laid.targets:
        if discs and target.adds is not None and _meets(target, coming):
            (tile,) = (place for place in laid if place.tile is target.end.tile)
            near = (
                attrs.evolve(target, x=target.x + dx, y=target.y + dy)
                for dx, dy in itertools.product(range(-8, 9), repeat=2)
            )
            free = [t for t in near if not _meets(t, [*laid, *coming, *targets])]
            free.sort(key=lambda t: _apart(t, target) + _apart(t, tile))
            targets += free[:1]
    return targets


def _meets(a: Target, others: Sequence[Placement | Target]) -> bool:
    return any(
        -a.width < a.x - b.x < b.width and -a.height < a.y - b.y < b.height
        for b in others
    )


def _apart(a: Target, b: Placement | Target) -> float:
    return math.dist((a.x + 1, a.y + 1), (b.x + b.width / 2, b.y + b.height / 2))


def _placed(place: Placement, *, marked: bool, highlighted: bool) -> str:
    x = place.x * UNIT
    y = place.y * UNIT
    standing = place.height > place.width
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


def _outline(target: Target) -> str:
    x, y = (target.x + 1) * UNIT, (target.y + 1) * UNIT
    return element(
        "circle", cx=x, cy=y, r=12, fill="none", stroke=BRIGHT, stroke_width=3
    )


def hand_title(tiles: tuple[Tile, ...], name: str, style: Style) -> str:
    """Return the text alternative of a hand, in words."""
    title = f"{name}: {spelled(tiles) or 'no tiles'}"
    marked = style.tiles & {*tiles}
    return f"{title} (highlighted: {spelled(sorted(marked))})" if marked else title


def hand_picture(tiles: tuple[Tile, ...], name: str | None, style: Style) -> Picture:
    """See `svg.hand`."""
    title = hand_title(tiles, name or "Hand", style)
    if not style.captions.is_english:
        title = f"{name}: {spelled(tiles) or '-'}" if name else spelled(tiles)
    row = max(len(tiles) * PITCH - 6, 2 * UNIT)
    name = fitted(name or "", max(row, _ROOM_FOR_A_NAME), 13)
    top = _MARGIN + (22 if name else 0)
    width = max(row, text_width(name, 13)) + 2 * _MARGIN
    height = top + 4 * UNIT + _MARGIN
    parts = [
        ground(width, height),
        label(name, _MARGIN, 18, IVORY, anchor="start") if name else "",
    ]
    for index, tile in enumerate(tiles):
        parts.append(
            _canvas.tile(
                _MARGIN + index * PITCH,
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
