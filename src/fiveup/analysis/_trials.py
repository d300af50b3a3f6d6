"""Trying a seat's moves on guesses at the hidden tiles.

Each move is played out on the same deals, by the learned policy, so that the luck of the
deal cancels when two are compared. Deals that better explain the others' plays are tried
more often. Within one *round* a likely deal may be used again, so it is rounds, not deals,
that are independent.
"""

from __future__ import annotations

import functools
import math
import operator
import random
import time
from collections.abc import Sequence

from fiveup._rules.teams import seats_of
from fiveup._state.view import View, sampler_of
from fiveup.analysis._budget import Budget
from fiveup.analysis._chances import chances_for
from fiveup.analysis._habits import good_player, hoarding_pays
from fiveup.analysis._solver import UNPROVED, Solver, Value
from fiveup.sim._bridge import kernel_seed
from fiveup.sim._engine import kernel
from fiveup.sim._hidden import hidden_of
from fiveup.sim._kernel.boards import DRAW

_FEWEST_ROUNDS = 24  # if the budget allows, so that an error can be estimated
_MOST_DEALS = 32  # in a round
_GIVE_UP = 2.0  # a move that is so many errors behind the best is tried no more
_NODES_A_PLAYOUT = 50  # solving so many takes about half the time of one playout
# Playouts with no tile in doubt would all be alike, so one play in so many is random.
_RANDOM_ONE_IN = 8


class Trials:
    """What each move has come to: its mean in each round that it was tried in, or its
    value if the hand was solved."""

    def __init__(
        self, view: View, codes: Sequence[int], rng: random.Random, budget: Budget
    ) -> None:
        self._started = time.perf_counter()
        self._budget = budget
        self._rules = view.rules
        self._scores = view.scores
        self._team = view.team
        self._view = view
        self._hidden = hidden_of(sampler_of(view))
        self._rng = rng
        self.between_hands = chances_for(view.rules, rough=budget.is_small)
        self.chances: dict[int, list[float]] = {code: [] for code in codes}
        self.margins: dict[int, list[float]] = {code: [] for code in codes}
        self.contenders = list(codes)
        self.solved: dict[int, Value] = {}
        self.is_known = False

    def solve(self, *, quickly: bool = False) -> None:
        """If no tile is in doubt, solve what the budget allows, and try those no more.

        Unless `quickly`, a move whose margin is not proved is still tried, for an estimate.
        """
        state = self._hidden.only_deal
        self.is_known = state is not None
        if state is not None and self._rules.teams == 2:
            solver = Solver(state, self._scores, self.between_hands, self._nodes)
            self.solved = solver.values(self.contenders, quickly=quickly)
            done = [
                c for c, v in self.solved.items() if quickly or v.margin != UNPROVED
            ]
            self.contenders = [c for c in self.contenders if c not in done]

    def needing_the_partner(self) -> dict[int, bool | None]:
        """Return, for each forced win in pairs, whether the partner could throw it away.

        It is None where the budget does not allow a proof either way.
        """
        wins = [code for code, value in self.solved.items() if value.chance == 1]
        state = self._hidden.only_deal
        if state is None or not (wins and self._rules.partners):
            return {}
        (partner,) = set(seats_of(self._team, self._rules)) - {self._view.seat}
        if not self._view.hand_sizes[partner]:
            return {}
        solver = Solver(state, self._scores, self.between_hands, self._nodes, partner)
        found = {}
        for done, code in enumerate(wins):
            alone = solver.forces_a_win(code, solver.nodes_left // (len(wins) - done))
            found[code] = None if alone is None else not alone
        return found

    @property
    def _nodes(self) -> int:
        return int(min(self._budget.size * _NODES_A_PLAYOUT, 10**15))

    def run(self, share: float = 1, *, narrowing: bool = False) -> None:
        """Spend a share of the budget. With `narrowing`, only on moves that may be the best."""
        budget = Budget(self._budget.playouts * share, self._budget.seconds * share)
        spent = rounds = 0
        chance = functools.cache(self._chance)
        teams = self._rules.teams
        needs_variety = self.is_known or hoarding_pays(self._rules)
        random_one_in = _RANDOM_ONE_IN if needs_variety else 0
        table, clues = self._hidden.clues
        player = good_player(self._rules, kernel_seed(self._rng), random_one_in)
        deals = budget.size / len(self.contenders) / _FEWEST_ROUNDS
        deals = max(1, int(min(_MOST_DEALS, deals)))
        while True:
            tried = kernel.try_moves(
                table, self._hidden.dealer, clues, self.contenders, deals, player
            )
            for code, outcomes in zip(self.contenders, tried, strict=True):
                self.chances[code].append(sum(map(chance, outcomes)) / deals)
                lead = kernel.total_lead(outcomes, self._team, teams)
                self.margins[code].append(lead / (teams - 1) / deals)
            spent += deals * len(tried)
            rounds += 1
            if narrowing and rounds >= 6 and rounds % 3 == 0:
                self._narrow()
                if len(self.contenders) == 1:
                    return
            if spent + deals * len(self.contenders) > budget.playouts:
                return
            if time.perf_counter() - self._started >= budget.seconds:
                return

    def best(self) -> int:
        """Return the contender that has done best; of equals, the first."""
        return max(self.contenders, key=lambda code: sum(self._worths(code)))

    def _worths(self, code: int) -> list[float]:
        # The margin only breaks a tie, as when two moves win every playout.
        weight = 0.001 / self.between_hands.pace.swing
        rounds = zip(self.chances[code], self.margins[code], strict=True)
        return [chance + weight * margin for chance, margin in rounds]

    def credit_draw(self, favourite: int) -> None:
        """Add to a draw at will what the best play gains over the policy's favourite.

        The playouts follow a draw with their favourite, but the seat will choose again.
        """
        plays = [code for code in self.contenders if code != DRAW]
        best = max(plays, key=lambda code: sum(self._worths(code)))
        for means in self.chances, self.margins:
            gains = map(operator.sub, means[best], means[favourite])
            means[DRAW] = [*map(operator.add, means[DRAW], gains)]

    def is_behind(self, code: int, other: int) -> bool:
        """Return whether one contender has done worse than another, beyond the noise."""
        gaps = map(operator.sub, self._worths(other), self._worths(code))
        gap, error = mean_and_error([*gaps])
        return gap >= _GIVE_UP * error

    def _narrow(self) -> None:
        best = self.best()
        self.contenders = [
            c for c in self.contenders if c == best or not self.is_behind(c, best)
        ]

    def _chance(self, outcome: int) -> float:
        return self.between_hands.after(self._scores, outcome)[self._team]


def mean_and_error(rounds: Sequence[float]) -> tuple[float, float]:
    """Return a mean and its standard error, which is infinite after a single round."""
    size = len(rounds)
    mean = sum(rounds) / size
    if size == 1:
        return mean, math.inf
    squares = sum([(value - mean) ** 2 for value in rounds])
    return mean, math.sqrt(squares / size / (size - 1))
