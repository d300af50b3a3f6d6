"""Refusals that several kinds of step share."""

from __future__ import annotations

from types import EllipsisType
from typing import TypeAlias

from fiveup._base.checks import whole_number
from fiveup._base.errors import IllegalMoveError, Reason
from fiveup._rules.standing import Standing
from fiveup._state.moment import Moment

Asker: TypeAlias = int | EllipsisType | None
"""Who asks: a seat, None for a spectator, or `...` for a program that plays every seat."""


def why_not_in_play(standing: Standing) -> tuple[Reason, str]:
    """Return why nothing can be played in a hand that has ended."""
    if standing.winner is not None:
        return Reason.GAME_OVER, "the game is over"
    if standing.open_claim:
        return Reason.CLAIM_OPEN, "the last tile's points must be claimed or waived"
    action = "settle it" if standing.needs_settling else "start the next hand"
    return Reason.HAND_OVER, f"the hand is over; {action}"


def why_stale(now: Moment, seq: int | None) -> str | None:
    """Return why a request that answers this event comes too late, if it does."""
    if seq is None or whole_number(seq, "seq") == now.seq:
        return None
    return f"it answers event {seq}, but the game is at event {now.seq}"


def check_not_stale(now: Moment, action: str, seq: int | None) -> None:
    """Refuse a request that answers another event than the latest."""
    if why := why_stale(now, seq):
        raise cannot(action, Reason.STALE, why)


def check_goes_on(standing: Standing, action: str) -> None:
    """Refuse a request that comes after the end of the game."""
    if standing.winner is not None:
        raise cannot(action, *why_not_in_play(standing))


def nothing_to_undo() -> IllegalMoveError:
    """Return the error for going back from the first deal."""
    return IllegalMoveError("there is nothing to undo", Reason.NOTHING_TO_UNDO)


def cannot(action: str, reason: Reason, why: str) -> IllegalMoveError:
    """Return the error for a request that is not a move."""
    return IllegalMoveError(f"cannot {action}: {why}", reason)
