"""Shuffles and lots from a seed, and who leads."""

from __future__ import annotations

import hashlib
import operator
import secrets
import struct
from collections.abc import Iterable

from fiveup._checks import integer, listed, quoted
from fiveup._errors import RulesError
from fiveup._rules import FirstLead, Rules
from fiveup._tile import FULL_SET, TILES, Tile, as_tiles, mask_of, spelled, tiles_in

Deal = tuple[tuple[int, ...], tuple[Tile, ...]]
"""A mask of tiles for each seat, and the boneyard from its front."""


def as_seed(seed: int | None) -> int:
    """Return the seed that a caller gave, or 128 unpredictable bits for None."""
    if seed is None:
        return secrets.randbits(128)
    number = integer(seed)
    if number is None or number.bit_length() > 1024:
        raise RulesError(
            f"a seed must be a whole number of up to 1,024 bits, not {quoted(seed)}"
        )
    return number


def shuffled_deal(seed: int, hand_number: int, rules: Rules) -> tuple[Deal, int]:
    """Return this seed's deal for a hand, and the seat that its lot chooses.

    Saved games rely on this never changing.
    """
    stream = hashlib.shake_128(f"fiveup:{seed}:{hand_number}".encode())
    *keys, lot = struct.unpack(">29Q", stream.digest(29 * 8))
    # Each key picks one of the tiles that are left.
    order = tuple(map(list(TILES).pop, map(operator.mod, keys, range(28, 0, -1))))
    size, dealt = rules.hand_size, rules.hand_size * rules.players
    hands = [mask_of(order[start : start + size]) for start in range(0, dealt, size)]
    return (tuple(hands), order[dealt:]), lot % rules.players


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """Order tiles for a forced lead: doubles, then weight, then the higher half."""
    return tile.is_double, tile.pips, tile.high


def top_tile(held: int) -> Tile:
    """Return the tile of a mask that a forced lead calls for."""
    return max(tiles_in(held), key=lead_rank)


def first_leader(hands: tuple[int, ...], lot: int, rules: Rules) -> int:
    """Return the seat that leads the first hand, and a hand after a block."""
    if rules.first_lead is FirstLead.LOT:
        return lot
    return max(range(len(hands)), key=lambda seat: lead_rank(top_tile(hands[seat])))


def checked_deal(
    hands: Iterable[Iterable[Tile | str] | str],
    boneyard: Iterable[Tile | str] | str,
    rules: Rules,
) -> Deal:
    """Return a caller's deal, which must hold the 28 tiles once each."""
    held = [as_tiles(hand, "a hand") for hand in listed(hands, "hands", rules.players)]
    stock = as_tiles(boneyard, "the boneyard")
    seen = repeated = 0
    for tile in (*(tile for hand in held for tile in hand), *stock):
        repeated |= seen & tile._bit
        seen |= tile._bit
    faults = [
        f"{fault}: {spelled(tiles_in(mask))}"
        for fault, mask in (("repeated", repeated), ("missing", FULL_SET ^ seen))
        if mask
    ]
    if faults:
        raise RulesError(f"a deal needs the 28 tiles once each; {'; '.join(faults)}")
    for seat, hand in enumerate(held):
        if len(hand) != rules.hand_size:
            raise RulesError(
                f"seat {seat} is dealt {len(hand)}, but hand_size is {rules.hand_size}"
            )
    return tuple(map(mask_of, held)), stock
