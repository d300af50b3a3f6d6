"""Tiles and moves from what a caller gives: values, text, or lists of them."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple, TypeAlias

from fiveup._base.checks import listed
from fiveup._base.errors import NotationError, Reason, RulesError, unreadable
from fiveup._base.notation import Token, read_moves, read_one, read_tile_list
from fiveup._base.wording import quoted
from fiveup._rules.moves import (
    DRAW,
    LEADS,
    PASS,
    Draw,
    Move,
    MoveLike,
    Pass,
    Play,
    play_of,
)
from fiveup._rules.tiles import TILES, Tile, TileLike, as_tile

Tiles: TypeAlias = Iterable[TileLike] | str
"""A list of tiles, or one text that has them all."""


class Request(NamedTuple):
    """A move as a caller gave it. Where a play goes may be left for the layout to say."""

    move: Move
    bare: bool = False
    """Whether it is a tile that names no other to be played against."""
    pips: int | None = None
    """The pips that it is to be played on, if they were named."""
    side: str | None = None
    """The side of the layout, if one was named."""


def parse_move(text: str) -> Move:
    """Read one move, without asking whether it is legal.

    A bare tile is read as a lead. To have its end found, use a game's `parse_move`.

    Examples:
        >>> parse_move("[2|5] on double five")
        Play('5-2', on='5-5')

    Raises:
        NotationError: The text is not exactly one move.
    """
    return _complete_move(read_one(text, "move"))


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves separated by spaces, commas, semicolons or lines; `#` starts a comment.

    A bare tile is read as a lead, as in `parse_move`.

    Examples:
        >>> parse_moves("6-4, draw  # no six or four")
        (Play('6-4'), Draw())

    Raises:
        NotationError: Part of the text is not a move.
    """
    tokens = list(read_moves(text))  # first, so that unreadable text is refused as that
    return tuple(map(_complete_move, tokens))


def parse_tiles(tiles: Tiles) -> tuple[Tile, ...]:
    """Read tiles from one text or from a list, in the order given.

    Examples:
        >>> parse_tiles("6-4, [1|2]")
        (Tile(6, 4), Tile(2, 1))

    Raises:
        NotationError: One of them is not a tile.
    """
    return as_tiles(tiles, "tiles")


def as_request(move: MoveLike | Request) -> Request:
    """Return a move that was given as itself, as a bare tile or as text."""
    if isinstance(move, Request):
        return move
    if isinstance(move, str):
        if known := _requests_in_notation().get(move):
            return known
        if len(move) > 40:  # remembering it would keep it in memory
            return _read(move)
        return _read_and_remember(move)
    if type(move) is Play or type(move) is Draw or type(move) is Pass:
        return Request(move)
    if isinstance(move, Tile | list | tuple | Mapping):
        return Request(Play(move), bare=True)
    raise NotationError(
        f"a move is a Play, Draw or Pass, or text such as '5-2@5-5', "
        f"not {quoted(move)} ({type(move).__name__})"
    )


def _read(text: str) -> Request:
    return request_of(read_one(text, "move"))


_read_and_remember = functools.lru_cache(maxsize=4096)(_read)


def in_full(given: object) -> Move | None:
    """Return a move that needs no reading, and no layout to say where it goes; or else None."""
    if type(given) is Draw or type(given) is Pass or type(given) is Play:
        return given
    request = _requests_in_notation().get(given) if type(given) is str else given
    return request.move if type(request) is Request and not request.bare else None


@functools.cache
def _requests_in_notation() -> dict[str, Request]:
    """Return each move by its text as fiveup writes it, which then needs no reading."""
    requests = [
        Request(DRAW),
        Request(PASS),
        *(Request(play, bare=True) for play in LEADS),
    ]
    requests += (Request(play_of(tile, on)) for tile in TILES for on in TILES)
    return {str(request.move): request for request in requests}


def as_tiles(tiles: Tiles, name: str) -> tuple[Tile, ...]:
    """Return tiles that were given as a list or as one text, in their order.

    A set has no order, so its tiles are sorted.
    """
    if type(tiles) is list:
        return tuple(map(as_tile, tiles))
    if isinstance(tiles, Tile):
        raise RulesError(f"{name} must be a list, not one Tile")
    if isinstance(tiles, Set):
        return tuple(sorted(map(as_tile, tiles)))
    if isinstance(tiles, str):
        return tuple(Tile(*halves) for halves in read_tile_list(tiles))
    return tuple(map(as_tile, listed(tiles, name)))


def request_of(token: Token) -> Request:
    """Return what a written move asks for."""
    if isinstance(token, str):
        return Request(DRAW if token == "draw" else PASS)
    return Request(Play(token.halves, token.on), not token.on, token.pips, token.side)


def _complete_move(token: Token) -> Move:
    request = request_of(token)
    if request.side or request.pips is not None:
        why = (
            f"with no layout to look at, {request.move} must name the tile that it is "
            "played against, as in 5-2@5-5, and not its pips or its side"
        )
        raise unreadable(why, Reason.TARGET_NEEDED, request.move)
    return request.move
