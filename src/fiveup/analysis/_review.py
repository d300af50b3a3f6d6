"""What each of a seat's decisions cost, judged on what it knew at the time."""

from __future__ import annotations

import itertools
import math
import operator
import random
from collections.abc import Callable, Mapping
from typing import Any, Self

import attrs

from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import counted, printable
from fiveup._rules.checks.arguments import as_seat, as_seed
from fiveup._rules.moves import Move
from fiveup._rules.prose.names import seat_name
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.view import View, knows_all_deals, received_by, views_up_to
from fiveup.analysis._budget import Budget, as_budget
from fiveup.analysis._evaluate import MoveValue, outlook, tried, values_of
from fiveup.analysis._moves import choices_of
from fiveup.analysis._trials import mean_and_error
from fiveup.sim._bridge import move_code
from fiveup.svg import _chart
from fiveup.svg._captions import as_captions

# The playouts are not perfect players, so a smaller loss may be theirs.
_LEAST_MISTAKE = 0.01
_NOISE = 3  # in standard errors
_ENOUGH = 10  # rounds: the error of fewer may be far too small


@attrs.frozen
class Decision:
    """A move that a seat chose, when it had a choice. `str()` gives a line of text."""

    view: View
    """What the seat knew."""
    move: Move
    """What it chose."""
    values: tuple[MoveValue, ...]
    """The value of each legal move, best first."""
    cost_error: float
    """The standard error of `cost`; infinite if the budget allowed under ten deals, or
    too little to solve a hand in which no tile was in doubt."""

    @property
    def win_chance(self) -> float:
        """The team's chance of winning the game after the move that was chosen."""
        return self._chosen.win_chance

    @property
    def _chosen(self) -> MoveValue:
        return next(value for value in self.values if value.move == self.move)

    @property
    def cost(self) -> float:
        """How much lower that chance is than after the best move."""
        return self.values[0].win_chance - self.win_chance

    @property
    def is_mistake(self) -> bool:
        """Whether the cost is more than three times its error, and more than 1%."""
        return self.cost > max(_NOISE * self.cost_error, _LEAST_MISTAKE)

    def __str__(self) -> str:
        best = self.values[0]
        chance = outlook(self._chosen)
        if self.is_mistake:
            better = outlook(best).removesuffix(" to win")
            verdict = f"a mistake: {best.move} gives {better}"
        else:
            verdict = (
                f"too close to tell from {best.move}"
                if self.cost
                else "the best move found"
            )
        return f"Hand {self.view.hand_number}, {self.move}: {chance}, {verdict}."


@attrs.frozen
class Review:
    """One seat's game, decision by decision. `str()` gives a report."""

    view: View
    """The seat's view at the end of the game, or as far as it was played."""
    decisions: tuple[Decision, ...]
    """In order. A move is left out if there was no other that makes a difference.
    A view from a table has only those of its present hand."""

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions whose cost is beyond the noise."""
        return tuple(decision for decision in self.decisions if decision.is_mistake)

    def chart(
        self,
        *,
        captions: bool | Mapping[str, str] = True,
        font: str | None = None,
        description: str | None = None,
    ) -> str:
        """Draw the team's chance of winning through the game, as SVG. Mistakes are marked.

        The arguments are as for the pictures of `fiveup.svg`.
        """
        words = as_captions(captions)
        view = self.view
        points = [
            _chart.Point(
                decision.view.hand_number,
                decision.win_chance,
                decision.cost if decision.is_mistake else 0.0,
                str(decision)
                if words.is_english
                else f"{decision.move}: {decision.win_chance:.1%}",
            )
            for decision in self.decisions
        ]
        if view.is_over:
            won = view.winner == view.team
            ending = f"The game is {'won' if won else 'lost'}."
            ending = ending if words.is_english else f"{won:.0%}"
            points.append(_chart.Point(view.hand_number, won, 0.0, ending))
        name = self._name() if words.is_english else words.seat_name(view, view.seat)
        return _chart.chart_picture(points, name, words).document(description, font)

    def _name(self) -> str:
        return printable(seat_name(self.view.seat, self.view.names))

    def __str__(self) -> str:
        found = counted(len(self.mistakes), "clear mistake")
        summary = (
            f"In {counted(len(self.decisions), 'decision')} by {self._name()}, "
            f"the review found {found if self.mistakes else 'no clear mistake'}."
        )
        if self.mistakes:
            worst = max(self.mistakes, key=lambda decision: decision.cost)
            summary += (
                f" The worst, {worst.move} in hand {worst.view.hand_number}, "
                f"cost {worst.cost:.1%}."
            )
        if not knows_all_deals(self.view):
            summary += " Earlier hands are left out, as their tiles are not known."
        return "\n".join([*map(str, self.decisions), summary])

    def _repr_svg_(self) -> str:
        return self.chart()

    def __reduce__(self) -> tuple[Any, ...]:
        # Each decision's view would repeat the game so far, so it is named by its number.
        own = {view.seq: view for view in views_up_to(self.view)}
        rows = [
            (
                d.view.seq if own.get(d.view.seq) == d.view else d.view,
                d.move,
                d.values,
                d.cost_error,
            )
            for d in self.decisions
        ]
        return type(self)._unpickle, (self.view, rows)

    @classmethod
    def _unpickle(cls, last: View, rows: list[tuple[Any, ...]]) -> Self:
        # Pickles name this method, so it cannot be renamed.
        own = {view.seq: view for view in views_up_to(last)}
        return cls(last, tuple(Decision(own.get(at, at), *rest) for at, *rest in rows))


def review(
    game: Game | View,
    seat: int,
    seed: int | None = None,
    *,
    playouts: int | None = None,
    since: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Evaluate each decision that a seat has made in a game, which need not be over.

    Each is judged from the seat's view at the time, so neither the hidden tiles nor what
    happened next can change the verdict.

    Args:
        game: The game, or this seat's view of it. A view from a table knows the seat's
            tiles only in the present hand, so earlier hands are left out.
        seat: Whose decisions.
        seed: Makes the result repeatable.
        playouts: The budget for each decision, as in `evaluate`.
        since: Only moves whose events are numbered above this, so that an app can review
            a game a move at a time. With one seed the verdicts are the same either way.
        progress: Called after each decision with how many are done, and of how many.

    Raises:
        FiveUpError: The view is another seat's, or does not know which tiles were drawn.
    """
    last = _view_to_review(game, seat)
    seed = as_seed(seed)
    budget = as_budget(playouts, None)
    since = whole_number(since, "since", error=FiveUpError)
    if progress is not None and not callable(progress):
        raise FiveUpError("progress must be a function, such as print")
    chosen = []
    for view, after in itertools.pairwise(views_up_to(last)):
        move = moment_of(after).move if view.seq >= since else None
        if move and len(choices_of(view)) > 1:
            chosen.append((view, move))
    decisions = []
    for view, move in chosen:
        rng = random.Random(f"{seed:x} {view.seq}")
        decisions.append(_judged(view, move, budget, rng))
        if progress:
            progress(len(decisions), len(chosen))
    return Review(last, tuple(decisions))


def _view_to_review(game: Game | View, seat: int) -> View:
    seat = as_seat(seat, instance(game, Game | View, "game").rules)
    if isinstance(game, Game):
        return game.view(seat)
    if seat != game.seat:
        raise FiveUpError(f"this view is seat {game.seat}'s, and not seat {seat}'s")
    if received_by(game) is None:
        why = (
            "it needs `drawn` from `table.view`, to know what the seat held at each move"
            if seat in moment_of(game).drawers()
            else "the seat made a move that was not legal, or draws that were not recorded"
        )
        raise FiveUpError(f"this view cannot be reviewed: {why}")
    return game


def _judged(view: View, move: Move, budget: Budget, rng: random.Random) -> Decision:
    trials = tried(view, budget, rng)
    values = values_of(view, trials)
    pair = values[0], next(value for value in values if value.move == move)
    codes = [move_code(value.move) for value in pair]
    if all(code in trials.solved for code in codes):
        return Decision(view, move, values, math.hypot(pair[0].error, pair[1].error))
    best, chosen = (trials.chances[code] for code in codes)
    # A move that could not be solved may yet be a forced win.
    if trials.is_known or len(best) < _ENOUGH:
        return Decision(view, move, values, math.inf)
    _, error = mean_and_error([*map(operator.sub, best, chosen)])
    return Decision(view, move, values, error)
