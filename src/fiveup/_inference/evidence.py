"""What a hand's public moves prove about the tiles that each seat holds.

Think of a seat as holding *slots*, one for each tile dealt or drawn. A draw or a pass
bars the open suits from every slot that the seat has at that moment, but not from those
it draws later. A draw at will bars nothing. A play empties one slot that could have held the tile.
"""

from __future__ import annotations

import itertools
from typing import NamedTuple

from fiveup._rules.lead import rank
from fiveup._rules.matching import tiles_that_fit
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.tile_sets import NO_TILES, TileSet, holds, tile_set
from fiveup._rules.tiles import TILES, Tile
from fiveup._state.moment import Moment
from fiveup._state.positions import unplayable_tiles
from fiveup._state.steps.settling import Settling


class Fact(NamedTuple):
    """One thing that a seat showed: tiles that it lacked, or a tile that it had."""

    seq: int
    lacked: TileSet = NO_TILES
    drew: bool = False
    had: Tile | None = None


Shown = tuple[list[Fact], int]
"""One seat's facts, and how many slots it had before the first of them."""


def above(tile: Tile) -> TileSet:
    """Return the tiles that a forced lead would have put before this one."""
    return tile_set(other for other in TILES if rank(other) > rank(tile))


def proved_lacking(move: Draw | Pass, before: Moment) -> TileSet:
    """Return the tiles that a seat cannot have held, if it drew or passed at this moment."""
    at_will = type(move) is Draw and before.opening.rules.draw_at_will
    return NO_TILES if at_will else tiles_that_fit(before.ends)


def facts_by_seat(now: Moment, *, trust_lead: bool = True) -> list[list[Fact]]:
    """Return what each seat has shown in this hand, in order."""
    facts: list[list[Fact]] = [[] for _ in range(now.rules.players)]
    opening = now.opening
    if trust_lead and opening.forced_lead and now.layout.moves:
        for shown in facts:
            shown.append(Fact(opening.seq, above(now.layout.moves[0].tile)))
    steps = itertools.pairwise(now.this_hand())
    for seq, (before, after) in enumerate(steps, opening.seq + 1):
        step = after.step
        move = after.move
        if isinstance(move, Play):
            facts[before.turn].append(Fact(seq, had=move.tile))
        elif move:
            lacked = proved_lacking(move, before)
            facts[before.turn].append(Fact(seq, lacked, isinstance(move, Draw)))
        elif isinstance(step, Settling) and not step.missed_draws:
            for shown, left in zip(facts, step.left, strict=True):
                if isinstance(left, tuple):
                    shown.extend(Fact(seq, had=tile) for tile in left)
    return facts


def facts_and_sizes(now: Moment) -> list[Shown]:
    """Return what each seat has shown, with the draws or passes of a position that was set up."""
    found = list(zip(facts_by_seat(now), now.opening.hand_sizes, strict=True))
    if position := now.opening.position:
        start = now.this_hand()[0]
        for seat, slots in unplayable_tiles(position, start.turn).items():
            first = Fact(start.seq, tiles_that_fit(start.ends), bool(position.draws))
            found[seat] = ([first, *found[seat][0]], slots) if slots else found[seat]
    return found


def fill_slots(facts: list[Fact], hand_size: int) -> dict[int, Tile] | None:
    """Return one way to put the tiles shown in slots, or None if the facts conflict."""
    found = filled_and_barred(facts, hand_size)
    return None if found is None else found[0]


def filled_and_barred(
    facts: list[Fact], hand_size: int
) -> tuple[dict[int, Tile], list[TileSet]] | None:
    """Return what `fill_slots` does, and the tiles that each of the other slots bars.

    Slots are numbered as they arrive. An older slot has every bar that a newer one has,
    so using the oldest that fits never spoils a way that would have worked.
    """
    barred = dict.fromkeys(range(hand_size), NO_TILES)
    filled: dict[int, Tile] = {}
    for fact in facts:
        if fact.had is None:
            barred = {slot: bars | fact.lacked for slot, bars in barred.items()}
            if fact.drew:
                barred[len(barred) + len(filled)] = NO_TILES
            continue
        for slot, bars in barred.items():
            if not holds(bars, fact.had):
                filled[slot] = fact.had
                del barred[slot]
                break
        else:
            return None
    return filled, list(barred.values())


def can_be_true(seats: list[Shown]) -> bool:
    """Return whether each seat's facts, taken by themselves, can all be true."""
    return all(fill_slots(*shown) is not None for shown in seats)


def seat_proved_false(now: Moment) -> int | None:
    """Return a seat that has shown a tile which its moves, or a forced lead, had ruled out."""
    for seat, facts in enumerate(facts_by_seat(now)):
        barred = any(fact.lacked for fact in facts)
        if barred and fill_slots(facts, now.opening.hand_sizes[seat]) is None:
            return seat
    return None
