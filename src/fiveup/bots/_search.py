"""A bot that guesses the hidden tiles and plays each move out."""

from __future__ import annotations

import functools
import math
import random
import time
from collections.abc import Iterator

from fiveup._base.checks import whole
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import quoted
from fiveup._rules.checks.arguments import as_seed
from fiveup._rules.choices import LaterLead
from fiveup._rules.moves import Move
from fiveup._rules.tile_sets import TileSet, as_bits
from fiveup._rules.tiles import Tile
from fiveup._rules.winning import game_winner
from fiveup._state.at_table import moment_of
from fiveup._state.table import Table
from fiveup._state.view import View, sampler_of
from fiveup.bots._simple import greed, moves_due, stream_for
from fiveup.sim import COMPILED, _bridge, _kernel

_USUAL_PLAYOUTS = 16_000
# Exact samples are drawn in Python, so the kernel redeals the free tiles of each a few times.
_DEALS_A_SAMPLE = 16
# In fives: what the next lead is worth, and how the spread of a game grows with its length.
_LEAD_WORTH = 2.0
_SPREAD = 2.0


class SearchBot:
    """Plays for its team's chance of winning the game.

    It samples the hidden tiles as `view.sample` does, plays every legal move out
    greedily on each sample, and values the scores that result, so it plays differently
    near the target.

    Args:
        seed: With a budget in playouts, makes its choices repeatable.
        playouts: The budget for a decision; 16,000 if neither budget is given. Each
            move gets at least one.
        seconds: A budget in time instead.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        playouts: int | None = None,
        seconds: float | None = None,
    ) -> None:
        if seconds is not None and playouts is not None:
            raise FiveUpError("give a budget in playouts or in seconds, not both")
        if seconds is not None and not (
            type(seconds) is not bool
            and isinstance(seconds, int | float)
            and 0 < seconds < math.inf
        ):
            raise FiveUpError(
                f"seconds must be a number above 0, not {quoted(seconds)}"
            )
        budget = _USUAL_PLAYOUTS if playouts is None else playouts
        self._playouts = whole(budget, "playouts", 1, error=FiveUpError)
        self._seconds = seconds
        self._rng = random.Random(as_seed(seed))

    def choose(self, view: View) -> Move:
        """Return a legal move. Raises `IllegalMoveError` if the seat is not to move."""
        started, legal = time.perf_counter(), moves_due(view)
        # Greediest first, which settles ties; and one of each set of plays that are alike.
        moves: dict[int, Move] = {}
        for move in sorted(legal, key=lambda move: greed(view, move), reverse=True):
            moves.setdefault(_bridge.move_code(move), move)
        if len(moves) == 1:
            return legal[0]

        rng, codes = stream_for(view, self._rng), list(moves)
        position = _bridge.position_of(moment_of(view), legal, rng)
        tallies: list[dict[int, int]] = [{} for _ in codes]
        for deals in self._batches(len(codes), started):
            bound, free = self._guess(view, rng)
            indexes = [tile.index for tile in free]
            _kernel.compare(
                position, list(map(as_bits, bound)), indexes, deals, codes, tallies
            )

        worth = functools.cache(functools.partial(_chance, view.table, view.team))
        totals = [sum(worth(o) * times for o, times in t.items()) for t in tallies]
        return moves[codes[totals.index(max(totals))]]

    def _guess(
        self, view: View, rng: random.Random
    ) -> tuple[list[TileSet], list[Tile]]:
        return sampler_of(view).bound_tiles(rng)

    def _batches(self, moves: int, started: float) -> Iterator[int]:
        """Yield how many deals to try on each sample, until the budget is spent."""
        if self._seconds is None:
            deals = max(1, self._playouts // moves)
            size = max(1, min(_DEALS_A_SAMPLE, deals // 100))
            for done in range(0, deals, size):
                yield min(size, deals - done)
            return
        size = _DEALS_A_SAMPLE if COMPILED else 1
        yield size
        while time.perf_counter() - started < self._seconds:
            yield size

    def __repr__(self) -> str:
        budget = (
            f"seconds={self._seconds}"
            if self._seconds
            else f"playouts={self._playouts}"
        )
        return f"SearchBot({budget})"


def _chance(table: Table, team: int, outcome: int) -> float:
    """Estimate a team's chance of winning the game after this outcome of the hand."""
    rules = table.rules
    gains = _bridge.gains_of(outcome, rules.teams)
    scores = tuple(
        [score + gain for score, gain in zip(table.scores, gains, strict=True)]
    )
    unit = rules.points_per_five
    winner = game_winner(scores, rules, settled=True)
    if winner is not None:
        # The margin only parts moves that are all sure to win, or all sure to lose.
        return (winner == team) + 1e-4 * (2 * gains[team] - sum(gains)) / unit
    fives = [score / unit for score in scores]
    to_go = max(0.0, rules.target / unit - max(fives))
    leader = _bridge.went_out(outcome)
    if leader is not None and rules.later_lead is LaterLead.WENT_OUT:
        fives[leader % rules.teams] += _LEAD_WORTH
    spread, best = _SPREAD * math.sqrt(to_go + 5), max(fives)
    odds = [math.exp((score - best) / spread) for score in fives]
    return odds[team] / sum(odds)
