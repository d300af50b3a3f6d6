"""Translates between the core's values and the kernel's integers."""

from __future__ import annotations

import random

from fiveup._rules.choices import Rounding, Spinners
from fiveup._rules.ends import EndKind
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.tile_sets import as_bits, tile_set
from fiveup._rules.turn import may_draw
from fiveup._state.moment import Moment
from fiveup.sim import _kernel


def position_of(
    table: Moment, legal: tuple[Move, ...], rng: random.Random
) -> _kernel.Position:
    """Return a table in play, whose seat to move has these moves, for the kernel."""
    rules, layout = table.rules, table.layout
    position = _kernel.Position()
    position.players, position.teams = rules.players, rules.teams
    position.reserve = rules.reserve
    position.draw_limit = 28 if rules.draw_limit is None else rules.draw_limit
    position.points_per_five = rules.points_per_five
    position.settlement = getattr(_kernel, rules.settlement.name)
    position.finish = getattr(_kernel, rules.finish.name)
    position.round_up = 2 if rules.rounding is Rounding.NEAREST else 0

    spinner = _kernel.SNIFF if rules.bare_tips_count else _kernel.SPINNER
    first = _kernel.PLAIN_DOUBLE if rules.spinners is Spinners.NONE else spinner
    later = spinner if rules.spinners is Spinners.ALL else _kernel.PLAIN_DOUBLE
    doubles = [tile for tile in layout.tiles if tile.is_double]
    position.next_double, position.later_double = later if doubles else first, later
    for end in layout.ends:
        position.ends += 1 << 4 * end.suit
        position.suits |= 1 << end.suit
        if end.kind is not EndKind.HALF:
            touching = (2 if end.kind is EndKind.SIDE else 4) - end.room
            kind = first if end.tile is doubles[0] else later
            position.doubles += kind + touching << 4 * end.suit

    position.needed = [rules.target - score for score in table.scores]
    position.sizes = list(table.hand_sizes)
    position.turn, position.count = table.turn, layout.count
    position.draws = table.draws
    position.passes = 0 if may_draw(table.boneyard_size, 0, rules) else table.passes
    if not layout.moves:
        position.leads = as_bits(
            tile_set(move.tile for move in legal if isinstance(move, Play))
        )
    position.random = rng.randrange(1, (_kernel.MULTIPLIER << 30) - 1)
    return position


def move_code(move: Move) -> int:
    """Return the kernel's number for a move. Plays that come to the same share one."""
    if not isinstance(move, Play):
        return _kernel.DRAW if isinstance(move, Draw) else _kernel.PASS
    tile, on = move.tile, move.on
    suit = tile.high if on is None or tile.high in (on.high, on.low) else tile.low
    return 16 * tile.index + 2 * suit + (on is not None and on.is_double)


def gains_of(outcome: int, teams: int) -> list[int]:
    """Return what each team gained in an outcome."""
    return [(outcome >> 3 + 13 * team & 8191) - _kernel.BIAS for team in range(teams)]


def went_out(outcome: int) -> int | None:
    """Return the seat that went out in an outcome, if one did."""
    return (outcome & 7) - 1 if outcome & 7 else None
