"""The record of how a hand ended. `bonus` works it out."""

from __future__ import annotations

import enum

import attrs

import fiveup
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile


class Ending(enum.StrEnum):
    """How a hand ended."""

    WENT_OUT = "went_out"
    """A seat played its last tile."""
    BLOCKED = "blocked"
    """Every seat passed in a row, with nothing left to draw."""


@attrs.frozen
class BonusTerm:
    """One sum of pips that was rounded and paid."""

    team: int
    """The team whose score it changes."""
    seats: tuple[int, ...]
    """The seats whose pips were added."""
    pips: int
    """What was rounded: those pips, less the winner's own under `difference`."""
    points: int
    """What they are worth; negative under `lose_own`, and one share in a split block."""


@attrs.frozen(repr=False)
class HandResult:
    """How a hand ended and what it paid."""

    ending: Ending
    """Whether a seat went out or the hand was blocked."""
    winner: int | None
    """The team that won the hand; None for a block that was tied, or not counted."""
    points: tuple[int, ...]
    """The hand-end points that each team was awarded, without those made in play."""
    went_out: int | None
    """The seat that went out; None for a block."""
    pips: tuple[int, ...]
    """The pips left, by seat."""
    tiles: tuple[tuple[Tile, ...], ...] | None
    """The tiles left, by seat and sorted; None if only pip totals were given."""
    rules: Rules
    """The rules that it was settled by."""
    uncounted: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """The seats whose pips counted for nobody and were not given. `pips` has 0 for them."""
    missed_draws: bool = attrs.field(default=False, kw_only=True)
    """Whether the seats held more tiles than the recorded draws account for."""
    names: tuple[str, ...] = attrs.field(default=(), eq=False, kw_only=True)
    """The players' names, for the explanation; empty if there are none."""
    scores_before: tuple[int, ...] | None = attrs.field(
        default=None, eq=False, kw_only=True
    )
    """The scores before it was paid, which say why a gain was dropped; None if unknown."""

    def explain(self) -> fiveup.BonusExplanation:
        """Return the working behind `points`. It prints as sentences."""
        from fiveup._rules.prose.bonus import explain

        return explain(self)

    def __repr__(self) -> str:
        return (
            f"<HandResult {self.ending}, winner={self.winner}, "
            f"points={self.points}, pips={self.pips}>"
        )


def pips_given(result: HandResult) -> tuple[int | None, ...]:
    """Return the pips by seat, with None for those that were not counted."""
    return tuple(
        None if s in result.uncounted else p for s, p in enumerate(result.pips)
    )
