"""The picture of a table, a view or a game."""

from __future__ import annotations

from fiveup import Game, Table, View
from fiveup.svg._board import board_picture
from fiveup.svg._canvas import Picture, Style, shifted
from fiveup.svg._tiles import hand_picture, layout_picture

USUAL_WIDTH = 48
_GAP = 8


def scene(state: Game | Table | View, max_width: int | None, style: Style) -> Picture:
    """Return the layout, the hands that are known and the board, one above the other."""
    table = state if isinstance(state, Table) else state.table
    hands = dict(enumerate(state.hands)) if isinstance(state, Game) else {}
    if isinstance(state, View):
        hands = {state.seat: state.hand}
    teams = tuple(map(table.team_name, range(table.rules.teams)))
    pictures = [
        layout_picture(table.layout, max_width, table.explain(), style),
        *(
            hand_picture(
                tiles,
                f"{table.seat_name(seat)}{', to move' * (seat == table.to_move)}",
                style,
                to_move=seat == table.to_move,
            )
            for seat, tiles in hands.items()
        ),
        board_picture(table, teams, captions=style.captions),
    ]
    body, top = "", 0.0
    for picture in pictures:
        body += shifted(picture.body, 0, top)
        top += picture.height + _GAP
    width = max(picture.width for picture in pictures)
    return Picture(
        width,
        top - _GAP,
        body,
        (" " if style.captions else "; ").join(p.title for p in pictures),
    )
