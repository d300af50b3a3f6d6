"""`match`."""

import argparse
from concurrent.futures import BrokenExecutor
from functools import partial

import attrs

from fiveup import FiveUpError, Game, Rules
from fiveup._cli.choices import chosen_bot, chosen_rules, chosen_seed
from fiveup._cli.files import GameFiles, unused_name
from fiveup._cli.streams import aside, progress_line
from fiveup._cli.workers import worker_pool
from fiveup.arena import BotError, MatchResult, play_match
from fiveup.text import printable


def match(options: argparse.Namespace) -> None:
    """Play a match, with progress on stderr and the result on stdout."""
    if not 2 <= len(options.bots) <= 4:
        raise FiveUpError(f"a match takes 2 to 4 bots, not {len(options.bots)}")
    usual = {"partners": False} if len(options.bots) == 4 else {}
    rules = chosen_rules(options, len(options.bots), **usual)
    seed = chosen_seed(options)
    # Workers load each bot by its name, so it need not be picklable.
    bots = [partial(chosen_bot, name, seed + n) for n, name in enumerate(options.bots)]
    for make in bots:
        make()  # so that a wrong name is refused in its own words
    so_far: MatchResult | None = None
    try:
        with worker_pool(options.workers) as executor, progress_line() as show:

            def progress(result: MatchResult) -> None:
                nonlocal so_far
                so_far = result
                wins = " to ".join(map(str, result.wins))
                show(result.games, options.games, f"games: {wins}")

            result = play_match(
                bots,
                rules,
                games=options.games,
                seed=seed,
                executor=executor,
                progress=progress,
            )
    except (BotError, BrokenExecutor) as error:
        if so_far:
            _report(so_far, rules, seed, options)
        raise FiveUpError(_why_it_stopped(error, seed, options.save)) from error
    _report(result, rules, seed, options)


def _report(
    result: MatchResult, rules: Rules, seed: int, options: argparse.Namespace
) -> None:
    print(f"{rules.players} players, to {rules.target}. Seed {seed}.")
    if result.games < options.games:
        print(f"The match stopped after {result.games} of its {options.games} games.")
    result = attrs.evolve(result, names=tuple(map(printable, options.bots)))
    print(result, flush=True)
    # Not on stdout, which a seed makes repeatable.
    for name, seconds in zip(result.names, result.seconds_per_move, strict=True):
        aside(f"{name} took {1000 * seconds:.2f} ms a move\n")


def _why_it_stopped(error: Exception, seed: int, save: str | None) -> str:
    if not isinstance(error, BotError):
        return f"a worker process died: {error}"
    if save is None:
        return f"{error} (seed {seed}; --save FILE keeps the game)"
    return f"{error} ({_saved(error.game, save)})"


def _saved(game: Game, name: str) -> str:
    """Save a game, which may have taken hours to come to, and say where it is."""
    try:
        GameFiles().write(name, game.to_json())
    except FiveUpError as error:
        instead = unused_name()
        GameFiles().write(instead, game.to_json())
        return f"the game is in {instead}, as {str(error).partition(';')[0]}"
    return f"the game is in {name}"
