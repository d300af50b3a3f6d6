"""What a hand's public moves prove about the tiles that each seat holds.

Think of a seat as holding *slots*, one for each tile dealt or drawn. A draw or a pass
bars the open suits from every slot that the seat has at that moment, but not from those
it draws later. A play empties one slot that could have held the tile.
"""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING, NamedTuple

from fiveup._deal import lead_rank
from fiveup._moves import Draw, Pass, Play
from fiveup._settlement import HandResult
from fiveup._tile import SUITS, TILES, Tile, mask_of

if TYPE_CHECKING:
    from fiveup._table import Table


class Fact(NamedTuple):
    """One thing that a seat showed: tiles that it lacked, or a tile that it had."""

    seq: int
    lacked: int = 0
    drew: bool = False
    had: Tile | None = None


def above(tile: Tile) -> int:
    """Return a mask of the tiles that a forced lead would have put before this one."""
    return mask_of(other for other in TILES if lead_rank(other) > lead_rank(tile))


def facts_by_seat(table: Table, *, trust_lead: bool = True) -> list[list[Fact]]:
    """Return what each seat has shown in this hand, in order."""
    facts: list[list[Fact]] = [[] for _ in table.hand_sizes]
    stage, states = table._stage, table._this_hand()
    if trust_lead and stage.forced_lead and table.layout.moves:
        for shown in facts:
            shown.append(Fact(stage.first_seq, above(table.layout.moves[0].tile)))
    for seq, (before, state) in enumerate(
        itertools.pairwise(states), stage.first_seq + 1
    ):
        step = state._step
        if isinstance(step, Play):
            facts[before.turn].append(Fact(seq, had=step.tile))
        elif isinstance(step, Draw | Pass):
            lacked = 0
            for end in before.layout.ends:
                lacked |= SUITS[end.suit]
            facts[before.turn].append(Fact(seq, lacked, isinstance(step, Draw)))
        elif isinstance(step, HandResult) and step.tiles:
            for shown, tiles in zip(facts, step.tiles, strict=True):
                shown.extend(Fact(seq, had=tile) for tile in tiles)
    return facts


def fill_slots(facts: list[Fact], hand_size: int) -> dict[int, Tile] | None:
    """Return one way to put the tiles shown in slots, or None if the facts conflict.

    Slots are numbered as they arrive. An older slot has every bar that a newer one has,
    so using the oldest that fits never spoils a way that would have worked.
    """
    barred = dict.fromkeys(range(hand_size), 0)
    filled: dict[int, Tile] = {}
    for fact in facts:
        if fact.had is None:
            barred = {slot: bars | fact.lacked for slot, bars in barred.items()}
            if fact.drew:
                barred[len(barred) + len(filled)] = 0
            continue
        for slot, bars in barred.items():
            if not bars & fact.had._bit:
                filled[slot] = fact.had
                del barred[slot]
                break
        else:
            return None
    return filled
