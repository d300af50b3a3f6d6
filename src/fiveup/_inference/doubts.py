"""What to believe when the moves of a hand cannot all have been honest."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from fiveup._inference.evidence import Fact, Shown
from fiveup._rules.tile_sets import NO_TILES, SUITS, TileSet, suits_within

Claim = TypeVar("Claim", int, tuple[int, TileSet])


def conflict(claims: set[Claim], possible: Callable[[set[Claim]], bool]) -> set[Claim]:
    """Return claims that cannot all be true, none of them needless; or none."""
    if possible(claims):
        return set()
    for claim in sorted(claims):
        if not possible({claim}):
            return {claim}
    for claim in sorted(claims):
        if not possible(claims - {claim}):
            claims = claims - {claim}
    return claims


def believed(
    seats: list[Shown], possible: Callable[[list[Shown]], bool]
) -> list[Shown]:
    """Return each seat's facts, without the claims that `possible` shows to be false.

    A draw or a pass makes one claim for each open suit, and a forced lead makes one.
    Where one of several must be false, none of them is believed.
    """

    def only(claims: set[tuple[int, TileSet]]) -> list[Shown]:
        return [([_within(f, claims) for f in facts], size) for facts, size in seats]

    if possible(seats):
        return seats
    made = {claim for facts, _ in seats for fact in facts for claim in _claims(fact)}
    claims = {claim for claim in made if possible(only({claim}))}
    while suspects := conflict(claims, lambda some: possible(only(some))):
        claims -= suspects
    return only(claims)


def _claims(fact: Fact) -> list[tuple[int, TileSet]]:
    """Return the fact's event with each set of tiles that it says the seat lacked."""
    suits = [SUITS[suit] for suit in suits_within(fact.lacked)]
    parts = suits if _union(suits) == fact.lacked else [fact.lacked]
    return [(fact.seq, part) for part in parts]


def _within(fact: Fact, claims: set[tuple[int, TileSet]]) -> Fact:
    if not fact.lacked:
        return fact
    kept = [part for seq, part in _claims(fact) if (seq, part) in claims]
    return fact._replace(lacked=_union(kept))


def _union(sets: list[TileSet]) -> TileSet:
    union = NO_TILES
    for tiles in sets:
        union |= tiles
    return union
