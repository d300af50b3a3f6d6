"""Trying a seat's moves on guesses at the hidden tiles.

Each move is played out on the same deals, by the learned policy, so that the luck of the
deal cancels when two are compared. Deals that better explain the others' plays are tried
more often. The deals of one *round* share their exact samples, so it is rounds, not
deals, that are independent.
"""

from __future__ import annotations

import functools
import math
import operator
import random
import time
from collections.abc import Sequence

from fiveup._state.at_table import moment_of
from fiveup._state.view import View, sampler_of
from fiveup.analysis._budget import Budget
from fiveup.analysis._chances import pace_of, win_chance
from fiveup.sim._bridge import gains_of, kernel_seed, went_out
from fiveup.sim._engine import COMPILED, kernel
from fiveup.sim._hidden import Hidden, clues_to
from fiveup.sim._policies import player_for

_FEWEST_ROUNDS = 24  # if the budget allows, so that an error can be estimated
_MOST_DEALS = 32  # in a round
_SAMPLES = 8  # in a round
_CANDIDATES = 8  # deals, of which one is chosen and played out
_GIVE_UP = 2.0  # a move that is so many errors behind the best is tried no more


class Trials:
    """What each move has come to so far: its mean in each round that it was tried in."""

    def __init__(self, view: View, codes: Sequence[int], rng: random.Random) -> None:
        self._rules, self._scores, self._team = view.rules, view.scores, view.team
        self._hidden, self._rng = Hidden(sampler_of(view)), rng
        self._table, self._clues = clues_to(moment_of(view))
        self._player = player_for("learned", view.rules, kernel_seed(rng))
        self.chances: dict[int, list[float]] = {code: [] for code in codes}
        self.margins: dict[int, list[float]] = {code: [] for code in codes}
        self.contenders = list(codes)

    def run(self, budget: Budget, *, narrowing: bool = False) -> None:
        """Spend a budget. With `narrowing`, only on the moves that may yet be the best."""
        started, spent, rounds = time.perf_counter(), 0, 0
        chance, margin = functools.cache(self._chance), functools.cache(self._margin)
        deals = _deals_a_round(budget, len(self.contenders))
        while True:
            guesses = [self._hidden.guess(self._rng) for _ in range(_SAMPLES)]
            tried = kernel.try_moves(
                self._table, guesses, self._clues, _CANDIDATES, self.contenders, deals,
                self._player,
            )  # fmt: skip
            for code, outcomes in zip(self.contenders, tried, strict=True):
                self.chances[code].append(sum(map(chance, outcomes)) / deals)
                self.margins[code].append(sum(map(margin, outcomes)) / deals)
            spent, rounds = spent + deals * len(tried), rounds + 1
            if narrowing and rounds >= 6 and rounds % 3 == 0:
                self._narrow()
                if len(self.contenders) == 1:
                    return
            if spent + deals * len(self.contenders) > budget.playouts:
                return
            if time.perf_counter() - started >= budget.seconds:
                return

    def best(self) -> int:
        """Return the contender that has done best; of equals, the first."""
        return max(self.contenders, key=lambda code: sum(self._worths(code)))

    def _worths(self, code: int) -> list[float]:
        # The margin only parts moves that are all sure to win, or all sure to lose.
        weight = 0.001 / pace_of(self._rules).swing
        rounds = zip(self.chances[code], self.margins[code], strict=True)
        return [chance + weight * margin for chance, margin in rounds]

    def _narrow(self) -> None:
        best = self.best()
        ahead = self._worths(best)

        def may_catch_up(code: int) -> bool:
            gap, error = mean_and_error([*map(operator.sub, ahead, self._worths(code))])
            return gap < _GIVE_UP * error

        self.contenders = [c for c in self.contenders if c == best or may_catch_up(c)]

    def _chance(self, outcome: int) -> float:
        gains = gains_of(outcome, self._rules.teams)
        scores = tuple(map(operator.add, self._scores, gains))
        return win_chance(self._team, scores, went_out(outcome), self._rules)

    def _margin(self, outcome: int) -> float:
        gains = gains_of(outcome, self._rules.teams)
        own = gains.pop(self._team)
        return own - sum(gains) / len(gains)


def _deals_a_round(budget: Budget, moves: int) -> int:
    playouts = min(budget.playouts, budget.seconds * (100_000 if COMPILED else 500))
    return max(1, min(_MOST_DEALS, int(playouts / moves / _FEWEST_ROUNDS)))


def mean_and_error(rounds: Sequence[float]) -> tuple[float, float]:
    """Return a mean and its standard error, which is infinite after a single round."""
    size = len(rounds)
    mean = sum(rounds) / size
    if size == 1:
        return mean, math.inf
    squares = sum([(value - mean) ** 2 for value in rounds])
    return mean, math.sqrt(squares / size / (size - 1))
