"""The three kinds of move. Whether one is legal is decided elsewhere."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from fiveup._base.model_field import ModelField
from fiveup._rules.tiles import TILES, Tile, TileLike, as_tile


class _AsText(ModelField):
    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class Play(_AsText):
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
    def __new__(cls, tile: TileLike, on: TileLike | None = None) -> Play:
        return play_of(as_tile(tile), None if on is None else as_tile(on))

    def __hash__(self) -> int:
        on = 28 if self.on is None else self.on.index
        return 29 * self.tile.index + on

    def __reduce__(self) -> tuple[object, ...]:
        return Play, (self.tile, self.on)

    def __str__(self) -> str:
        return str(self.tile) if self.on is None else f"{self.tile!s}@{self.on!s}"

    def __repr__(self) -> str:
        target = "" if self.on is None else f", on='{self.on}'"
        return f"Play('{self.tile}'{target})"


@attrs.frozen(weakref_slot=False)
class Draw(_AsText):
    """Taking one tile from the boneyard."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen(weakref_slot=False)
class Pass(_AsText):
    """Giving up the turn."""

    def __str__(self) -> str:
        return "pass"


Move: TypeAlias = Play | Draw | Pass
"""Any move. `str(move)` is its notation."""

MoveLike: TypeAlias = Move | TileLike
"""A move or its text; or a bare tile, which goes on the one end that it fits."""

DRAW = Draw()
PASS = Pass()


def _make(tile: Tile, on: Tile | None) -> Play:
    play = object.__new__(Play)
    _set_tile(play, tile)
    _set_on(play, on)
    return play


_set_tile, _set_on = (vars(Play)[name].__set__ for name in ("tile", "on"))
_PLAYS = [[_make(tile, on) for on in (*TILES, None)] for tile in TILES]
LEADS = tuple(plays[-1] for plays in _PLAYS)


def play_of(tile: Tile, on: Tile | None) -> Play:
    """`Play(tile, on)` for tiles that need no reading, in a fraction of the time."""
    return _PLAYS[tile.index][-1 if on is None else on.index]
