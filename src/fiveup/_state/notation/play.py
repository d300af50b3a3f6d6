"""Finds the play that a caller means on a layout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiveup._rules.matching import come_to_the_same
from fiveup._rules.moves import Move, Play
from fiveup._rules.parsing import Request
from fiveup._state import misplays

if TYPE_CHECKING:
    from fiveup._state.layout import Layout


def checked_play(
    layout: Layout, request: Request, instead: tuple[Move, ...] | None = None
) -> Play:
    """Return the legal play that is meant. A bare tile finds its own end."""
    play = request.move
    if not isinstance(play, Play):
        raise misplays.not_a_play(play)
    choices = layout.plays(play.tile)
    if request.side:
        raise misplays.no_sides(play.tile, request.side, choices)
    meant = [c for c in choices if request.bare or c is play]
    if request.pips is not None:
        meant = [c for c in meant if c.on and request.pips in {*c.on} & {*c.tile}]
    equivalent = len(meant) > 1 and come_to_the_same(
        meant, layout.spinners, layout.rules
    )
    if len(meant) == 1 or (request.pips is not None and equivalent):
        return meant[0]
    if meant:
        raise misplays.ambiguous(layout, tuple(meant), equivalent=equivalent)
    instead = choices if instead is None else instead
    if request.pips is not None and play.tile not in layout.tiles:
        raise misplays.no_such_end(layout, play, request.pips, instead)
    raise misplays.misplay(layout, play, instead, bare=request.bare)
