"""A number for every move."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from fiveup._base.checks import whole_number
from fiveup._base.errors import FiveUpError
from fiveup._rules.moves import DRAW, PASS, Move, Play
from fiveup._rules.tiles import TILES

ACTIONS: Final[tuple[Move, ...]] = (
    *map(Play, TILES),
    *(
        Play(tile, on)
        for tile in TILES
        for on in TILES
        if on is not tile and {tile.high, tile.low} & {on.high, on.low}
    ),
    DRAW,
    PASS,
)
NUMBERS: Final = {move: number for number, move in enumerate(ACTIONS)}


def move_for(action: Any) -> Move:
    """Return the move that a caller's action number stands for."""
    return ACTIONS[whole_number(action, "an action", 0, len(ACTIONS) - 1, FiveUpError)]


def mask_of(moves: Iterable[Move]) -> NDArray[np.int8]:
    """Return a 1 for each of these moves, and a 0 for every other action."""
    mask = np.zeros(len(ACTIONS), np.int8)
    for move in moves:
        mask[NUMBERS[move]] = 1
    return mask
