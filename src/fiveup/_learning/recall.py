"""What a seat remembers, in the order that it happened: as text, and as numbers."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fiveup._base.wording import spelled
from fiveup._rules.moves import Draw, Play
from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import tiles_in
from fiveup._rules.tiles import TILES, Tile
from fiveup._state.at_table import moment_of
from fiveup._state.steps import Step
from fiveup._state.steps.deal import Deal
from fiveup._state.steps.settling import Settling
from fiveup._state.view import View, received_by

_PLAY = 4
_DRAW = 5
_TILE = 6
_ON = 34
_ROW = 62


def as_text(view: View) -> str:
    """Return a line for each hand, with all that the seat has seen of its tiles and moves."""
    words = []
    for seat, step, received in _latest_first(view):
        if type(step) is Deal:
            words.append(f"\ndealt {spelled(received)}, {step.leader} leads")
        elif type(step) is Settling:
            hands = (spelled(left) for left in step.left if isinstance(left, tuple))
            words.append(f", left {' / '.join(hands)}")
        else:
            words.append(f", {seat} {step}{f' {received[0]}' if received else ''}")
    return "".join(reversed(words)).lstrip()


def rows_shape(rules: Rules) -> tuple[int, int]:
    """Return the shape of `as_rows`: every tile may be played, and the boneyard drawn."""
    return 2 * len(TILES) - rules.players * rules.hand_size, _ROW


def as_rows(view: View) -> NDArray[np.float32]:
    """Return a row for each play and draw of this hand, and then rows of zeros.

    A row marks the seat, counted on from the viewer's; the kind of move; the tile, unless
    another seat drew it; and the tile played against. Passes are the turns left out.
    """
    moves = []
    for seat, step, received in _latest_first(view):
        if type(step) is Deal:
            break
        if type(step) is Play or type(step) is Draw:
            moves.append((seat, step, received))
    rows = np.zeros(rows_shape(view.rules), np.float32)
    for row, (seat, move, received) in zip(rows, reversed(moves), strict=False):
        row[(seat - view.seat) % view.rules.players] = 1
        if type(move) is Play:
            row[_PLAY] = row[_TILE + move.tile.index] = 1
            if move.on:
                row[_ON + move.on.index] = 1
        else:
            row[_DRAW] = 1
            if received:
                row[_TILE + received[0].index] = 1
    return rows


def _latest_first(view: View) -> Iterator[tuple[int, Step, tuple[Tile, ...]]]:
    """Yield each step with the seat that made it, and any tiles that it gave the viewer."""
    trail = received_by(view)
    assert trail  # the adapters' views come from games
    received = reversed(trail)
    for now in moment_of(view).backwards():
        step = now.step
        seat = (now.before or now).turn
        gave = type(step) is Deal or (type(step) is Draw and seat == view.seat)
        yield seat, step, tiles_in(next(received)) if gave else ()
