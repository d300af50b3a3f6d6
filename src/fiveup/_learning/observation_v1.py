"""Version 1 of the observation, the state that goes with it, and the bounds of both.

Each begins with what is public. An observation goes on with one seat's tiles and what
its moves would score; a state goes on with every hand and the boneyard.
"""

from __future__ import annotations

import itertools
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fiveup._inference.evidence import proved_lacking
from fiveup._learning.actions import ACTIONS, NUMBERS
from fiveup._learning.suits import suits_within
from fiveup._rules.count import count
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import HIGHEST_COUNT, most_earned
from fiveup._rules.standing import added
from fiveup._rules.teams import team_of
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.moment import Moment
from fiveup._state.steps.move import moved
from fiveup._state.view import View

Values: TypeAlias = NDArray[np.float32]

# For each public part, in order, the most that each of its values can be. A position
# that was set up may share out the tiles in any way that leaves two seats with some.
_MOST = {
    "laid": [1] * 28,
    "played": [1] * 4 * 28,
    "ends": [2, 1, 12] * 28,
    "open": [1] * 7,
    "lacked last": [1] * 4 * 7,
    "lacked ever": [1] * 4 * 7,
    "held": [27] * 4,
    "scores": [0] * 4,  # these depend on the target
    "turn": [1] * 4,
    "leader": [1] * 4,
    "count": [HIGHEST_COUNT],
    "boneyard": [26],
    "draws": [26],
    "passes": [4],
}
(
    _LAID, _PLAYED, _ENDS, _OPEN, _LACKED_LAST, _LACKED_EVER, _HELD, _SCORES, _TURN,
    _LEADER, _COUNT, _BONEYARD, _DRAWS, _PASSES, HAND,
) = itertools.accumulate(map(len, _MOST.values()), initial=0)  # fmt: skip
_POINTS, _DRAW_ORDER = HAND + 28, HAND + 4 * 28
SIZE, _STATE_SIZE = _POINTS + len(ACTIONS), _DRAW_ORDER + 28


def observation(view: View, moves: tuple[Move, ...]) -> Values:
    """Return what a seat sees, given its legal moves."""
    now, array = moment_of(view), np.zeros(SIZE, np.float32)
    values: Any = (
        array.data
    )  # setting one item here takes half the time that NumPy does
    sizes = now.hand_sizes
    _fill_public(values, now, sizes, view.seat)
    for tile in view.hand:
        values[HAND + tile.index] = 1
    left = added(sizes, view.seat, -1)
    for move in moves:
        if type(move) is Play:
            after = moved(now, move, left, called=True)
            values[_POINTS + NUMBERS[move]] = after.gained
    return array


def state(game: Game) -> Values:
    """Return the table as seat 0 sees it, with every tile that is hidden."""
    now, values = moment_of(game), np.zeros(_STATE_SIZE, np.float32)
    _fill_public(values.data, now, now.hand_sizes, 0)
    for seat, hand in enumerate(game.hands):
        for tile in hand:
            values[HAND + 28 * seat + tile.index] = 1
    for place, tile in enumerate(game.boneyard, 1):
        values[_DRAW_ORDER + tile.index] = place
    return values


def observation_bounds(rules: Rules) -> tuple[Values, Values]:
    """Return the least and the most of each value. The least is always the smaller."""
    points = max(1, most_earned(rules))
    return _bounds(rules, [1] * 28 + [points] * len(ACTIONS))


def state_bounds(rules: Rules) -> tuple[Values, Values]:
    """Return the least and the most of each value of a state."""
    return _bounds(rules, [1] * 4 * 28 + _MOST["boneyard"] * 28)


def _bounds(rules: Rules, private: list[int]) -> tuple[Values, Values]:
    most = np.array([*itertools.chain(*_MOST.values()), *private], np.float32)
    least, scores = np.zeros_like(most), slice(_SCORES, _SCORES + 4)
    least[scores], most[scores] = _score_range(rules)
    return least, most


def _score_range(rules: Rules) -> tuple[int, int]:
    # A score has no limit, as a tie plays on and a team can lose points. So it is clipped.
    return -rules.target, 2 * rules.target


def _fill_public(values: Any, now: Moment, sizes: tuple[int, ...], viewer: int) -> None:
    """Seats and teams are counted on from the viewer's own."""
    rules = now.rules
    players, own_team, teams = rules.players, team_of(viewer, rules), rules.teams
    _fill_moves(values, now, viewer)
    for end in now.ends:
        at = _ENDS + 3 * end.tile.index
        values[at + (end.suit != end.tile.high)] = end.room
        values[at + 2] += end.adds
        values[_OPEN + end.suit] = 1
    for seat, size in enumerate(sizes):
        values[_HELD + (seat - viewer) % players] = size
    least, most = _score_range(rules)
    for team, score in enumerate(now.scores):
        values[_SCORES + (team - own_team) % teams] = max(least, min(most, score))
    values[_TURN + (now.turn - viewer) % players] = 1
    values[_LEADER + (now.opening.leader - viewer) % players] = 1
    values[_COUNT] = count(now.ends)
    values[_BONEYARD] = now.boneyard_size
    values[_DRAWS] = now.draws
    values[_PASSES] = now.passes


def _fill_moves(values: Any, now: Moment, viewer: int) -> None:
    """Fill in the tiles on the table, who played them, and what each seat has lacked."""
    players, last_lacked = now.rules.players, {}
    for play in now.opening.plays:
        values[_LAID + play.tile.index] = 1
    for before, after in itertools.pairwise(now.this_hand()):
        move, place = after.move, (before.turn - viewer) % players
        if type(move) is Play:
            values[_LAID + move.tile.index] = 1
            values[_PLAYED + 28 * place + move.tile.index] = 1
        elif (type(move) is Draw or type(move) is Pass) and (
            lacked := proved_lacking(move, before)
        ):
            last_lacked[place] = suits = suits_within(lacked)
            for suit in suits:
                values[_LACKED_EVER + 7 * place + suit] = 1
    for place, suits in last_lacked.items():
        for suit in suits:
            values[_LACKED_LAST + 7 * place + suit] = 1
