"""A view for the kernel: its table, and guesses at the tiles that it cannot see."""

from __future__ import annotations

import functools
import random

from fiveup._inference.sampler import Sampler
from fiveup._rules.moves import Play
from fiveup._rules.tile_sets import as_bits, plus
from fiveup._state.moment import Moment
from fiveup.sim._bridge import move_code, table_of
from fiveup.sim._engine import kernel


class Hidden:
    """What one view comes to. It does not change, so that it can be remembered."""

    def __init__(self, sampler: Sampler) -> None:
        self.now, self._sampler = sampler.now, sampler
        self.table = table_of(self.now, self.now.unplayed)
        self._sizes = self.now.hand_sizes
        self.only_guess: kernel.Guess | None = None
        """The guess that serves for every deal, if the moves have ruled nothing out."""
        if sampler.rules_nothing_out:
            self.only_guess = self.guess(random.Random(0))

    def guess(self, rng: random.Random) -> kernel.Guess:
        """Return half of an exact sample. The kernel deals the rest at random."""
        if self.only_guess:
            return self.only_guess
        bound = [*map(as_bits, self._sampler.bound_tiles(rng))]
        return kernel.Guess(self.table, bound, self._sizes)


hidden_of = functools.lru_cache(maxsize=16)(Hidden)


def clues_to(now: Moment) -> tuple[kernel.State, list[kernel.Clue]]:
    """Return a table that knows which suits each seat lacks, and this hand's moves."""
    tiles = now.unplayed
    tables, codes = [table_of(now, tiles)], []
    for moment in reversed(now.this_hand()):
        if isinstance(moment.move, Play):
            tiles = plus(tiles, moment.move.tile)
        if moment.move:
            tables.append(table_of(moment.previous, tiles))
            codes.append(move_code(moment.move))
    return tables[0], kernel.clues_of(tables[::-1], codes[::-1])
