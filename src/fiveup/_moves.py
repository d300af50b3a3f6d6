"""The three kinds of move. Whether one is legal is decided elsewhere."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from fiveup._checks import quoted
from fiveup._errors import NotationError
from fiveup._notation import Token, read_moves, read_one
from fiveup._tile import TILES, Tile, as_tile


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Play:
    """A tile laid against another, or led. Either may be given as text.

    Examples:
        >>> print(Play(Tile(5, 2), on=Tile(5, 5)))
        5-2@5-5
    """

    tile: Tile
    """The tile that is played."""
    on: Tile | None
    """The tile that it is played against; None for a lead."""

    # There is one object for each play, so equality is identity, which is fast.
    def __new__(cls, tile: Tile | str, on: Tile | str | None = None) -> Play:
        return _PLAYS[as_tile(tile)._index][-1 if on is None else as_tile(on)._index]

    def __hash__(self) -> int:
        return hash((self.tile, self.on or -1))

    def __reduce__(self) -> tuple[object, ...]:
        return Play, (self.tile, self.on)

    def __str__(self) -> str:
        return str(self.tile) if self.on is None else f"{self.tile}@{self.on}"

    def __repr__(self) -> str:
        target = "" if self.on is None else f", on='{self.on}'"
        return f"Play('{self.tile}'{target})"


@attrs.frozen(weakref_slot=False)
class Draw:
    """Taking one tile from the boneyard."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen(weakref_slot=False)
class Pass:
    """Giving up the turn."""

    def __str__(self) -> str:
        return "pass"


Move: TypeAlias = Play | Draw | Pass
"""Any move. `str(move)` is its notation."""

DRAW = Draw()
PASS = Pass()


def _make(tile: Tile, on: Tile | None) -> Play:
    play = object.__new__(Play)
    object.__setattr__(play, "tile", tile)
    object.__setattr__(play, "on", on)
    return play


_PLAYS = tuple(tuple(_make(tile, on) for on in (*TILES, None)) for tile in TILES)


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


def _from_token(token: Token) -> Move:
    if isinstance(token, str):
        return DRAW if token == "draw" else PASS
    tile, on = token
    return Play(Tile(*tile), on and Tile(*on))
