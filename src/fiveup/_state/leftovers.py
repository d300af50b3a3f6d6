"""Checks what seats say that they have left against the tiles not yet seen."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from fiveup._base.checks import listed, whole
from fiveup._base.errors import RulesError
from fiveup._base.wording import counted, seats_named, spelled
from fiveup._rules.checks.reading import as_tiles
from fiveup._rules.tile_sets import TileSet, holds, minus, tiles_in
from fiveup._rules.tiles import Tile, pips_of


def checked_leftovers(
    given: Iterable[int | str | Iterable[Tile | str]],
    sizes: tuple[int, ...],
    unseen: TileSet,
) -> tuple[tuple[int, ...], tuple[tuple[Tile, ...], ...] | None]:
    """Return the pips by seat, and the tiles too if every seat's are known."""
    shown: dict[int, tuple[Tile, ...]] = {}
    totals: dict[int, int] = {}
    for seat, left in enumerate(listed(given, "the pips by seat", len(sizes))):
        if isinstance(left, str | Iterable):
            shown[seat] = tuple(sorted(as_tiles(left, f"seat {seat}'s tiles")))
            unseen = _without(shown[seat], unseen, seat, sizes[seat])
        else:
            totals[seat] = whole(left, f"seat {seat}'s pips")
    _check_totals(totals, sizes, sorted(tile.pips for tile in tiles_in(unseen)))
    hands = tuple(shown.get(seat, ()) for seat in range(len(sizes)))
    pips = tuple(totals.get(seat, pips_of(hand)) for seat, hand in enumerate(hands))
    return pips, None if any(sizes[seat] for seat in totals) else hands


def _without(hand: tuple[Tile, ...], unseen: TileSet, seat: int, size: int) -> TileSet:
    if len(hand) != size:
        raise RulesError(
            f"seat {seat} holds {counted(size, 'tile')}, but the tiles given are "
            f"[{spelled(hand)}]"
        )
    for tile in hand:
        if not holds(unseen, tile):
            raise RulesError(
                f"seat {seat} cannot hold {tile}: it is on the table or given twice"
            )
        unseen = minus(unseen, tile)
    return unseen


def _check_totals(
    totals: dict[int, int], sizes: tuple[int, ...], pool: list[int]
) -> None:
    """Each group of seats must have a total that so many unseen tiles can make."""
    sums: list[set[int]] = [{0}, *(set() for _ in pool)]  # what n tiles can add up to
    for pips in pool if totals else ():
        for n in range(len(pool), 0, -1):
            sums[n].update(total + pips for total in sums[n - 1])
    for width in range(1, len(totals) + 1):
        for group in itertools.combinations(totals, width):
            held = sum(sizes[seat] for seat in group)
            total = sum(totals[seat] for seat in group)
            if total in sums[held]:
                continue
            least, most = sum(pool[:held]), sum(pool[len(pool) - held :])
            if least < total < most:
                truth = "no choice of the unseen tiles makes that"
            elif least == most:
                truth = f"it must be {least}"
            else:
                truth = f"the unseen tiles allow {least} to {most}"
            raise RulesError(
                f"{seats_named(group)} cannot have {counted(total, 'pip')} "
                f"on {counted(held, 'tile')}: {truth}"
            )
