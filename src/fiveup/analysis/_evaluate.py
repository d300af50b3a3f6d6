"""A value for each legal move, from what one seat knows."""

from __future__ import annotations

import random

import attrs

from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.moves import Move
from fiveup._state.view import View
from fiveup.analysis._budget import as_budget
from fiveup.analysis._moves import choices_of, moves_due, wins_at_once
from fiveup.analysis._trials import Trials, mean_and_error
from fiveup.sim._bridge import move_code


@attrs.frozen
class MoveValue:
    """What a move is worth to the team that makes it. `str()` gives a line of text."""

    move: Move
    """The move."""
    win_chance: float
    """The team's chance of winning the game, from 0 to 1, if all play well from here."""
    points: float
    """The expected margin in the rest of this hand, with the move's own points: the
    team's gains less the other team's, or less the mean of the others'."""
    error: float
    """The standard error of `win_chance` that comes of sampling. It is infinite if the
    budget allowed only one deal."""

    def __str__(self) -> str:
        return (
            f"{self.move}: {self.win_chance:.1%} to win, "
            f"{self.points:+z.1f} points in this hand"
        )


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
    trials = Trials(view, list(choices_of(view)), random.Random(as_seed(seed)))
    trials.run(budget)
    return values_of(view, trials)


def values_of(view: View, trials: Trials) -> tuple[MoveValue, ...]:
    """Return what trials found for each legal move, best first."""
    values = []
    for move in view.legal_moves():
        chance, error = mean_and_error(trials.chances[move_code(move)])
        points, _ = mean_and_error(trials.margins[move_code(move)])
        values.append(MoveValue(move, chance, points, error))
    values.sort(
        key=lambda v: (-v.win_chance, not wins_at_once(view, v.move), -v.points)
    )
    return tuple(values)
