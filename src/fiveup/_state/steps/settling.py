"""Settling a hand: each seat says what it has left, and the hand is paid."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any

import attrs

from fiveup._base.errors import Reason, reworded
from fiveup._base.quick import quick
from fiveup._rules.block import is_locked
from fiveup._rules.bonus import settle, whose_pips_count
from fiveup._rules.checks.left import Left
from fiveup._rules.moves import PASS
from fiveup._rules.standing import after_settling
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile, pips_of
from fiveup._state.moment import Moment
from fiveup._state.refusals import cannot, why_not_in_play
from fiveup._state.steps.move import moved_unseen


@attrs.frozen(repr=False, weakref_slot=False)
class Settling:
    """What each seat has left at the end of a hand."""

    left: tuple[Left, ...]
    missed_draws: bool = False
    """Whether the seats hold more tiles than the recorded draws account for."""

    def checked(self, now: Moment, *, fresh_input: bool) -> Settling:
        """Totals that cannot all be true at once are refused only as fresh input.

        1.0.0 took them, so its saves can hold them.
        """
        from fiveup._state.scorekeeping import leftovers

        if now.standing.in_play:
            raise cannot(
                "settle", Reason.HAND_NOT_OVER, "the hand is still being played"
            )
        if not now.standing.needs_settling:
            raise cannot("settle", *why_not_in_play(now.standing))
        left = leftovers.read(
            now, self.left, pips_needed(now), missed_draws=self.missed_draws
        )
        find_fault = functools.partial(leftovers.fault, now, left, jointly=fresh_input)
        fault = find_fault(missed_draws=False)
        if fault:
            even_with_more_draws = find_fault(missed_draws=True)
            if even_with_more_draws:
                raise even_with_more_draws if self.missed_draws else fault
            if not self.missed_draws:
                advice = "if a draw went unrecorded, say missed_draws"
                raise reworded(fault, f"{fault}; {advice}")
        shown = [hand for hand in left if isinstance(hand, tuple)]
        # If the other seats gave totals, an empty hand is stored as a total too.
        if len(shown) < len(left) and not any(shown):
            left = tuple(0 if hand == () else hand for hand in left)
        return Settling(left, bool(fault) if fresh_input else self.missed_draws)

    def after(self, now: Moment) -> Moment:
        shown = tuple([hand for hand in self.left if isinstance(hand, tuple)])
        return self.paid(
            now,
            tuple([pips_of(h) if isinstance(h, tuple) else h or 0 for h in self.left]),
            shown if len(shown) == len(self.left) else None,
            tuple([seat for seat, hand in enumerate(self.left) if hand is None]),
        )

    def paid(
        self,
        now: Moment,
        pips: tuple[int, ...],
        tiles: tuple[tuple[Tile, ...], ...] | None,
        uncounted: tuple[int, ...],
    ) -> Moment:
        """Return the moment after it, given what `left` comes to."""
        standing = now.standing
        result = settle(
            pips,
            now.went_out,
            standing.rules,
            standing.scores,
            tiles,
            names=now.opening.labels.names,
            uncounted=uncounted,
            missed_draws=self.missed_draws,
        )
        return now.then(self, after_settling(standing, result))

    def corrected(self, left: Any) -> Settling:
        return attrs.evolve(self, left=left)


_settling = quick(Settling)


def settled_as_entered(now: Moment, step: Settling) -> Moment:
    """Return the moment after what a caller says is left, with all of today's checks."""
    now = _passed_if_locked(now)
    return step.checked(now, fresh_input=True).after(now)


def _passed_if_locked(now: Moment) -> Moment:
    """Return the moment after the passes that are all that is left of a locked hand."""
    while now.standing.in_play and is_locked(
        now.ends, now.unplayed, now.boneyard_size, now.rules
    ):
        now = moved_unseen(now, PASS)
    return now


def settling_of(now: Moment) -> Settling | None:
    """Return the step that settled this hand, if one has."""
    if not now.standing.result:
        return None
    return next(m.step for m in now.backwards() if type(m.step) is Settling)


def pips_needed(now: Moment) -> tuple[int, ...]:
    """See `Table.pips_needed`."""
    now = _passed_if_locked(now)
    if not now.standing.needs_settling:
        return ()
    sizes = now.hand_sizes
    return tuple(s for s in whose_pips_count(now.went_out, now.rules) if sizes[s])


def settled_if_due(now: Moment, hands: Iterable[TileSet]) -> Moment:
    """Pay a hand that has ended for the tiles that the seats really hold."""
    if not now.standing.needs_settling:
        return now
    tiles = tuple(map(tiles_in, hands))
    return _settling(tiles, False).paid(now, tuple(map(pips_of, tiles)), tiles, ())
