"""Games and matches between bots."""

from __future__ import annotations

import hashlib
import math
import statistics
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from typing import Any

import attrs

from fiveup._base.checks import instance, listed, whole
from fiveup._base.errors import FiveUpError
from fiveup._base.public_names import publish
from fiveup._base.wording import counted
from fiveup._rules.checks.arguments import as_rules, as_seed
from fiveup._rules.options import Rules
from fiveup._state.game import Game
from fiveup.bots import Bot
from fiveup.bots._running import BotError, as_bot, bot_name, fresh_bot, play_turn

__all__ = ["BotError", "MatchResult", "play_game", "play_match", "play_turn"]


@attrs.frozen
class MatchResult:
    """How a match came out. `str()` gives a table."""

    names: tuple[str, ...]
    """The bots' names, in the order given."""
    wins: tuple[int, ...]
    """The games that each won."""
    unfinished: int
    """The games that reached the cap on hands. Nobody won them."""

    @property
    def games(self) -> int:
        """All the games played."""
        return sum(self.wins) + self.unfinished

    @property
    def win_rates(self) -> tuple[float, ...]:
        """The share of all the games that each bot won."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """A 95% Wilson interval for each win rate. It treats games as independent."""
        z, n = statistics.NormalDist().inv_cdf(0.975), self.games
        bounds = []
        for wins in self.wins:
            middle = (wins + z * z / 2) / (n + z * z)
            reach = z * math.sqrt(wins * (n - wins) / n + z * z / 4) / (n + z * z)
            bounds.append((max(0.0, middle - reach), min(1.0, middle + reach)))
        return tuple(bounds)

    def __str__(self) -> str:
        width = max(map(len, self.names))
        rows = zip(self.names, self.wins, self.win_rates, self.intervals, strict=True)
        lines = [
            f"{name:{width}}  {wins:{len(str(self.games))}} of {self.games}  {rate:6.1%}  "
            f"(95% interval {low:.1%} to {high:.1%})"
            for name, wins, rate, (low, high) in rows
        ]
        if self.unfinished:
            lines.append(f"{counted(self.unfinished, 'game')} reached the cap on hands")
        return "\n".join(lines)


def play_game(
    bots: Iterable[Bot | Callable[[], Bot]],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    max_hands: int = 1000,
) -> Game:
    """Play one game and return its last state.

    Args:
        bots: One for each seat. A class or a function is called to make it.
        rules: By default, Five Up for as many players as there are bots.
        seed: For the deals, as in `Game.new`.
        max_hands: After so many hands the game is returned, over or not.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
    """
    given = listed(bots, "bots")
    rules = Rules(players=len(given)) if rules is None else as_rules(rules)
    seated = listed(map(as_bot, given), "bots (one for each seat)", rules.players)
    max_hands = whole(max_hands, "max_hands", 1)
    game = Game.new(rules, seed)
    while not game.is_over:
        if game.hand_result is None:
            game = play_turn(game, seated[game.turn])
        elif game.table.hand_number < max_hands:
            game = game.next_hand()
        else:
            break
    return game


def play_match(
    bots: Iterable[Bot | Callable[[], Bot]],
    rules: Rules | None = None,
    *,
    games: int = 100,
    seed: int | None = None,
    max_hands: int = 1000,
    executor: Executor | None = None,
    progress: Callable[[MatchResult], object] | None = None,
) -> MatchResult:
    """Play many games, each set of deals once from each seating, and count the wins.

    Every seat of every game gets a fresh bot. So if the bots are repeatable and a seed
    is given, the result is the same with any executor and any number of workers.

    A copy of a bot repeats its random numbers in every game, which makes the intervals
    too narrow. Seed from the view, or pass a class that seeds each bot differently.
    The built-in bots allow for this.

    Examples:
        >>> from fiveup.bots import GreedyBot, RandomBot
        >>> play_match([GreedyBot(), RandomBot(seed=1)], games=10, seed=1).games
        10

    Args:
        bots: One for each team. A bot is deep-copied for each seat; a class or a
            function is called instead.
        rules: By default, Five Up with a seat for each bot and no partners.
        games: How many. A multiple of the number of teams gives all the same luck.
        seed: For the deals.
        max_hands: A game that is not over after so many hands counts as unfinished.
        executor: Where to play; by default, here. Process pools need picklable bots.
        progress: Called with the result so far after each game.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
    """
    teams = listed(bots, "bots")
    rules = (
        Rules(players=len(teams), partners=False) if rules is None else as_rules(rules)
    )
    teams = listed(teams, "bots (one for each team)", rules.teams)
    names = tuple(bot_name(fresh_bot(bot)) for bot in teams)
    games, max_hands = whole(games, "games", 1), whole(max_hands, "max_hands", 1)
    if progress is not None and not callable(progress):
        raise FiveUpError("progress must be a function, such as print")
    match = _Match(teams, rules, as_seed(seed), max_hands)
    wins, unfinished = [0] * len(teams), 0
    for winner in _winners(match, games, executor):
        if winner is None:
            unfinished += 1
        else:
            wins[winner] += 1
        if progress:
            progress(MatchResult(names, tuple(wins), unfinished))
    return MatchResult(names, tuple(wins), unfinished)


@attrs.frozen
class _Match:
    bots: tuple[Any, ...]
    rules: Rules
    seed: int
    max_hands: int

    def winner(self, number: int) -> int | None:
        """Play one game, and return which of the bots won it."""
        teams = self.rules.teams
        deals, shift = divmod(number, teams)
        digest = hashlib.sha256(f"fiveup match:{self.seed}:{deals}".encode()).digest()
        seats = range(self.rules.players)
        seated = [fresh_bot(self.bots[(seat + shift) % teams]) for seat in seats]
        seed = int.from_bytes(digest[:16], "big")
        game = play_game(seated, self.rules, seed=seed, max_hands=self.max_hands)
        return None if game.winner is None else (game.winner + shift) % teams


def _play_some(match: _Match, numbers: range) -> list[int | None]:
    return [match.winner(number) for number in numbers]


def _winners(
    match: _Match, games: int, executor: Executor | None
) -> Iterator[int | None]:
    if executor is None:
        yield from map(match.winner, range(games))
        return
    instance(executor, Executor, "executor")
    size = -(-games // 1000)  # enough tasks to keep many workers busy, and no more
    futures = [
        executor.submit(_play_some, match, range(games)[at : at + size])
        for at in range(0, games, size)
    ]
    try:
        for future in futures:
            yield from future.result()
    finally:
        for future in futures:
            future.cancel()


publish(globals())
