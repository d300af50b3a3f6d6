"""Draws and passes that the tiles prove false."""

from __future__ import annotations

import functools
from collections.abc import Iterator

import attrs

from fiveup._base.public_names import published
from fiveup._base.wording import printable
from fiveup._inference.counting_deals import Deals
from fiveup._inference.doubts import conflict
from fiveup._inference.evidence import (
    Fact,
    Shown,
    facts_by_seat,
    fill_slots,
    filled_and_barred,
)
from fiveup._rules.prose.names import seat_name
from fiveup._rules.tile_sets import ALL_TILES, NO_TILES, TileSet, tile_set
from fiveup._rules.tiles import Tile
from fiveup._state.moment import Moment


@published
@attrs.frozen
class Renege:
    """Proof that a seat drew or passed when it could have played."""

    seat: int | None
    """The seat at fault; None if it could be any of several."""
    suspects: tuple[int, ...]
    """The event number of the false draw or pass; if several, at least one is false."""
    tile: Tile | None
    """The tile that proves it. None if the proof is that somebody must hold a tile that fits,
    as too few of the others are left to fill the hands."""
    seq: int
    """The number of the event that completed the proof, such as that tile's play."""
    names: tuple[str, ...] = attrs.field(default=(), eq=False, repr=False, kw_only=True)
    """The players' names, for the sentence; empty if there are none."""

    def __str__(self) -> str:
        who = "Somebody"
        if self.seat is not None:
            who = seat_name(self.seat, self.names, capital=True)
        proof = f"the {self.tile} at event {self.seq} proves it"
        if self.tile is None:
            proof = "the tiles that did not fit are too few to fill the hands"
        events = " or ".join(map(str, self.suspects))
        return printable(f"{who} could have played at event {events}: {proof}.")


def find_reneges(now: Moment) -> tuple[Renege, ...]:
    """Return this hand's reneges, in the order in which they were proved."""
    facts = facts_by_seat(now, trust_lead=False)
    seats = list(zip(facts, now.opening.hand_sizes, strict=True))
    found = [r for seat, shown in enumerate(seats) for r in _by_a_tile(seat, *shown)]
    tiles = ALL_TILES & ~tile_set([play.tile for play in now.opening.plays])
    found += _by_the_unseen_tiles(seats, tiles, tuple(found))
    names = now.opening.labels.names
    in_order = sorted(found, key=lambda renege: renege.seq)
    return tuple(attrs.evolve(renege, names=names) for renege in in_order)


def _by_a_tile(seat: int, facts: list[Fact], hand_size: int) -> Iterator[Renege]:
    """Yield each renege that a seat proves by showing a tile."""
    trusted = {fact.seq for fact in facts if fact.lacked}
    for end, fact in enumerate(facts, 1):
        possible = functools.partial(_can_hold, facts[:end], hand_size)
        while fact.had and (suspects := conflict(trusted, possible)):
            trusted = trusted - suspects
            yield Renege(seat, tuple(sorted(suspects)), fact.had, fact.seq)


def _by_the_unseen_tiles(
    seats: list[Shown], tiles: TileSet, proved: tuple[Renege, ...]
) -> Iterator[Renege]:
    """Yield each other renege: the seats have said that they lack what one of them must hold."""
    made_by = {
        f.seq: seat for seat, (facts, _) in enumerate(seats) for f in facts if f.lacked
    }
    trusted = set(made_by)
    if _can_deal(seats, tiles, trusted):
        return
    for seq in sorted({fact.seq for facts, _ in seats for fact in facts}):
        for renege in proved:
            if renege.seq == seq:
                trusted = trusted - set(renege.suspects)
        so_far = [([f for f in facts if f.seq <= seq], size) for facts, size in seats]
        possible = functools.partial(_can_deal, so_far, tiles)
        while suspects := conflict(trusted, possible):
            trusted = trusted - suspects
            seat, *others = {made_by[suspect] for suspect in suspects}
            yield Renege(None if others else seat, tuple(sorted(suspects)), None, seq)


def _can_hold(facts: list[Fact], hand_size: int, trusted: set[int]) -> bool:
    return fill_slots(_believing(facts, trusted), hand_size) is not None


def _can_deal(seats: list[Shown], tiles: TileSet, trusted: set[int]) -> bool:
    """Return whether those of the tiles that nobody has shown can fill every hand."""
    barred: list[TileSet] = []
    for facts, size in seats:
        slots = filled_and_barred(_believing(facts, trusted), size)
        if slots is None:
            return False
        filled, others = slots
        tiles &= ~tile_set(filled.values())
        barred += others
    allowed = tuple(tiles & ~bars for bars in barred if tiles & bars)
    return Deals(tiles, [(1, allowed)]).total > 0


def _believing(facts: list[Fact], trusted: set[int]) -> list[Fact]:
    return [f if f.seq in trusted else f._replace(lacked=NO_TILES) for f in facts]
