"""What the seat to move may do, and why anything else is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiveup._checks import whole
from fiveup._deal import top_tile
from fiveup._errors import Reason, illegal
from fiveup._moves import DRAW, PASS, Move, Play, as_move
from fiveup._rules import as_seat
from fiveup._tile import Tile

if TYPE_CHECKING:
    from fiveup._table import Table


def legal_moves(table: Table, held: int) -> tuple[Move, ...]:
    """Return the moves of the seat whose turn it is, which holds this mask of tiles."""
    stage, layout = table._stage, table.layout
    if stage.ended:
        return ()
    if stage.forced_lead and not layout.moves:
        return (Play(top_tile(held)),)
    return layout._plays(held) or ((DRAW,) if table._may_draw() else (PASS,))


def checked_move(
    table: Table,
    given: Move | Tile | str,
    held: int | None,
    seat: int | None,
    seq: int | None = None,
) -> Move:
    """Return the legal move that is meant, or raise why there is none.

    `held` is the hand of the seat to move, or None if it is not known. It is consulted
    only after the turn is checked, so that an error tells another seat nothing.
    """
    move = as_move(given)
    if seq is not None and (why := staleness(table, seq)):
        raise illegal(move, Reason.STALE, why)
    if seat is not None:
        seat = as_seat(seat, table.rules)
    if table._stage.ended:
        raise illegal(move, *stopped(table))
    if seat is not None and seat != table.turn:
        raise illegal(move, Reason.NOT_YOUR_TURN, f"it is seat {table.turn}'s turn")

    layout = table.layout
    legal = None if held is None else legal_moves(table, held)
    if legal is not None and move in legal:
        return move
    if isinstance(move, Play):
        if held is not None and legal is not None:
            if not held & move.tile._bit:
                why = f"seat {table.turn} does not hold {move.tile}"
                raise illegal(move, Reason.TILE_NOT_HELD, why, legal)
            if not layout.moves and move.on is None:
                why = "the highest double leads, or else the heaviest tile"
                raise illegal(move, Reason.WRONG_LEAD, why, legal)
        return layout._checked(move, bare=move is not given, instead=legal)

    if not layout.moves or (legal and isinstance(legal[0], Play)):
        why = "a seat that can play must play"
        raise illegal(move, Reason.MUST_PLAY, why, legal or ())
    legal = legal_moves(table, held=0)
    if move in legal:
        return move
    if DRAW in legal:
        raise illegal(move, Reason.MUST_DRAW, "there is a tile to draw", legal)
    if table._stock_is_open():
        why = f"the draw limit is {table.rules.draw_limit} a turn"
    else:
        why = "there is nothing that may be drawn"
    raise illegal(move, Reason.MUST_PASS, why, legal)


def staleness(table: Table, seq: int) -> str | None:
    """Return why a request made at this event number is out of date, if it is."""
    if whole(seq, "seq") == table.seq:
        return None
    return f"it answers event {seq}, but the game is at event {table.seq}"


def stopped(table: Table) -> tuple[Reason, str]:
    """Return why nothing can be played at a table whose hand has ended."""
    if table.is_over:
        return Reason.GAME_OVER, "the game is over"
    action = "settle it" if table.needs_settling else "start the next hand"
    return Reason.HAND_OVER, f"the hand is over; {action}"
