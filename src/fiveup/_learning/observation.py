"""The observation, the state that goes with it, and the bounds of both.

Each begins with what is public. An observation goes on with one seat's tiles and what
its moves would score; a state goes on with every hand and the boneyard.
"""

from __future__ import annotations

import array
import itertools
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fiveup._inference.evidence import proved_lacking
from fiveup._learning.actions import ACTIONS, NUMBERS
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import HIGHEST_COUNT, most_earned
from fiveup._rules.tile_sets import NO_TILES, TileSet, suits_within, tiles_in
from fiveup._state.at_table import moment_of
from fiveup._state.gains import preview
from fiveup._state.game import Game
from fiveup._state.moment import Moment, Opening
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
_POINTS = HAND + 28
_DRAW_ORDER = HAND + 4 * 28
SIZE = _POINTS + len(ACTIONS)
_STATE_SIZE = _DRAW_ORDER + 28
_ZEROS = array.array("f", [0]) * SIZE
_NO_SUITS = _ZEROS[:7]
_FLOAT32 = np.dtype(np.float32)


def observation(view: View, moves: tuple[Move, ...]) -> Values:
    """Return what a seat sees, given its legal moves."""
    return Onlooker([view.seat]).sees(moment_of(view), view.seat, hand_of(view), moves)


def state(game: Game) -> Values:
    """Return the table as seat 0 sees it, with every tile that is hidden."""
    values = np.zeros(_STATE_SIZE, np.float32)
    values[:HAND] = Onlooker([0]).sees(moment_of(game), 0, NO_TILES, ())[:HAND]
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
    least = np.zeros_like(most)
    scores = slice(_SCORES, _SCORES + 4)
    least[scores], most[scores] = _score_range(rules)
    return least, most


def _score_range(rules: Rules) -> tuple[int, int]:
    # A score has no limit, as a tie plays on and a team can lose points. So it is clipped.
    return -rules.target, 2 * rules.target


class Onlooker:
    """Makes some seats' observations, and keeps what they have of the hand's moves so far.

    Seats and teams are counted on from a viewer's own. The values are kept in an `array`,
    whose items are several times as quick to set as NumPy's.
    """

    def __init__(self, viewers: Sequence[int]) -> None:
        self._viewers = viewers
        self._now: Moment | None = None
        self._scores: tuple[int, ...] = ()

    def sees(
        self, now: Moment, seat: int, hand: TileSet, moves: tuple[Move, ...]
    ) -> Values:
        """Return a seat's observation at a moment, given its tiles and legal moves."""
        if now is not self._now:
            self._catch_up(now)
        values = self._kept[seat][:]
        total = 0
        rules = now.opening.rules
        for end in now.ends:
            at = _ENDS + 3 * end.tile.index
            values[at + (end.suit != end.tile.high)] = end.room
            values[at + 2] += end.adds
            values[_OPEN + end.suit] = 1
            total += end.adds
        values[_TURN + (now.turn - seat) % rules.players] = 1
        values[_COUNT] = total
        values[_BONEYARD] = now.boneyard_size
        values[_DRAWS] = now.draws
        values[_PASSES] = now.passes
        for tile in tiles_in(hand):
            values[HAND + tile.index] = 1
        for move in moves:
            if type(move) is Play and (gain := preview(now, move, hand).points):
                values[_POINTS + NUMBERS[move]] = gain
        return np.frombuffer(values, _FLOAT32)

    def _catch_up(self, now: Moment) -> None:
        fresh = []
        moment = now
        while moment is not self._now:
            if (before := moment.before) is None or before.opening is not now.opening:
                self._begin(now.opening)
                break
            fresh.append((moment.move, before))
            moment = before
        for move, before in reversed(fresh):
            if move:
                self._add(move, before)
        self._now = now
        if now.standing.scores is not self._scores:
            self._add_scores(now.standing.scores, now.opening.rules)

    def _begin(self, opening: Opening) -> None:
        seats = range(opening.rules.players)
        self._kept = {seat: array.array("f", _ZEROS) for seat in self._viewers}
        self._sizes = [*opening.hand_sizes]
        self._scores = ()
        # By seat: each viewer's values, with that seat's place in them.
        self._places = [
            [(values, (seat - v) % len(seats)) for v, values in self._kept.items()]
            for seat in seats
        ]
        for seat in seats:
            for values, place in self._places[seat]:
                values[_HELD + place] = self._sizes[seat]
        for values, place in self._places[opening.leader]:
            values[_LEADER + place] = 1
            for play in opening.plays:
                values[_LAID + play.tile.index] = 1

    def _add(self, move: Move, before: Moment) -> None:
        seat = before.turn
        if isinstance(move, Play):
            self._sizes[seat] = size = self._sizes[seat] - 1
            tile = move.tile.index
            for values, place in self._places[seat]:
                values[_LAID + tile] = values[_PLAYED + 28 * place + tile] = 1
                values[_HELD + place] = size
            return
        self._sizes[seat] = size = self._sizes[seat] + (type(move) is Draw)
        suits = suits_within(proved_lacking(move, before))
        for values, place in self._places[seat]:
            values[_HELD + place] = size
            last = _LACKED_LAST + 7 * place
            ever = _LACKED_EVER + 7 * place
            if suits:
                values[last : last + 7] = _NO_SUITS
            for suit in suits:
                values[last + suit] = values[ever + suit] = 1

    def _add_scores(self, scores: tuple[int, ...], rules: Rules) -> None:
        least, most = _score_range(rules)
        for team, score in enumerate(scores):
            if not self._scores or score != self._scores[team]:
                score = max(least, min(most, score))
                for values, place in self._places[team]:
                    values[_SCORES + place % len(scores)] = score
        self._scores = scores
