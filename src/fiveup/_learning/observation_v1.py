"""Version 1 of the observation, the state that goes with it, and the bounds of both.

Each begins with what is public. An observation goes on with one seat's tiles and what
its moves would score; a state goes on with every hand and the boneyard.
"""

from __future__ import annotations

import array
import itertools
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fiveup._inference.evidence import proved_lacking
from fiveup._learning.actions import ACTIONS, NUMBERS
from fiveup._learning.suits import suits_within
from fiveup._rules.count import count
from fiveup._rules.matching import ends_after
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import HIGHEST_COUNT, kept, most_earned
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import NO_TILES, TileSet, tiles_in
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.moment import Moment, Opening
from fiveup._state.steps.move import moved_unseen
from fiveup._state.view import View, hand_of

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
_ZEROS = array.array("f", [0]) * SIZE
_FLOAT32 = np.dtype(np.float32)


def observation(view: View, moves: tuple[Move, ...]) -> Values:
    """Return what a seat sees, given its legal moves."""
    return Onlooker(view.seat).sees(moment_of(view), hand_of(view), moves)


def state(game: Game) -> Values:
    """Return the table as seat 0 sees it, with every tile that is hidden."""
    values = np.zeros(_STATE_SIZE, np.float32)
    values[:HAND] = Onlooker(0).sees(moment_of(game), NO_TILES, ())[:HAND]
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


class Onlooker:
    """Makes one seat's observations. It keeps what the last one had of the hand's moves.

    Seats and teams are counted on from the seat's own. The values are kept in an `array`,
    whose items are several times as quick to set as NumPy's.
    """

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._now: Moment | None = None
        self._scores: tuple[int, ...] = ()

    def sees(self, now: Moment, hand: TileSet, moves: tuple[Move, ...]) -> Values:
        """Return the observation at a moment, given the seat's tiles and legal moves."""
        self._catch_up(now)
        values, ends, total = self._kept[:], now.ends, 0
        for end in ends:
            at = _ENDS + 3 * end.tile.index
            values[at + (end.suit != end.tile.high)] = end.room
            values[at + 2] += end.adds
            values[_OPEN + end.suit] = 1
            total += end.adds
        values[_TURN + self._places[now.turn]] = 1
        values[_COUNT] = total
        values[_BONEYARD] = now.boneyard_size
        values[_DRAWS] = now.draws
        values[_PASSES] = now.passes
        for tile in tiles_in(hand):
            values[HAND + tile.index] = 1
        for move in moves:
            if type(move) is Play and (gain := self._gain(now, move)):
                values[_POINTS + NUMBERS[move]] = gain
        return np.frombuffer(values, _FLOAT32)

    def _gain(self, now: Moment, play: Play) -> int:
        if self._sizes[self._seat] == 1:
            return moved_unseen(now, play).gained
        rules = now.opening.rules
        points = now.opening.points[
            count(ends_after(play, now.ends, now.spinners, rules))
        ]
        return points and kept(points, self._scores[self._team], rules)

    def _catch_up(self, now: Moment) -> None:
        fresh, moment = [], now
        while moment is not self._now:
            if not (before := moment.before) or before.opening is not now.opening:
                self._begin(now.opening)
                break
            fresh.append((before, moment.move))
            moment = before
        self._now, values, sizes = now, self._kept, self._sizes
        for before, move in reversed(fresh):
            seat = before.turn
            place = self._places[seat]
            if type(move) is Play:
                values[_LAID + move.tile.index] = 1
                values[_PLAYED + 28 * place + move.tile.index] = 1
                sizes[seat] -= 1
            elif type(move) is Draw or type(move) is Pass:
                sizes[seat] += type(move) is Draw
                if lacked := proved_lacking(move, before):
                    last = _LACKED_LAST + 7 * place
                    values[last : last + 7] = _ZEROS[:7]
                    for suit in suits_within(lacked):
                        values[last + suit] = values[
                            _LACKED_EVER + 7 * place + suit
                        ] = 1
            values[_HELD + place] = sizes[seat]
        if now.standing.scores is not self._scores:
            self._scores = scores = now.standing.scores
            least, most = self._range
            for team, score in enumerate(scores, -self._team):
                if not least <= score <= most:
                    score = max(least, min(most, score))
                values[_SCORES + team % len(scores)] = score

    def _begin(self, opening: Opening) -> None:
        seats, self._team = opening.rules.players, team_of(self._seat, opening.rules)
        self._range = _score_range(opening.rules)
        self._places = [(seat - self._seat) % seats for seat in range(seats)]
        self._kept, self._sizes, self._scores = _ZEROS[:], [*opening.hand_sizes], ()
        self._kept[_LEADER + self._places[opening.leader]] = 1
        for place, size in zip(self._places, self._sizes, strict=True):
            self._kept[_HELD + place] = size
        for play in opening.plays:
            self._kept[_LAID + play.tile.index] = 1
