"""Counts and draws, exactly, the ways to put unseen tiles into slots that bar some."""

from __future__ import annotations

import collections
import functools
import math
import random
from collections.abc import Sequence
from typing import TypeVar

from fiveup._rules.tile_sets import TileSet, holds, tiles_in
from fiveup._rules.tiles import Tile

T = TypeVar("T")

Case = tuple[int, tuple[TileSet, ...]]
"""A weight, and for each slot the tiles that it allows."""

FREE = 0
"""In `Deals.table`, the group of the free tiles."""
NO_TILE = -1
"""In `Deals.table`, the tile of a choice of case."""


class Deals:
    """All the ways to deal a pool of tiles, over several weighted cases.

    Slots that allow the same tiles form a group. A *need* says how many slots of each
    group are still empty, five bits a group. Tiles are taken one at a time, each into
    a group or else free, and `_ways[i][need]` counts the ways to reach a need after `i`
    tiles. The free tiles fill, in any order, the slots that bar nothing and the boneyard.
    """

    def __init__(self, pool: TileSet, cases: Sequence[Case]) -> None:
        allowed = sorted({allows for _, slots in cases for allows in slots})
        self._unit = {allows: 1 << 5 * group for group, allows in enumerate(allowed)}
        self._tiles = tiles_in(pool)
        self._groups = [
            [group for group in self._unit.items() if holds(group[0], tile)]
            if allowed
            else []
            for tile in self._tiles
        ]
        self._cases: dict[int, list[tuple[int, int]]] = {}
        for index, (weight, slots) in enumerate(cases):
            orders = math.factorial(len(self._tiles) - len(slots))
            orders *= math.prod(
                math.factorial(slots.count(allows)) for allows in set(slots)
            )
            need = sum(self._unit[allows] for allows in slots)
            self._cases.setdefault(need, []).append((weight * orders, index))

        ways = {need: sum(w for w, _ in found) for need, found in self._cases.items()}
        self._ways = [ways]
        for groups in self._groups:
            fillable = 31 * sum([unit for _, unit in groups]) if groups else 0
            before = ways
            ways = dict(ways) if groups else ways
            for need, count in before.items() if groups else ():
                waiting = need & fillable
                while waiting:
                    unit = 1 << (waiting.bit_length() - 1) // 5 * 5
                    waiting &= unit - 1
                    ways[need - unit] = ways.get(need - unit, 0) + count
            self._ways.append(ways)
        self.total = ways.get(0, 0)

    def draw(
        self, rng: random.Random
    ) -> tuple[int, dict[TileSet, list[Tile]], list[Tile]]:
        """Return one way: its case, the tiles for each group, and the free tiles.

        The order within each list is not random; the caller shuffles it.
        """
        ticket = rng.randrange(self.total)
        need = 0
        placed: dict[TileSet, list[Tile]] = {}
        free = []
        for i in reversed(range(len(self._tiles))):
            ways = self._ways[i]
            for allows, unit in self._groups[i]:
                share = ways.get(need + unit, 0)
                if ticket < share:
                    placed.setdefault(allows, []).append(self._tiles[i])
                    need += unit
                    break
                ticket -= share
            else:
                free.append(self._tiles[i])
        return pick(self._cases[need], ticket), placed, free

    def table(
        self, owners: Sequence[Sequence[tuple[int, TileSet]]], scale: int
    ) -> list[int]:
        """Return the choices that `draw` makes as a table, which a kernel can follow.

        The first number is where the first row starts. A row lists the options of one
        choice, four numbers each. The first option whose limit is above a random number
        below `scale` is taken. An option is one of these:

        - limit, a tile's index, the group that it joins, and where the next row starts;
        - limit, `NO_TILE`, and where a case's slots start and end. That is the last choice.
          The slots are listed in threes: a seat, a group, and how many of it the seat gets.

        `owners` has, for each case, the seat of each slot and the tiles that it allows.
        """
        numbers = {a: n for n, a in enumerate(self._unit, FREE + 1)}
        table = [0]
        steps = [
            (tile.index, [*[(numbers[a], unit) for a, unit in groups], (FREE, 0)], ways)
            for tile, groups, ways in zip(
                self._tiles, self._groups, self._ways, strict=False
            )
            if groups
        ]

        def slots_of(case: int) -> tuple[int, int]:
            start = len(table)
            for (seat, allows), size in collections.Counter(owners[case]).items():
                table.extend((seat, numbers[allows], size))
            return start, len(table)

        @functools.cache
        def row(i: int, need: int) -> int:
            if i < 0:
                options = [(n, NO_TILE, *slots_of(c)) for n, c in self._cases[need]]
            else:
                index, joins, ways = steps[i]
                options = [
                    (share, index, group, row(i - 1, need + unit))
                    for group, unit in joins
                    if (share := ways.get(need + unit))
                ]
            start = len(table)
            below = 0
            total = sum([o[0] for o in options])
            for share, a, b, c in options:
                below += share
                table.extend((below * scale // total, a, b, c))
            return start

        table[0] = row(len(steps) - 1, 0)
        return table


def pick(weighted: Sequence[tuple[int, T]], ticket: int) -> T:
    """Return the value whose weight covers a ticket that is below their total."""
    for weight, value in weighted:
        if ticket < weight:
            return value
        ticket -= weight
    raise AssertionError("the ticket is past the total weight")
