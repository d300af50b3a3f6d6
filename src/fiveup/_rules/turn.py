"""What a seat may do on its turn: play, draw or pass."""

from __future__ import annotations

from fiveup._rules.going_out import Held
from fiveup._rules.moves import DRAW, PASS, Draw, Move, Play
from fiveup._rules.options import Rules


def legal_moves(
    plays: tuple[Play, ...], boneyard_size: int, draws: int, rules: Rules
) -> tuple[Move, ...]:
    """A seat that can play must. If it cannot, it draws; if it may not draw, it passes.

    With `draw_at_will` it may draw though it can play. `plays` are those that its tiles
    allow, and `draws` those that it has made in this turn.
    """
    if plays and not rules.draw_at_will:
        return plays
    if may_draw(boneyard_size, draws, rules):
        return plays + (DRAW,)  # noqa: RUF005  (quicker, as there are seldom any plays)
    return plays or (PASS,)


def may_draw(boneyard_size: int, draws: int, rules: Rules) -> bool:
    """A seat may draw while tiles are left to draw, up to the limit for one turn."""
    within_limit = rules.draw_limit is None or draws < rules.draw_limit
    return within_limit and left_to_draw(boneyard_size, rules) > 0


def left_to_draw(boneyard_size: int, rules: Rules) -> int:
    """The reserve is never drawn, and with a limit of 0 nothing is."""
    if rules.draw_limit == 0 or boneyard_size < rules.reserve:
        return 0
    return boneyard_size - rules.reserve


def seat_after(seat: int, move: Move, held: Held, rules: Rules) -> int:
    """A seat that draws keeps the turn. Otherwise it goes round, past any seat with no tiles."""
    if type(move) is Draw:
        return seat
    while True:
        seat = (seat + 1) % rules.players
        if held[seat]:
            return seat
