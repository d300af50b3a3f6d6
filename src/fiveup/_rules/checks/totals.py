"""Whether some tiles can be dealt so that each seat has the pip total that it gave."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fiveup._base.errors import Reason, RulesError, rules_error
from fiveup._base.wording import counted, in_words, printable
from fiveup._rules.prose.names import Names, seats_name
from fiveup._rules.tile_sets import TileSet, tiles_in

Pool = tuple[int, ...]
"""The pips of each tile that the seats may hold, the heaviest first."""


class Holding(NamedTuple):
    """A seat's claim to hold so many pips, on `fewest` to `most` tiles."""

    seat: int
    pips: int
    fewest: int
    most: int


def pool_of(tiles: TileSet) -> Pool:
    """Return the pool that these tiles make."""
    return tuple(sorted([tile.pips for tile in tiles_in(tiles)], reverse=True))


def can_be_dealt(holdings: Sequence[Holding], pool: Pool, spare: int = 0) -> bool:
    """Return whether the pool can make every total at once.

    The seats that have tiles may hold up to `spare` more than their `most`, between them.
    """

    @functools.cache
    def fits(waiting: tuple[Holding, ...], pool: Pool, spare: int) -> bool:
        if not waiting:
            return True
        for group in _groups(waiting):
            together = _as_one_hand(group, spare)
            least, most = _pips_between(together, pool)
            if not least <= together.pips <= most:
                return False
        first = _as_one_hand(waiting[:1], spare)
        for rest in _left_by(first.pips, first.fewest, first.most, pool):
            drawn = max(0, len(pool) - len(rest) - waiting[0].most)
            if fits(waiting[1:], rest, spare - drawn):
                return True
        return False

    def leeway(held: Holding) -> int:
        least, most = _pips_between(_as_one_hand([held], spare), pool)
        return min(held.pips - least, most - held.pips)

    # A total near its least or its most is made in few ways, so it soonest shows a conflict.
    return fits(tuple(sorted(holdings, key=leeway)), pool, spare)


def _left_by(pips: int, fewest: int, most: int, pool: Pool) -> Iterator[Pool]:
    """Yield what is left of the pool by each hand that has these pips on so many tiles."""
    if pips == 0 and fewest <= 0:
        yield pool
        return
    for at, heaviest in enumerate(pool):
        if most == 0 or sum(pool[at : at + most]) < pips:
            return
        is_tried = at > 0 and pool[at - 1] == heaviest
        if heaviest <= pips and not is_tried:
            for rest in _left_by(pips - heaviest, fewest - 1, most - 1, pool[at + 1 :]):
                yield pool[:at] + rest


def why_impossible(
    holdings: Sequence[Holding],
    pool: Pool,
    names: Names,
    spare: int = 0,
    *,
    jointly: bool = True,
) -> RulesError | None:
    """Return why these totals cannot be true, by the fewest seats that show it.

    Without `jointly`, each group of seats is only checked as if it were one hand.
    """
    if can_be_dealt(holdings, pool, spare):
        return None
    for group in _groups(holdings):
        together = _as_one_hand(group, spare)
        least, most = _pips_between(together, pool)
        pips = counted(together.pips, "pip")
        tiles = counted(min(together.most, len(pool)), "tile")
        if together.fewest == together.most and not can_be_dealt([together], pool):
            truth = f"the unseen tiles allow {least} to {most}"
            if least < together.pips < most:
                truth = "no choice of the unseen tiles makes that"
            elif least == most:
                truth = f"it must be {least}"
            why = f"{pips} on {tiles}: {truth}"
        elif together.pips > most:
            why = f"{pips}: {tiles} hold {most} at most"
        elif jointly and not group[1:] and not can_be_dealt(group, pool, spare):
            why = f"{pips}: no choice of the unseen tiles makes that"
        elif jointly and not can_be_dealt(group, pool, spare):
            each = in_words([held.pips for held in group])
            why = f"{each} pips: they would need the same tile"
        else:
            continue
        seats = tuple(held.seat for held in group)
        why = f"{printable(seats_name(seats, names))} cannot have {why}"
        return rules_error(
            why, Reason.IMPOSSIBLE_PIPS, seats=seats, minimum=least, maximum=most
        )
    return None


def _as_one_hand(group: Sequence[Holding], spare: int) -> Holding:
    _, pips, fewest, most = map(sum, zip(*group, strict=True))
    return Holding(group[0].seat, pips, fewest, most + spare if most else 0)


def _pips_between(held: Holding, pool: Pool) -> tuple[int, int]:
    """Return the least and the most pips that so many tiles of the pool can have."""
    return sum(pool[len(pool) - held.fewest :]), sum(pool[: held.most])


def _groups(holdings: Sequence[Holding]) -> Iterator[tuple[Holding, ...]]:
    for width in range(1, len(holdings) + 1):
        yield from itertools.combinations(holdings, width)
