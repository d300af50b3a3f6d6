"""Lays all the tiles again, for when the next one fits nowhere."""

from __future__ import annotations

import collections
import random
from collections.abc import Collection, Sequence

from fiveup import EndKind, Play, Tile
from fiveup.geometry._shapes import (
    Box,
    Laid,
    overlap,
    preferred,
    touch,
    ways_to_join,
    ways_to_squeeze,
)

ALWAYS_WIDE_ENOUGH = 48

# From the best picture to the worst: whether tiles that are not joined may touch, whether
# a join may be off centre, and how many positions are tried.
_STANDARDS = (
    (False, False, 2000),
    (True, False, 5000),
    (False, True, 2000),
    (True, True, 20_000),
)
_RESTARTS = ((True, True, 50_000),) * 40


class _OutOfTries(Exception):
    pass


def lay_again(
    plays: tuple[Play, ...],
    old: dict[Tile, Laid],
    spinners: Collection[Tile],
    max_width: int | None,
    choices: dict[Tile, int],
    sides: dict[Tile, int],
    *,
    gaps_only: bool,
) -> dict[Tile, Laid] | None:
    """Return a position for every tile, near `old` if it can be; None if none is found.

    A tile on the other tip is better than no picture. So failing all the `choices` it keeps
    only those that are `sides`, and failing those, none. It gives up after about four
    million positions, or 90,000 for a width below `ALWAYS_WIDE_ENOUGH`.
    """
    narrow = max_width is not None and max_width < ALWAYS_WIDE_ENOUGH
    standards = _STANDARDS if narrow else _STANDARDS + _RESTARTS
    rounds: list[tuple[dict[Tile, int], Sequence[tuple[bool, bool, int]]]]
    rounds = [(choices, _STANDARDS), (sides, standards), ({}, standards)]
    if gaps_only:
        rounds = [(choices, _STANDARDS[:1])]
    elif choices == sides:  # the second round would repeat the first
        del rounds[0]
    for wanted, tries in rounds:
        search = _Search(plays, old, spinners, max_width, wanted)
        for attempt, standard in enumerate(tries):
            # The last resort is to start afresh in other orders, in case one went wrong early.
            rng = random.Random(attempt) if attempt >= len(_STANDARDS) else None
            if found := search.run(*standard, rng):
                return {play.tile: found[play.tile] for play in plays}
    return None


class _Search:
    """Backtracking that jumps straight back to a tile that is in the way."""

    def __init__(
        self,
        plays: tuple[Play, ...],
        old: dict[Tile, Laid],
        spinners: Collection[Tile],
        max_width: int | None,
        choices: dict[Tile, int],
    ) -> None:
        self._choices = choices
        self._lead = plays[0].tile
        self._order = _rigid_parts_first(plays)
        self._old = old
        self._spinners = spinners
        self._max_width = max_width
        self._on_tips = set()
        touching = collections.Counter(play.tile for play in plays[1:])
        for play in plays[1:]:
            assert play.on
            touching[play.on] += 1
            if play.on.is_double and touching[play.on] > 2:
                self._on_tips.add(play.tile)

    def run(
        self, may_touch: bool, may_squeeze: bool, budget: int, rng: random.Random | None
    ) -> dict[Tile, Laid] | None:
        self._clash = overlap if may_touch else touch
        self._may_squeeze = may_squeeze
        self._rng = rng
        self._laid = {self._lead: self._old[self._lead]}
        self._budget = budget
        try:
            return self._laid if self._extend() is None else None
        except _OutOfTries:
            return None

    def _extend(self) -> set[Tile] | None:
        """Lay the remaining tiles and return None, or return the tiles to blame."""
        if len(self._laid) > len(self._order):
            return None
        play = self._order[len(self._laid) - 1]
        assert play.on
        blamed = {play.on}
        for new in self._positions(play.tile, play.on):
            self._budget -= 1
            if self._budget < 0:
                raise _OutOfTries
            if obstacle := self._obstacle(new.box, play.on):
                blamed.add(obstacle)
                continue
            self._laid[play.tile] = new
            later = self._extend()
            if later is None:
                return None
            del self._laid[play.tile]
            if play.tile not in later:
                return later
            blamed |= later - {play.tile}
        return blamed

    def _positions(self, tile: Tile, on: Tile) -> list[Laid]:
        spins = tile in self._spinners
        rng = self._rng
        ports = [
            port
            for port in self._laid[on].ports
            if port.suit in (tile.high, tile.low)
            and (port.kind is EndKind.TIP) == (tile in self._on_tips)
        ]
        ports = preferred(ports, self._choices.get(tile))
        ways = [ways_to_join, ways_to_squeeze][: 1 + self._may_squeeze]
        positions = [
            new for way in ways for port in ports for new in way(tile, port, spins)
        ]
        if rng:
            return sorted(positions, key=lambda new: new.bend + 6 * rng.random())
        return sorted(positions, key=lambda new: (new != self._old.get(tile), new.bend))

    def _obstacle(self, box: Box, on: Tile) -> Tile | None:
        for tile, laid in self._laid.items():
            if tile is not on and self._clash(box, laid.box):
                return tile
            if (
                self._max_width
                and max(box[2] - laid.box[0], laid.box[2] - box[0]) > self._max_width
            ):
                return tile
        return None


def _rigid_parts_first(plays: tuple[Play, ...]) -> list[Play]:
    """Order the plays after the lead so that tiles that can bend are laid last."""
    doubles = {play.tile: int(play.tile.is_double) for play in plays}
    for play in reversed(plays[1:]):
        assert play.on
        doubles[play.on] += doubles[play.tile]
    order: list[Play] = []
    waiting = [plays[0]]
    while waiting:
        rigid = [p for p in waiting if p.tile.is_double or (p.on and p.on.is_double)]
        play = (rigid or [p for p in waiting if doubles[p.tile]] or waiting)[0]
        waiting.remove(play)
        order.append(play)
        waiting += [child for child in plays if child.on is play.tile]
    return order[1:]
