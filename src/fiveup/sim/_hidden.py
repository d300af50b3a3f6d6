"""A view for the kernel: its table, and a dealer of the tiles that it cannot see."""

from __future__ import annotations

import functools
import itertools

from fiveup._inference.sampler import Sampler
from fiveup._rules.moves import Play
from fiveup._rules.tile_sets import as_bits, plus
from fiveup._rules.turn import may_draw
from fiveup.sim._bridge import kernel_seed, move_code, table_of
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.dice import FRACTION
from fiveup.sim._values import root_of


class Hidden:
    """What one view comes to. It does not change, so that it can be remembered."""

    def __init__(self, sampler: Sampler) -> None:
        self.now = sampler.now
        self._sampler = sampler
        self.table = table_of(self.now, self.now.unplayed)
        sizes = self.now.hand_sizes
        limited = as_bits(sampler.limited)
        known = [0] * len(sizes)
        known[sampler.seat] = as_bits(sampler.held)
        choices = sampler.table(FRACTION + 1) if limited else []
        self.dealer = kernel.Dealer(self.table, known, sizes, limited, choices)

    @functools.cached_property
    def root(self) -> kernel.Root:
        """What the nodes that are sampled from this view share."""
        return root_of(self.now.rules, self.now.scores, self.now.ends)

    @functools.cached_property
    def clues(self) -> tuple[kernel.State, list[kernel.Clue]]:
        """A table that knows which suits each seat lacks, and this hand's moves."""
        tiles = self.now.unplayed
        tables = [table_of(self.now, tiles)]
        codes = []
        for moment in reversed(self.now.this_hand()):
            if isinstance(moment.move, Play):
                tiles = plus(tiles, moment.move.tile)
            if moment.move:
                tables.append(table_of(moment.previous, tiles))
                codes.append(move_code(moment.move))
        return tables[0], kernel.clues_of(tables[::-1], codes[::-1])

    @functools.cached_property
    def only_deal(self) -> kernel.State | None:
        """The table with all its tiles, if none is in doubt and no draw is left to luck."""
        if (size := self.now.boneyard_size) > 1 and may_draw(size, 0, self.now.rules):
            return None
        # Two deals nearly always differ, and are much quicker than the exact chances.
        one, two = (
            kernel.dealt(self.table, self.dealer, kernel_seed(n)) for n in (0, 1)
        )
        if kernel.numbers_of(one)[:4] != kernel.numbers_of(two)[:4]:
            return None
        chances = self._sampler.probabilities().values()
        return one if {*itertools.chain(*chances)} <= {0, 1} else None


hidden_of = functools.lru_cache(maxsize=16)(Hidden)
