"""The errors that input can cause."""

from __future__ import annotations

import enum

import fiveup


class FiveUpError(ValueError):
    """The base of every error that input can cause.

    A message says what is wrong and shows no hidden tile. Its wording may change
    between releases; the class and its attributes do not.
    """


class NotationError(FiveUpError):
    """A value is not a tile or a move."""


class RulesError(FiveUpError):
    """The rules cannot be played, or a deal, score or pip total does not fit them.

    Attributes:
        field: The option of `Rules` that is at fault; None if no one option is.
    """

    def __init__(self, message: str = "", field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Reason(enum.StrEnum):
    """Why a move was refused. The values are stable, so clients can translate them."""

    STALE = "stale"
    """The request was made for another event number than the present one."""
    GAME_OVER = "game_over"
    """The game has a winner."""
    HAND_OVER = "hand_over"
    """A seat has gone out, or the hand is blocked."""
    HAND_NOT_OVER = "hand_not_over"
    """The hand is still being played."""
    NOT_SETTLED = "not_settled"
    """The hand has ended, and waits for `Table.settle`."""
    NOT_YOUR_TURN = "not_your_turn"
    """Another seat is to move."""
    TILE_NOT_HELD = "tile_not_held"
    """The seat does not hold the tile."""
    ALREADY_PLAYED = "already_played"
    """The tile is in the layout. A `Game` says `TILE_NOT_HELD` instead."""
    TARGET_MISSING = "target_missing"
    """The tile to play against is not in the layout, or none was named."""
    NO_MATCH = "no_match"
    """The tile shares no suit with its target, or a bare tile fits no end."""
    END_CLOSED = "end_closed"
    """The matching part of the target is covered."""
    WRONG_LEAD = "wrong_lead"
    """The rules name the tile to lead, and this is another."""
    MUST_PLAY = "must_play"
    """The seat can play, so it may not draw or pass."""
    MUST_DRAW = "must_draw"
    """The seat can draw, so it may not pass."""
    MUST_PASS = "must_pass"
    """The seat may not draw: nothing is left for it, or it has reached the limit."""
    NOTHING_TO_UNDO = "nothing_to_undo"
    """The game is at its first deal."""
    CLAIM_OPEN = "claim_open"
    """The play that went out was not called, and waits to be claimed or waived."""
    NOTHING_TO_CLAIM = "nothing_to_claim"
    """The latest move missed no points, or they have been claimed or waived."""
    NOT_YOUR_CLAIM = "not_your_claim"
    """The team missed the points itself, or the seat that asks is not in the team."""
    NOT_LISTED = "not_listed"
    """It is not among the moves of a `sim.Node`, which does not work out why."""


class IllegalMoveError(FiveUpError):
    """The rules do not allow this now.

    Attributes:
        reason: Why, as a stable value.
        move: The move, or None if what was refused is not a move (`next_hand`, say).
        alternatives: What the mover could do instead. Empty when it is not that
            seat's turn.
    """

    def __init__(
        self,
        message: str,
        reason: Reason,
        move: fiveup.Move | None = None,
        alternatives: tuple[fiveup.Move, ...] = (),
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.move = move
        self.alternatives = alternatives

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.args[0], self.reason), vars(self)


class AmbiguousMoveError(FiveUpError):
    """A bare tile fits more than one end.

    Attributes:
        choices: The plays that it could mean.
    """

    def __init__(self, message: str, choices: tuple[fiveup.Play, ...] = ()) -> None:
        super().__init__(message)
        self.choices = choices


class RecordError(FiveUpError):
    """A save or an event is damaged, illegal or from a later version.

    Attributes:
        hand: The number of the hand at fault, from 1; None if no one hand is.
        move: The place in that hand's moves, from 1; None if no one move is.
    """

    def __init__(
        self, message: str, hand: int | None = None, move: int | None = None
    ) -> None:
        super().__init__(message)
        self.hand = hand
        self.move = move
