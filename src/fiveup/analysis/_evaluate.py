"""A value for each legal move, from what one seat knows."""

from __future__ import annotations

import random

import attrs

from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.moves import Move
from fiveup._state.view import View
from fiveup.analysis._budget import Budget, as_budget
from fiveup.analysis._chances import DOUBT
from fiveup.analysis._habits import hoarding_pays
from fiveup.analysis._moves import choices_of, favourite_play, moves_due, wins_at_once
from fiveup.analysis._trials import Trials, mean_and_error
from fiveup.sim._bridge import move_code
from fiveup.sim._kernel.boards import DRAW


@attrs.frozen
class MoveValue:
    """What a move is worth to the team that makes it. `str()` gives a line of text."""

    move: Move
    """The move."""
    win_chance: float
    """The team's chance of winning the game, from 0 to 1, if all play well from here.
    It is 0 or 1 only if that is proved."""
    points: float
    """The expected margin in the rest of this hand, with the move's own points: the
    team's gains less the other team's, or less the mean of the others'."""
    error: float
    """The standard error of `win_chance` that comes of sampling. It is 0 only for an
    exact chance, and infinite if the budget allowed only one deal."""
    is_exact: bool = False
    """Whether `win_chance` is proved: the move forces a win, or allows a forced loss."""
    needs_partner: bool | None = False
    """Whether it is a forced win in pairs that the partner could throw away. The partner
    may not know where the tiles lie as well as this seat does. It is None for a forced win
    if the budget did not allow a proof either way."""

    def __str__(self) -> str:
        return f"{self.move}: {outlook(self)}, {self.points:+z.1f} points in this hand"


def outlook(value: MoveValue) -> str:
    """Return the chance in words. A percentage is always an estimate."""
    if value.needs_partner:
        return "a forced win if the partner sees every tile"
    if value.needs_partner is None:
        return "a forced win that may need the partner to see every tile"
    if value.is_exact:
        return "a forced win" if value.win_chance else "a forced loss"
    return f"{value.win_chance:.1%} to win"


def evaluate(
    view: View,
    seed: int | None = None,
    *,
    playouts: int | None = None,
    seconds: float | None = None,
) -> tuple[MoveValue, ...]:
    """Return a value for each legal move of a view, best first.

    It guesses the hidden tiles many times, favouring guesses that explain what the
    others chose to play, and plays each move out to the end of the hand on each guess.
    If no tile is in doubt and there are two teams, it solves the hand instead, as far as
    the budget allows.

    Examples:
        >>> values = evaluate(Game.new(seed=7, leader=0).view(0), seed=1, playouts=100)
        >>> len(values), values[0].win_chance >= values[-1].win_chance
        (5, True)

    Args:
        view: The view of the seat to move.
        seed: With a budget in playouts, makes the result repeatable.
        playouts: The budget, which the moves share; 4,000 if neither budget is given.
            Each move gets at least one.
        seconds: A budget in time instead.

    Raises:
        IllegalMoveError: The seat is not to move.
    """
    moves_due(view, "view")
    budget = as_budget(playouts, seconds)
    return values_of(view, tried(view, budget, random.Random(as_seed(seed))))


def tried(view: View, budget: Budget, rng: random.Random) -> Trials:
    """Solve or play out every move."""
    trials = Trials(view, list(choices_of(view)), rng, budget)
    trials.solve()
    if trials.contenders:
        trials.run()
    if (
        DRAW in trials.contenders[1:]
        and not trials.solved
        and hoarding_pays(view.rules)
    ):
        trials.credit_draw(favourite_play(view))
    return trials


def values_of(view: View, trials: Trials) -> tuple[MoveValue, ...]:
    """Return what trials found for each legal move, best first."""
    needing = trials.needing_the_partner()
    values = [
        _value_of(move, view, trials, needing.get(move_code(move), False))
        for move in view.legal_moves()
    ]
    return tuple(sorted(values, key=lambda value: (-value.win_chance, -value.points)))


def _value_of(
    move: Move, view: View, trials: Trials, needs_partner: bool | None
) -> MoveValue:
    code = move_code(move)
    points, _ = mean_and_error(trials.margins[code] or [trials.solved[code].margin])
    if wins_at_once(view, move):
        return MoveValue(move, 1.0, points, 0.0, is_exact=True)
    if code in trials.solved:
        chance = trials.solved[code].chance
        error = trials.between_hands.error(chance)
        return MoveValue(move, chance, points, error, chance in (0, 1), needs_partner)
    chance, error = mean_and_error(trials.chances[code])
    # Winning every playout proves nothing.
    return MoveValue(
        move, min(1 - DOUBT, max(DOUBT, chance)), points, max(DOUBT, error)
    )
