"""Playing games and matches, here or on an executor."""

from __future__ import annotations

import hashlib
import itertools
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

import attrs

from fiveup._base.checks import flag, instance, listed, whole_number
from fiveup._base.errors import FiveUpError
from fiveup._rules.checks.arguments import as_rules, as_seed
from fiveup._rules.options import Rules
from fiveup._state.game import Game
from fiveup.arena import _global_generators as global_generators
from fiveup.arena._reseeding import reseed
from fiveup.arena._results import MatchResult, Played, Tally
from fiveup.bots import Bot
from fiveup.bots._running import (
    BotError,
    as_bot,
    bot_name,
    fresh_bot,
    makes_bots,
    play_turn,
)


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
    max_hands = whole_number(max_hands, "max_hands", 1)
    return _played_out(Game.new(rules, seed), seated, max_hands)[0]


def _played_out(
    game: Game, seated: Sequence[Bot], max_hands: int
) -> tuple[Game, list[list[float]]]:
    """Return a game's last state, and how long each seat took over each of its choices."""
    times: list[list[float]] = [[] for _ in seated]
    while not game.is_over:
        if legal := game.legal_moves():
            seat = game.turn
            started = time.perf_counter()
            game = play_turn(game, seated[seat])
            if len(legal) > 1:
                times[seat].append(time.perf_counter() - started)
        elif game.hand_number < max_hands:
            game = game.next_hand()
        else:
            break
    return game, times


def play_match(
    bots: Iterable[Bot | Callable[[], Bot]],
    rules: Rules | None = None,
    *,
    games: int = 100,
    seed: int | None = None,
    max_hands: int = 1000,
    executor: Executor | None = None,
    progress: Callable[[MatchResult], object] | None = None,
    keep_games: bool = False,
) -> MatchResult:
    """Play many games, each set of deals once from each seating, and count the wins.

    Every seat of every game gets a fresh bot with random numbers of its own: each
    `random.Random` or NumPy generator that it keeps is seeded again, from its own numbers,
    the match's seed, the game and the seat. So if the bots and the match are seeded, the
    result is the same on every run, with any executor and any number of workers.

    The global generators of `random` and NumPy are seeded for each game too, and put back as
    they were. Threads share them, so with threads a bot that uses them does not repeat.

    Examples:
        >>> from fiveup.bots import GreedyBot, RandomBot
        >>> play_match([GreedyBot(), RandomBot(seed=1)], games=10, seed=1).games
        10

    Args:
        bots: One for each team. A bot is deep-copied for each seat; a class or a
            function is called instead.
        rules: By default, Five Up with a seat for each bot and no partners.
        games: How many. A multiple of the number of teams gives all the same luck.
        seed: For the deals, and the bots' random numbers.
        max_hands: A game that is not over after so many hands counts as unfinished.
        executor: Where to play; by default, here. Process pools need picklable bots.
        progress: Called with the result so far after each game.
        keep_games: Whether the result has every game, in `kept_games`.

    Raises:
        BotError: A bot raised an exception or chose an illegal move. Its `result` has the
            games before that one.
    """
    teams = listed(bots, "bots")
    rules = (
        Rules(players=len(teams), partners=False) if rules is None else as_rules(rules)
    )
    teams = listed(teams, "bots (one for each team)", rules.teams)
    seed = as_seed(seed)
    with global_generators.borrowed():
        global_generators.seed(seed)
        made = tuple(map(fresh_bot, teams))
    names = tuple(map(bot_name, made))
    # A bot that holds `random.choice`, say, now has a seeded copy, which any worker gets too.
    teams = tuple(
        given if makes_bots(given) else copy
        for given, copy in zip(teams, made, strict=True)
    )
    games = whole_number(games, "games", 1)
    max_hands = whole_number(max_hands, "max_hands", 1)
    if progress is not None and not callable(progress):
        raise FiveUpError("progress must be a function, such as print")
    match = _Match(teams, names, rules, seed, max_hands, flag(keep_games, "keep_games"))
    tally = Tally(names)
    try:
        for played in _games_of(match, games, executor):
            tally.add(played)
            if progress:
                progress(tally.result())
    except BotError as error:
        error.result = tally.result()
        raise
    return tally.result()


@attrs.frozen
class _Match:
    bots: tuple[Any, ...]
    names: tuple[str, ...]
    rules: Rules
    seed: int
    max_hands: int
    keep_games: bool
    # Dask runs tasks with equal arguments only once, even if their bots are unseeded.
    unique: uuid.UUID = attrs.field(factory=uuid.uuid4)

    def play_each(self, numbers: range) -> Iterator[Played]:
        """Play these games, and say how each went for each of the bots."""
        twins: dict[int, Bot] = {}
        for number in numbers:
            with global_generators.borrowed():
                played = self._play(number, twins)
            yield played

    def _play(self, number: int, twins: dict[int, Bot]) -> Played:
        teams = self.rules.teams
        deals, shift = divmod(number, teams)
        start = Game.new(self.rules, self._seed_for(str(deals)))
        seated = []
        for seat in range(self.rules.players):
            bot = (seat + shift) % teams
            try:
                seated.append(self._fresh(bot, twins, f"game {number}, seat {seat}"))
            except FiveUpError as error:
                raise BotError(str(error), self.names[bot], seat, start) from error
        global_generators.seed(self._seed_for(f"game {number}"))
        game, by_seat = _played_out(start, seated, self.max_hands)
        teams_of_bots = [(bot - shift) % teams for bot in range(teams)]
        times = [[*itertools.chain(*by_seat[team::teams])] for team in teams_of_bots]
        return Played(
            winner=None if game.winner is None else teams_of_bots.index(game.winner),
            scores=[game.scores[team] for team in teams_of_bots],
            hands=game.hand_number,
            choices=[*map(len, times)],
            seconds=[*map(sum, times)],
            game=game if self.keep_games else None,
        )

    def _fresh(self, bot: int, twins: dict[int, Bot], use: str) -> Bot:
        if bot not in twins:
            twins[bot] = as_bot(self.bots[bot])
        global_generators.seed(self._seed_for(f"making {use}"))
        fresh = fresh_bot(self.bots[bot])
        reseed(fresh, twins[bot], self._seed_for(use))
        return fresh

    def _seed_for(self, use: str) -> int:
        digest = hashlib.sha256(f"fiveup match:{self.seed}:{use}".encode()).digest()
        return int.from_bytes(digest[:16], "big")


def _play_some(match: _Match, numbers: range) -> list[Played]:
    finished = []
    try:
        for played in match.play_each(numbers):
            finished.append(played)
    except BotError as error:
        # Raised and not returned, as only then does a pool send its traceback too.
        vars(error)["finished"] = finished
        raise
    return finished


def _games_of(match: _Match, games: int, executor: Executor | None) -> Iterator[Played]:
    if executor is None:
        yield from match.play_each(range(games))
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
    except BotError as error:
        yield from vars(error).pop("finished")
        raise
    finally:
        for future in futures:
            future.cancel()
