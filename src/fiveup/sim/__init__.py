"""Fast playouts of the rest of a hand, for any rules."""

from __future__ import annotations

import random
from typing import Final, Literal

import attrs

from fiveup._base.checks import instance, whole
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.tile_sets import as_bits
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, hands_of
from fiveup.sim import _bridge, _kernel

__all__ = ["COMPILED", "Playouts", "playouts"]

COMPILED: Final[bool] = not _kernel.__file__.endswith((".py", ".pyc"))
"""Whether the kernel is native code. The results are the same either way."""

# Native code does not notice Ctrl-C, so return to Python this often.
_BATCH = 10_000


@attrs.frozen
class Playouts:
    """What some playouts came to."""

    n: int
    """How many there were."""
    mean_points: tuple[float, ...]
    """What each team gained in the rest of the hand, on average, with the bonus."""


def playouts(
    game: Game,
    n: int,
    seed: int | None = None,
    policy: Literal["random", "greedy"] = "random",
) -> Playouts:
    """Play out the rest of this hand `n` times, with its real hands and boneyard.

    To average over what a seat cannot see, call it on games from `view.sample`.

    Examples:
        >>> from fiveup import Game
        >>> playouts(Game.new(seed=7), 1000, seed=1).n
        1000

    Args:
        game: Where to start. If its hand has ended, nothing is left to gain.
        n: How many times, from 1.
        seed: Makes the result repeatable; with None it is unpredictable.
        policy: "random" is uniform over `legal_moves()`. "greedy" plays as `GreedyBot`,
            which leaves nothing to chance, so its playouts are all alike.
    """
    game, n = instance(game, Game, "game"), whole(n, "n", 1, 10**15, FiveUpError)
    if policy not in ("random", "greedy"):
        raise FiveUpError(f"policy must be 'random' or 'greedy', not {quoted(policy)}")
    rng, teams = random.Random(as_seed(seed)), game.rules.teams
    totals = [0] * teams
    if legal := game.legal_moves():
        position = _bridge.position_of(moment_of(game), legal, rng)
        hands, boneyard = (
            list(map(as_bits, hands_of(game))),
            [tile.index for tile in game.boneyard],
        )
        tally: dict[int, int] = {}
        for done in range(0, n, _BATCH):
            batch = min(_BATCH, n - done)
            _kernel.repeat(position, hands, boneyard, batch, policy == "greedy", tally)
        for outcome, times in tally.items():
            for team, gain in enumerate(_bridge.gains_of(outcome, teams)):
                totals[team] += gain * times
    return Playouts(n, tuple(total / n for total in totals))
