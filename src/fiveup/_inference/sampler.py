"""Exact sampling of the tiles that a seat cannot see.

A shuffle is a tile in every slot (see `evidence`). Each reading of the other seats'
moves leaves them slots with known bars, and `Deals` counts the ways to fill those.
So one random number chooses among all the legal shuffles, with nothing to retry.
"""

from __future__ import annotations

import collections
import functools
import itertools
import math
import operator
import random
from collections.abc import Iterator

from fiveup._base.checks import integer
from fiveup._base.errors import FiveUpError, Reason, detailed
from fiveup._base.trail import Trail
from fiveup._base.wording import quoted
from fiveup._inference.counting_deals import Deals
from fiveup._inference.counting_plays import Bars, SlotHistory
from fiveup._inference.evidence import above, facts_and_sizes, fill_slots
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.lead import highest
from fiveup._rules.moves import Draw
from fiveup._rules.tile_sets import (
    ALL_TILES,
    NO_TILES,
    TileSet,
    holds,
    minus,
    plus,
    tile_set,
    tiles_in,
)
from fiveup._rules.tiles import Tile
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, game_at
from fiveup._state.moment import Moment
from fiveup._state.secrets import Secrets
from fiveup._state.steps.settling import settled_if_due
from fiveup._state.view import View, hand_of, received_by

Reading = tuple[int, tuple[Bars, ...]]
"""A number of ways, and the bars on the slots of each seat but the viewer."""

Dealing = tuple[Trail[tuple[Tile, ...]] | None, tuple[Trail[TileSet] | None, ...]]
"""The boneyards, and what each seat has received, as in `Secrets`."""


class Sampler:
    """Draws from the shuffles that agree with one view."""

    def __init__(self, view: View) -> None:
        # Not the view itself, which keeps this object: a cycle would outlive both.
        self.now = moment_of(view)
        self.seat = view.seat
        self.held = hand_of(view)
        self._received = received_by(view)
        rules = view.rules
        result = view.hand_result
        self._others = [seat for seat in range(rules.players) if seat != view.seat]
        self._unseen = self.now.unplayed & ~self.held
        self._shown = result.tiles if result else None
        self._pool = self._unseen & ~tile_set(itertools.chain(*self._shown or ()))
        # An old save can have a position whose draws or passes its tiles contradict.
        if not (self._count(trust_position=True) or self._count(trust_position=False)):
            raise detailed(
                FiveUpError("no shuffle makes this view's moves legal"),
                Reason.IMPOSSIBLE_POSITION,
            )

    def _count(self, *, trust_position: bool) -> int:
        """Prepare to draw, and return how many shuffles there are to draw from."""
        shown = facts_and_sizes(self.now, trust_position=trust_position)
        self._histories = [SlotHistory(*shown[seat]) for seat in self._others]
        self._readings = list(self._all_readings())
        cases = [
            (ways, self._binding(bars, self._pool)) for ways, bars in self._readings
        ]
        self.limited = functools.reduce(
            operator.or_, [allows for _, slots in cases for allows in slots], NO_TILES
        )
        """The tiles that `table` places. Any other may lie in any slot that bars nothing."""
        self._deals = Deals(self._pool, cases)
        return self._deals.total

    def _all_readings(self) -> Iterator[Reading]:
        now = self.now
        if now.opening.forced_lead and not now.layout.moves:
            yield from self._before_forced_lead()
            return
        for chosen in itertools.product(*(h.endings.items() for h in self._histories)):
            yield (
                math.prod(ways for _, ways in chosen),
                tuple(bars for bars, _ in chosen),
            )

    def _before_forced_lead(self) -> Iterator[Reading]:
        """The leader is known to hold the top tile dealt, but not yet which that is."""
        leader = self.now.opening.leader
        size = self.now.rules.hand_size
        mine = highest(self.held)
        if leader == self.seat:
            yield 1, tuple((above(mine),) * size for _ in self._others)
            return
        for top in tiles_in(above(mine)):
            rest = (plus(above(top), top),) * size
            leaders = (minus(ALL_TILES, top), *rest[1:])
            yield size, tuple(leaders if s == leader else rest for s in self._others)

    @staticmethod
    def _binding(seats: tuple[Bars, ...], pool: TileSet) -> tuple[TileSet, ...]:
        """Return the tiles allowed in each slot that bars any of the pool."""
        return tuple([pool & ~bars for slots in seats for bars in slots if pool & bars])

    def table(self, scale: int) -> list[int]:
        """Return `Deals.table` for a hand in play: how to fill the slots that bar a tile.

        Dealing the other tiles at random, to the hands and the boneyard, completes a sample.
        """
        owners = [
            [
                (seat, allows)
                for seat, slots in zip(self._others, seats, strict=True)
                for allows in self._binding((slots,), self._pool)
            ]
            for _, seats in self._readings
        ]
        return self._deals.table(owners, scale)

    def game(self, rng: random.Random | int) -> Game:
        """See `View.sample`."""
        rng = as_rng(rng)
        index, placed, free = self._deals.draw(rng)
        for tiles in placed.values():
            rng.shuffle(tiles)
        pool = self._pool
        seats = self._readings[index][1]
        slots = [
            [placed[pool & ~bars].pop() if pool & bars else None for bars in seat]
            for seat in seats
        ]
        rng.shuffle(free)
        own, drawers, past = self._background
        held = [self.held] * self.now.rules.players
        received = [own] * len(held)
        for seat, history, bars, bound in zip(
            self._others, self._histories, seats, slots, strict=True
        ):
            tiles = [tile or free.pop() for tile in bound]
            received[seat] = history.draw(bars, tiles, rng)
            held[seat] = tile_set(self._shown[seat] if self._shown else tiles)
        now = self.now
        boneyards, trails = _extended(
            past, received, drawers, free, now.opening.hand_sizes
        )
        now = settled_if_due(now, held)
        return game_at(
            now, tuple(held), Secrets(rng.getrandbits(128), boneyards, trails)
        )

    @functools.cached_property
    def _background(self) -> tuple[list[Tile], list[int], Dealing]:
        """Return the viewer's tiles and who drew in this hand, and deals for those past.

        A past hand has shown all its tiles, so any order that fits its moves will do.
        """
        now = self.now
        sets = reversed(self._received)
        hands = []
        while True:
            states = now.this_hand()
            drawers = [state.turn for state in states if type(state.move) is Draw]
            mine = [*itertools.islice(sets, drawers.count(self.seat) + 1)][::-1]
            hands.append(
                (now, drawers, [tile for some in mine for tile in tiles_in(some)])
            )
            if states[0].before is None:
                break
            now = states[0].before
        past: Dealing = None, (None,) * now.rules.players
        for now, drawers, own in reversed(hands[1:]):
            received = _some_order(now)
            received[self.seat] = own
            laid = (play.tile for play in now.opening.plays)
            undrawn = tiles_in(ALL_TILES & ~tile_set(itertools.chain(laid, *received)))
            past = _extended(
                past, received, drawers, list(undrawn), now.opening.hand_sizes
            )
        return hands[0][2], hands[0][1], past

    def probabilities(self) -> dict[Tile, tuple[float, ...]]:
        """See `View.probabilities`."""
        sets = {
            bars for _, seats in self._readings for slots in seats for bars in slots
        }
        alike: dict[tuple[bool, ...], list[Tile]] = collections.defaultdict(list)
        for tile in tiles_in(self._pool):
            alike[tuple(holds(bars, tile) for bars in sets)].append(tile)
        seats = range(self.now.rules.players)
        chances: dict[Tile, tuple[float, ...]] = {}
        for tiles in alike.values():
            ways = {
                seat: self._ways_with(tiles[0], at)
                for at, seat in enumerate(self._others)
            }
            total = self._deals.total
            chances |= dict.fromkeys(
                tiles, tuple(ways.get(s, 0) / total for s in seats)
            )
        for holder in self._others if self._shown else ():
            certain = tuple(float(seat == holder) for seat in seats)
            chances |= dict.fromkeys(
                self._shown[holder] if self._shown else (), certain
            )
        return dict(sorted(chances.items()))

    def _ways_with(self, tile: Tile, at: int) -> int:
        """Count the shuffles in which the `at`-th other seat holds this tile."""
        pool = minus(self._pool, tile)
        cases = []
        for ways, seats in self._readings:
            slots = seats[at]
            for bars in set(slots):
                if not holds(bars, tile):
                    i = slots.index(bars)
                    rest = (*seats[:at], slots[:i] + slots[i + 1 :], *seats[at + 1 :])
                    cases.append((ways * slots.count(bars), self._binding(rest, pool)))
        return Deals(pool, cases).total


def as_rng(rng: random.Random | int) -> random.Random:
    """Return the generator that a caller gave, or one for the seed that they gave."""
    if isinstance(rng, random.Random):
        return rng
    if integer(rng) is None:
        raise FiveUpError(f"rng must be a random.Random or a seed, not {quoted(rng)}")
    return random.Random(as_seed(rng))


def _some_order(now: Moment) -> list[list[Tile]]:
    """Return, for each seat of a settled hand, an order in which its tiles could come."""
    orders = []
    for seat, shown in enumerate(facts_and_sizes(now, trust_position=True)):
        slots = fill_slots(*shown)
        if slots is None:  # an old save, whose tiles contradict its position
            slots = fill_slots(*facts_and_sizes(now, trust_position=False)[seat])
        assert slots is not None  # a view is checked as it is built
        orders.append([slots[slot] for slot in sorted(slots)])
    return orders


def _extended(
    past: Dealing,
    received: list[list[Tile]],
    drawers: list[int],
    undrawn: list[Tile],
    sizes: tuple[int, ...],
) -> tuple[Trail[tuple[Tile, ...]], tuple[Trail[TileSet], ...]]:
    """Add one hand, given each seat's tiles in the order received, and who drew."""
    trails = [
        Trail(tile_set(tiles[:size]), old)
        for tiles, size, old in zip(received, sizes, past[1], strict=True)
    ]
    later = [iter(tiles[size:]) for tiles, size in zip(received, sizes, strict=True)]
    drawn = [next(later[seat]) for seat in drawers]
    for seat, tile in zip(drawers, drawn, strict=True):
        trails[seat] = Trail(tile_set([tile]), trails[seat])
    return Trail((*drawn, *undrawn), past[0]), tuple(trails)
