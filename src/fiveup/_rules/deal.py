"""The shuffle, the deal and the lot."""

from __future__ import annotations

import operator
from typing import NamedTuple

from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import TileSet, tile_set
from fiveup._rules.tiles import TILES, Tile

# How many tiles a shuffle has left at each pick: 28, 27 ... 1.
_TILES_LEFT = tuple(range(len(TILES), 0, -1))


class DealtTiles(NamedTuple):
    """Each seat's tiles, and the boneyard from its front."""

    hands: tuple[TileSet, ...]
    boneyard: tuple[Tile, ...]


def deal(tiles: tuple[Tile, ...], rules: Rules) -> DealtTiles:
    """Each seat takes its hand from the shuffled tiles. The rest are the boneyard."""
    size = rules.hand_size
    dealt = rules.hand_size * rules.players
    hands = [tile_set(tiles[start : start + size]) for start in range(0, dealt, size)]
    return DealtTiles(tuple(hands), tiles[dealt:])


def undealt(rules: Rules) -> int:
    """Return how many tiles a deal leaves in the boneyard."""
    return len(TILES) - rules.players * rules.hand_size


def shuffle(seed: int, hand_number: int, rules: Rules) -> tuple[tuple[Tile, ...], int]:
    """Return this seed's order of the tiles for a hand, and the seat that its lot picks.

    Saved games rely on this never changing.
    """
    import hashlib  # here, as it loads OpenSSL, which looking up a rule does not need
    import struct

    stream = hashlib.shake_128(f"fiveup:{seed}:{hand_number}".encode())
    keys = struct.unpack(">29Q", stream.digest(29 * 8))
    # Each key but the last picks one of the tiles that are left.
    order = tuple(map(list(TILES).pop, map(operator.mod, keys, _TILES_LEFT)))
    return order, keys[-1] % rules.players
