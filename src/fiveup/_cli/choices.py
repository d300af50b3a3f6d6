"""The rules, seed and bots that the flags name."""

from __future__ import annotations

import argparse
import copy
import importlib
import os
import secrets
import sys
from collections.abc import Callable

from fiveup import FiveUpError, Rules
from fiveup.bots import Bot, GreedyBot, RandomBot, SearchBot

_BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def chosen_rules(options: argparse.Namespace, players: int = 2) -> Rules:
    """Return the preset that `--game` and `--players` name."""
    players = players if options.players is None else options.players
    return Rules.presets(players)[options.game or "five_up"]


def chosen_seed(options: argparse.Namespace) -> int:
    """Return `--seed`, or one that is short enough to print and type again."""
    seed: int | None = options.seed
    return secrets.randbelow(10**6) if seed is None else seed


def chosen_bot(name: str, seed: int) -> Bot:
    """Return a new bot: a built-in one, or one made from `module:name`."""
    if name.lower() in _BOTS:
        return _BOTS[name.lower()](seed)
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise FiveUpError(
            f"no bot is called {name!r}; use {', '.join(_BOTS)} or module:name"
        )
    # As `python -m` would; last, so that a stray file there cannot hide a real module.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found = getattr(importlib.import_module(module), attribute)
        makes_bots = isinstance(found, type) or (
            callable(found) and not hasattr(found, "choose")
        )
        bot: Bot = found() if makes_bots else copy.deepcopy(found)
    except Exception as error:
        raise FiveUpError(
            f"cannot load {name}: {type(error).__name__}: {error}"
        ) from error
    if not hasattr(bot, "choose"):
        raise FiveUpError(f"{name} is not a bot: a bot is an object with choose(view)")
    return bot
