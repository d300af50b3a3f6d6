"""The kernel's search of a hand in which every tile is known, for the margin or the game."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fiveup.analysis._chances import Chances
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.boards import NO_MOVE
from fiveup.sim._kernel.solver import BEYOND

# The kernel adds the margin to the chance, which is counted in steps above any margin.
_STEP = 1 << 16
_STEPS = 5000
_PROVED = _STEPS * _STEP - _STEP // 2

UNPROVED = -math.inf


class Value(NamedTuple):
    """What perfect play gives the team to move. A greater value is a better one."""

    chance: float
    """Of winning the game: 0 or 1 if that is forced. It is a half if the goal is the margin."""
    margin: float
    """`UNPROVED` if the search has only bounded it."""


class Solver:
    """Searches from one state, for so many nodes in all. Given chances, it plays to win."""

    def __init__(
        self,
        state: kernel.State,
        scores: tuple[int, ...],
        chances: Chances | None,
        nodes: int,
        turncoat: int = -1,
    ) -> None:
        """`turncoat` is a seat that does all it can for the other team, or -1."""
        worth = chances and functools.partial(_worth, chances, scores)
        self._search = kernel.Search(state, worth, turncoat)
        self.nodes_left = nodes

    def best(self, line: Sequence[int] = ()) -> tuple[int, Value | None]:
        """Return the best move after a line, and its value; None if the nodes ran out."""
        return self._searched(line, NO_MOVE, BEYOND, self.nodes_left)

    def values(
        self, codes: Iterable[int], *, quickly: bool = False
    ) -> dict[int, Value]:
        """Return the value of each move for which there are nodes enough.

        `quickly` stops at the first forced win, and does not look for the margins of
        forced results.
        """
        codes = list(codes)
        found = dict[int, Value]()
        # A small share first, so that one hard move cannot hide an easy win.
        for share in 8 * len(codes), 1:
            for code in [code for code in codes if code not in found]:
                _, value = self._searched((), code, _PROVED, self.nodes_left // share)
                if value:
                    found[code] = value
                    if quickly and value.chance == 1:
                        return found
        for code, value in [] if quickly else found.items():
            if value.margin == UNPROVED:
                found[code] = (
                    self._searched((), code, BEYOND, self.nodes_left)[1] or value
                )
        return found

    def forces_a_win(self, code: int, limit: int) -> bool | None:
        """Return whether a move wins the game by force; None if that takes over `limit` nodes."""
        value, _, nodes = self._search.value([], code, _PROVED - 1, _PROVED, limit)
        self.nodes_left -= nodes
        return None if value is None else value >= _PROVED

    def _searched(
        self, line: Sequence[int], first: int, bound: int, limit: int
    ) -> tuple[int, Value | None]:
        value, code, nodes = self._search.value([*line], first, -bound, bound, limit)
        self.nodes_left -= nodes
        if value is None:
            return code, None
        steps = round(value / _STEP)
        margin = value - steps * _STEP if abs(value) < bound else UNPROVED
        return code, Value((_STEPS + steps) / (2 * _STEPS), margin)


def _worth(chances: Chances, scores: tuple[int, ...], outcome: int) -> int:
    return round((2 * chances.after(scores, outcome)[0] - 1) * _STEPS) * _STEP
