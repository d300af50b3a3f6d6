"""Tiles and moves as numbers.

A *place* is `8 * suit + other half`, so a tile has two places, or one if it is a double.
A *board* is a set of tiles, with a bit at each of their places: a byte, or *row*, for each
suit. Other numbers that are kept by suit have a byte each too, so that one sum or mask
serves all seven suits.

A play is the place whose suit it matches, plus `ON_DOUBLE` if it is laid against that
suit's double. Open halves of one suit are all alike, so they share a move. A lead is the
place under its higher half.
"""

from fiveup.sim._kernel.c_types import Int, Table, bit_count, lowest_bit, native

ON_DOUBLE: Int = 64
DRAW: Int = 120
PASS: Int = 121
NO_MOVE: Int = 122

ONE: Int = 1
EACH_ROW: Int = 0x01_01_01_01_01_01_01
ROW_TOPS: Int = 0x80 * EACH_ROW
ALL_TILES: Int = 0x7F * EACH_ROW
ONCE_EACH: Int = 0x7F_3F_1F_0F_07_03_01  # each tile's place under its higher half

# By the index of a tile in the core.
PLACE_OF: Table = [8 * high + low for high in range(7) for low in range(high + 1)]
# By place.
TILE_AT: Table = [1 << p | 1 << 8 * (p % 8) + p // 8 for p in range(55)]
PIPS_AT: Table = [p // 8 + p % 8 for p in range(55)]
HEAVINESS: Table = [8 * PIPS_AT[p] + max(p // 8, p % 8) for p in range(55)]
# By 8 * row + n: where the row's nth bit is.
NTH_BIT: Table = [
    place
    for row in range(128)
    for place in ([bit for bit in range(7) if row >> bit & 1] + [0] * 8)[:8]
]
# By a set of suits, one bit each: the tiles that show any of them.
SHOWING: Table = [
    sum(1 << p for p in range(55) if p % 8 < 7 and suits & (1 << p // 8 | 1 << p % 8))
    for suits in range(128)
]


@native
def board_of(indexes: Int) -> Int:
    """Return the board for a set that has a bit at each tile's index in the core."""
    board: Int = 0
    while indexes:
        board |= TILE_AT[PLACE_OF[lowest_bit(indexes)]]
        indexes &= indexes - 1
    return board


@native
def rows_with(by_suit: Int) -> Int:
    """Return every place of the suits whose number is not 0."""
    tops = by_suit + ALL_TILES & ROW_TOPS
    return tops - (tops >> 7)


@native
def suits_with(by_suit: Int) -> Int:
    """Return a bit for each suit whose number is not 0."""
    suits: Int = 0
    for suit in range(7):
        suits |= (by_suit >> 8 * suit & 15 != 0) << suit
    return suits


@native
def size_of(board: Int) -> Int:
    """Return how many tiles there are."""
    return bit_count(board & ONCE_EACH)


@native
def pips_on(board: Int) -> Int:
    """Return the pips on all the tiles."""
    pips: Int = 0
    board &= ONCE_EACH
    while board:
        pips += PIPS_AT[lowest_bit(board)]
        board &= board - 1
    return pips
