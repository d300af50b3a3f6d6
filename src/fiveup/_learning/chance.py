"""A game whose luck comes from outside, one tile or lot at a time.

A `Game` fixes all its luck by a seed. Here the seed is never used: each deal is given,
and a tile is moved to the front of the boneyard just before it is drawn.
"""

from __future__ import annotations

from fiveup._learning.actions import NUMBERS
from fiveup._rules.deal import DealtTiles, deal
from fiveup._rules.lead import first_leader
from fiveup._rules.moves import DRAW, Draw
from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import tiles_in
from fiveup._rules.tiles import TILES, Tile
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, game_at, hands_of, secrets_of
from fiveup._state.moment import Moment
from fiveup._state.steps.deal import Deal, due_to_lead

FIRST_LOT = len(TILES)
"""An outcome below this is a tile's index. From here on it is the seat that a lot picks."""


def deal_outcomes(last_hand: Moment | None, so_far: bytes, rules: Rules) -> list[int]:
    """Return what can come next in a deal, each as likely; nothing once it is complete.

    A deal is each seat's tiles in turn, and then a lot if the leader depends on one.
    """
    left = rules.players * rules.hand_size - len(so_far)
    if left > 0:
        return [index for index in range(len(TILES)) if index not in so_far]
    if left < 0 or (last_hand and due_to_lead(last_hand) is not None):
        return []
    hands = _deal_of(so_far, rules).hands
    seats = range(rules.players)
    if len({first_leader(hands, lot, rules) for lot in seats}) == 1:
        return []
    return [FIRST_LOT + seat for seat in seats]


def after_deal(last_hand: Game | None, outcomes: bytes, rules: Rules) -> Game:
    """Return the game that a complete deal starts, or carries on."""
    dealt = _deal_of(outcomes, rules)
    hands = [tiles_in(hand) for hand in dealt.hands]
    leader = outcomes[-1] - FIRST_LOT if outcomes[-1] >= FIRST_LOT else None
    if last_hand is None:
        return Game.from_deal(hands, dealt.boneyard, rules, leader, seed=0)
    return last_hand.next_hand(hands=hands, boneyard=dealt.boneyard, leader=leader)


def dealt_to(seat: int, so_far: bytes, rules: Rules) -> list[Tile]:
    """Return the tiles that a seat has had from a deal that is under way, sorted."""
    own = so_far[seat * rules.hand_size : (seat + 1) * rules.hand_size]
    return [TILES[index] for index in sorted(own)]


def after_draw(game: Game, tile: Tile) -> Game:
    """Return the game after the seat to move draws this tile of the boneyard."""
    now = moment_of(game)
    stacked = secrets_of(game).with_next(tile, now.boneyard_size)
    return game_at(now, hands_of(game), stacked).apply(DRAW)


def history_of(game: Game, from_hand: int = 1) -> list[int]:
    """Return the outcomes and actions that lead to a game, from the deal of a hand on.

    Hands are dealt sorted.
    """
    received = [reversed(tiles) for tiles in secrets_of(game).received]
    backwards = []
    for now in moment_of(game).backwards():
        step = now.step
        if type(step) is Deal:
            dealt = [tiles_in(next(tiles)) for tiles in received]
            outcomes = bytes([tile.index for hand in dealt for tile in hand])
            if deal_outcomes(now.before, outcomes, now.rules):
                backwards.append(FIRST_LOT + step.leader)
            backwards += reversed(outcomes)
            if now.opening.hand_number == from_hand:
                break
        elif type(step) is Draw:
            (tile,) = tiles_in(next(received[now.turn]))
            backwards += tile.index, NUMBERS[step]
        elif move := now.move:  # a game settles its hands by itself
            backwards.append(NUMBERS[move])
    return backwards[::-1]


def _deal_of(outcomes: bytes, rules: Rules) -> DealtTiles:
    held = [TILES[index] for index in outcomes if index < FIRST_LOT]
    return deal((*held, *(tile for tile in TILES if tile.index not in outcomes)), rules)
