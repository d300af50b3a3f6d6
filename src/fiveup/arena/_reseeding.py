"""Gives a bot random numbers of its own for one game.

Every copy of a bot starts with the same generators, and so does every bot that a class seeds
alike. Left so, they would make the same choices in each game of a match.
"""

from __future__ import annotations

import copy
import gc
import random
import sys
import types
from typing import Any

from fiveup.bots import Bot
from fiveup.bots._running import fresh_bot


def reseeded_bot(given: Any, twin: Bot, number: int) -> Bot:
    """Return a fresh bot, with each of its generators seeded from its own numbers and this one.

    `twin` is the bot that was given, or another that the same class or function made. What
    the two share, such as a module's generator or a large table, is left alone.
    """
    bot = fresh_bot(given)
    own, shared = _parts_of(bot, twin)
    methods = [part for part in shared if _is_a_generators_method(part)]
    if methods and twin is given:
        # `deepcopy` does not copy a built-in method, such as `rng.random`, unless told how.
        copies: dict[int, Any] = {}
        for method in methods:
            generator = copy.deepcopy(method.__self__, copies)
            copies[id(method)] = getattr(generator, method.__name__)
        bot = copy.deepcopy(given, copies)
        own, _ = _parts_of(bot, twin)
    for part in own:
        _reseed(part, number)
    return bot


def _reseed(part: Any, number: int) -> None:
    if issubclass(type(part), random.Random):
        part.seed(f"{part.getrandbits(128)} {number}")
    elif _is_numpys(part, "BitGenerator"):
        part.state = type(part)([*part.random_raw(2).tolist(), number]).state
    elif _is_numpys(part, "SeedSequence"):  # from which `spawn` makes new generators
        part.__init__([*part.generate_state(4).tolist(), number])
    elif _is_numpys(part, "RandomState"):  # it may have a normal number in hand
        part.set_state(part.get_state(legacy=False) | {"has_gauss": 0})


def _is_numpys(part: object, kind: str) -> bool:
    numpy = sys.modules.get("numpy.random")  # no bot has one unless it is loaded
    return numpy is not None and issubclass(type(part), getattr(numpy, kind))


def _is_a_generators_method(part: object) -> bool:
    if type(part) is not types.BuiltinMethodType:
        return False
    owner = part.__self__
    is_numpys = _is_numpys(owner, "Generator") or _is_numpys(owner, "RandomState")
    return is_numpys or type(owner) is random.Random


def _parts_of(bot: object, twin: object) -> tuple[list[Any], list[Any]]:
    """Return the objects that a bot alone holds, however deep, and the first that it shares.

    The two are walked a level at a time, so that nothing inside a shared object is visited.
    """
    mine: dict[int, Any] = {}
    twins: dict[int, Any] = {}
    own = []
    shared = []
    level = [bot]
    twins_level = [twin]
    while level:
        level = _not_yet_seen(level, mine)
        twins_level = _not_yet_seen(twins_level, twins)
        shared += [part for part in level if id(part) in twins]
        level = [part for part in level if id(part) not in twins]
        own += level
        level = _held_by(level)
        twins_level = _held_by([part for part in twins_level if id(part) not in mine])
    return own, shared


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
