"""The rules, seed and bots that the flags name."""

import argparse
import contextlib
import functools
import importlib
import os
import re
import secrets
import sys
from collections.abc import Callable, Iterator
from typing import Any

from fiveup import AmbiguousMoveError, FiveUpError, Rules
from fiveup.bots import Bot, GreedyBot, RandomBot, SearchBot
from fiveup.bots._running import fresh_bot

BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
    **{level: functools.partial(SearchBot, level=level) for level in SearchBot.LEVELS},
}


def chosen_rules(options: argparse.Namespace, players: int = 2, **usual: Any) -> Rules:
    """Return the rules that `--game`, `--players` and each `--rule` name."""
    given = list(map(_house_rule, options.rule or ()))
    if options.players is not None:
        given.append(("players", str(options.players)))
    usual["players"] = len(chosen_names(options)) or players
    given += [change for change in usual.items() if change[0] not in dict(given)]
    changes = (f"{name}={value}" for name, value in given)
    # A line each, so that a comment in one ends there.
    return Rules.parse("\n".join([options.game or "five_up", *changes]))


def _house_rule(text: str) -> tuple[str, str]:
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    if not (name and equals and value) or "=" in value:
        raise FiveUpError(f"--rule takes NAME=VALUE, such as target=100, not {text!r}")
    return re.sub("[- ]", "_", name), value


@contextlib.contextmanager
def offering_spinner() -> Iterator[None]:
    """Name the flag in the error for a row that does not say which double spins."""
    try:
        yield
    except AmbiguousMoveError as error:
        if error.choices and error.choices[0].on is None:
            example = f"--spinner {error.choices[0]}"
            raise FiveUpError(f"{error}; or give a flag such as {example}") from None
        raise


def chosen_names(options: argparse.Namespace) -> list[str]:
    """Return `--names`, given as several words or as one with commas."""
    names: list[str] = options.names or []
    return [name.strip() for name in names[0].split(",")] if len(names) == 1 else names


def chosen_seed(options: argparse.Namespace) -> int:
    """Return `--seed`, or one that is short enough to print and type again."""
    seed: int | None = options.seed
    return secrets.randbelow(10**6) if seed is None else seed


def chosen_bot(name: str, seed: int) -> Bot:
    """Return a new bot: a built-in one, or one made from `module:name`."""
    if name.lower() in BOTS:
        return BOTS[name.lower()](seed)
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise FiveUpError(
            f"no bot is called {name!r}; use {', '.join(BOTS)} or module:name"
        )
    # As `python -m` would; last, so that a stray file there cannot hide a real module.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return fresh_bot(getattr(importlib.import_module(module), attribute))
    except FiveUpError as error:
        raise FiveUpError(f"cannot load {name}: {error}") from error
    except Exception as error:
        raise FiveUpError(
            f"cannot load {name}: {type(error).__name__}: {error}"
        ) from error
