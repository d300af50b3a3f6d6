"""From one moment to the next, by asking the rules. Arguments are trusted."""

from __future__ import annotations

import operator
from collections.abc import Iterable

from fiveup._rules import turn
from fiveup._rules.block import is_blocked
from fiveup._rules.bonus import settle
from fiveup._rules.count import count
from fiveup._rules.going_out import Held, has_gone_out, last_tile_gain
from fiveup._rules.lead import leads
from fiveup._rules.matching import ends_after, plays
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import kept
from fiveup._rules.spinners import spinners_after
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile, pips_of
from fiveup._rules.turn import next_seat
from fiveup._rules.winning import game_winner, winner_by_resignation
from fiveup._state.moment import UNSETTLED, Close, Moment, moment_at
from fiveup._state.steps import (
    Adjustment,
    Claim,
    Resignation,
    Step,
)


def legal_moves(now: Moment, hand: TileSet) -> tuple[Move, ...]:
    """Return the moves of the seat whose turn it is, which holds these tiles."""
    if now.close:
        return ()
    if not now.ends:
        return leads(hand, forced=now.opening.forced_lead)
    return turn.legal_moves(
        plays(hand, now.ends), now.boneyard_size, now.draws, now.opening.rules
    )


def moved_unseen(now: Moment, move: Move, called: bool = True) -> Moment:
    """Return the moment after a legal move, when the hands are not known."""
    sizes = list(now.hand_sizes)
    sizes[now.turn] += (type(move) is Draw) - (type(move) is Play)
    return moved(now, move, sizes, called)


def moved(now: Moment, move: Move, held: Held, called: bool) -> Moment:
    """Return the moment after a legal move, which leaves the seats holding `held`."""
    opening, seat, scores = now.opening, now.turn, now.scores
    rules, ends, spinners = opening.rules, now.ends, now.spinners
    boneyard, draws, passes, close = now.boneyard_size, 0, 0, None
    if type(move) is Play:
        ends = ends_after(move, ends, spinners, rules)
        if move.tile.is_double:
            spinners = spinners_after(move.tile, spinners, rules)
        gain = opening.points[count(ends)]
        if has_gone_out(seat, held, rules):
            gain, close = last_tile_gain(gain, rules), UNSETTLED
        if gain and called:
            scores, close = _paid(now, team_of(seat, rules), gain, close)
        elif gain and close and kept(gain, scores[team_of(seat, rules)], rules):
            close = Close(awaits_claim=True)
    elif type(move) is Draw:
        boneyard, draws = boneyard - 1, now.draws + 1
    else:
        passes = now.passes + 1
        if is_blocked(passes, held):
            close = UNSETTLED
    if not (close or draws):
        seat = next_seat(seat, held, rules)
    return moment_at(
        opening, ends, spinners, seat, scores, boneyard, draws, passes,
        close, move, now, None,
    )  # fmt: skip


def settled(
    now: Moment,
    pips: tuple[int, ...],
    tiles: tuple[tuple[Tile, ...], ...] | None,
    *,
    uncounted: tuple[int, ...] = (),
    missed_draws: bool = False,
) -> Moment:
    """Return the moment after a hand is paid."""
    result = settle(
        pips, now.went_out, now.opening.rules, now.scores, tiles,
        names=now.opening.labels.names, uncounted=uncounted, missed_draws=missed_draws,
    )  # fmt: skip
    scores = tuple(map(operator.add, now.scores, result.points))
    return _scored(now, result, scores, Close(result))


def shown(now: Moment, hands: Iterable[TileSet]) -> Moment:
    """Return the moment after a hand is paid for the tiles that each seat has left."""
    tiles = tuple(map(tiles_in, hands))
    return settled(now, tuple(map(pips_of, tiles)), tiles)


def adjusted(now: Moment, step: Adjustment) -> Moment:
    """Return the moment after a score is changed by hand."""
    return _scored(now, step, added(now.scores, step.team, step.points), now.close)


def claimed(now: Moment, claim: tuple[int | None, int]) -> Moment:
    """Return the moment after a team claims so many points; with no team, waives them."""
    (team, points), scores = claim, now.scores
    close = UNSETTLED if now.close else None
    if team is not None:
        scores, close = _paid(now, team, points, close)
    return _scored(now, Claim(team), scores, close)


def resigned(now: Moment, step: Resignation) -> Moment:
    """Return the moment after a seat gives up."""
    winner = winner_by_resignation(step.seat, now.scores, now.rules)
    return _scored(now, step, now.scores, Close(now.result, winner))


def _scored(
    now: Moment, step: Step, scores: tuple[int, ...], close: Close | None
) -> Moment:
    """Return the moment after a step that moves no tile."""
    close = _with_winner(close, scores, now.opening.rules)
    return moment_at(
        now.opening, now.ends, now.spinners, now.turn, scores,
        now.boneyard_size, now.draws, now.passes, close, step, now, None,
    )  # fmt: skip


def _paid(
    now: Moment, team: int, gain: int, close: Close | None
) -> tuple[tuple[int, ...], Close | None]:
    """Return the scores after a gain, and how things stand, as it may end the game."""
    rules, scores = now.opening.rules, now.scores
    scores = added(scores, team, kept(gain, scores[team], rules))
    if scores[team] >= rules.target:
        close = _with_winner(close, scores, rules)
    return scores, close


def _with_winner(
    close: Close | None, scores: tuple[int, ...], rules: Rules
) -> Close | None:
    if close and close.winner is not None:
        return close
    result = close.result if close else None
    winner = game_winner(scores, rules, settled=result is not None)
    return close if winner is None else Close(result, winner)


def added(numbers: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    """Return the numbers with so much more in one place."""
    changed = [*numbers]
    changed[place] += more
    return tuple(changed)
