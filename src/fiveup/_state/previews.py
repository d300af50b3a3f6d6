"""What a move would gain, or what one did, and why."""

from __future__ import annotations

import itertools
from collections.abc import Mapping

import attrs

from fiveup._base.checks import whole_number
from fiveup._base.errors import FiveUpError, Reason, detailed
from fiveup._base.public_names import published
from fiveup._rules.causes import Cause, points_by_cause, with_any_drop
from fiveup._rules.count import count
from fiveup._rules.moves import MoveLike, Play
from fiveup._rules.parsing import as_request
from fiveup._rules.prose.count import CountExplanation, explained
from fiveup._rules.prose.gains import why_it_scores
from fiveup._rules.teams import team_of
from fiveup._state.moment import Moment
from fiveup._state.steps import take
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.move import play_was_capicu, play_went_out


@published
@attrs.frozen
class Preview:
    """What a move would make, before any hand-end bonus."""

    count: int
    """The count after it."""
    points: int
    """The points that it would be awarded."""
    why: str = attrs.field(default="", eq=False, repr=False, kw_only=True)
    """The working behind `points`, where there is more to it than counting fives."""
    causes: Mapping[Cause, int] = attrs.field(
        factory=dict, eq=False, repr=False, kw_only=True
    )
    """The same as data: the points by cause, which add up to `points`."""


def preview(now: Moment, move: MoveLike) -> Preview:
    """See `Game.preview`."""
    after = take(now, as_request(move))
    if type(after.move) is not Play:
        return Preview(count(after.ends), 0)
    causes = causes_of_play(after)
    why = why_it_scores(causes, now.rules)
    return Preview(count(after.ends), after.gained, why=why, causes=causes)


def explain(now: Moment, seq: int | None) -> CountExplanation:
    """See `Game.explain`."""
    if seq is None:
        plays = [m for m in now.this_hand() if type(m.move) is Play]
        if not plays:
            why = "the layout was set up, not played" if now.ends else ""
            return CountExplanation(count(now.ends), 0, now.ends, why=why)
        after = plays[-1]
    else:
        back = (
            now.seq
            - whole_number(seq, "seq", 1, now.seq)
            - (now.standing.winner is not None)
        )
        after = next(itertools.islice(now.backwards(), max(back, 0), None))
        if back < 0 or not (type(after.move) is Play or type(after.step) is Claim):
            raise detailed(
                FiveUpError(f"event {seq} is not a play or a claim"), Reason.WRONG_KIND
            )
    causes = causes_of_play(after) if after.move else _causes_of_claim(after)
    return explained(after.ends, causes, now.rules)


def causes_of_play(after: Moment) -> dict[Cause, int]:
    """Return the parts of the gain of the play that led to a moment."""
    rules = after.opening.rules
    went_out = play_went_out(after)
    capicu = went_out and play_was_capicu(after)
    causes = points_by_cause(count(after.ends), rules, went_out=went_out, capicu=capicu)
    if not causes:  # as for most plays
        return causes
    before = after.previous
    score = before.scores[team_of(before.turn, rules)]
    return with_any_drop(causes, score, rules, called=not after.standing.open_claim)


def _causes_of_claim(after: Moment) -> dict[Cause, int]:
    step = after.step
    before = after.previous.standing
    if not (type(step) is Claim and step.team is not None and before.open_claim):
        return {}
    claimed = {Cause.CLAIMED: before.open_claim.points}
    return with_any_drop(claimed, before.scores[step.team], before.rules)
