"""Lays all the tiles again, for when the next one has no room of its own."""

from __future__ import annotations

import collections
import functools
import random
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fiveup import EndKind, Tile
from fiveup.geometry._shapes import Laid, Piece, preferred, ways_to_join


class Standard(NamedTuple):
    """What a picture may do, and how long one is looked for."""

    tries: int
    """How many positions are tried, which bounds the time and keeps the result the same."""
    may_squeeze: bool = False
    """Whether a join may be off centre."""
    may_move_tips: bool = False
    """Whether a tile may go on the other tip of a later spinner, which has no side."""
    may_touch: bool = False
    """Whether tiles that are not joined may touch."""
    seed: int | None = None
    """Tries the positions in another order, and first the tiles that have given most trouble."""


class _OutOfTries(Exception):
    pass


def lay_again(
    pieces: tuple[Piece, ...],
    old: Mapping[Tile, Laid],
    max_width: int | None,
    standards: Iterable[Standard],
) -> list[Laid] | None:
    """Return each tile's position, near `old` if it can be, by the first standard that is met."""
    search = _Search(pieces, old, max_width)
    for standard in standards:
        if found := search.run(standard):
            return [found[piece.tile] for piece in pieces]
    return None


class _Search:
    """Backtracking that jumps straight back to a tile that is in the way."""

    def __init__(
        self, pieces: tuple[Piece, ...], old: Mapping[Tile, Laid], max_width: int | None
    ) -> None:
        self._pieces = pieces
        self._refused: dict[Tile, int] = collections.Counter()
        self._old = old
        self._max_width = max_width or float("inf")
        self._ways = functools.cache(ways_to_join)
        self._on_tips = set()
        touching = collections.Counter(piece.tile for piece in pieces[1:])
        for piece in pieces[1:]:
            assert piece.on
            touching[piece.on] += 1
            if piece.on.is_double and touching[piece.on] > 2:
                self._on_tips.add(piece.tile)

    def run(self, standard: Standard) -> dict[Tile, Laid] | None:
        self._standard = standard
        self._rng = None if standard.seed is None else random.Random(standard.seed)
        self._order = _hardest_first(self._pieces, self._refused if self._rng else {})
        lead = self._pieces[0].tile
        self._laid = {lead: self._old[lead]}
        self._tries = standard.tries
        try:
            return self._laid if self._extend() is None else None
        except _OutOfTries:
            return None

    def _extend(self) -> set[Tile] | None:
        """Lay the remaining tiles and return None, or return the tiles to blame."""
        if len(self._laid) > len(self._order):
            return None
        piece = self._order[len(self._laid) - 1]
        assert piece.on
        blamed = {piece.on}
        for new in self._positions(piece, piece.on):
            self._tries -= 1
            if self._tries < 0:
                raise _OutOfTries
            if obstacle := self._obstacle(new, piece.on):
                blamed.add(obstacle)
                self._refused[piece.tile] += 1
                continue
            self._laid[piece.tile] = new
            later = self._extend()
            if later is None:
                return None
            del self._laid[piece.tile]
            if piece.tile not in later:
                return later
            blamed |= later - {piece.tile}
        return blamed

    def _positions(self, piece: Piece, on: Tile) -> list[Laid]:
        tile = piece.tile
        standard = self._standard
        ports = [
            port
            for port in self._laid[on].ports
            if port.suit in (tile.high, tile.low)
            and (port.kind is EndKind.TIP) == (tile in self._on_tips)
        ]
        if piece.has_side or not standard.may_move_tips:
            ports = preferred(ports, piece.choice)
        positions = [
            new
            for port in ports
            for new in self._ways(tile, port, piece.spins, standard.may_squeeze)
        ]
        if rng := self._rng:
            return sorted(positions, key=lambda new: new.bend + 6 * rng.random())
        old = self._old.get(tile)
        return sorted(positions, key=lambda new: (new != old, new.bend))

    def _obstacle(self, new: Laid, on: Tile) -> Tile | None:
        """Return the first tile that is too near a position, or too far for the width."""
        left, top, right, bottom = new.box
        gap = 0 if self._standard.may_touch else 1
        width = self._max_width
        for tile, laid in self._laid.items():
            its_left, its_top, its_right, its_bottom = laid.box
            # As `overlap` and `touch`, but most of a search's time is spent here.
            too_near = (
                left - gap < its_right
                and its_left < right + gap
                and top - gap < its_bottom
                and its_top < bottom + gap
            )
            too_far = right - its_left > width or its_right - left > width
            if too_far or (too_near and tile is not on):
                return tile
        return None


def _hardest_first(
    pieces: tuple[Piece, ...], refused: Mapping[Tile, int]
) -> list[Piece]:
    """Order the pieces after the lead, each after the one that it is played against.

    First come those on the way to a tile whose positions were often refused, and last
    those that can bend.
    """
    trouble = {piece.tile: refused.get(piece.tile, 0) for piece in pieces}
    doubles = {piece.tile: piece.tile.is_double for piece in pieces}
    for piece in reversed(pieces[1:]):
        assert piece.on
        trouble[piece.on] = max(trouble[piece.on], trouble[piece.tile])
        doubles[piece.on] |= doubles[piece.tile]

    def urgency(piece: Piece) -> tuple[int, bool, bool]:
        is_rigid = piece.tile.is_double or bool(piece.on and piece.on.is_double)
        return trouble[piece.tile], is_rigid, doubles[piece.tile]

    order: list[Piece] = []
    waiting = [pieces[0]]
    while waiting:
        piece = max(waiting, key=urgency)
        waiting.remove(piece)
        order.append(piece)
        waiting += [child for child in pieces if child.on is piece.tile]
    return order[1:]
