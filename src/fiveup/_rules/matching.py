"""Where a tile can be played, and which ends are open afterwards."""

from __future__ import annotations

import functools

from fiveup._rules.count import open_half, open_sides
from fiveup._rules.ends import End
from fiveup._rules.moves import Play, play_of
from fiveup._rules.options import Rules
from fiveup._rules.spinners import left_open
from fiveup._rules.tile_sets import NO_TILES, SUITS, TileSet, tiles_in
from fiveup._rules.tiles import TILES, Tile


class NoEndFits(Exception):
    """A play names no open end that its tile matches."""


def plays(hand: TileSet, ends: tuple[End, ...]) -> tuple[Play, ...]:
    """A tile can be played on any open end that shows one of its numbers."""
    found: tuple[Play, ...] = ()
    for end in ends:
        if matching := hand & SUITS[end.suit]:
            found += _PLAYS_AGAINST[end.tile.index](matching)
    return found


def tiles_that_fit(ends: tuple[End, ...]) -> TileSet:
    """Return every tile that shows the number of an open end, wherever that tile is."""
    fitting = NO_TILES
    for end in ends:
        fitting |= SUITS[end.suit]
    return fitting


def _plays_against(on: Tile, tiles: TileSet) -> tuple[Play, ...]:
    return tuple([play_of(tile, on) for tile in tiles_in(tiles)])


def come_to_the_same(
    choices: list[Play], spinners: tuple[Tile, ...], rules: Rules
) -> bool:
    """It makes no difference which of several open halves of one suit a tile covers.

    Where no count scores, a double that does not spin is as good as a half.
    """
    suits = [
        {*play.tile} & {*play.on}
        for play in choices
        if play.on
        and play.on not in spinners
        and (rules.scoring == "none" or not play.on.is_double)
    ]
    return bool(suits) and suits.count(suits[0]) == len(choices)


@functools.cache
def ends_of_lead(tile: Tile) -> tuple[End, ...]:
    """A lead is open at both its halves, or on both sides if it is a double."""
    if tile.is_double:
        return (open_sides(tile.high, 2),)
    return open_half(tile, tile.high), open_half(tile, tile.low)


def ends_after(
    play: Play, ends: tuple[End, ...], spinners: tuple[Tile, ...], rules: Rules
) -> tuple[End, ...]:
    """A tile covers the end that it matches, and its other half or side becomes an end."""
    tile = play.tile
    on = play.on
    place = 0
    for end in ends:
        if end.tile is on and (end.suit == tile.high or end.suit == tile.low):
            after = [*ends]
            if on.is_double and (left := left_open(end, spinners, rules)):
                after[place] = left
            else:
                del after[place]
            after.append(_OUTER_END[tile.index][end.suit])
            return tuple(after)
        place += 1  # noqa: SIM113  (quicker than enumerate, and every play comes here)
    if ends or on:
        raise NoEndFits
    return ends_of_lead(tile)


def _outer_end(tile: Tile, matched: int) -> End:
    if tile.is_double:
        return open_sides(tile.high, 1)  # the tile that it joins is its first side
    return open_half(tile, tile.pips - matched)


# By the tile's index, which is quicker to look up than the tile is to hash.
_PLAYS_AGAINST = [
    functools.cache(functools.partial(_plays_against, tile)) for tile in TILES
]
_OUTER_END = [{suit: _outer_end(tile, suit) for suit in tile} for tile in TILES]
