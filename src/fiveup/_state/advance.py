"""From one moment to the next, by asking the rules. Arguments are trusted."""

from __future__ import annotations

import operator
from collections.abc import Iterable

from fiveup._base.quick import quick
from fiveup._rules import turn
from fiveup._rules.block import is_blocked
from fiveup._rules.bonus import settle
from fiveup._rules.count import count
from fiveup._rules.going_out import Held, has_gone_out, last_tile_gain
from fiveup._rules.lead import is_forced, later_leader, leads
from fiveup._rules.matching import ends_after, plays
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import kept, points_by_count
from fiveup._rules.spinners import spinners_after
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import TILES, Tile, pips_of
from fiveup._rules.turn import next_seat
from fiveup._rules.winning import game_winner
from fiveup._state.moment import Close, Moment
from fiveup._state.steps import Adjustment, Opening, Step, opening_of

_UNSETTLED = Close()
_moment = quick(Moment)


def legal_moves(now: Moment, hand: TileSet) -> tuple[Move, ...]:
    """Return the moves of the seat whose turn it is, which holds these tiles."""
    if now.close:
        return ()
    if not now.ends:
        return leads(hand, forced=now.opening.forced_lead)
    return turn.legal_moves(
        plays(hand, now.ends), now.boneyard_size, now.draws, now.opening.rules
    )


def first_hand(
    rules: Rules, leader: int, scores: tuple[int, ...], *, forced_lead: bool
) -> Moment:
    """Return the first moment of a game."""
    opening = opening_of(
        rules,
        hand_number=1,
        seq=1,
        leader=leader,
        forced_lead=forced_lead,
        points=points_by_count(rules),
    )
    return _dealt(opening, scores, None)


def due_to_lead(now: Moment) -> int | None:
    """Return who leads after a settled hand; None if it goes as for the first hand."""
    assert now.result
    return later_leader(now.opening.leader, now.result, now.rules)


def next_hand(now: Moment, leader: int) -> Moment:
    """Return the moment after the next deal."""
    opening = opening_of(
        now.rules,
        hand_number=now.opening.hand_number + 1,
        seq=now.seq + 1,
        leader=leader,
        forced_lead=is_forced(due_to_lead(now), now.rules),
        points=now.opening.points,
    )
    return _dealt(opening, now.scores, now)


def _dealt(opening: Opening, scores: tuple[int, ...], before: Moment | None) -> Moment:
    boneyard_size = len(TILES) - sum(opening.hand_sizes)
    return _moment(
        opening, ends=(), spinners=(), turn=opening.leader, scores=scores,
        boneyard_size=boneyard_size, draws=0, passes=0,
        close=None, step=opening, before=before, layout=None,
    )  # fmt: skip


def moved_unseen(now: Moment, move: Move) -> Moment:
    """Return the moment after a legal move, when the hands are not known."""
    sizes = list(now.hand_sizes)
    sizes[now.turn] += (type(move) is Draw) - (type(move) is Play)
    return moved(now, move, sizes)


def moved(now: Moment, move: Move, held: Held) -> Moment:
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
            gain, close = last_tile_gain(gain, rules), _UNSETTLED
        if gain:
            scores, close = _paid(now, team_of(seat, rules), gain, close)
    elif type(move) is Draw:
        boneyard, draws = boneyard - 1, now.draws + 1
    else:
        passes = now.passes + 1
        if is_blocked(passes, held):
            close = _UNSETTLED
    if not (close or draws):
        seat = next_seat(seat, held, rules)
    return _moment(
        opening, ends, spinners, seat, scores, boneyard, draws, passes,
        close, move, now, None,
    )  # fmt: skip


def settled(
    now: Moment, pips: tuple[int, ...], tiles: tuple[tuple[Tile, ...], ...] | None
) -> Moment:
    """Return the moment after a hand is paid."""
    went_out = None if now.passes else now.turn  # only a block ends with a pass
    result = settle(pips, went_out, now.opening.rules, now.scores, tiles)
    scores = tuple(map(operator.add, now.scores, result.points))
    return _scored(now, result, scores, Close(result))


def shown(now: Moment, hands: Iterable[TileSet]) -> Moment:
    """Return the moment after a hand is paid for the tiles that each seat has left."""
    tiles = tuple(map(tiles_in, hands))
    return settled(now, tuple(map(pips_of, tiles)), tiles)


def adjusted(now: Moment, step: Adjustment) -> Moment:
    """Return the moment after a score is changed by hand."""
    return _scored(now, step, _added(now.scores, step.team, step.points), now.close)


def _scored(
    now: Moment, step: Step, scores: tuple[int, ...], close: Close | None
) -> Moment:
    """Return the moment after a step that moves no tile."""
    close = _with_winner(close, scores, now.opening.rules)
    return _moment(
        now.opening, now.ends, now.spinners, now.turn, scores,
        now.boneyard_size, now.draws, now.passes, close, step, now, None,
    )  # fmt: skip


def _paid(
    now: Moment, team: int, gain: int, close: Close | None
) -> tuple[tuple[int, ...], Close | None]:
    """Return the scores after a gain, and how things stand, as it may end the game."""
    rules, scores = now.opening.rules, now.scores
    scores = _added(scores, team, kept(gain, scores[team], rules))
    if scores[team] >= rules.target:
        close = _with_winner(close, scores, rules)
    return scores, close


def _with_winner(
    close: Close | None, scores: tuple[int, ...], rules: Rules
) -> Close | None:
    result = close.result if close else None
    winner = game_winner(scores, rules, settled=result is not None)
    return close if winner is None else Close(result, winner)


def _added(numbers: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    changed = [*numbers]
    changed[place] += more
    return tuple(changed)
