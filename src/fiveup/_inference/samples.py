"""Makes a `Game` of a view's history and a guess at where every tile came from."""

from __future__ import annotations

import functools
import itertools

from fiveup._base.errors import FiveUpError, Reason, detailed
from fiveup._base.trail import LazyTrail, Trail, trail
from fiveup._inference.doubts import believed
from fiveup._inference.evidence import (
    can_be_true,
    facts_and_sizes,
    fill_slots,
    proved_lacking,
)
from fiveup._rules.deal import DealtTiles
from fiveup._rules.lead import first_leader, highest
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.tile_sets import ALL_TILES, ONLY, TileSet, plus, tile_set, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state.game import Game, game_after, game_at, hands_of
from fiveup._state.moment import Moment
from fiveup._state.positions import checked_position
from fiveup._state.secrets import Secrets
from fiveup._state.steps.deal import Deal, first_hand
from fiveup._state.steps.settling import Settling
from fiveup._state.view import tiles_by_hand

Dealing = tuple[Trail[tuple[Tile, ...]] | None, tuple[Trail[TileSet] | None, ...]]
"""The boneyards, and what each seat has received, as in `Secrets`."""


def earlier_hands(now: Moment, seat: int, own: Trail[TileSet] | None) -> Dealing:
    """Return a deal for each hand before this one, given what one seat received in them.

    Those hands have shown all their tiles, so any order that fits their moves will do. Only
    a sample's history needs it, and that is seldom read, so the work waits until it is.
    """
    last = now.end_of_last_hand()
    if last is None:
        return None, (None,) * now.rules.players

    # From what is public alone, so that one sample's waiting work never leads to another's.
    @functools.cache
    def orders() -> list[tuple[Moment, list[list[Tile]]]]:
        ends = [last]
        while earlier := ends[-1].end_of_last_hand():
            ends.append(earlier)
        return [(end, _some_order(end)) for end in reversed(ends)]

    def received_by(other: int) -> Trail[TileSet] | None:
        received = None
        for end, order in orders():
            received = _with_hand(received, order[other], end.opening.hand_sizes[other])
        return received

    def boneyards() -> Trail[tuple[Tile, ...]] | None:
        found = None
        truth = [tiles for _, tiles in tiles_by_hand(last, seat, own)]
        for end, guessed in orders():
            order = [*guessed[:seat], truth.pop(), *guessed[seat + 1 :]]
            laid = (play.tile for play in end.opening.plays)
            undrawn = tiles_in(ALL_TILES & ~tile_set(itertools.chain(laid, *order)))
            drawn = _drawn(order, end.drawers(), end.opening.hand_sizes)
            found = trail((*drawn, *undrawn), found)
        return found

    return LazyTrail(boneyards), tuple(
        own if other == seat else LazyTrail(functools.partial(received_by, other))
        for other in range(now.rules.players)
    )


def _some_order(now: Moment) -> list[list[Tile]]:
    """Return, for each seat of a settled hand, an order in which its tiles could come."""
    orders = []
    # An old save can have a position whose draws or passes its tiles contradict.
    for shown in believed(facts_and_sizes(now), can_be_true):
        slots = fill_slots(*shown)
        assert slots is not None
        orders.append([slots[slot] for slot in sorted(slots)])
    return orders


def extended(
    past: Dealing,
    received: list[list[Tile]],
    drawers: list[int],
    undrawn: list[Tile],
    sizes: tuple[int, ...],
) -> tuple[Trail[tuple[Tile, ...]], tuple[Trail[TileSet], ...]]:
    """Add one hand, given each seat's tiles in the order received, and who drew."""
    boneyard = (*_drawn(received, drawers, sizes), *undrawn)
    return trail(boneyard, past[0]), tuple(map(_with_hand, past[1], received, sizes))


def _with_hand(
    past: Trail[TileSet] | None, tiles: list[Tile], size: int
) -> Trail[TileSet]:
    """Add one seat's tiles: so many that it was dealt, and then each that it drew."""
    received = trail(tile_set(tiles[:size]), past)
    for tile in tiles[size:]:
        received = trail(ONLY[tile.index], received)
    return received


def _drawn(
    received: list[list[Tile]], drawers: list[int], sizes: tuple[int, ...]
) -> list[Tile]:
    later = [iter(tiles[size:]) for tiles, size in zip(received, sizes, strict=True)]
    return [next(later[seat]) for seat in drawers]


def game_of_this_hand(
    now: Moment, received: list[list[Tile]], undrawn: list[Tile], seed: int
) -> Game:
    """Return a game whose first hand is this one, played again with these tiles.

    A game has only legal moves, so it is set up afresh after a draw or a pass that is not.
    """
    start, *later = now.this_hand()
    opening = now.opening
    sizes = opening.hand_sizes
    hands = tuple(tile_set(t[:size]) for t, size in zip(received, sizes, strict=True))
    boneyard = (*_drawn(received, now.drawers(), sizes), *undrawn)
    first = first_hand(
        now.rules,
        opening.labels,
        start.scores,
        start.turn,
        named=not _lead_can_be_forced(now, hands),
        position=opening.position,
    )
    game = game_at(first, hands, Secrets.first(seed, DealtTiles(hands, boneyard)))
    for moment in later:
        step = moment.step
        if game.is_over or isinstance(step, Deal | Settling):
            continue  # a game settles its hands by itself
        if isinstance(step, Draw | Pass) and (
            hands_of(game)[game.turn] & proved_lacking(step, moment.previous)
        ):
            game = _set_up_after(moment, game, seed)
        elif isinstance(step, Play | Draw | Pass):
            game = game.apply(step)
        else:
            game = game_after(game, step)
    if now.standing.result and game.scores != now.scores:
        raise no_game("a game would have ended before this hand's last adjustment")
    return game


def _lead_can_be_forced(now: Moment, hands: tuple[TileSet, ...]) -> bool:
    leader = now.opening.leader
    return (
        now.opening.forced_lead
        and first_leader(hands, leader, now.rules) == leader
        and all(lead.tile == highest(hands[leader]) for lead in now.layout.moves[:1])
    )


def _set_up_after(false: Moment, game: Game, seed: int) -> Game:
    """Return a game that starts after a false draw or pass, which is the next move of `game`."""
    if not false.standing.in_play:
        raise no_game("the pass that ended this hand was false")
    hands = [*hands_of(game)]
    boneyard = game.boneyard
    if type(false.move) is Draw:
        hands[game.turn] = plus(hands[game.turn], boneyard[0])
        boneyard = boneyard[1:]
    position = checked_position(
        false.layout,
        false.hand_sizes,
        false.turn,
        false.draws,
        false.passes,
        false.opening.leader,
    )
    first = first_hand(
        false.rules,
        false.opening.labels,
        false.scores,
        false.turn,
        named=True,
        position=position,
    )
    deal = DealtTiles(tuple(hands), boneyard)
    return game_at(first, deal.hands, Secrets.first(seed, deal))


def no_game(why: str) -> FiveUpError:
    """Return the error for a hand that has ended as no game could."""
    error = FiveUpError(f"no shuffle makes a game that ends in this way: {why}")
    return detailed(error, Reason.IMPOSSIBLE_POSITION)
