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
from collections.abc import Iterable, Iterator

from fiveup._base.checks import integer
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup._inference import samples
from fiveup._inference.counting_deals import Deals
from fiveup._inference.counting_plays import Bars, Reading, SlotHistory
from fiveup._inference.counting_totals import Totals
from fiveup._inference.doubts import believed
from fiveup._inference.evidence import Fact, Shown, above, can_be_true, facts_and_sizes
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.lead import highest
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
from fiveup._state.secrets import Secrets
from fiveup._state.steps.settling import Settling, settled_if_due, settling_of
from fiveup._state.view import (
    View,
    hand_of,
    knows_all_deals,
    received_before,
    received_by,
    tiles_by_hand,
)

Guess = tuple[dict[int, list[Tile]], list[Tile]]
"""For each seat but the viewer, its tiles in the order received; and the tiles undrawn."""


class Sampler:
    """Draws from the shuffles that agree with one view, or with all of it that can be true."""

    def __init__(self, view: View) -> None:
        # Not the view itself, which keeps this object: a cycle would outlive both.
        self.now = now = moment_of(view)
        self.seat = view.seat
        self.held = hand_of(view)
        self._received = received_by(view)
        hands = tiles_by_hand(now, self.seat, self._received)
        self._own = next((tiles for _, tiles in hands), None)
        self._others = [seat for seat in range(now.rules.players) if seat != view.seat]
        settling = settling_of(now) or Settling((None,) * now.rules.players)
        if settling.missed_draws:
            raise samples.no_game("some of this hand's draws were not recorded")
        left = {seat: settling.left[seat] for seat in self._others}
        self._left = {seat: t for seat, t in left.items() if isinstance(t, tuple)}
        self._totals = [p if isinstance(p, int) else None for p in left.values()]
        self._pool = now.unplayed & ~self.held
        self._pool &= ~tile_set(itertools.chain(*self._left.values()))
        self._awaits_forced_lead = now.opening.forced_lead and not now.layout.moves
        shown = facts_and_sizes(now)
        shown[self.seat] = self._with_own_tiles(*shown[self.seat])
        all_true = can_be_true([shown[self.seat]]) and self._count(shown)
        if not all_true:
            self._awaits_forced_lead = False
            shown = believed(believed(shown, can_be_true), self._count)
            if not self._count(shown):
                raise samples.no_game("the tiles cannot make these pip totals")
        self._shown = shown
        # A table may end a hand as no game does, and its view knows no earlier hand.
        self._has_a_games_history = (
            all_true
            and (now.standing.in_play or view.hand_number > 1)
            and knows_all_deals(view)
        )

    def _with_own_tiles(self, facts: list[Fact], size: int) -> Shown:
        """Add the tiles that the viewer has seen in its own hand."""
        seq = self.now.opening.seq
        if self._own is None:
            shown = tile_set(fact.had for fact in facts if fact.had)
            return [*facts, *_holding(tiles_in(self.held & ~shown))], size
        # Its own moves were checked when the view was made, so only the deal is in doubt.
        dealt = self._own[: self.now.opening.hand_sizes[self.seat]]
        return [*(fact for fact in facts if fact.seq == seq), *_holding(dealt)], size

    def _count(self, shown: list[Shown]) -> bool:
        """Prepare to draw, and return whether there is any shuffle to draw."""
        self._histories = [SlotHistory(*shown[seat]) for seat in self._others]
        self._readings = list(self._all_readings())
        self._by_totals = None
        if any(pips is not None for pips in self._totals):
            self._by_totals = Totals(self._pool, self._readings, self._totals)
            return self._by_totals.total > 0
        cases = [
            (ways, self._binding(bars, self._pool)) for ways, bars in self._readings
        ]
        self.limited = functools.reduce(
            operator.or_, [allows for _, slots in cases for allows in slots], NO_TILES
        )
        """The tiles that `table` places. Any other may lie in any slot that bars nothing."""
        self._deals = Deals(self._pool, cases)
        return self._deals.total > 0

    def _all_readings(self) -> Iterator[Reading]:
        if self._awaits_forced_lead:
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
        now = self.now
        orders, undrawn = self._guess(rng)
        orders[self.seat] = self._own or self._any_order(self.seat, [], rng)
        received = [orders[seat] for seat in range(now.rules.players)]
        seed = rng.getrandbits(128)
        if not self._has_a_games_history:
            return samples.game_of_this_hand(now, received, undrawn, seed)
        past, drawers = self._background
        unplayed = now.unplayed
        boneyards, trails = samples.extended(
            past, received, drawers, undrawn, now.opening.hand_sizes
        )
        held = tuple([tile_set(tiles) & unplayed for tiles in received])
        now = settled_if_due(now, held)
        return game_at(now, held, Secrets(seed, boneyards, trails))

    def _guess(self, rng: random.Random) -> Guess:
        if self._by_totals:
            hands, free = self._by_totals.draw(rng)
            rng.shuffle(free)
            by_seat = zip(self._others, hands, strict=True)
            return {s: self._any_order(s, tiles, rng) for s, tiles in by_seat}, free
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
        orders = {}
        for seat, history, bars, bound in zip(
            self._others, self._histories, seats, slots, strict=True
        ):
            tiles = [tile or free.pop() for tile in bound]
            orders[seat] = history.draw(bars, tiles, rng)
        return orders, free

    def _any_order(
        self, seat: int, tiles: list[Tile], rng: random.Random
    ) -> list[Tile]:
        """Return an order in which a seat received the tiles that it has shown, and these."""
        facts, size = self._shown[seat]
        return SlotHistory([*facts, *_holding(tiles)], size).draw((), [], rng)

    @functools.cached_property
    def _background(self) -> tuple[samples.Dealing, list[int]]:
        """What every sample shares: the earlier hands, and who drew in this one."""
        now = self.now
        own = received_before(now, self.seat, self._received)
        return samples.earlier_hands(now, self.seat, own), now.drawers()

    def probabilities(self) -> dict[Tile, tuple[float, ...]]:
        """See `View.probabilities`."""
        if self._by_totals:
            ways, total = self._by_totals.ways_by_tile(), self._by_totals.total
        else:
            ways, total = self._ways_by_tile(), self._deals.total
        for holder, tiles in self._left.items():
            certain = [total if seat == holder else 0 for seat in self._others]
            ways |= dict.fromkeys(tiles, certain)
        return {
            tile: tuple(n / total for n in (*each[: self.seat], 0, *each[self.seat :]))
            for tile, each in sorted(ways.items())
        }

    def _ways_by_tile(self) -> dict[Tile, list[int]]:
        """Return, for each tile of the pool, in how many shuffles each other seat has it."""
        sets = {
            bars for _, seats in self._readings for slots in seats for bars in slots
        }
        alike: dict[tuple[bool, ...], list[Tile]] = collections.defaultdict(list)
        for tile in tiles_in(self._pool):
            alike[tuple(holds(bars, tile) for bars in sets)].append(tile)
        found: dict[Tile, list[int]] = {}
        for tiles in alike.values():
            ways = [self._ways_with(tiles[0], at) for at in range(len(self._others))]
            found |= dict.fromkeys(tiles, ways)
        return found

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


def _holding(tiles: Iterable[Tile]) -> list[Fact]:
    """Return facts which say that a seat has these tiles. No event shows them."""
    return [Fact(0, had=tile) for tile in tiles]
