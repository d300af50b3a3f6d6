"""Why a move or another request is refused. The rules decide; this finds the words."""

from __future__ import annotations

from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import IllegalMoveError, Reason, RulesError
from fiveup._rules.checks.arguments import as_seat, as_team
from fiveup._rules.checks.tiles_and_moves import Request, as_request
from fiveup._rules.moves import DRAW, Move, MoveLike, Play
from fiveup._rules.options import Rules
from fiveup._rules.scoring import passes_exact_target
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import NO_TILES, TileSet, holds
from fiveup._rules.turn import left_to_draw
from fiveup._state.advance import legal_moves
from fiveup._state.calls import open_claim
from fiveup._state.misplays import checked_play, illegal
from fiveup._state.moment import Moment
from fiveup._state.steps import Adjustment, Resignation

# Keeps the work for each step of a save bounded, so that loading stays linear.
MOST_ADJUSTMENTS = 100


def checked_move(
    now: Moment,
    given: MoveLike | Request,
    hand: TileSet | None,
    seat: int | None = None,
    seq: int | None = None,
) -> Move:
    """Return the legal move that is meant, or raise why there is none.

    `hand` is that of the seat to move, or None if it is not known. It is consulted only
    after the turn is checked, so that an error tells another seat nothing.
    """
    request = as_request(given)
    move = request.move
    if why := _staleness(now, seq):
        raise illegal(move, Reason.STALE, why)
    if seat is not None:
        seat = as_seat(seat, now.rules)
    if now.close:
        raise illegal(move, *why_closed(now))
    if seat is not None and seat != now.turn:
        raise illegal(
            move, Reason.NOT_YOUR_TURN, f"it is {now.name_of(now.turn)}'s turn"
        )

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
        raise illegal(move, Reason.MUST_DRAW, "there is a tile to draw", legal)
    if left_to_draw(now.boneyard_size, now.rules):
        why = f"the draw limit is {now.rules.draw_limit} a turn"
    else:
        why = "there is nothing that may be drawn"
    raise illegal(move, Reason.MUST_PASS, why, legal)


def why_closed(now: Moment) -> tuple[Reason, str]:
    """Return why nothing can be played in a hand that has ended."""
    if now.winner is not None:
        return Reason.GAME_OVER, "the game is over"
    if now.close and now.close.awaits_claim:
        return Reason.CLAIM_OPEN, "the last tile's points must be claimed or waived"
    action = "settle it" if now.needs_settling else "start the next hand"
    return Reason.HAND_OVER, f"the hand is over; {action}"


def check_can_settle(now: Moment) -> None:
    """Refuse to settle a hand that does not wait for it."""
    if not now.close:
        raise cannot("settle", Reason.HAND_NOT_OVER, "the hand is still being played")
    if not now.needs_settling:
        raise cannot("settle", *why_closed(now))


def check_can_deal(now: Moment, seq: int | None = None) -> None:
    """Refuse to start the next hand, unless this one is paid and the game goes on."""
    action = "start the next hand"
    check_goes_on(now, action, seq)
    if not now.close:
        raise cannot(action, Reason.HAND_NOT_OVER, "this one is still being played")
    if now.close.awaits_claim:
        raise cannot(action, *why_closed(now))
    if not now.result:
        raise cannot(action, Reason.NOT_SETTLED, "this one must be settled first")


def check_goes_on(now: Moment, action: str, seq: int | None = None) -> None:
    """Refuse a request that is stale, or that comes after the end of the game."""
    if why := _staleness(now, seq):
        raise cannot(action, Reason.STALE, why)
    if now.winner is not None:
        raise cannot(action, *why_closed(now))


def checked_adjustment(now: Moment, team: int, points: int, note: str) -> Adjustment:
    """Return the step of changing a score, or raise why it cannot be taken."""
    check_goes_on(now, "adjust")
    step = adjustment_of(team, points, note, now.scores, now.rules)
    if sum(type(m.step) is Adjustment for m in now.this_hand()) >= MOST_ADJUSTMENTS:
        raise RulesError(f"a hand takes at most {MOST_ADJUSTMENTS} adjustments")
    return step


def adjustment_of(
    team: int, points: int, note: str, scores: tuple[int, ...], rules: Rules
) -> Adjustment:
    """Return an adjustment that these scores can take."""
    team, points = as_team(team, rules), whole_number(points, "points", -10_000, 10_000)
    if passes_exact_target(points, scores[team], rules):
        raise RulesError(f"{points} would pass the exact target, {rules.target}")
    return Adjustment(team, points, instance(note, str, "the note"))


def checked_claim(
    now: Moment, team: int | None, seat: int | None = None, seq: int | None = None
) -> tuple[int | None, int]:
    """Return the team that claims, or None if it is waived, and the points at stake."""
    check_goes_on(now, "claim", seq)
    claim, rules = open_claim(now), now.rules
    team = claiming_team(team, claim.teams if claim else (), rules)
    assert claim
    if seat is not None:
        allowed = claim.teams if team is None else (team,)
        if team_of(as_seat(seat, rules), rules) not in allowed:
            why = f"{now.name_of(seat)} is not in the team that would take or waive the points"
            raise cannot("claim", Reason.NOT_YOUR_CLAIM, why)
    return team, claim.points


def claiming_team(
    team: int | None, allowed: tuple[int, ...], rules: Rules
) -> int | None:
    """Return one of the teams that may claim now, or None for a waiver."""
    team = None if team is None else as_team(team, rules)
    if not allowed:
        why = "no points are left uncalled by the latest move"
        raise cannot("claim", Reason.NOTHING_TO_CLAIM, why)
    if team is not None and team not in allowed:
        why = "a team cannot claim the points that it missed"
        raise cannot("claim", Reason.NOT_YOUR_CLAIM, why)
    return team


def checked_resignation(
    now: Moment, seat: int, note: str, seq: int | None = None
) -> Resignation:
    """Return the step of giving up, or raise why it cannot be taken."""
    check_goes_on(now, "resign", seq)
    return Resignation(as_seat(seat, now.rules), instance(note, str, "the note"))


def checked_undo(now: Moment) -> Moment:
    """Return the moment before this one, if there is one."""
    if now.before is None:
        raise IllegalMoveError("there is nothing to undo", Reason.NOTHING_TO_UNDO)
    return now.before


def _staleness(now: Moment, seq: int | None) -> str | None:
    if seq is None or whole_number(seq, "seq") == now.seq:
        return None
    return f"it answers event {seq}, but the game is at event {now.seq}"


def cannot(action: str, reason: Reason, why: str) -> IllegalMoveError:
    """Return the error for a request that is not a move."""
    return IllegalMoveError(f"cannot {action}: {why}", reason)
