"""The way that SearchBot played in 1.0.0, on today's kernel, to measure it against."""

import functools
import math
import random
from collections import Counter

from fiveup._rules.winning import game_winner
from fiveup._state.view import sampler_of
from fiveup.analysis._moves import choices_of
from fiveup.bots._simple import stream_for
from fiveup.sim._bridge import gains_of, kernel_seed, went_out
from fiveup.sim._engine import kernel
from fiveup.sim._hidden import Hidden
from fiveup.sim._policies import player_for


class Baseline:
    """Plays each move out greedily on exact samples, and reads nothing into a play."""

    def __init__(self, seed, playouts=16_000):
        self.rng, self.playouts = random.Random(seed), playouts

    def __repr__(self):
        return "Baseline()"

    def choose(self, view):
        choices = choices_of(view)
        if len(choices) == 1:
            return view.legal_moves()[0]
        rng, hidden = stream_for(view, self.rng), Hidden(sampler_of(view))
        player = player_for("greedy", view.rules, kernel_seed(rng))
        deals = max(1, self.playouts // len(choices))
        size = max(1, min(16, deals // 100))
        tried = {code: [] for code in choices}
        for _ in range(0, deals, size):
            guess = hidden.guess(rng)
            more = kernel.try_moves(
                hidden.table, [guess], [], 1, [*tried], size, player
            )
            for outcomes, some in zip(tried.values(), more, strict=True):
                outcomes += some
        worth = functools.cache(functools.partial(chance, view))

        def total(code):
            return sum(worth(o) * times for o, times in Counter(tried[code]).items())

        return choices[max(tried, key=total)]


def chance(view, outcome):
    rules, team, unit = view.rules, view.team, view.rules.points_per_five
    gains = gains_of(outcome, rules.teams)
    scores = tuple(map(sum, zip(view.scores, gains, strict=True)))
    winner = game_winner(scores, rules, settled=True)
    if winner is not None:
        return (winner == team) + 1e-4 * (2 * gains[team] - sum(gains)) / unit
    fives = [score / unit for score in scores]
    spread = 2 * math.sqrt(max(0, rules.target / unit - max(fives)) + 5)
    if went_out(outcome) is not None and rules.later_lead == "went_out":
        fives[went_out(outcome) % rules.teams] += 2
    odds = [math.exp((score - max(fives)) / spread) for score in fives]
    return odds[team] / sum(odds)
