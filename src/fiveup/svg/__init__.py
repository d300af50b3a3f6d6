"""Pictures, as SVG text. Each is a `str`, and shows itself in a notebook.

Each paints its own background, so it reads on light and dark pages, and has a text
alternative. Text from the caller is escaped, and a name that has no room ends in "…".
The look may change between releases.

They share these arguments:

- `highlight`: tiles or moves to outline. A play that can be made is also shown where it
  would land, or has a ring at its end if other tiles would move to make room.
- `show_count`: with False, nothing tells the count or what an end adds, as for a puzzle.
- `captions`: with False, fiveup's English is left out, and names and figures stay. A mapping
  such as `{"count": "Cuenta"}` adds words of your own, and the manual lists its keys.
- `font`: the name of a font to use before the usual ones, such as "NanumGothic".
- `choices`: the side that each tile was put on, as in `geometry.arrange`.
- `description`: a text alternative of your own.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fiveup import (
    Draw,
    Game,
    Layout,
    Move,
    Pass,
    Play,
    Table,
    Tile,
    View,
    parse_moves,
    parse_tiles,
)
from fiveup._base.checks import flag, instance, listed
from fiveup.scoresheet import Scoresheet
from fiveup.svg import _board, _canvas, _captions, _scenes, _tiles
from fiveup.svg._canvas import Style as _Style

__all__ = ["board", "hand", "layout", "table"]


def table(
    state: Game | Table | View,
    max_width: int | None = 48,
    *,
    highlight: Iterable[Move | Tile | str | Sequence[int]] | str = (),
    show_count: bool = True,
    captions: bool | Mapping[str, str] = True,
    font: str | None = None,
    description: str | None = None,
    choices: Mapping[Any, int | str] | None = None,
) -> str:
    """Draw the layout, the boneyard, and each seat with its score and its tiles.

    Tiles that `state` does not know are face down. A `Game`'s picture has every hand, so
    show a player its view's. A view's own seat, or else seat 0, is at the bottom, and the
    others follow it clockwise. The seat to move has a gold frame. So that it reads on a
    phone, a layout of over 28 grid steps is laid again in 28, if it can be.
    """
    instance(state, Game | Table | View, "state")
    style = _style(highlight, captions, show_count)._replace(choices=choices)
    return _scenes.scene(state, max_width, style).document(description, font)


def layout(
    layout: Layout,
    max_width: int | None = 48,
    *,
    highlight: Iterable[Move | Tile | str | Sequence[int]] | str = (),
    show_count: bool = True,
    captions: bool | Mapping[str, str] = True,
    font: str | None = None,
    description: str | None = None,
    choices: Mapping[Any, int | str] | None = None,
) -> str:
    """Draw the tiles on the table and the count. The last of `layout.moves` is tinted.

    A gold disc shows what an end adds, and a dashed ring is an end that can be played
    on but does not count. Where no count scores, there are only rings and no caption.
    `max_width` is in grid steps, as in `geometry.arrange`. A layout does not know whether
    its order of play is real, so draw a set-up position with `table`, which tints nothing.
    """
    explained = instance(layout, Layout, "layout").explain()
    style = _style(highlight, captions, show_count)._replace(choices=choices)
    drawn = _tiles.layout_picture(layout, explained, style, max_width)
    body = _canvas.ground(drawn.width, drawn.height) + drawn.body
    return drawn._replace(body=body).document(description, font)


def hand(
    tiles: Iterable[Tile | str | Sequence[int]] | str,
    name: str | None = None,
    *,
    highlight: Iterable[Move | Tile | str | Sequence[int]] | str = (),
    captions: bool | Mapping[str, str] = True,
    font: str | None = None,
    description: str | None = None,
) -> str:
    """Draw tiles in a row, in the order given, under a name if there is one."""
    if name is not None:
        instance(name, str, "name")
    style = _style(highlight, captions, show_count=True)
    return _tiles.hand_picture(parse_tiles(tiles), name, style).document(
        description, font
    )


def board(
    table: Table | Scoresheet,
    names: Iterable[str] | None = None,
    *,
    captions: bool | Mapping[str, str] = True,
    font: str | None = None,
    description: str | None = None,
) -> str:
    """Draw the scores of a table or a score sheet on a cribbage board.

    `names` has one for each team, in place of those of the game. The solid peg is
    the score, and the hollow one the score before. For a target past
    61, a hole is worth several points, and the board says how many.
    """
    instance(table, Table | Scoresheet, "table")
    words = _captions.as_captions(captions)
    if names is None:
        names = [words.team_name(table, team) for team in range(table.rules.teams)]
    given = listed(names, "names (one for each team)", table.rules.teams)
    checked = tuple(instance(name, str, "a name") for name in given)
    drawn = _board.board_picture(table, checked, words)
    return drawn.document(description, font)


def _style(
    highlight: Iterable[Move | Tile | str | Sequence[int]] | str,
    captions: bool | Mapping[str, str],
    show_count: bool,
) -> _Style:
    is_pair = isinstance(highlight, tuple) and [*map(type, highlight)] == [int, int]
    is_one = is_pair or isinstance(highlight, str | Tile | Play | Draw | Pass)
    given: Any = [highlight] if is_one else highlight
    moves: list[Move] = []
    for item in listed(iter(instance(given, Iterable, "highlight")), "highlight"):
        if isinstance(item, str):
            moves += parse_moves(item)
        else:
            moves.append(item if isinstance(item, Play | Draw | Pass) else Play(item))
    plays = [move for move in moves if isinstance(move, Play)]
    return _Style(
        _captions.as_captions(captions),
        frozenset(play.tile for play in plays),
        tuple(play for play in plays if play.on),
        flag(show_count, "show_count"),
    )
