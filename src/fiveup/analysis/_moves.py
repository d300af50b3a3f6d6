"""The moves among which a seat chooses."""

from __future__ import annotations

from fiveup._base.checks import instance
from fiveup._base.errors import IllegalMoveError, Reason
from fiveup._rules.moves import Move, Play
from fiveup._rules.winning import game_winner
from fiveup._state.at_table import moment_of
from fiveup._state.refusals import why_not_in_play
from fiveup._state.steps.move import moved_unseen, play_went_out
from fiveup._state.view import View
from fiveup.sim._bridge import move_code
from fiveup.sim._node import Node


def moves_due(view: View, name: str = "what a bot is given") -> tuple[Move, ...]:
    """Return the legal moves of a view, which must have some."""
    if moves := instance(view, View, name).legal_moves():
        return moves
    now = moment_of(view)
    reason, why = Reason.NOT_YOUR_TURN, f"it is {now.name_of(view.turn)}'s turn"
    if not view.in_play:
        reason, why = why_not_in_play(now.standing)
    raise IllegalMoveError(
        f"{now.name_of(view.seat)} has no move to choose: {why}", reason
    )


def greed(view: View, move: Move) -> tuple[int, ...]:
    """Return the key by which `GreedyBot` ranks a legal move."""
    if not isinstance(move, Play):
        return ()
    tile = move.tile
    on = move.on or move.tile
    points = view.preview(move).points
    return points, tile.pips, tile.high, tile.high in (on.high, on.low), on.is_double


def wins_at_once(view: View, move: Move) -> bool:
    """Return whether a legal move wins the game, wherever the hidden tiles are."""
    after = moved_unseen(moment_of(view), move)
    rules = view.rules
    winner = after.standing.winner
    # Going out can only add to the team's own score, unless its partner's pips are a loss.
    if winner is None and play_went_out(after) and rules.settlement != "lose_own":
        winner = game_winner(after.scores, rules, settled=True)
    return winner == view.team


def choices_of(view: View) -> dict[int, Move]:
    """Return one move for each of the kernel's codes; the greediest first, to settle ties."""
    choices: dict[int, Move] = {}
    for move in sorted(view.legal_moves(), key=lambda m: greed(view, m), reverse=True):
        choices.setdefault(move_code(move), move)
    return choices


def favourite_play(view: View) -> int:
    """Return the code of the play that the learned policy would make."""
    return next(iter(Node.sample(view, 0).preferences()))
