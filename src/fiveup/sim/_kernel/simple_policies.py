"""The two ways of choosing a move that do not look ahead."""

from fiveup.sim._kernel.boards import (
    DRAW,
    EACH_ROW,
    HEAVINESS,
    NTH_BIT,
    ON_DOUBLE,
    ROW_TOPS,
)
from fiveup.sim._kernel.c_types import Int, lowest_bit, native, running_totals
from fiveup.sim._kernel.dice import FRACTION, Dice, roll
from fiveup.sim._kernel.state import State
from fiveup.sim._kernel.turns import Moves, gain_of, may_draw

PAIRS: Int = 0x55 * EACH_ROW
QUADS: Int = 0x33 * EACH_ROW
NIBBLES: Int = 0x0F * EACH_ROW


@native
def random_move(state: State, dice: Dice) -> Int:
    """Choose evenly among the core's moves: each tile on each end, and a draw at will.

    The seat must be able to play. All suits are worked at once, as a loop over the
    tiles would mostly wait for branches that cannot be predicted.
    """
    hand = state.hands[state.turn]
    ends = state.ends
    held = hand - (hand >> 1 & PAIRS)
    held = (held & QUADS) + (held >> 2 & QUADS)
    held = held + (held >> 4) & NIBBLES
    # By suit: the tiles held times the ends open, and then the running total of that.
    plays = (
        (held & (ends & EACH_ROW) * 7)
        + (held * 2 & (ends & 2 * EACH_ROW) * 7)
        + (held * 4 & (ends & 4 * EACH_ROW) * 7)
    )
    totals = running_totals(plays)
    choices = total = totals >> 48 & 127
    if state.options.draw_at_will:
        choices += may_draw(state)
    # What one choice leaves of the random fraction makes the next.
    ticket = roll(dice) * choices
    if ticket >> 30 == total:
        return DRAW
    row = lowest_bit(totals + (127 - (ticket >> 30)) * EACH_ROW & ROW_TOPS) - 7
    ticket = (ticket & FRACTION) * (held >> row & 7)
    move = row + NTH_BIT[(hand >> row & 127) * 8 + (ticket >> 30)]
    is_first_end: Int = (ticket & FRACTION) * (ends >> row & 7) <= FRACTION
    return move + ON_DOUBLE * (is_first_end & (state.doubles >> row & 15 != 0))


@native
def greed(state: State, move: Int) -> Int:
    """Rank a play by its points, its weight, the suit matched, and a double's end."""
    place = move & 63
    on_double = move >> 6
    return gain_of(state, move) << 14 | HEAVINESS[place] << 7 | place << 1 | on_double


@native
def greedy_play(state: State, plays: Moves) -> Int:
    """Choose among some plays as `GreedyBot` does."""
    best: Int = 0
    for index in range(plays.size):
        best = max(best, greed(state, plays.codes[index]) << 7 | plays.codes[index])
    return best & 127
