"""The best move when every tile is known."""

from __future__ import annotations

import attrs

from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._rules.moves import Move
from fiveup._state.game import Game
from fiveup.analysis._moves import moves_due
from fiveup.sim._bridge import move_code, state_of
from fiveup.sim._engine import kernel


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

    @property
    def is_exact(self) -> bool:
        """Whether the search finished within its limit."""
        return self.margin is not None

    def __str__(self) -> str:
        if self.margin is None:
            return (
                f"The search stopped short at its limit of {self.nodes:,}; "
                f"{self.move} was the best so far."
            )
        return f"{self.move} is best, with a margin of {self.margin:+}."


def solve(game: Game, *, max_nodes: int = 5_000_000) -> Solution:
    """Search the rest of the hand, as if both teams saw every tile and the boneyard's order.

    It plays for the margin in this hand, not for the game. Most hands take some thousands
    of positions, but a few in pairs take many millions.

    Examples:
        >>> game = Game.from_position(Layout.parse("5-5"), ["5-0 6-5", "1-1"], seed=1)
        >>> print(solve(game))
        5-0@5-5 is best, with a margin of +4.

    Args:
        game: A game with two teams, in which a move is due.
        max_nodes: After so many positions it stops, and its result says so.

    Raises:
        FiveUpError: There are more than two teams.
        IllegalMoveError: The hand is over.
    """
    teams = instance(game, Game, "game").rules.teams
    limit = whole_number(max_nodes, "max_nodes", 1, 10**15, FiveUpError)
    if teams != 2:
        raise FiveUpError(f"solve needs two teams, and this game has {teams}")
    legal = moves_due(game.view(game.turn))
    code, margin, nodes = kernel.solved(state_of(game), limit)
    return Solution(next(m for m in legal if move_code(m) == code), margin, nodes)
