"""Many playouts of the rest of a hand, and their mean."""

from __future__ import annotations

import attrs

from fiveup._base.checks import instance, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.moves import MoveLike
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, hands_of
from fiveup._state.steps.move import checked_move
from fiveup._state.view import View, hand_of, sampler_of
from fiveup.sim._bridge import kernel_seed, move_code, state_of
from fiveup.sim._engine import kernel
from fiveup.sim._hidden import hidden_of
from fiveup.sim._kernel.boards import NO_MOVE
from fiveup.sim._policies import Policy, player_for


@attrs.frozen
class Playouts:
    """What some playouts came to."""

    n: int
    """How many there were."""
    mean_points: tuple[float, ...]
    """What each team gained in the rest of the hand, on average, with the bonus."""


def playouts(
    game: Game | View,
    n: int,
    seed: int | None = None,
    policy: Policy = "random",
    *,
    first: MoveLike | None = None,
) -> Playouts:
    """Play out the rest of this hand `n` times.

    Examples:
        >>> from fiveup import Game
        >>> playouts(Game.new(seed=7), 1000, seed=1).n
        1000

    Args:
        game: Where to start. A `Game` is played with its real hands and boneyard. A
            `View` gets new hidden tiles each time, as from `view.sample`. If the hand
            has ended, nothing is left to gain.
        n: How many times, from 1.
        seed: Makes the result repeatable; with None it is unpredictable.
        policy: "random" is uniform over `legal_moves()`, and "greedy" plays as
            `GreedyBot`. "learned" plays well, by a small net that sees only the mover's
            tiles. The last two leave nothing to chance, so on a `Game` their playouts
            are all alike.
        first: A move with which each playout starts. Its points are included.

    Raises:
        IllegalMoveError: `first` is not legal, or is not the view's to make.
    """
    instance(game, Game | View, "game")
    n = whole_number(n, "n", 1, 10**15, FiveUpError)
    seed = as_seed(seed)
    player = player_for(policy, game.rules, kernel_seed(seed))
    code = NO_MOVE if first is None else _checked_code(game, first)
    if game.to_move is None:
        totals = [0] * game.rules.teams
    elif isinstance(game, Game):
        totals = kernel.total_gains(state_of(game), None, code, n, player)
    else:
        hidden = hidden_of(sampler_of(game))
        totals = kernel.total_gains(hidden.table, hidden.dealer, code, n, player)
    return Playouts(n, tuple([total / n for total in totals]))


def _checked_code(game: Game | View, move: MoveLike) -> int:
    if isinstance(game, Game):
        seat = game.turn
        hand = hands_of(game)[game.turn]
    else:
        seat = game.seat
        hand = hand_of(game)
    return move_code(checked_move(moment_of(game), move, hand, seat))
