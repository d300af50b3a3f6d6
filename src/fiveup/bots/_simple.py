"""What a bot is, and the two that do not look ahead."""

from __future__ import annotations

import random
from typing import Protocol

from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.moves import Move
from fiveup._rules.tile_sets import as_bits
from fiveup._state.view import View, hand_of
from fiveup.analysis._moves import greed, moves_due


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View, /) -> Move | str:
        """Return one of `view.legal_moves()`, or its text."""


class RandomBot:
    """Plays any legal move, each as likely. A seed makes its choices repeatable."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(as_seed(seed))

    def choose(self, view: View) -> Move:
        """Return a legal move. Raises `IllegalMoveError` if the seat is not to move."""
        moves = moves_due(view)
        return stream_for(view, self._rng).choice(moves)

    def __repr__(self) -> str:
        return "RandomBot()"


class GreedyBot:
    """Takes the most points now, and then plays the heaviest tile.

    Further ties go to the higher half, the higher suit matched, and a double's end.
    Nothing is left to chance, so the seed, which every bot takes, changes nothing.
    """

    def __init__(self, seed: int | None = None) -> None:
        as_seed(seed)

    def choose(self, view: View) -> Move:
        """Return a legal move. Raises `IllegalMoveError` if the seat is not to move."""
        return max(moves_due(view), key=lambda move: greed(view, move))

    def __repr__(self) -> str:
        return "GreedyBot()"


def stream_for(view: View, rng: random.Random) -> random.Random:
    """Return random numbers for one decision.

    The hand is mixed in so that bots with one seed do not choose alike at different seats.
    """
    return random.Random(rng.getrandbits(64) << 28 | as_bits(hand_of(view)))
