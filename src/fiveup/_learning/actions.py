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
# Legal moves are these very objects, and an address is quicker to hash than a move.
_BY_IDENTITY = {id(move): number for move, number in NUMBERS.items()}
_INT8 = np.dtype(np.int8)


def move_for(action: Any) -> Move:
    """Return the move that a caller's action number stands for."""
    if type(action) is int and 0 <= action < len(ACTIONS):
        return ACTIONS[action]
    return ACTIONS[whole_number(action, "an action", 0, len(ACTIONS) - 1, FiveUpError)]


def mask_of(moves: Iterable[Move]) -> NDArray[np.int8]:
    """Return a 1 for each of these legal moves, and a 0 for every other action."""
    mask = bytearray(len(ACTIONS))
    for move in moves:
        mask[_BY_IDENTITY[id(move)]] = 1
    return np.frombuffer(mask, _INT8)
