"""The steps of a game. Each leads from one moment to the next, and is one event.

Each kind has a file here, which says what it holds, when it is allowed (`checked`) and
what follows (`after`), and a row in `_formats/kinds.py`. Until it is checked, a step may
hold whatever a caller or a save gave.
"""

from __future__ import annotations

from typing import TypeAlias

from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.parsing import Request
from fiveup._rules.tile_sets import TileSet
from fiveup._state.moment import Moment
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.deal import Deal
from fiveup._state.steps.move import Uncalled, after_move
from fiveup._state.steps.resignation import Resignation
from fiveup._state.steps.settling import Settling

ScoreStep: TypeAlias = Adjustment | Claim | Resignation
"""A step that needs only the standing, so that a score sheet can take it too."""

Step: TypeAlias = Move | Uncalled | Deal | Settling | ScoreStep


def take(now: Moment, step: Step | Request, hand: TileSet | None = None) -> Moment:
    """Return the moment after a step, or raise why it cannot be taken.

    `hand` is that of the seat to move, if it is known. Stored steps come here too, so it makes
    only the checks that every release has made. A later one belongs where input comes in.
    """
    match step:
        case Request() | Play() | Draw() | Pass():
            return after_move(now, step, hand)
        case Uncalled():
            return after_move(now, step.move, hand, called=False)
        case Deal():
            return step.checked(now).after(now)
        case Settling():
            return step.checked(now, fresh_input=False).after(now)
    step = step.checked(now.standing)
    return now.then(step, step.after(now.standing))
