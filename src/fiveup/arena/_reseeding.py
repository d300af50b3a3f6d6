"""Gives a bot random numbers of its own for one game."""

from __future__ import annotations

import gc
import random
import sys
import types
from collections.abc import Iterator
from typing import Any

# What these refer to belongs to the whole program, and not to one bot.
_SHARED = type, types.ModuleType, types.FrameType


def reseed(bot: object, number: int) -> None:
    """Seed again each generator that a bot keeps, from its own numbers and this one.

    Every copy of a bot starts with the same generators, and so does every bot that a class
    seeds alike. Left so, they would make the same choices in each game of a match.
    """
    numpy = sys.modules.get(
        "numpy.random"
    )  # if it is not loaded, no bot has one of its
    for part in _parts_of(bot):
        if issubclass(type(part), random.Random):
            part.seed(f"{part.getrandbits(128)} {number}")
        elif numpy and issubclass(type(part), numpy.BitGenerator):
            part.state = type(part)([*part.random_raw(2).tolist(), number]).state


def _parts_of(bot: object) -> Iterator[Any]:
    """Yield, once each, every object that a bot holds, however deep."""
    seen = {id(bot): bot}
    waiting = [bot]
    while waiting:
        part = waiting.pop()
        yield part
        for held in _held_by(part):
            if id(held) not in seen and not issubclass(type(held), _SHARED):
                seen[id(held)] = held
                waiting.append(held)


def _held_by(part: object) -> list[Any]:
    if type(part) is types.FunctionType:  # all but its module's globals
        return [part.__closure__, part.__defaults__, part.__kwdefaults__]
    # Numbers and text hold nothing, and a bot's tables may have millions of them.
    return [*filter(gc.is_tracked, gc.get_referents(part))]
