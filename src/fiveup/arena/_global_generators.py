"""Lends the global generators of `random` and NumPy to the games of a match.

A bot that calls `random.seed` when it is made would draw the same numbers in every game. So
each game seeds them itself, and the program gets them back as they were.
"""

from __future__ import annotations

import contextlib
import importlib
import random
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any

_lock = threading.Lock()
# Games in several threads share one loan. The first takes it out, and the last gives it back.
_borrowers = 0
_give_back: Callable[[], None]


@contextlib.contextmanager
def borrowed() -> Iterator[None]:
    """Put the global generators back afterwards as they are now."""
    global _borrowers, _give_back
    with _lock:
        if not _borrowers:
            _give_back = _way_back()
        _borrowers += 1
    try:
        yield
    finally:
        with _lock:
            _borrowers -= 1
            if not _borrowers:
                _give_back()


def seed(number: int) -> None:
    """Seed the global generators, which must be `borrowed`."""
    random.seed(number)
    if numpy := _numpy_random():
        numpy.seed([random.getrandbits(32) for _ in range(4)])


def _way_back() -> Callable[[], None]:
    state = random.getstate()
    numpy = _numpy_random()
    numpy_state = numpy.get_state(legacy=False) if numpy else None

    def go_back() -> None:
        random.setstate(state)
        if numpy:
            numpy.set_state(numpy_state)
        elif imported_by_a_bot := _numpy_random():
            imported_by_a_bot.seed()

    return go_back


def _numpy_random() -> Any:
    """Return `numpy.random` if the program uses NumPy, which loads it only on first use."""
    return importlib.import_module("numpy.random") if sys.modules.get("numpy") else None
