"""The errors that input can cause."""

from __future__ import annotations

import enum
from typing import TypeVar

import fiveup


class FiveUpError(ValueError):
    """The base of every error that input can cause.

    A message says what is wrong, and is safe to show to every player: it names no tile from a
    hand, but for the one at fault in the request. Its wording may change between releases;
    the class and its attributes do not.

    An iterator that is given in place of a list is refused after 100,000 items, or a million
    events.

    Attributes:
        reason: Why, as a stable value. It is None where the fault is a program's and
            not a player's, such as rules that are not a `Rules`.
        seq: If a correction is refused because a later event would no longer fit, the
            number of that event; the other attributes are then about it.
    """

    reason: Reason | None = None
    seq: int | None = None


class NotationError(FiveUpError):
    """A value is not a tile, a move or a position.

    Attributes:
        text: The part that could not be read, cut to 60 characters.
    """

    text: str = ""


class RulesError(FiveUpError):
    """The rules cannot be played, or a deal, score or pip total does not fit them.

    Attributes:
        field: The option of `Rules` that is at fault; None if no one option is.
        other_fields: The options that it does not go with.
        seats: The seats whose pips or tiles are at fault.
        minimum: The least that is allowed, where a number is at fault; or else None.
        maximum: The most that is allowed, likewise. Some numbers between may not be.
    """

    other_fields: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()
    minimum: int | None = None
    maximum: int | None = None

    def __init__(self, message: str = "", field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Reason(enum.StrEnum):
    """Why something was refused. The values are stable, so clients can translate them."""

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
    """Another seat is to move, or a spectator asks."""
    TILE_NOT_HELD = "tile_not_held"
    """The seat does not hold the tile."""
    ALREADY_PLAYED = "already_played"
    """The tile is in the layout, or is shown twice. A `Game` says `TILE_NOT_HELD`."""
    TARGET_MISSING = "target_missing"
    """The tile to play against is not in the layout, or none was named."""
    TARGET_NEEDED = "target_needed"
    """A play names its end by a side, or by its pips, where only a tile can say which it is."""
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
    """The team missed the points itself, or whoever asks is not in the team."""
    NOT_LISTED = "not_listed"
    """It is not among the moves of a `sim.Node`, which does not work out why."""

    UNREADABLE = "unreadable"
    """It is not a tile, a move or any part of a position; or not a save that can be opened."""
    BAD_TILE = "bad_tile"
    """A tile has two halves of 0 to 6 pips, and this does not."""
    NOT_ONE_MOVE = "not_one_move"
    """One tile or move is wanted, and the text has none or several."""
    WRONG_KIND = "wrong_kind"
    """One kind of thing is wanted, and this is another: a draw in place of a play, say, or
    the position of a view in place of a game's, or a correction that does not suit its entry."""
    AMBIGUOUS = "ambiguous"
    """It could mean more than one play or layout; a tile or a number; or a seat that went
    out or a block."""
    BROKEN_LINE = "broken_line"
    """Two touching halves of a row do not match."""

    OUT_OF_RANGE = "out_of_range"
    """It is not a whole number from the error's `minimum` to its `maximum`."""
    UNKNOWN_OPTION = "unknown_option"
    """There is no such option, or the option has no such value."""
    CONFLICT = "conflict"
    """The option does not go with the error's `other_fields`."""
    UNWINNABLE = "unwinnable"
    """With this option and the error's `other_fields`, no team could win."""
    TOO_LONG = "too_long"
    """A text has more characters, or a list more entries, than the error's `maximum`."""
    EMPTY_NAME = "empty_name"
    """A name, or the key of a tag, has nothing in it."""
    WRONG_LENGTH = "wrong_length"
    """A list does not have one entry for each seat or team. The error has the number."""
    TOO_MANY_ADJUSTMENTS = "too_many_adjustments"
    """A hand has had the most adjustments that it can, which is the error's `maximum`."""
    IMPOSSIBLE_COUNT = "impossible_count"
    """No layout has this count under these rules."""
    IMPOSSIBLE_PIPS = "impossible_pips"
    """The error's `seats` cannot hold these pips. Its range bounds their total, but not
    every total within it is possible."""
    PIPS_NEEDED = "pips_needed"
    """The pips of the error's `seats` count, and were not given."""
    WRONG_HAND_SIZE = "wrong_hand_size"
    """The seat holds more or fewer tiles than were given. The error has the range."""
    WRONG_SEAT = "wrong_seat"
    """Other entries show that another seat went out or is to lead, or that none went out."""
    LEADER_NEEDED = "leader_needed"
    """A table cannot know who leads the next hand, and must be told."""
    IMPOSSIBLE_POSITION = "impossible_position"
    """The hands, the layout, the draws and the passes cannot all be true."""


class IllegalMoveError(FiveUpError):
    """The rules do not allow this now.

    Attributes:
        reason: Why, as a stable value.
        move: The move, or None if what was refused is not a move (`next_hand`, say).
        alternatives: What the mover could do instead, which only that seat should see.
            Empty when it is not the asker's turn.
    """

    reason: Reason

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
    """A bare tile fits more than one end, or a row does not say which double spins.

    Attributes:
        choices: The plays that it could mean. For a row, each double as a lead.
        equivalent: Whether the choice makes no difference to the game, as between two
            open fives. An app that does not mind where tiles lie can take the first.
    """

    reason: Reason = Reason.AMBIGUOUS
    equivalent: bool = False

    def __init__(self, message: str, choices: tuple[fiveup.Play, ...] = ()) -> None:
        super().__init__(message)
        self.choices = choices


class RecordError(FiveUpError):
    """A save or an event is damaged, illegal or from a later version.

    Attributes:
        hand: The number of the hand at fault, from 1; None if no one hand is.
        move: The place in that hand's moves, from 1; None if no one move is.
    """

    reason: Reason | None = Reason.UNREADABLE

    def __init__(
        self, message: str, hand: int | None = None, move: int | None = None
    ) -> None:
        super().__init__(message)
        self.hand = hand
        self.move = move


E = TypeVar("E", bound=FiveUpError)


def detailed(error: E, reason: Reason | None, **attributes: object) -> E:
    """Return an error with its reason, and with those attributes that apply."""
    vars(error).update(attributes, reason=reason)
    return error


def unreadable(message: str, reason: Reason, text: object) -> NotationError:
    """Return the error for some text that cannot be read."""
    return detailed(NotationError(message), reason, text=str(text)[:60])


def rules_error(message: str, reason: Reason, **attributes: object) -> RulesError:
    """Return the error for a value that does not fit the rules."""
    return detailed(RulesError(message), reason, **attributes)


def reworded(error: E, message: str) -> E:
    """Return the same error with another message."""
    error.args = (message, *error.args[1:])
    return error
