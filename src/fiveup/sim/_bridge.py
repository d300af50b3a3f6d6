"""Translates between the core's values and the kernel's integers."""

from __future__ import annotations

import functools
import hashlib
import random

from fiveup._rules.bonus import pip_points, share_unit
from fiveup._rules.count import count
from fiveup._rules.ends import End, EndKind
from fiveup._rules.going_out import has_gone_out
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import points_by_count
from fiveup._rules.tile_sets import ALL_TILES, NO_TILES, TileSet, as_bits
from fiveup._rules.tiles import ALL_PIPS
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, hands_of
from fiveup._state.labels import as_labels
from fiveup._state.moment import Moment
from fiveup._state.steps.deal import first_hand
from fiveup.sim._engine import kernel
from fiveup.sim._kernel import options
from fiveup.sim._kernel.boards import DRAW, ON_DOUBLE, PASS
from fiveup.sim._kernel.paying import GAIN_BIAS, GAIN_BITS, GAIN_MASK
from fiveup.sim._kernel.state import NO_LIMIT, NOBODY


def unit_of(rules: Rules) -> int:
    """Return the points that stand for one of Five Up's."""
    by_pips = rules.scoring == "none" and rules.rounding == "none"
    return 5 if by_pips else rules.points_per_five


def _spinner_kind(rules: Rules) -> int:
    return options.SNIFF if rules.bare_tips_count else options.SPINNER


@functools.lru_cache(maxsize=256)
def options_of(rules: Rules) -> kernel.Options:
    """Return some rules for the kernel."""
    spinner = _spinner_kind(rules)
    plain = options.PLAIN_DOUBLE
    numbers = {
        "players": rules.players,
        "teams": rules.teams,
        "first_double": plain if rules.spinners == "none" else spinner,
        "later_double": spinner if rules.spinners == "all" else plain,
        "reserve": rules.reserve,
        "draw_limit": NO_LIMIT if rules.draw_limit is None else rules.draw_limit,
        "draw_at_will": rules.draw_at_will,
        "opening_score": rules.opening_score,
        "out_bonus": rules.out_bonus,
        "capicu_bonus": rules.capicu_bonus,
        "lightest_seat": rules.block_winner == "seat" and rules.partners,
        "both_go_out": rules.both_go_out and rules.partners,
        "settlement": getattr(options, rules.settlement.name),
        "share_unit": share_unit(rules) if rules.tied_block == "split" else 0,
        "later_lead": getattr(options, rules.later_lead.name),
        "target": rules.target,
        "finish": getattr(options, rules.finish.name),
        "unit": unit_of(rules),
    }
    by_pips = [pip_points(pips, rules) for pips in range(ALL_PIPS + 1)]
    return kernel.Options(numbers, list(points_by_count(rules)), by_pips)


def _stage(end: End, now: Moment) -> int:
    if end.kind is EndKind.HALF:
        return 0
    kind = (
        _spinner_kind(now.rules) if end.tile in now.spinners else options.PLAIN_DOUBLE
    )
    return kind + (2 if end.kind is EndKind.SIDE else 4) - end.room


def table_of(now: Moment, unplayed: TileSet) -> kernel.State:
    """Return what is public, with no tiles dealt."""
    ends = now.ends
    opening = now.opening
    in_play = now.standing.in_play
    went_out = not in_play and has_gone_out(now.turn, now.hand_sizes, now.rules)
    return kernel.table_state(
        options_of(opening.rules),
        ends=[(end.suit, _stage(end, now)) for end in ends],
        count=count(ends),
        has_spinner=bool(now.spinners),
        unplayed=as_bits(unplayed),
        scores=now.scores,
        stock=now.boneyard_size,
        turn=now.turn,
        draws=now.draws,
        passes=now.passes,
        leader=opening.leader,
        forced_lead=opening.forced_lead,
        in_play=in_play,
        went_out=now.turn if went_out else NOBODY,
    )


def state_of(game: Game) -> kernel.State:
    """Return a game with all its tiles."""
    state = table_of(moment_of(game), NO_TILES)
    hands = tuple(map(as_bits, hands_of(game)))
    kernel.give_tiles(state, hands, [tile.index for tile in game.boneyard])
    return state


def before_a_deal(
    rules: Rules, *, named: bool = True
) -> tuple[kernel.State, kernel.Dealer]:
    """Return a bare table with seat 0 to lead, and a dealer of all the tiles."""
    labels = as_labels(None, None, rules)
    table = table_of(first_hand(rules, labels, None, 0, named=named), ALL_TILES)
    sizes = (rules.hand_size,) * rules.players
    return table, kernel.Dealer(table, [0] * rules.players, sizes, 0, [])


def move_code(move: Move) -> int:
    """Return the kernel's number for a move. Plays that come to the same share one."""
    if not isinstance(move, Play):
        return DRAW if isinstance(move, Draw) else PASS
    tile = move.tile
    on = move.on
    suit = tile.high if on is None or tile.high in (on.high, on.low) else tile.low
    return 8 * suit + tile.pips - suit + (ON_DOUBLE if on and on.is_double else 0)


def kernel_seed(source: int | random.Random) -> int:
    """Return a seed for the kernel. Seeds that are close give streams that are not."""
    if isinstance(source, random.Random):
        return source.getrandbits(59)
    digest = hashlib.blake2s(b"%x" % source).digest()
    return int.from_bytes(digest[:8], "big") >> 5


def scores_after(outcome: int, scores: tuple[int, ...]) -> tuple[int, ...]:
    """Return the scores with what each team gained in an outcome."""
    after = []
    gains = outcome >> 3
    for score in scores:
        after.append(score + (gains & GAIN_MASK) - GAIN_BIAS)
        gains >>= GAIN_BITS
    return tuple(after)


def next_leader(outcome: int) -> int | None:
    """Return the seat that leads after an outcome; None if that is as for the first hand."""
    return (outcome & 7) - 1 if outcome & 7 else None
