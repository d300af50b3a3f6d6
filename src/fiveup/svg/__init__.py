"""Pictures, as SVG text. Each is a `str`, and shows itself in a notebook.

Each paints its own background, so it reads on light and dark pages, and has a text
alternative. Text from the caller is escaped. The look may change between releases.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fiveup import FiveUpError, Layout, Table, Tile, parse_tiles
from fiveup._base.checks import instance, listed
from fiveup.scoresheet import Scoresheet
from fiveup.svg import _board, _scenes, _tiles

__all__ = ["board", "hand", "layout"]


def layout(layout: Layout, max_width: int | None = _scenes.USUAL_WIDTH) -> str:
    """Draw the tiles on the table and the count. The last play is tinted.

    A gold disc shows what an end adds, and a dashed ring is an end that can be played
    on but does not count. Where no count scores, there are only rings and no caption.
    `max_width` is in grid steps, as in `geometry.arrange`.
    """
    explained = instance(layout, Layout, "layout").explain()
    return _tiles.layout_picture(layout, max_width, explained).document()


def hand(
    tiles: Iterable[Tile | str | Sequence[int]] | str, name: str | None = None
) -> str:
    """Draw tiles in a row, in the order given, under a name if there is one."""
    if name is not None:
        instance(name, str, "name")
    return _tiles.hand_picture(parse_tiles(tiles), name).document()


def board(table: Table | Scoresheet, names: Iterable[str] | None = None) -> str:
    """Draw the scores of a table or a score sheet on a cribbage board.

    `names` has one for each team, in place of those of the game. The solid peg is
    the score, and the hollow one the score before. For a target past
    61, a hole is worth several points, and the board says how many.
    """
    if not isinstance(table, Table | Scoresheet):
        raise FiveUpError(
            f"table must be a Table or a Scoresheet, not {type(table).__name__}"
        )
    if names is None:
        names = map(table.team_name, range(table.rules.teams))
    given = listed(names, "names (one for each team)", table.rules.teams)
    checked = tuple(instance(name, str, "a name") for name in given)
    return _board.board_picture(table, checked).document()
