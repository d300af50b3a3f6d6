"""The picture of a table, a view or a game: one cloth, with the seats round the layout."""

from __future__ import annotations

import contextlib
from typing import NamedTuple

from fiveup import FiveUpError, Game, Play, Table, Tile, View
from fiveup._base.wording import counted, spelled
from fiveup.svg._canvas import (
    GOLD,
    INK,
    IVORY,
    MIST,
    TEAM_COLOURS,
    UNIT,
    Picture,
    Style,
    element,
    ground,
    label,
    shifted,
    tile,
)
from fiveup.svg._tiles import PITCH, hand_title, layout_picture
from fiveup.svg._widths import fitted, text_width

_PHONE_STEPS = 28  # nearly every hand can be laid in so many
# In pixels, for the layout with its discs.
_LEAST_WIDTH = 468
_LEAST_HEIGHT = 120
_GAP = 10
_HEADING = 40
_MARKER = 24  # for the arrow of the seat to move
_NAME_LINE = 22
_SMALL = 0.7  # the other seats' tiles, against the nearest seat's


class _Seat(NamedTuple):
    """What is drawn for one seat."""

    name: str
    team: int
    score: int
    to_move: bool
    tiles: tuple[Tile | None, ...]
    """None for one that is hidden."""


def scene(state: Game | Table | View, max_width: int | None, style: Style) -> Picture:
    """Return the table from a view's seat, or seat 0. The others follow it clockwise."""
    table = state if isinstance(state, Table) else state.table
    seats = _seats(state, table, style)
    layout = _layout(table, max_width, style)
    first = state.seat if isinstance(state, View) else 0
    near, *far = seats[first:] + seats[:first]
    width = max(layout.width, _LEAST_WIDTH)
    each = (width - _GAP) / len(far)
    across = _row(far, each - _GAP, _SMALL, style)
    top = _GAP + max(place.height for place in across)
    middle = max(layout.height, _LEAST_HEIGHT)
    boneyard = _boneyard(table.boneyard_size, width, style)
    (own,) = _row([near], width - 2 * _GAP, 1, style)
    height = top + middle + boneyard.height + own.height + _GAP
    parts = [
        ground(width, height),
        shifted(
            layout.body, (width - layout.width) / 2, top + (middle - layout.height) / 2
        ),
        shifted(boneyard.body, 0, top + middle),
        *(shifted(place.body, _GAP + n * each, _GAP) for n, place in enumerate(across)),
        shifted(own.body, _GAP, top + middle + boneyard.height),
    ]
    titles = [layout.title, *(place.title for place in (own, *across)), boneyard.title]
    between = " " if style.captions.is_english else "; "
    return Picture(width, height, "".join(parts), between.join(filter(None, titles)))


def _seats(state: Game | Table | View, table: Table, style: Style) -> list[_Seat]:
    known = dict(enumerate(table.hand_result.tiles or ())) if table.hand_result else {}
    if isinstance(state, Game):
        known = dict(enumerate(state.hands))
    elif isinstance(state, View):
        known[state.seat] = state.hand
    seats = []
    for seat, size in enumerate(table.hand_sizes):
        team = table.rules.team_of(seat)
        tiles = known.get(seat, (None,) * size)
        to_move = seat == table.to_move
        name = style.captions.seat_name(table, seat)
        seats.append(_Seat(name, team, table.scores[team], to_move, tiles))
    return seats


def _layout(table: Table, max_width: int | None, style: Style) -> Picture:
    """Return the layout with no ground, narrow enough for a phone if it can be."""
    # The tiles of a position that was set up have no order of play.
    tinted = any(isinstance(move, Play) for move in table.moves)
    shown = table.layout, table.explain(), style
    usual = layout_picture(*shown, max_width, tint_last=tinted)
    if usual.width > _LEAST_WIDTH:
        with contextlib.suppress(FiveUpError):
            return layout_picture(*shown, _PHONE_STEPS, tint_last=tinted)
    return usual


def _row(seats: list[_Seat], width: float, scale: float, style: Style) -> list[Picture]:
    """Return seats that stand side by side. If a name has no room, each gets a line of its own."""
    crowded = any(
        _MARKER + text_width(seat.name, 15) > width - _badge_width(seat) - _GAP
        for seat in seats
        if seat.name
    )
    top = _NAME_LINE if crowded else 0
    return [_place(seat, width, top, scale, style) for seat in seats]


def _place(seat: _Seat, width: float, top: int, scale: float, style: Style) -> Picture:
    """Return a seat's name, score and tiles, in a frame that is gold if it is to move.

    `top` is the height of a line for its name, or 0 to put that beside its score.
    """
    in_a_row = int((width - _GAP) / scale // PITCH)
    left = (width / scale - min(len(seat.tiles), in_a_row) * PITCH + 6) / 2
    tiles = "".join(
        _held(held, left + n % in_a_row * PITCH, n // in_a_row * (4 * UNIT + 6), style)
        for n, held in enumerate(seat.tiles)
    )
    rows = max(1, -(-len(seat.tiles) // in_a_row))
    height = top + _HEADING + rows * (4 * UNIT + 6) * scale + 6
    badge = _badge_width(seat)
    parts = [
        element(
            "rect", width=width, height=height, rx=8, fill="#000", fill_opacity=0.18,
            stroke=GOLD if seat.to_move else "none", stroke_width=3,
        ),
        element(
            "rect", x=width - badge - 7, y=top + 7, width=badge, height=26, rx=13,
            fill=TEAM_COLOURS[seat.team], stroke=IVORY,
        ),
        label(str(seat.score), width - badge / 2 - 7, top + 20, "#fff", 18),
        element("path", d=f"M9 {top + 13}v14l11-7z", fill=GOLD) if seat.to_move else "",
        element("g", tiles, transform=f"translate(0 {top + _HEADING}) scale({scale})"),
    ]  # fmt: skip
    if seat.name and top:
        room = width - 2 * _GAP
        size = 15 if text_width(seat.name, 15) <= room else 12
        parts.append(
            label(fitted(seat.name, room, size), _GAP, 16, IVORY, size, "start")
        )
    elif seat.name:
        start = _MARKER if seat.to_move else _GAP
        parts.append(label(seat.name, start, 20, IVORY, 15, "start"))
    return Picture(width, height, "".join(parts), _seat_title(seat, style))


def _badge_width(seat: _Seat) -> float:
    return text_width(str(seat.score), 18) + 16


def _seat_title(seat: _Seat, style: Style) -> str:
    shown = tuple(filter(None, seat.tiles))
    if not style.captions.is_english:
        mark = "> " if seat.to_move else ""
        who = f"{seat.name}: " if seat.name else ""
        held = spelled(shown) or "?" * len(seat.tiles) or "-"
        return f"{mark}{who}{held} ({seat.score})"
    who = f"{seat.name}, score {seat.score}"
    if seat.to_move:
        who += ", to move"
    if len(shown) < len(seat.tiles):
        return f"{who}: {counted(len(seat.tiles), 'hidden tile')}."
    return f"{hand_title(shown, who, style)}."


def _held(held: Tile | None, x: float, y: float, style: Style) -> str:
    if held is None:
        return _back(x, y, 2 * UNIT)
    halves = held.high, held.low
    return tile(x, y, halves, standing=True, highlighted=held in style.tiles)


def _back(x: float, y: float, width: float) -> str:
    """Return a standing tile that is face down."""
    return element(
        "rect",
        x=x,
        y=y,
        width=width,
        height=2 * width,
        rx=3,
        fill="#cdbb92",
        stroke=INK,
    )


def _boneyard(size: int, width: float, style: Style) -> Picture:
    """Return the boneyard's tiles in a row, after their number."""
    captions = style.captions
    room = width - 12 * size - 2 * _GAP
    shown = captions.within(room, 15, lambda words: words.before("boneyard", size))
    start = text_width(shown, 15) + 4
    left = (width - start - 12 * size) / 2
    body = label(shown, left + start - 8, 14, MIST, 15, "end") + "".join(
        _back(left + start + 12 * n, 4, 10) for n in range(size)
    )
    title = captions.before("boneyard", size)
    if captions.is_english:
        title = f"Boneyard: {counted(size, 'tile')}."
    return Picture(width, 36, body if size or captions.word("boneyard") else "", title)
