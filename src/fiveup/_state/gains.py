"""What a move would gain, or what one did, and why."""

from __future__ import annotations

import itertools

import fiveup
from fiveup._base.checks import whole_number
from fiveup._base.errors import FiveUpError, Reason, detailed
from fiveup._rules.causes import Cause, points_by_cause, with_any_drop
from fiveup._rules.count import count
from fiveup._rules.matching import NoEndFits, ends_after
from fiveup._rules.moves import Move, MoveLike, Play
from fiveup._rules.scoring import kept
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import NO_TILES, TileSet, minus
from fiveup._state.moment import Moment
from fiveup._state.previews import Preview, no_gain, preview_of
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.move import (
    checked_move,
    moved_unseen,
    no_end_fits,
    play_was_capicu,
    play_went_out,
    usual_move,
)


def preview(now: Moment, given: MoveLike, hand: TileSet = NO_TILES) -> Preview:
    """See `Game.preview`. The mover's `hand`, if it is known, only saves time.

    The move is really made only where a rule may add to its gain or drop it.
    """
    if (
        type(given) is Play
        and now.standing.in_play
        and (rest := minus(hand, given.tile)) != hand
    ):
        move: Move = given
        is_last_tile = not rest
    else:
        move = usual_move(now, given, None, ..., None) or checked_move(now, given, None)
        is_last_tile = type(move) is Play and now.hand_sizes[now.turn] == 1
    if type(move) is not Play:
        return no_gain(count(now.ends))
    rules = now.opening.rules
    try:
        total = count(ends_after(move, now.ends, now.spinners, rules))
    except NoEndFits:
        raise no_end_fits(now, move, None) from None
    made = now.opening.previews[total]
    if is_last_tile or (made.points and not _is_kept(made.points, now)):
        return preview_of(total, causes_of_play(moved_unseen(now, move)), rules)
    return made


def _is_kept(gain: int, now: Moment) -> bool:
    rules = now.opening.rules
    return kept(gain, now.standing.scores[team_of(now.turn, rules)], rules) > 0


def explain(now: Moment, seq: int | None) -> fiveup.CountExplanation:
    """See `Game.explain`."""
    from fiveup._rules.prose.count import CountExplanation, explained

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
