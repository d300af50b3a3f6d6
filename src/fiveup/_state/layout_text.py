"""Reads a whole layout: as plays in order, perhaps naming sides, or as a line."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from fiveup._base.errors import (
    AmbiguousMoveError,
    NotationError,
    Reason,
    reworded,
    unreadable,
)
from fiveup._base.notation import read_line, read_moves
from fiveup._base.sides import Sides
from fiveup._base.wording import quoted, spelled
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.parsing import request_of
from fiveup._rules.tiles import Tile, TileLike, as_tile
from fiveup._state.misplays import checked_play, illegal, not_a_play

if TYPE_CHECKING:
    from fiveup._state.layout import Layout


def read_layout(given: str | Sequence[Play | TileLike], empty: Layout) -> Layout:
    """See `Layout.parse`. Whatever can be read as plays in order is, and else as a line."""
    text = (
        " ".join(map(_as_text, given))
        if isinstance(given, list | tuple)
        else cast(str, given)
    )
    try:
        return _plays_in_order(text, empty)
    except (NotationError, AmbiguousMoveError) as error:
        if (line := read_line(text)) is None:
            if isinstance(error, NotationError) and error.reason is Reason.UNREADABLE:
                advice = "write tiles like 6-4, and 5-2@5-5 for the 5-2 on the 5-5"
                reworded(error, f"cannot read {quoted(error.text)}: {advice}")
            raise
        for left, right in itertools.pairwise(line):
            if left[1] != right[0]:
                if isinstance(error, AmbiguousMoveError):
                    raise
                gap = "[{}|{}][{}|{}]".format(*left, *right)
                why = f"in a line, touching halves match; {gap} do not"
                raise unreadable(why, Reason.BROKEN_LINE, gap) from None
    return _left_to_right([Tile(*halves) for halves in line], empty)


def _as_text(item: Play | TileLike) -> str:
    """Return one item of a list as text. A pair keeps the order of its halves."""
    if isinstance(item, str | Play | Draw | Pass):
        return str(item)
    tile = as_tile(item)
    first, _ = item
    return f"{int(first)}-{tile.pips - int(first)}"


def _left_to_right(tiles: list[Tile], layout: Layout) -> Layout:
    doubles = [tile for tile in tiles if tile.is_double]
    if layout.rules.spinners == "first" and len(doubles) > 1:
        raise AmbiguousMoveError(
            f"only the first double played spins, and a line does not say which of "
            f"{spelled(doubles)} came first; give the plays in order"
        )
    for on, tile in itertools.pairwise([None, *tiles]):
        assert tile
        layout = layout.place(Play(tile, on))
    return layout


def _plays_in_order(text: str, layout: Layout) -> Layout:
    """The lead lies as it was written, and the first spinner's tips point up and down."""
    unsure: set[str] = set()  # sides of which a play took one, and did not say which
    for token in list(read_moves(text)):
        request = request_of(token)
        if isinstance(token, str):
            raise not_a_play(token)
        if not layout.moves:
            sides = Sides(token.halves)
            play = checked_play(layout, request._replace(side=None))
        elif token.side:
            play = _on_side(Tile(*token.halves), token.side, sides, unsure, layout)
            sides.add(token.side, token.halves)
        else:
            play = checked_play(layout, request)
            assert play.on
            if possible := sides.taking(token.halves, (play.on.high, play.on.low)):
                unsure.update(possible if len(possible) > 1 else ())
                sides.add(possible[0], token.halves)
        layout = layout.place(play)
        if (play.tile,) == layout.spinners[:1]:
            sides.add_spinner(play.tile.high)
    return layout


def _on_side(
    tile: Tile, side: str, sides: Sides, unsure: set[str], layout: Layout
) -> Play:
    choices, end = layout.plays(tile), sides.ends().get(side)
    if end is None:
        why = f"no arm goes {side}" + (
            ", as no double spins in this game"
            if layout.rules.spinners == "none"
            else " until the first spinner has both sides covered"
        )
        raise illegal(Play(tile), Reason.END_CLOSED, why, choices)
    if side in unsure:
        raise AmbiguousMoveError(
            f"an earlier play did not name its side, so which arm goes {side} is not "
            f"known; name the tile that {tile} is played against",
            choices,
        )
    if end[1] not in tile:
        why = f"the arm that goes {side} ends in {end[1]}"
        raise illegal(Play(tile, end), Reason.NO_MATCH, why, choices)
    return Play(tile, end)
