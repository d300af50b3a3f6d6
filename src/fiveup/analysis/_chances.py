"""Each team's chance of winning the game, between two hands.

The learned policy plays some hands under the rules, once. Near the finish, games are put
together from those hands and counted. Far from it, where counting is the noisier way, a
bell curve with the same hands' mean and spread stands in.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from typing import NamedTuple

from fiveup._base.checks import LARGEST, listed, whole_number
from fiveup._base.errors import Reason, rules_error
from fiveup._rules.checks.arguments import as_rules, as_seat
from fiveup._rules.lead import is_forced
from fiveup._rules.options import Rules
from fiveup._rules.teams import team_of
from fiveup._rules.winning import game_winner
from fiveup.analysis._habits import good_player, whatever_the_score
from fiveup.sim._bridge import (
    before_a_deal,
    kernel_seed,
    next_leader,
    options_of,
    scores_after,
)
from fiveup.sim._engine import kernel
from fiveup.sim._kernel.games import WHOLE_GAME
from fiveup.sim._kernel.state import NOBODY

DOUBT = 0.001
"""No estimate comes nearer than this to 0 or 1."""
_GAMES = 2048
_FEW_GAMES = 256
# Games are counted while a team is within so many good hands of the target, and the curve
# takes over by twice as far. An exact target can hold a leader up for many hands.
_NEAR = {"end_of_hand": 2, "at_once": 2, "exact": 10}
# By the number of teams: what makes the logistic curve follow the normal one.
_LOGISTIC = {2: 1.6, 3: 1.85, 4: 1.85}


def win_chance(
    rules: Rules, scores: Iterable[int], leader: int | None = None
) -> tuple[float, ...]:
    """Return each team's chance of winning the game, from these scores between two hands.

    It is 0 or 1 only if the scores have ended the game. Otherwise it is an estimate, for
    good players, and is the same each time.

    Examples:
        >>> win_chance(Rules(), (61, 40), leader=0), win_chance(Rules(), (30, 30))
        ((1.0, 0.0), (0.5, 0.5))

    Args:
        rules: Any rules.
        scores: By team.
        leader: The seat that leads the next hand, or None if that is still to be
            decided, as it is for the first hand. A table's `leader` is that of the hand
            just played; for the next, ask `next_hand().leader`.

    Raises:
        RulesError: The scores or the leader do not fit the rules.
    """
    rules = as_rules(rules)
    given = listed(scores, "scores (one for each team)", rules.teams)
    most = rules.target if rules.finish == "exact" else LARGEST
    checked = tuple(whole_number(score, "a score", -LARGEST, most) for score in given)
    if rules.finish != "end_of_hand" and sum(s >= rules.target for s in checked) > 1:
        why = f"the game ends when one team has {rules.target}, so two cannot have"
        raise rules_error(why, Reason.IMPOSSIBLE_POSITION)
    seat = None if leader is None else as_seat(leader, rules, "leader")
    chances = chances_for(rules, rough=False).between_hands(checked, seat)
    return tuple(round(chance, 12) for chance in chances)


@functools.lru_cache(maxsize=16)
def chances_for(rules: Rules, *, rough: bool) -> Chances:
    """Return what is known of these rules. If `rough`, it rests on an eighth of the work."""
    return Chances(rules, _FEW_GAMES if rough else _GAMES)


class Pace(NamedTuple):
    """How the scores move in one hand."""

    gain: float
    """What a team gains, on average."""
    swing: float
    """The standard deviation of the difference between two teams' gains."""
    lead: float
    """The points that leading is worth, with the leads that it brings later."""


class Chances:
    """The chances under one set of rules. It remembers what it has worked out."""

    def __init__(self, rules: Rules, games: int) -> None:
        self._rules = rules
        self.games = games
        self._hands = functools.cache(self._hands_led)
        self._finishes = functools.lru_cache(maxsize=512)(self._finishes_of)
        self.between_hands = functools.lru_cache(maxsize=1 << 14)(self._between_hands)
        self._names_leaders = rules.later_lead != "as_first"
        self.pace = _pace_of(self._hands(self._names_leaders), rules.teams)
        self._near = _NEAR[rules.finish] * (self.pace.gain + self.pace.swing / 2)

    def after(self, scores: tuple[int, ...], outcome: int) -> tuple[float, ...]:
        """Return the chances once the kernel has played on from these scores to an outcome."""
        return self.between_hands(scores_after(outcome, scores), next_leader(outcome))

    def error(self, chance: float) -> float:
        """Return the standard error of a chance that was counted."""
        return math.sqrt(chance * (1 - chance) / self.games)

    def _between_hands(
        self, scores: tuple[int, ...], leader: int | None
    ) -> tuple[float, ...]:
        teams = range(len(scores))
        winner = game_winner(scores, self._rules, settled=True)
        if winner is not None:
            return tuple([float(team == winner) for team in teams])
        if leader is None:
            each = [self._led_by(first, scores, named=False) for first in teams]
            odds = [sum(chances) / len(teams) for chances in zip(*each, strict=True)]
        else:
            odds = self._led_by(
                team_of(leader, self._rules), scores, self._names_leaders
            )
        share = 1 - len(teams) * DOUBT
        return tuple([DOUBT + chance * share for chance in odds])

    def _led_by(self, first: int, scores: tuple[int, ...], named: bool) -> list[float]:
        far = (self._rules.target - max(scores)) / self._near - 1
        # The curve knows nothing of a team that must yet make the opening score.
        if self._rules.opening_score and 0 in scores:
            far = 0
        if far >= 1:
            return self._by_curve(scores, first)
        counted = self._by_count(scores, first, named)
        if far <= 0:
            return counted
        both = zip(counted, self._by_curve(scores, first), strict=True)
        return [count + far * (curve - count) for count, curve in both]

    def _by_curve(self, scores: tuple[int, ...], first: int) -> list[float]:
        gain, swing, lead = self.pace
        second, best = sorted(scores)[-2:]
        # The game is over once the best team reaches the target, however far off the next is.
        to_go = self._rules.target - best
        hands = (to_go + min(to_go, (best - second) / 2)) / gain
        scale = _LOGISTIC[len(scores)] / swing / math.sqrt(hands)
        odds = [math.exp((score - best) * scale) for score in scores]
        odds[first] = math.exp((scores[first] - best + lead) * scale)
        total = sum(odds)
        return [each / total for each in odds]

    def _by_count(
        self, scores: tuple[int, ...], first: int, named: bool
    ) -> list[float]:
        finishes = [
            self._finishes(named, (team - first) % len(scores), score)
            for team, score in enumerate(scores)
        ]
        return [
            games / (self.games * WHOLE_GAME) for games in kernel.games_won(finishes)
        ]

    def _finishes_of(self, named: bool, team: int, score: int) -> kernel.Finishes:
        by_lead = self._hands(self._names_leaders), self._hands(False)
        options = options_of(self._rules)
        return kernel.Finishes(options, by_lead, not named, team, score, self.games)

    def _hands_led(self, named: bool) -> list[kernel.Hand]:
        """Play hands at no score in particular. The games apply the rules that need one."""
        rules = self._rules
        if self._names_leaders and not named and not is_forced(rules, named=False):
            return self._hands(True)
        plain = whatever_the_score(rules)
        table, dealer = before_a_deal(plain, named=named)
        player = good_player(rules, kernel_seed(named))
        # A forced lead mostly opens only the first hand, so fewer of those will do.
        hands = self.games if named == self._names_leaders else self.games // 4
        return kernel.played_hands(table, dealer, hands, plain != rules, player)


def _pace_of(hands: list[kernel.Hand], teams: int) -> Pace:
    results = [hand.result() for hand in hands]
    size = len(hands)

    def edge(by_team: list[int]) -> float:
        return (teams * by_team[0] - sum(by_team)) / (teams - 1)

    leads = {
        seat: [int(seat != NOBODY and seat % teams == team) for team in range(teams)]
        for seat in range(NOBODY, 4)
    }
    stays = sum([edge(leads[leader]) for _, leader in results]) / size
    # The lead is worth its edge in this hand, and as much again each time that it stays.
    lead = sum([edge(gains) for gains, _ in results]) / size / max(1 - stays, 0.1)
    gaps = [
        gains[0] - gains[-1] + lead * (leads[leader][0] - leads[leader][-1])
        for gains, leader in results
    ]
    mean = sum(gaps) / size
    swing = math.sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / size)
    gain = sum([sum(gains) for gains, _ in results]) / size / teams
    # Under some house rules the scores fall, or hardly move.
    return Pace(max(gain, 0.1), max(swing, 0.1), lead)
