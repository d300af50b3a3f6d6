"""Says why a play is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiveup._base.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    NotationError,
    Reason,
    unreadable,
)
from fiveup._rules.moves import Move, Play
from fiveup._rules.tiles import Tile

if TYPE_CHECKING:
    from fiveup._state.layout import Layout


def not_a_play(move: object) -> NotationError:
    """Return the error for a draw or a pass that is given to a layout."""
    why = f"a layout takes only plays, and {move} is not one"
    return unreadable(why, Reason.WRONG_KIND, move)


def no_sides(tile: Tile, side: str, choices: tuple[Play, ...]) -> NotationError:
    """Return the error for a play that names its end by a side, such as the left."""
    has = f"say {' or '.join(map(str, choices))}" if choices else "it fits no end"
    why = (
        f"a layout has no {side}, as it may be seen from any side, so name "
        f"the tile that {tile} is played against: {has}"
    )
    return unreadable(why, Reason.TARGET_NEEDED, tile)


def ambiguous(
    layout: Layout, plays: tuple[Play, ...], *, equivalent: bool
) -> AmbiguousMoveError:
    """Return the error for a tile that could be meant as any of these plays."""
    counts = (
        str(play)
        if layout.rules.scoring == "none"
        else f"{play} (count {layout.place(play).count})"
        for play in plays
    )
    error = AmbiguousMoveError(
        f"{plays[0].tile} fits more than one end; say {' or '.join(counts)}", plays
    )
    error.equivalent = equivalent
    return error


def no_such_end(
    layout: Layout, play: Play, pips: int, instead: tuple[Move, ...]
) -> IllegalMoveError:
    """Return the error for a play that names its end by pips that it cannot go against."""
    rule = _not_spinning(layout, {pips} & {*play.tile})
    return illegal(play, Reason.NO_MATCH, f"it matches no open {pips}{rule}", instead)


def misplay(
    layout: Layout, play: Play, instead: tuple[Move, ...], *, bare: bool = False
) -> IllegalMoveError:
    """Return the error for a play that fits no end."""
    tile = play.tile
    on = play.on
    if tile in layout.tiles:
        reason, why = Reason.ALREADY_PLAYED, f"{tile} is already on the table"
    elif on is None and bare:
        rule = _not_spinning(layout, {*tile})
        reason, why = Reason.NO_MATCH, f"{tile} matches no open end{rule}"
    elif on is None:
        reason, why = Reason.TARGET_MISSING, "only the lead names no target"
    elif on not in layout.tiles:
        reason, why = Reason.TARGET_MISSING, f"{on} is not on the table"
    elif not {tile.high, tile.low} & {on.high, on.low}:
        reason, why = Reason.NO_MATCH, f"{tile} shares no suit with {on}"
    elif on.is_double:
        rule = _not_spinning(layout, {*on}) or ", as a spinner takes four tiles"
        reason, why = Reason.END_CLOSED, f"{on} has no room{rule}"
    else:
        reason, why = Reason.END_CLOSED, f"the matching end of {on} is covered"
    return illegal(play, reason, why, instead)


def _not_spinning(layout: Layout, suits: set[int]) -> str:
    """Name the rule that closed the double of one of these suits, if it is not a spinner."""
    if not any(Tile(s, s) in {*layout.tiles} - {*layout.spinners} for s in suits):
        return ""
    which = (
        "no double spins"
        if layout.rules.spinners == "none"
        else "only the first double spins"
    )
    return f", as {which} in this game"


def illegal(
    move: Move, reason: Reason, why: str, alternatives: tuple[Move, ...] = ()
) -> IllegalMoveError:
    """Return the error for a refused move.

    Anyone may read the message, so of the alternatives it names only plays of the same tile.
    """
    message = f"{move} is not legal: {why}"
    plays = [play for play in alternatives if isinstance(play, Play)]
    elsewhere = [p for p in plays if isinstance(move, Play) and p.tile == move.tile]
    if elsewhere:
        message += f"; try {' or '.join(map(str, elsewhere))}"
    return IllegalMoveError(message, reason, move, alternatives)
