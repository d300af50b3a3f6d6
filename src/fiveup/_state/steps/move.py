"""A move: a play, a draw or a pass. A move that is called is its own step."""

from __future__ import annotations

from typing import Any

import attrs

from fiveup._base.errors import IllegalMoveError, Reason
from fiveup._rules import turn
from fiveup._rules.block import is_blocked
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.count import count
from fiveup._rules.going_out import Held, has_gone_out, is_capicu
from fiveup._rules.lead import leads
from fiveup._rules.matching import NoEndFits, ends_after, plays
from fiveup._rules.moves import DRAW, Draw, Move, MoveLike, Play
from fiveup._rules.parsing import Request, as_request, in_full
from fiveup._rules.scoring import earned
from fiveup._rules.spinners import spinners_after
from fiveup._rules.standing import after_draw_or_pass, after_play
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import NO_TILES, ONLY, TileSet, holds, plus
from fiveup._rules.turn import left_to_draw, seat_after
from fiveup._state.misplays import illegal, misplay
from fiveup._state.moment import Moment, left_after, moment_at
from fiveup._state.notation.play import checked_play
from fiveup._state.refusals import Asker, why_not_in_play, why_stale


@attrs.frozen(repr=False, weakref_slot=False)
class Uncalled:
    """A play that was not called.

    If it would have gained nothing it is an ordinary play, but a correction may yet make it score.
    """

    move: Move | Request


def legal_moves(now: Moment, hand: TileSet) -> tuple[Move, ...]:
    """Return the moves of the seat whose turn it is, which holds these tiles."""
    if not now.standing.in_play:
        return ()
    if not now.ends:
        return leads(hand, forced=now.opening.forced_lead)
    return turn.legal_moves(
        plays(hand, now.ends), now.boneyard_size, now.draws, now.opening.rules
    )


def usual_move(
    now: Moment, given: object, hand: TileSet | None, seat: Asker, seq: int | None
) -> Move | None:
    """The short path: return a move that needs no `checked_move`, or else None.

    It is given in full and at the right time, and is legal but for one thing: a play may not
    fit the end that it names. Making it finds that out anyway, and raises `NoEndFits`.
    """
    if not (
        now.standing.in_play
        and (seat is ... or seat is now.turn)
        and (seq is None or (type(seq) is int and seq == now.seq))
    ):
        return None
    move = given if type(given) is Play else in_full(given)
    if type(move) is not Play:
        return move if now.ends and move in legal_moves(now, hand or NO_TILES) else None
    is_held = (now.unplayed if hand is None else hand) & ONLY[move.tile.index]
    return move if is_held and (now.ends or not now.opening.forced_lead) else None


def no_end_fits(now: Moment, play: Any, hand: TileSet | None) -> IllegalMoveError:
    """Return the error that `checked_move` has for a play that raised `NoEndFits`."""
    instead = now.layout.plays(play.tile) if hand is None else legal_moves(now, hand)
    return misplay(now.layout, play, instead)


def _check_turn(now: Moment, move: Move, seat: Asker, seq: int | None) -> None:
    """Refuse a move that is stale, that is not due, or that anyone but the mover asks for."""
    if seat is None:
        raise illegal(move, Reason.NOT_YOUR_TURN, "a spectator cannot move")
    if why := why_stale(now, seq):
        raise illegal(move, Reason.STALE, why)
    seat = now.turn if seat is ... else as_seat(seat, now.rules)
    if not now.standing.in_play:
        raise illegal(move, *why_not_in_play(now.standing))
    if seat != now.turn:
        why = f"it is {now.name_of(now.turn)}'s turn"
        raise illegal(move, Reason.NOT_YOUR_TURN, why)


def checked_move(
    now: Moment,
    given: MoveLike | Request,
    hand: TileSet | None,
    seat: Asker = ...,
    seq: int | None = None,
) -> Move:
    """Return the legal move that is meant, or raise why there is none.

    `hand` is that of the seat to move, or None if it is not known. It is consulted only
    after the turn is checked, so that an error tells another seat nothing.
    """
    request = given if type(given) is Request else as_request(given)
    move = request.move
    if seat is not ... or seq is not None or not now.standing.in_play:
        _check_turn(now, move, seat, seq)
    legal = None if hand is None else legal_moves(now, hand)
    if legal is not None and move in legal and not request.bare:
        return move
    if not isinstance(move, Play):
        return _checked_draw_or_pass(now, move, legal)
    if hand is not None and legal is not None:
        if not holds(hand, move.tile):
            why = f"{now.name_of(now.turn)} does not hold {move.tile}"
            raise illegal(move, Reason.TILE_NOT_HELD, why, legal)
        if not now.ends and move.on is None and move not in legal:
            why = "the highest double leads, or else the heaviest tile"
            raise illegal(move, Reason.WRONG_LEAD, why, legal)
    elif not request.bare and move in plays(
        plus(NO_TILES, move.tile) & now.unplayed, now.ends
    ):
        return move
    return checked_play(now.layout, request, legal)


def _checked_draw_or_pass(
    now: Moment, move: Move, legal: tuple[Move, ...] | None
) -> Move:
    if not now.ends or (legal and isinstance(legal[0], Play)):
        why = "a seat that can play must play"
        raise illegal(move, Reason.MUST_PLAY, why, legal or ())
    legal = legal_moves(now, NO_TILES)
    if move in legal:
        return move
    if DRAW in legal:
        why = "a seat that cannot play must draw while there is a tile to draw"
        raise illegal(move, Reason.MUST_DRAW, f"{why}; try draw", legal)
    why = "the boneyard is empty"
    if now.rules.draw_limit == 0:
        why = "nobody draws in this game"
    elif left_to_draw(now.boneyard_size, now.rules):
        why = f"the draw limit is {now.rules.draw_limit} a turn"
    elif now.boneyard_size:
        why = f"the boneyard's reserve of {now.rules.reserve} is never drawn"
    raise illegal(move, Reason.MUST_PASS, f"{why}; try pass", legal)


def after_move(
    now: Moment,
    given: MoveLike | Request,
    hand: TileSet | None,
    seat: Asker = ...,
    seq: int | None = None,
    called: bool = True,
) -> Moment:
    """Return the moment after a move, when no more than the mover's hand is known."""
    move = usual_move(now, given, hand, seat, seq)
    try:
        return moved_unseen(
            now, move or checked_move(now, given, hand, seat, seq), called
        )
    except NoEndFits:
        raise no_end_fits(now, move, hand) from None


def moved_unseen(now: Moment, move: Move, called: bool = True) -> Moment:
    """Return the moment after a legal move, when the hands are not known."""
    left = left_after(now.tiles_left(), now.turn, move)
    return moved(now, move, left[0], called).remember_tiles_left(left)


def moved(now: Moment, move: Move, held: Held, called: bool) -> Moment:
    """Return the moment after a legal move, which leaves the seats holding `held`."""
    opening = now.opening
    standing = now.standing
    seat = now.turn
    rules = opening.rules
    ends = now.ends
    spinners = now.spinners
    boneyard_size = now.boneyard_size
    draws = 0
    passes = 0
    if type(move) is Play:
        ends = ends_after(move, ends, spinners, rules)
        if move.tile.is_double:
            spinners = spinners_after(move.tile, spinners, rules)
        total = count(ends)
        gain = opening.previews[total].points
        out = False if held[seat] else has_gone_out(seat, held, rules)
        # Most plays leave the standing as it was.
        if gain or out or standing.open_claim:
            if out and (rules.out_bonus or rules.capicu_bonus):
                gain = earned(
                    total, rules, went_out=True, capicu=is_capicu(move.tile, now.ends)
                )
            standing = after_play(standing, team_of(seat, rules), gain, called, out)
    elif type(move) is Draw:
        boneyard_size -= 1
        draws = now.draws + 1
        if standing.open_claim:
            standing = after_draw_or_pass(standing, blocked=False)
    else:
        passes = now.passes + 1
        if (blocked := is_blocked(passes, held)) or standing.open_claim:
            standing = after_draw_or_pass(standing, blocked=blocked)
    if standing.in_play:
        seat = seat_after(seat, move, held, rules)
    step = move if called or type(move) is not Play else Uncalled(move)
    # By position, which is quicker.
    return moment_at(
        opening,
        standing,
        ends,
        spinners,
        seat,
        boneyard_size,
        draws,
        passes,
        step,
        now.steps + 1,
        now,
    )


def missed_points(after: Moment) -> int:
    """Return what the latest step would have gained, if it is a play that was not called."""
    claim = after.standing.open_claim
    return claim.points if claim and after.move else 0


def play_went_out(after: Moment) -> bool:
    """Return whether the play that led to a moment went out."""
    if after.standing.in_play:
        return False
    return has_gone_out(after.previous.turn, after.hand_sizes, after.rules)


def play_was_capicu(after: Moment) -> bool:
    """Return whether that play was a capicú, in a game that pays for one."""
    if not (after.rules.capicu_bonus and type(after.move) is Play):
        return False
    return play_went_out(after) and is_capicu(after.move.tile, after.previous.ends)
