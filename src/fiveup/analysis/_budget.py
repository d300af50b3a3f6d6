"""How much work one decision may take."""

from __future__ import annotations

import math
import numbers
from typing import NamedTuple

from fiveup._base.checks import whole_number
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup.sim._engine import COMPILED

USUAL_PLAYOUTS = 4000


class Budget(NamedTuple):
    """The work stops at whichever limit comes first."""

    playouts: float = math.inf
    seconds: float = math.inf

    @property
    def size(self) -> float:
        """About how many playouts it allows."""
        return min(self.playouts, self.seconds * (100_000 if COMPILED else 500))

    @property
    def is_small(self) -> bool:
        """Whether careful preparation would take longer than the work itself."""
        return self.size < 500


def as_budget(playouts: int | None, seconds: float | None) -> Budget:
    """Return the budget that a caller gave, or the usual one."""
    if seconds is None:
        playouts = USUAL_PLAYOUTS if playouts is None else playouts
        return Budget(playouts=whole_number(playouts, "playouts", 1, error=FiveUpError))
    if playouts is not None:
        raise FiveUpError("give a budget in playouts or in seconds, not both")
    is_number = isinstance(seconds, numbers.Real) and not isinstance(seconds, bool)
    if not (is_number and 0 < seconds < math.inf):
        raise FiveUpError(f"seconds must be a number above 0, not {quoted(seconds)}")
    return Budget(seconds=float(min(seconds, 10**9)))
