"""Whether some tiles can be dealt so that each seat has the pip total that it gave."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from fiveup._base.errors import Reason, RulesError, rules_error
from fiveup._base.wording import counted, in_words, printable
from fiveup._rules.prose.names import seats_name


class Holding(NamedTuple):
    """A seat's claim to hold so many pips on so many tiles."""

    seat: int
    tiles: int
    pips: int


def can_be_dealt(holdings: list[Holding], pool: list[int], spare: int = 0) -> bool:
    """Return whether tiles with these pips, sorted, can make every total at once.

    The seats that have tiles may hold up to `spare` more between them.
    """
    lightest = list(itertools.accumulate(pool, initial=0))

    @functools.cache
    def fits(size: int, wanted: tuple[tuple[int, int], ...]) -> bool:
        """Whether the `size` lightest tiles can give each seat its (tiles, pips)."""
        for group in _groups(wanted):
            tiles, pips = map(sum, zip(*group, strict=True))
            if (
                tiles > size
                or not lightest[tiles]
                <= pips
                <= lightest[size] - lightest[size - tiles]
            ):
                return False
        if not any(tiles for tiles, _ in wanted):
            return True
        # The heaviest of them goes to one of the seats, or to none.
        taken = (
            (*wanted[:at], (tiles - 1, pips - pool[size - 1]), *wanted[at + 1 :])
            for at, (tiles, pips) in enumerate(wanted)
            if tiles
        )
        return any(fits(size - 1, tuple(sorted(rest))) for rest in (*taken, wanted))

    sizes = (
        [
            (tiles, held.pips)
            for tiles in range(
                held.tiles, held.tiles + 1 + (spare if held.tiles else 0)
            )
            if fits(len(pool), ((tiles, held.pips),))
        ]
        for held in holdings
    )
    most = spare + sum(held.tiles for held in holdings)
    return any(
        sum(tiles for tiles, _ in wanted) <= most and fits(len(pool), wanted)
        for wanted in itertools.product(*sizes)
    )


def why_impossible(
    holdings: list[Holding], pool: list[int], names: tuple[str, ...], *, jointly: bool
) -> RulesError | None:
    """Return why these totals cannot be true, by the fewest seats that show it.

    Without `jointly`, each group of seats is only checked as if it were one hand.
    """
    for group in _groups(holdings):
        seats = tuple(held.seat for held in group)
        tiles = sum(h.tiles for h in group)
        pips = sum(h.pips for h in group)
        least, most = sum(pool[:tiles]), sum(pool[len(pool) - tiles :])
        if not can_be_dealt([Holding(0, tiles, pips)], pool):
            truth = f"the unseen tiles allow {least} to {most}"
            if least < pips < most:
                truth = "no choice of the unseen tiles makes that"
            elif least == most:
                truth = f"it must be {least}"
            why = f"{counted(pips, 'pip')} on {counted(tiles, 'tile')}: {truth}"
        elif jointly and not can_be_dealt(list(group), pool):
            each = in_words([held.pips for held in group])
            why = f"{each} pips: they would need the same tile"
        else:
            continue
        why = f"{printable(seats_name(seats, names))} cannot have {why}"
        return rules_error(
            why, Reason.IMPOSSIBLE_PIPS, seats=seats, minimum=least, maximum=most
        )
    return None


T = TypeVar("T")


def _groups(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    for width in range(1, len(items) + 1):
        yield from itertools.combinations(items, width)
