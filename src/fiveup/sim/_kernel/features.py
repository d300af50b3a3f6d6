"""What the value net is told about a play: only what the seat that makes it knows.

A feature is a fact that holds, as the number of a row of weights. Changing any means
training the nets again, with `tools/train.py`.
"""

from fiveup.sim._kernel.boards import (
    ALL_TILES,
    DRAW,
    EACH_ROW,
    ONCE_EACH,
    ONE,
    PLACE_OF,
    SHOWING,
    TILE_AT,
    rows_with,
    size_of,
    suits_with,
)
from fiveup.sim._kernel.c_types import INTERPRETED, Int, Row, Table, lowest_bit, native
from fiveup.sim._kernel.options import HALVES_LOST
from fiveup.sim._kernel.state import State, has_stock

INDEX_AT: Table = [
    PLACE_OF.index(8 * max(p // 8, p % 8) + min(p // 8, p % 8)) if p % 8 < 7 else 0
    for p in range(55)
]
ROW_SIZE: Table = [row.bit_count() for row in range(128)]

# Where each group of features starts. Feature 0 always holds.
HELD: Int = 1  # by tile
PLAYED: Int = HELD + 28  # by tile
SIZES: Int = PLAYED + 28  # by seat, counted from the mover, and size
STOCK: Int = SIZES + 4 * 9  # by the tiles that may be drawn
NEXT_KIND: Int = STOCK + 16  # by the kind of the next double
LAID: Int = NEXT_KIND + 3  # by tile
HALVES: Int = LAID + 28  # by suit and number of open halves
STAGES: Int = HALVES + 7 * 3  # by suit and stage of its double
CONTROL: Int = STAGES + 7 * 10  # for an open suit: by its tiles held and unseen
COUNT: Int = CONTROL + 4 * 7  # by remainder
HEIGHT: Int = COUNT + 15  # by fives in the count
THREATS: Int = (
    HEIGHT + 8
)  # for a tile that would score: by the next seat's size, points
CHANCES: Int = THREATS + 5 * 8  # the same for the mover's own tiles: by points
REPLIES: Int = (
    CHANCES + 8
)  # by the next seat's size, and unseen tiles that it could play
FOLLOWS: Int = (
    REPLIES + 4 * 14
)  # by the mover's tiles left, and those that it could play
SHUT_OUT: Int = FOLLOWS + 4 * 4  # by later seat that is known to have no play
FEATURES: Int = SHUT_OUT + 2


@native
class Features:
    """Some features. One may be there several times."""

    size: Int
    rows: Row

    def __init__(self) -> None:
        if INTERPRETED:
            self.rows = [0] * 192


@native
def note(features: Features, row: Int) -> None:
    """Add a feature."""
    features.rows[features.size] = row
    features.size += 1


@native
def note_tiles(features: Features, group: Int, board: Int) -> None:
    """Add a feature for each tile."""
    board &= ONCE_EACH
    while board:
        note(features, group + INDEX_AT[lowest_bit(board)])
        board &= board - 1


@native
def describe_turn(state: State, features: Features) -> None:
    """Write down what holds whichever play is chosen."""
    features.size = 0
    seat = state.turn
    note_tiles(features, HELD, state.hands[seat])
    note_tiles(features, PLAYED, ALL_TILES ^ state.unplayed)
    for later in range(state.options.players):
        note(features, SIZES + 9 * later + min(size_of(state.hands[seat]), 8))
        seat = state.options.left_of[seat]
    stock = state.stock - state.options.reserve if has_stock(state) else 0
    note(features, STOCK + min(stock, 15))
    note(features, NEXT_KIND + state.next_double // 3)


@native
def describe_play(state: State, move: Int, features: Features) -> None:
    """Write down how a play leaves things. It has been laid, but is still in the hand."""
    features.size = 0
    hand = state.hands[state.turn] ^ TILE_AT[move & 63]
    unseen = state.unplayed ^ state.hands[state.turn]
    seat = state.options.left_of[state.turn]
    replies = unseen & ~SHOWING[state.voids >> 8 * seat & 127]
    next_size = max(1, size_of(state.hands[seat])) - 1
    threats = THREATS + 8 * min(next_size, 4)
    note(features, LAID + INDEX_AT[move & 63])
    note(features, COUNT + state.count % 15)
    note(features, HEIGHT + min(state.count // 5, 7))

    suits: Int = 0
    rows = rows_with(state.ends) & EACH_ROW
    while rows:
        row = lowest_bit(rows)
        rows &= rows - 1
        suit = row >> 3
        stage = state.doubles >> row & 15
        suits |= ONE << suit
        mine, theirs = hand >> row & 127, replies >> row & 127
        others = min(ROW_SIZE[unseen >> row & 127], 6)
        note(features, CONTROL + 7 * min(ROW_SIZE[mine], 3) + others)
        halves: Int = (state.ends >> row & 7) - (stage != 0)
        if halves:
            note(features, HALVES + 3 * suit + min(halves, 3) - 1)
            note_scorers(state, features, suit, 0, mine, theirs, threats)
        if stage:
            note(features, STAGES + 10 * suit + stage - 1)
            note_scorers(state, features, suit, stage, mine, theirs, threats)

    fits = SHOWING[suits]
    note(features, REPLIES + 14 * min(next_size, 3) + min(size_of(replies & fits), 13))
    note(features, FOLLOWS + 4 * min(size_of(hand), 3) + min(size_of(hand & fits), 3))
    for later in range(state.options.players - 2):
        seat = state.options.left_of[seat]
        if not suits & ~(state.voids >> 8 * seat):
            note(features, SHUT_OUT + later)


@native
def note_scorers(
    state: State,
    features: Features,
    suit: Int,
    stage: Int,
    mine: Int,
    theirs: Int,
    threats: Int,
) -> None:
    """Add a feature for each tile, of two rows, that would score on one end."""
    rest = state.count - suit * HALVES_LOST[stage]
    scorers: Int = state.options.scorers[rest] & ~(ONE << suit)
    scorers |= (state.options.points[rest + 2 * suit] > 0) << suit
    scorers &= mine | theirs
    while scorers:
        half = lowest_bit(scorers)
        scorers &= scorers - 1
        points = state.options.points[rest + (2 * half if half == suit else half)]
        fives = points // 5 if state.options.unit == 5 else points
        group = CHANCES if mine >> half & 1 else threats
        note(features, group + max(1, min(fives, 8)) - 1)


@native
def voids_after(state: State, move: Int) -> Int:
    """Return the suits that each seat is known to lack, once this move is made."""
    if move < DRAW:
        return state.voids
    own = 8 * state.turn
    forgotten = state.voids & ~(127 * ONE << own)
    if move == DRAW and state.options.draw_at_will:
        return forgotten
    # A tile that was drawn and kept may be of any suit that is not open now.
    return (forgotten if state.draws else state.voids) | suits_with(state.ends) << own
