"""Version 0 of the observation. Trained models depend on it, so it never changes."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from fiveup._inference.evidence import proved_lacking
from fiveup._rules.count import count
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import suits_within
from fiveup._state.at_table import moment_of
from fiveup._state.moment import Moment
from fiveup._state.view import View

SIZE = 270
LIMIT = 30_000  # scores are clipped to this, to keep the space bounded
_PLAYED, _ENDS, _LACKED, _HELD, _SCORES, _TURN = 28, 140, 224, 252, 256, 260
_COUNT, _BONEYARD, _DRAWS, _PASSES, _TARGET, _POINTS_PER_FIVE = range(264, SIZE)


def observation(view: View) -> NDArray[np.int16]:
    """Return what a seat sees. Seats and teams are counted on from its own."""
    now, viewer, array = moment_of(view), view.seat, np.zeros(SIZE, np.int16)
    rules = now.opening.rules
    values = array.data  # setting one item here takes half the time that NumPy does
    for tile in view.hand:
        values[tile.index] = 1
    _fill_seats(values, now, viewer)
    for end in now.ends:
        at = _ENDS + 3 * end.tile.index
        values[at if end.suit == end.tile.high else at + 1] = end.room
        values[at + 2] += end.adds
    own_team, teams = team_of(viewer, rules), len(now.scores)
    for team, score in enumerate(now.scores):
        if not -LIMIT <= score <= LIMIT:
            score = LIMIT if score > 0 else -LIMIT
        values[_SCORES + (team - own_team) % teams] = score
    values[_TURN + (now.turn - viewer) % rules.players] = 1
    values[_COUNT] = count(now.ends)
    values[_BONEYARD] = now.boneyard_size
    values[_DRAWS] = now.draws
    if now.passes and not now.standing.result:
        values[_PASSES] = now.passes
    values[_TARGET] = rules.target
    values[_POINTS_PER_FIVE] = rules.points_per_five
    return array


def _fill_seats(values: memoryview, now: Moment, viewer: int) -> None:
    """Fill in what each seat has played, holds and last lacked, in one walk back."""
    opening = now.opening
    players, sizes = opening.rules.players, [*opening.hand_sizes]
    lack_is_known = [False] * players
    while (before := now.before) and before.opening is opening:
        move, now, seat = now.move, before, before.turn
        if type(move) is Play:
            values[_PLAYED + 28 * ((seat - viewer) % players) + move.tile.index] = 1
            sizes[seat] -= 1
        elif type(move) is Draw or type(move) is Pass:
            if type(move) is Draw:
                sizes[seat] += 1
            if not lack_is_known[seat] and (lacked := proved_lacking(move, before)):
                lack_is_known[seat] = True
                for suit in suits_within(lacked):
                    values[_LACKED + 7 * ((seat - viewer) % players) + suit] = 1
    for seat, size in enumerate(sizes):
        values[_HELD + (seat - viewer) % players] = size
