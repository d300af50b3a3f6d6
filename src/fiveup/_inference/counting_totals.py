"""Counts and draws, exactly, the hands that have the pip totals which settled a hand."""

from __future__ import annotations

import collections
import functools
import itertools
import random
from collections.abc import Iterator, Sequence

from fiveup._inference.counting_deals import pick
from fiveup._inference.counting_plays import Bars, Reading
from fiveup._rules.tile_sets import TileSet, holds, tile_set, tiles_in
from fiveup._rules.tiles import Tile

Wanted = tuple[tuple[Bars, int | None], ...]
"""For each seat, its empty slots, and the pips that they need; None if any will do."""


class Totals:
    """All the ways to fill some seats' slots from a pool, so that each has its total.

    Tiles are taken one at a time, the heaviest first, each into a slot or else into the
    boneyard. A seat is named by its place in `totals`.
    """

    def __init__(
        self, pool: TileSet, readings: Sequence[Reading], totals: Sequence[int | None]
    ) -> None:
        self._tiles = sorted(tiles_in(pool), key=lambda tile: -tile.pips)
        self._pips = [0, *itertools.accumulate(tile.pips for tile in self._tiles)]
        self._after = [tile_set(self._tiles[i + 1 :]) for i in range(len(self._tiles))]
        self._seats = len(totals)
        self._ways = functools.cache(self._ways_from)
        self._starts = [
            (ways, tuple(zip(seats, totals, strict=True))) for ways, seats in readings
        ]
        self.total = sum(ways * self._ways(0, wanted) for ways, wanted in self._starts)

    def _ways_from(self, i: int, wanted: Wanted) -> int:
        """Count the ways to give the seats what they want, from the `i`-th tile on."""
        end = len(self._tiles)
        if sum(len(slots) for slots, _ in wanted) > end - i:
            return 0
        for slots, pips in wanted:
            least = self._pips[end] - self._pips[end - len(slots)]
            most = self._pips[i + len(slots)] - self._pips[i]
            if pips is not None and not least <= pips <= most:
                return 0
        if i == end:
            return 1
        return sum(
            n * self._ways(i + 1, rest) for n, _, rest in self._places(i, wanted)
        )

    def _places(
        self, i: int, wanted: Wanted
    ) -> Iterator[tuple[int, int | None, Wanted]]:
        """Yield each place for a tile: how many are like it, whose it is, and what is left."""
        tile = self._tiles[i]
        # Slots that differ only in tiles already taken are alike from here on.
        rest = tuple(
            (tuple([bars & self._after[i] for bars in slots]), pips)
            for slots, pips in wanted
        )
        yield 1, None, rest
        for seat, (slots, pips) in enumerate(wanted):
            for bars in dict.fromkeys(slots):
                if not holds(bars, tile):
                    at = slots.index(bars)
                    empty = rest[seat][0][:at] + rest[seat][0][at + 1 :]
                    own = empty, None if pips is None else pips - tile.pips
                    yield (
                        slots.count(bars),
                        seat,
                        (*rest[:seat], own, *rest[seat + 1 :]),
                    )

    def draw(self, rng: random.Random) -> tuple[list[list[Tile]], list[Tile]]:
        """Return one way: each seat's tiles, and those of the boneyard, in no random order."""
        hands: list[list[Tile]] = [[] for _ in range(self._seats)]
        boneyard: list[Tile] = []
        starts = [(ways * self._ways(0, w), w) for ways, w in self._starts]
        wanted = pick(starts, rng.randrange(self.total))
        for i, tile in enumerate(self._tiles):
            places = [
                (n * self._ways(i + 1, rest), (seat, rest))
                for n, seat, rest in self._places(i, wanted)
            ]
            seat, wanted = pick(places, rng.randrange(self._ways(i, wanted)))
            (boneyard if seat is None else hands[seat]).append(tile)
        return hands, boneyard

    def ways_by_tile(self) -> dict[Tile, list[int]]:
        """Return, for each tile, in how many of the ways each seat has it."""
        found = {tile: [0] * self._seats for tile in self._tiles}
        reached: dict[Wanted, int] = collections.Counter()
        for ways, wanted in self._starts:
            reached[wanted] += ways
        for i, tile in enumerate(self._tiles):
            before, reached = reached, collections.Counter()
            for wanted, ways in before.items():
                for n, seat, rest in self._places(i, wanted):
                    if onward := self._ways(i + 1, rest):
                        reached[rest] += ways * n
                        if seat is not None:
                            found[tile][seat] += ways * n * onward
        return found
