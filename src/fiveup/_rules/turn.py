"""What a seat may do on its turn: play, draw or pass."""

from __future__ import annotations

from fiveup._rules.moves import DRAW, PASS, Move, Play
from fiveup._rules.options import Rules


def legal_moves(
    plays: tuple[Play, ...], boneyard_size: int, draws: int, rules: Rules
) -> tuple[Move, ...]:
    """A seat that can play must. If it cannot, it draws; if it may not draw, it passes.

    `plays` are those that its tiles allow, and `draws` it has made in this turn.
    """
    if plays:
        return plays
    return (DRAW,) if may_draw(boneyard_size, draws, rules) else (PASS,)


def may_draw(boneyard_size: int, draws: int, rules: Rules) -> bool:
    """The reserve is never drawn, and no more than the limit is drawn in one turn."""
    within_limit = rules.draw_limit is None or draws < rules.draw_limit
    return boneyard_size > rules.reserve and within_limit


def next_seat(seat: int, rules: Rules) -> int:
    """After a play or a pass the turn goes round. A seat that draws keeps it."""
    return (seat + 1) % rules.players
