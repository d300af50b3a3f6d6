"""Gives a bot random numbers of its own for one game.

Every copy of a bot starts with the same generators, and so does every bot that a class seeds
alike. Left so, they would make the same choices in each game of a match.
"""

from __future__ import annotations

import gc
import random
import sys
import types
from typing import Any

from fiveup.bots import Bot
from fiveup.bots._copying import is_numpy


def reseed(bot: Bot, twin: Bot, number: int) -> None:
    """Seed each generator that a fresh bot keeps, from its own numbers and this one.

    `twin` is the bot that it is a copy of, or another that the same class or function made.
    What the two share, such as a module's generator or a large table, is left alone.
    """
    for part in _own_parts(bot, twin):
        _reseed_part(part, number)


def _reseed_part(part: Any, number: int) -> None:
    if type(part) is random.Random:
        part.seed(f"{part.getrandbits(128)} {number}")
    elif issubclass(type(part), random.Random):
        # It may have only `random` and `seed`, and take only a small whole number.
        part.seed(random.Random(f"{part.random()} {number}").getrandbits(32))
    elif is_numpy(part, "BitGenerator"):
        part.state = type(part)([*part.random_raw(2).tolist(), number]).state
    elif is_numpy(part, "SeedSequence"):  # from which `spawn` makes new generators
        part.__init__([*part.generate_state(4).tolist(), number])
    elif is_numpy(part, "RandomState"):  # it may have a normal number in hand
        part.set_state(part.get_state(legacy=False) | {"has_gauss": 0})


def _own_parts(bot: object, twin: object) -> list[Any]:
    """Return the objects that a bot holds and its twin does not, however deep.

    The two are walked a level at a time, so that nothing inside a shared object is visited.
    """
    mine: dict[int, Any] = {}
    twins: dict[int, Any] = {}
    own = []
    level = [bot]
    twins_level = [twin]
    while level:
        level = _not_yet_seen(level, mine)
        twins_level = _not_yet_seen(twins_level, twins)
        level = [part for part in level if id(part) not in twins]
        own += level
        level = _held_by(level)
        twins_level = _held_by([part for part in twins_level if id(part) not in mine])
    return own


def _not_yet_seen(parts: list[Any], seen: dict[int, Any]) -> list[Any]:
    new = {id(part): part for part in parts if id(part) not in seen}
    seen |= new
    return list(new.values())


def _held_by(parts: list[Any]) -> list[Any]:
    numpy = sys.modules.get("numpy")
    held: list[Any] = []
    for part in parts:
        if type(part) is types.FunctionType:  # all but its module's globals
            held += [part.__closure__, part.__defaults__, part.__kwdefaults__]
        elif numpy and type(part) is numpy.ndarray and part.dtype == object:
            held += list(part.flat)  # which `gc` does not see
        elif not issubclass(type(part), type | types.ModuleType | types.FrameType):
            held += gc.get_referents(part)
    return [part for part in held if type(part) not in (int, float, str)]
