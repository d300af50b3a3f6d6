"""What a notebook shows for a table, a view or a game."""

from __future__ import annotations

from fiveup import Table, Tile
from fiveup.svg._board import board_picture
from fiveup.svg._canvas import Picture, shifted
from fiveup.svg._tiles import hand_picture, layout_picture

USUAL_WIDTH = 48
_GAP = 8


def scene(table: Table, hands: dict[int, tuple[Tile, ...]]) -> str:
    """Return the layout, the given seats' hands and the board, one above the other."""
    due = table.turn if table.in_play else None
    pictures = [
        layout_picture(table.layout, USUAL_WIDTH, table.explain()),
        *(
            hand_picture(tiles, f"{table.seat_name(seat)}{', to move' * (seat == due)}")
            for seat, tiles in hands.items()
        ),
        board_picture(table, tuple(map(table.team_name, range(table.rules.teams)))),
    ]
    body, top = "", 0.0
    for picture in pictures:
        body += shifted(picture.body, 0, top)
        top += picture.height + _GAP
    width = max(picture.width for picture in pictures)
    return Picture(
        width, top - _GAP, body, " ".join(p.title for p in pictures)
    ).document()
