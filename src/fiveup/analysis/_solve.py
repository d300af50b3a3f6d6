"""The best move when every tile is known."""

from __future__ import annotations

from typing import Literal

import attrs

from fiveup._base.checks import instance, one_of, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import in_words
from fiveup._rules.moves import Move
from fiveup._state.game import Game
from fiveup.analysis._chances import chances_for
from fiveup.analysis._moves import moves_due
from fiveup.analysis._solver import UNPROVED, Solver, Value
from fiveup.sim._bridge import move_code, state_of


@attrs.frozen
class Solution:
    """What `solve` found. `str()` gives a sentence."""

    move: Move
    """A best move; or, if the search stopped short, the best that it had found."""
    margin: int | None
    """What the team to move gains in the rest of the hand, less what the other team
    gains, if both play perfectly. None if the search stopped short."""
    nodes: int
    """How many positions were searched."""
    margins: dict[Move, int | None] = attrs.field(factory=dict, hash=False)
    """The same for each legal move, best first. None if the limit left it unproved."""
    win_chances: dict[Move, float | None] = attrs.field(factory=dict, hash=False)
    """If the goal is the game, each move's chance of winning it, likewise. A chance of 0 or
    1 is proved, and any other rests on `win_chance`. Empty if the goal is the margin."""
    line: tuple[Move, ...] = ()
    """Perfect play by all seats from `move` to the end of the hand, as far as the limit
    allowed."""

    @property
    def is_exact(self) -> bool:
        """Whether the result of `move` is proved: within the limit, and with no estimate."""
        return self.margin is not None and self.win_chances.get(self.move, 1) in (0, 1)

    def __str__(self) -> str:
        if self.margin is None:
            return (
                f"The search stopped short at its limit of {self.nodes:,}; "
                f"{self.move} was the best so far."
            )
        values = self.win_chances or self.margins
        value = values.get(self.move)
        best = [str(move) for move in values if values[move] == value]
        moves = f"{in_words(best)} are" if best[1:] else f"{self.move} is"
        if not self.win_chances:
            verdict = f"{moves} best, with a margin of {self.margin:+}."
        elif value == 0:
            return "The game is lost, whatever is played."
        elif value == 1:
            verdict = f"{moves} sure to win the game, if every seat sees every tile."
        else:
            verdict = f"{moves} best, with about {value:.1%} to win the game."
        if None in values.values():
            return f"{verdict} Others that were not solved within the limit may be as good."
        return verdict


def solve(
    game: Game,
    *,
    max_nodes: int = 5_000_000,
    goal: Literal["margin", "game"] = "margin",
) -> Solution:
    """Search the rest of the hand, as if both teams saw every tile and the boneyard's order.

    Most hands take some thousands of positions, but a few in pairs take many millions.
    Other threads run meanwhile.

    Examples:
        >>> game = Game.from_position(Layout.parse("5-5"), ["5-0 6-5", "1-1"], seed=1)
        >>> print(solve(game))
        5-0@5-5 is best, with a margin of +4.

    Args:
        game: A game with two teams, in which a move is due.
        max_nodes: After so many positions it stops, and its result says so. The best
            move is found first, then the line, and then the other moves' values.
        goal: "margin" plays for the points of this hand. "game" plays for the chance of
            winning the game, and for the margin only among moves with the same chance.

    Raises:
        FiveUpError: There are more than two teams.
        IllegalMoveError: The hand is over.
    """
    rules = instance(game, Game, "game").rules
    limit = whole_number(max_nodes, "max_nodes", 1, 10**15, FiveUpError)
    to_win = one_of(goal, "goal", ("margin", "game")) == "game"
    if rules.teams != 2:
        raise FiveUpError(f"solve needs two teams, and this game has {rules.teams}")
    legal = moves_due(game.view(game.turn))
    chances = chances_for(rules, rough=False) if to_win else None
    solver = Solver(state_of(game), game.scores, chances, limit)
    code, best = solver.best()
    move = _move_for(code, game)
    found = {}
    line = tuple[Move, ...]()
    if best is not None:
        line = _line_from(move, game, solver)
        found = {code: best} | solver.values(sorted({*map(move_code, legal)} - {code}))
    values = {other: found.get(move_code(other)) for other in legal}
    ranked = sorted(legal, key=lambda m: (values[m] or (), m == move), reverse=True)
    margins = {other: _margin(values[other]) for other in ranked}
    odds = {other: _chance(values[other]) for other in ranked if to_win}
    return Solution(move, margins[move], limit - solver.nodes_left, margins, odds, line)


def _margin(value: Value | None) -> int | None:
    return None if value is None or value.margin == UNPROVED else int(value.margin)


def _chance(value: Value | None) -> float | None:
    return None if value is None else value.chance


def _line_from(move: Move, game: Game, solver: Solver) -> tuple[Move, ...]:
    line = [move]
    game = game.apply(move)
    while game.legal_moves():
        code, value = solver.best([*map(move_code, line)])
        if value is None:
            break
        line.append(_move_for(code, game))
        game = game.apply(line[-1])
    return tuple(line)


def _move_for(code: int, game: Game) -> Move:
    return next(move for move in game.legal_moves() if move_code(move) == code)
