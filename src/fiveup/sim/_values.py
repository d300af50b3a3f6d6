"""The core's tiles, ends and moves, listed by the kernel's numbers for them."""

from __future__ import annotations

import functools
import itertools

from fiveup._rules import moves
from fiveup._rules.count import bare_tips, open_half, open_sides
from fiveup._rules.ends import End
from fiveup._rules.moves import Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.boards import DRAW, ON_DOUBLE, PASS
from fiveup.sim._kernel.options import PLAIN_DOUBLE, SNIFF, SPINNER


def root_of(
    rules: Rules, scores: tuple[int, ...], ends: tuple[End, ...], ended: object = None
) -> kernel.Root:
    """Return the root for nodes that start with these ends, and count gains from these scores."""
    places = [8 * end.suit + end.tile.pips - end.suit for end in ends]
    return kernel.Root(rules, scores, places, ended, _core_values())


@functools.cache
def _core_values() -> tuple[tuple[object, ...], ...]:
    """Return the three lists, with None for numbers that mean nothing."""
    tiles: dict[int, Tile] = {}
    ends: dict[int, End] = {}
    plays: dict[int, Move] = {8 * DRAW + 7: moves.DRAW, 8 * PASS + 7: moves.PASS}
    for suit, other in itertools.product(range(7), repeat=2):
        place = 8 * suit + other
        tiles[place] = tile = Tile(suit, other)
        plays[8 * place + 7] = Play(tile)
        for far in {*range(7)} - {other}:
            code = place + ON_DOUBLE if far == suit else place
            plays[8 * code + far] = Play(tile, Tile(suit, far))
        if not tile.is_double:
            ends[place] = open_half(tile, suit)
            continue
        for kind in PLAIN_DOUBLE, SPINNER, SNIFF:
            stages = [open_sides(tile.high, 2), open_sides(tile.high, 1)]
            if kind != PLAIN_DOUBLE:
                stages += [bare_tips(tile.high, tips, kind == SNIFF) for tips in (2, 1)]
            for stage, end in enumerate(stages, kind):
                ends[64 * stage + place] = end
    return tuple(
        tuple(map(found.get, range(max(found) + 1))) for found in (tiles, ends, plays)
    )
