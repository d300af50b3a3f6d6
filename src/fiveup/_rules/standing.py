"""How a game stands: the scores, any open claim, and who has won.

A table and a score sheet each keep one, and change it only by these functions.
"""

from __future__ import annotations

import operator

import attrs

from fiveup._base.quick import quick
from fiveup._rules.hand_result import HandResult
from fiveup._rules.muggins import OpenClaim, not_called
from fiveup._rules.options import Rules
from fiveup._rules.scoring import kept
from fiveup._rules.winning import game_winner


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Standing:
    """Most moves leave it as it was, so the moments of a game share it."""

    rules: Rules
    scores: tuple[int, ...]
    in_play: bool
    """Whether a move is due. None is once the hand or the game has ended."""
    open_claim: OpenClaim | None
    result: HandResult | None
    """None until the hand is settled."""
    winner: int | None
    adjustments: int
    """How many this hand has had."""

    @property
    def needs_settling(self) -> bool:
        """Whether the hand has ended, and nothing is left but to pay for it."""
        return not (
            self.in_play or self.open_claim or self.result or self.winner is not None
        )


_standing = quick(Standing)


def at_the_deal(scores: tuple[int, ...], rules: Rules) -> Standing:
    """Only the scores carry over from one hand to the next."""
    return _standing(rules, scores, True, None, None, None, 0)


def after_play(
    standing: Standing, team: int, gain: int, called: bool, went_out: bool
) -> Standing:
    """A play's gain is scored at once, if it is called. It ends any earlier claim."""
    rules = standing.rules
    scores = standing.scores
    gain = kept(gain, scores[team], rules)
    if called:
        return _with(standing, added(scores, team, gain), not went_out, None, None)
    return _with(standing, scores, not went_out, not_called(team, gain, rules), None)


def after_draw_or_pass(standing: Standing, *, blocked: bool) -> Standing:
    """A claim is open only until the next move, of any kind."""
    return _with(standing, standing.scores, not blocked, None, None)


def after_claim(standing: Standing, team: int | None) -> Standing:
    """Claimed points are a gain of the claiming team's own. With no team they are waived."""
    scores = standing.scores
    claim = standing.open_claim
    if claim and team is not None:
        scores = added(scores, team, kept(claim.points, scores[team], standing.rules))
    return _with(standing, scores, standing.in_play, None, standing.result)


def after_settling(standing: Standing, result: HandResult) -> Standing:
    """Each team is paid what the hand's result gives it."""
    scores = tuple(map(operator.add, standing.scores, result.points))
    return _with(standing, scores, False, None, result)


def after_adjustment(standing: Standing, team: int, points: int) -> Standing:
    """An adjustment is never dropped, and leaves a claim open."""
    counted = attrs.evolve(standing, adjustments=standing.adjustments + 1)
    scores = added(standing.scores, team, points)
    return _with(
        counted, scores, standing.in_play, standing.open_claim, standing.result
    )


def won_by(standing: Standing, team: int) -> Standing:
    """Once the game is won, no move is due and nothing can be claimed."""
    return attrs.evolve(standing, in_play=False, open_claim=None, winner=team)


def _with(
    old: Standing,
    scores: tuple[int, ...],
    in_play: bool,
    claim: OpenClaim | None,
    result: HandResult | None,
) -> Standing:
    new = _standing(old.rules, scores, in_play, claim, result, None, old.adjustments)
    winner = game_winner(scores, old.rules, result is not None)
    return new if winner is None else won_by(new, winner)


def added(numbers: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    """Return the numbers with so much more in one place."""
    changed = [*numbers]
    changed[place] += more
    return tuple(changed)
