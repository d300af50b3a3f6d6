"""Tiles and moves from what a caller gives: values, text, or lists of them."""

from __future__ import annotations

from collections.abc import Iterable, Set

from fiveup._base.checks import listed
from fiveup._base.errors import NotationError
from fiveup._base.notation import Token, read_moves, read_one, read_tile_list
from fiveup._base.wording import quoted
from fiveup._rules.moves import DRAW, PASS, Draw, Move, Pass, Play
from fiveup._rules.tiles import Tile, as_tile


def parse_move(text: str) -> Move:
    """Read one move, without asking whether it is legal.

    A bare tile is read as a lead. To have its end found, give `apply` the text.

    Examples:
        >>> parse_move("[2|5] on double five")
        Play('5-2', on='5-5')

    Raises:
        NotationError: The text is not exactly one move.
    """
    return _from_token(read_one(text, "move"))


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves parted by spaces, commas, semicolons or lines; `#` starts a comment.

    A bare tile is read as a lead, as in `parse_move`.

    Examples:
        >>> parse_moves("6-4, draw  # no six or four")
        (Play('6-4'), Draw())

    Raises:
        NotationError: Part of the text is not a move.
    """
    return tuple(map(_from_token, read_moves(text)))


def parse_tiles(tiles: Iterable[Tile | str] | str) -> tuple[Tile, ...]:
    """Read tiles from one text or from a list, in the order given.

    Examples:
        >>> parse_tiles("6-4, [1|2]")
        (Tile(6, 4), Tile(2, 1))

    Raises:
        NotationError: One of them is not a tile.
    """
    return as_tiles(tiles, "tiles")


def as_move(move: Move | Tile | str) -> Move:
    """Return a move that was given as itself, as a bare tile or as text."""
    if type(move) is Play or type(move) is Draw or type(move) is Pass:
        return move
    if isinstance(move, Tile):
        return Play(move)
    if isinstance(move, str):
        return parse_move(move)
    raise NotationError(
        f"a move is a Play, Draw or Pass, or text such as '5-2@5-5', "
        f"not {quoted(move)} ({type(move).__name__})"
    )


def as_tiles(tiles: Iterable[Tile | str] | str, name: str) -> tuple[Tile, ...]:
    """Return tiles that were given as a list or as one text, in their order.

    A set has no order, so its tiles are sorted.
    """
    if isinstance(tiles, Set):
        return tuple(sorted(map(as_tile, tiles)))
    if isinstance(tiles, str):
        return tuple(Tile(*halves) for halves in read_tile_list(tiles))
    return tuple(map(as_tile, listed(tiles, name)))


def _from_token(token: Token) -> Move:
    if isinstance(token, str):
        return DRAW if token == "draw" else PASS
    tile, on = token
    return Play(Tile(*tile), on and Tile(*on))
