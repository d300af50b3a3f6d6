"""Counts and draws the ways in which one seat's plays could have emptied its slots."""

from __future__ import annotations

import random

from fiveup._inference.counting_deals import pick
from fiveup._inference.evidence import Fact
from fiveup._rules.tile_sets import NO_TILES, TileSet, holds
from fiveup._rules.tiles import Tile

Bars = tuple[TileSet, ...]
"""For each slot that a seat holds, oldest first, the tiles barred from it."""

Reading = tuple[int, tuple[Bars, ...]]
"""A number of ways, and the bars on the slots of each seat but the viewer."""


class SlotHistory:
    """Every reading of one seat's facts. Slots with the same bars are counted as one.

    Attributes:
        endings: The bars that the seat's slots may have now, each with its number of ways.
    """

    def __init__(self, facts: list[Fact], hand_size: int) -> None:
        self._facts = facts
        ways: dict[Bars, int] = {(NO_TILES,) * hand_size: 1}
        # For each fact and each outcome: (ways, bars before, bars of the slot emptied).
        self._origins: list[dict[Bars, list[tuple[int, Bars, TileSet]]]] = []
        for fact in facts:
            origins: dict[Bars, list[tuple[int, Bars, TileSet]]] = {}
            for bars, count in ways.items():
                if fact.had is None:
                    after = (
                        tuple([b | fact.lacked for b in bars]) + (NO_TILES,) * fact.drew
                    )
                    origins.setdefault(after, []).append((count, bars, NO_TILES))
                    continue
                for used in dict.fromkeys(bars):
                    if not holds(used, fact.had):
                        at = bars.index(used)
                        origin = (count * bars.count(used), bars, used)
                        origins.setdefault(bars[:at] + bars[at + 1 :], []).append(
                            origin
                        )
            ways = {
                after: sum([o[0] for o in found]) for after, found in origins.items()
            }
            self._origins.append(origins)
        self.endings = ways

    def draw(self, ending: Bars, held: list[Tile], rng: random.Random) -> list[Tile]:
        """Return the seat's tiles in an order that it could have received them.

        `held` has a tile for each slot of `ending`. It is built backwards: a play is
        put back among the slots with its bars, and a draw takes off the newest slot.
        """
        bars = ending
        slots = list(held)
        drawn: list[Tile] = []
        for fact, origins in zip(
            reversed(self._facts), reversed(self._origins), strict=True
        ):
            found = origins[bars]
            choice = 0
            if len(found) > 1:
                weights = [(origin[0], index) for index, origin in enumerate(found)]
                choice = pick(weights, rng.randrange(sum([w for w, _ in weights])))
            _, bars, used = found[choice]
            if fact.had is not None:
                slots.insert(
                    bars.index(used) + rng.randrange(bars.count(used)), fact.had
                )
            elif fact.drew:
                drawn.append(slots.pop())
        return slots + drawn[::-1]
