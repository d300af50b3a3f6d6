"""Who leads a hand, and with which tile."""

from __future__ import annotations

from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import LEADS, Play
from fiveup._rules.options import Rules
from fiveup._rules.teams import seats_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile


def first_leader(hands: tuple[TileSet, ...], lot: int, rules: Rules) -> int:
    """The first hand is led by lot, or else by the holder of the highest double."""
    if rules.first_lead == "lot":
        return lot
    return max(range(rules.players), key=lambda seat: rank(highest(hands[seat])))


def later_leader(last_leader: int, result: HandResult, rules: Rules) -> int | None:
    """In Five Up the seat that went out leads the next hand.

    None means that the lead is decided as for the first hand, as it is after a block.
    """
    if rules.later_lead == "rotate":
        return (last_leader + 1) % rules.players
    if rules.later_lead == "as_first":
        return None
    if (
        rules.later_lead == "winner"
        and result.went_out is None
        and result.winner is not None
    ):
        return min(seats_of(result.winner, rules), key=lambda seat: result.pips[seat])
    return result.went_out


def is_forced(rules: Rules, *, named: bool) -> bool:
    """A seat that leads because of its highest double must lead that tile.

    One that was `named`, by the last hand or by the players, may lead any.
    """
    return rules.first_lead == "highest_double" and not named


def is_led_as_the_first(scores: tuple[int, ...], rules: Rules) -> bool:
    """A hand is known to be led as the first if nobody has scored, or if every hand is."""
    return not any(scores) or rules.later_lead == "as_first"


def leads(hand: TileSet, *, forced: bool) -> tuple[Play, ...]:
    """The leader plays any tile, unless the lead is forced."""
    tiles = (highest(hand),) if forced else tiles_in(hand)
    return tuple([LEADS[tile.index] for tile in tiles])


def highest(hand: TileSet) -> Tile:
    """Return the tile of a hand that a forced lead calls for."""
    return max(tiles_in(hand), key=rank)


def rank(tile: Tile) -> tuple[bool, int, int]:
    """Doubles rank highest; then the heavier tile; then the one with the higher half."""
    return tile.is_double, tile.pips, tile.high
