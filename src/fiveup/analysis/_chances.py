"""A team's chance of winning the game, estimated from the scores between two hands.

The hands still to come are taken to move the scores apart at random, by as much as the
hands of these rules usually do.
"""

from __future__ import annotations

import functools
import math
import statistics
from typing import NamedTuple

import attrs

from fiveup._rules.options import Rules
from fiveup._rules.teams import team_of
from fiveup._rules.winning import game_winner
from fiveup.sim._bridge import before_a_deal, gains_of
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.boards import NO_MOVE
from fiveup.sim._policies import player_for

# These were fitted to games between bots; benchmarks/calibration.py checks them.
_LEAD_WORTH = 0.3  # in swings
# Of the logistic curve, in swings, with one hand to go. Good players swing more than greedy.
_SPREAD = {"fives": 0.68, "fives_and_threes": 0.62, "none": 0.85}
_LAST_HAND = {"end_of_hand": 0.9, "at_once": 0.4, "exact": 0.5}


class Pace(NamedTuple):
    """How the scores move in one hand."""

    gain: float
    """What a team gains, on average."""
    swing: float
    """The standard deviation of the difference between two teams' gains."""


@functools.lru_cache(maxsize=256)
def pace_of(rules: Rules) -> Pace:
    """Measure it on some greedy hands, which are the same each time."""
    if rules.finish != "end_of_hand" or rules.opening_score:
        return pace_of(attrs.evolve(rules, finish="end_of_hand", opening_score=0))
    (table, guess), player = (
        before_a_deal(rules),
        player_for("greedy", rules, 2**58 // 7),
    )
    (outcomes,) = kernel.try_moves(table, [guess], [], 1, [NO_MOVE], 256, player)
    gains = [gains_of(outcome, rules.teams) for outcome in outcomes]
    gain = sum(map(sum, gains)) / len(gains) / rules.teams
    swing = math.sqrt(
        statistics.fmean((first - last) ** 2 for first, *_, last in gains)
    )
    # Under some house rules the scores fall, or hardly move.
    return Pace(max(gain, 0.1), max(swing, 0.1))


def win_chance(
    team: int, scores: tuple[int, ...], went_out: int | None, rules: Rules
) -> float:
    """Return a team's chance after a hand that left these scores."""
    winner = game_winner(scores, rules, settled=True)
    if winner is not None:
        return float(winner == team)
    pace, best = pace_of(rules), max(scores)
    standing = [(score - best) / pace.swing for score in scores]
    if went_out is not None and rules.later_lead in ("went_out", "winner"):
        standing[team_of(went_out, rules)] += _LEAD_WORTH
    hands = max(0, rules.target - best) / pace.gain + _LAST_HAND[rules.finish]
    spread = _SPREAD[rules.scoring] * math.sqrt(hands)
    odds = [math.exp(ahead / spread) for ahead in standing]
    return odds[team] / sum(odds)
