"""Draws and passes that later tiles prove false."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from fiveup._base.public_names import published
from fiveup._base.wording import printable
from fiveup._inference.doubts import conflict
from fiveup._inference.evidence import Fact, facts_by_seat, fill_slots
from fiveup._rules.prose.names import seat_name
from fiveup._rules.tile_sets import NO_TILES
from fiveup._rules.tiles import Tile
from fiveup._state.moment import Moment


@published
@attrs.frozen
class Renege:
    """Proof that a seat drew or passed when it could have played."""

    seat: int
    """The seat at fault."""
    suspects: tuple[int, ...]
    """The event number of the false draw or pass; if several, at least one is false."""
    tile: Tile
    """The tile that proves it."""
    seq: int
    """The number of the event in which that tile was played or shown."""
    names: tuple[str, ...] = attrs.field(default=(), eq=False, repr=False, kw_only=True)
    """The players' names, for the sentence; empty if there are none."""

    def __str__(self) -> str:
        return printable(
            f"{seat_name(self.seat, self.names, capital=True)} could have played at event "
            f"{' or '.join(map(str, self.suspects))}: "
            f"the {self.tile} at event {self.seq} proves it."
        )


def find_reneges(now: Moment) -> tuple[Renege, ...]:
    """Return this hand's reneges, in the order in which they were proved."""
    found = [
        attrs.evolve(renege, names=now.opening.labels.names)
        for seat, facts in enumerate(facts_by_seat(now, trust_lead=False))
        for renege in _reneges(seat, facts, now.opening.hand_sizes[seat])
    ]
    return tuple(sorted(found, key=lambda renege: renege.seq))


def _reneges(seat: int, facts: list[Fact], hand_size: int) -> Iterator[Renege]:
    trusted = {fact.seq for fact in facts if fact.lacked}
    for end, fact in enumerate(facts, 1):
        while fact.had and (suspects := _conflict(facts[:end], trusted, hand_size)):
            trusted = trusted - suspects
            yield Renege(seat, tuple(sorted(suspects)), fact.had, fact.seq)


def _conflict(facts: list[Fact], claims: set[int], hand_size: int) -> set[int]:
    def possible(believed: set[int]) -> bool:
        trusted = [
            f if f.seq in believed else f._replace(lacked=NO_TILES) for f in facts
        ]
        return fill_slots(trusted, hand_size) is not None

    return conflict(claims, possible)
