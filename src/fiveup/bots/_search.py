"""A bot that guesses the hidden tiles and plays each move out."""

from __future__ import annotations

import random
from typing import ClassVar, NamedTuple

from fiveup._base.errors import FiveUpError
from fiveup._base.wording import in_words, quoted
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.moves import Move
from fiveup._state.view import View
from fiveup.analysis._budget import Budget, as_budget
from fiveup.analysis._habits import hoarding_pays
from fiveup.analysis._moves import choices_of, favourite_play, moves_due, wins_at_once
from fiveup.analysis._trials import Trials
from fiveup.bots._simple import stream_for
from fiveup.sim._kernel.boards import DRAW


class _Level(NamedTuple):
    playouts: int
    careless: float
    """The share of its choices that it makes at random."""


_LEVELS = {
    "beginner": _Level(20, 0.4),
    "casual": _Level(20, 0.0),
    "strong": _Level(60, 0.0),
    "expert": _Level(6000, 0.0),
}


class SearchBot:
    """Plays for its team's chance of winning the game.

    It values its moves as `analysis.evaluate` does, so it plays differently near the
    target. To save time it stops trying a move that has fallen clearly behind.

    Args:
        seed: Without `seconds`, makes its choices repeatable.
        level: One of `SearchBot.LEVELS`; "expert" if no budget is given.
        playouts: A budget for a decision, in place of a level. Each move gets at least
            one.
        seconds: A budget in time instead. With a level, it is a limit on that level.
    """

    LEVELS: ClassVar[tuple[str, ...]] = tuple(_LEVELS)
    """From the weakest: "beginner", "casual", "strong" and "expert"."""

    _level: str | None = None  # 1.0.0's pickles have none

    def __init__(
        self,
        seed: int | None = None,
        *,
        level: str | None = None,
        playouts: int | None = None,
        seconds: float | None = None,
    ) -> None:
        budget = as_budget(playouts, seconds)
        if level is None:
            level = "expert" if playouts is None and seconds is None else None
        elif not isinstance(level, str) or level not in _LEVELS:
            levels = in_words(map(repr, _LEVELS))
            raise FiveUpError(f"the levels are {levels}, not {quoted(level)}")
        elif playouts is not None:
            raise FiveUpError("give a level or a budget in playouts, not both")
        self._level = level
        self._playouts = budget.playouts
        self._seconds = None if seconds is None else budget.seconds
        self._rng = random.Random(as_seed(seed))

    def choose(self, view: View) -> Move:
        """Return a legal move. Raises `IllegalMoveError` if the seat is not to move."""
        legal = moves_due(view)
        if len(legal) == 1:
            return legal[0]
        choices = choices_of(view)
        if len(choices) == 1:
            return legal[0]
        rng = stream_for(view, self._rng)
        budget = (
            Budget(seconds=self._seconds) if self._seconds else Budget(self._playouts)
        )
        if self._level:
            if rng.random() < _LEVELS[self._level].careless:
                return rng.choice(legal)
            budget = budget._replace(playouts=_LEVELS[self._level].playouts)
        if self._level == "expert" and view.rules.teams > 2:
            # More teams make far more scores to find the chances of, which takes the time saved.
            budget = budget._replace(playouts=budget.playouts * 2 // 3)
        greediest = next(iter(choices.values()))
        if wins_at_once(view, greediest):
            return greediest
        if DRAW in choices and hoarding_pays(view.rules):
            draw = choices.pop(DRAW)
            if _should_draw(view, rng, budget):
                return draw
        return choices[_best(Trials(view, list(choices), rng, budget), budget)]

    def __repr__(self) -> str:
        settings = [f"level={self._level!r}"] if self._level else []
        if self._seconds:
            settings.append(f"seconds={self._seconds}")
        return f"SearchBot({', '.join(settings) or f'playouts={self._playouts}'})"


def _should_draw(view: View, rng: random.Random, budget: Budget) -> bool:
    """Where taking the boneyard pays, draw unless the policy's own play is clearly better.

    Against the best of many plays, each with its own luck, a draw would stop too soon.
    """
    play = favourite_play(view)
    trials = Trials(view, [play, DRAW], rng, budget)
    trials.run(share=1 / 16)
    return not trials.is_behind(DRAW, play)


def _best(trials: Trials, budget: Budget) -> int:
    """Return the code of the best move."""
    if not budget.is_small:
        trials.solve(quickly=True)
    solved = [code for code, value in trials.solved.items() if value.chance > 0]
    if solved:
        best = max(solved, key=trials.solved.__getitem__)
        if not trials.contenders or trials.solved[best].chance == 1:
            return best
    # If every move loses to perfect play, the playouts find the one that is hardest to meet.
    trials.contenders = [*trials.contenders, *solved] or list(trials.solved)
    if len(trials.contenders) > 1:
        trials.run(narrowing=True)
    return trials.best()
