"""Copying a bot, so that the copy shares no random generator with it."""

from __future__ import annotations

import copy
import gc
import io
import pickle
import random
import sys
from types import BuiltinMethodType, FunctionType
from typing import Any


def copy_of(bot: Any) -> Any:
    """Return a deep copy. Pickle makes it where `deepcopy` would not copy a generator."""
    copies: dict[int, Any] = {}
    try:
        copied = copy.deepcopy(bot, copies)
    except Exception:  # as when a generator's `seed` will not take None
        return _by_pickling(bot)
    # `deepcopy` never copies a built-in method, such as `rng.random`.
    held = gc.get_referents(*copies.values())
    return _by_pickling(bot) if any(map(_is_a_generators_method, held)) else copied


def _by_pickling(bot: Any) -> Any:
    set_aside: list[Any] = []

    class Writer(pickle.Pickler):
        def persistent_id(self, part: Any) -> int | None:
            if not _is_left_to_deepcopy(part):
                return None
            set_aside.append(part)
            return len(set_aside) - 1

        def reducer_override(self, part: Any) -> Any:
            kind: Any = type(part)
            if kind.__reduce__ is not random.Random.__reduce__:
                return NotImplemented
            return _generator, (kind, vars(part), part.getstate())

    class Reader(pickle.Unpickler):
        def persistent_load(self, place: int) -> Any:
            return copies[place]

    file = io.BytesIO()
    Writer(file).dump(bot)
    copies = copy.deepcopy(set_aside)
    file.seek(0)
    return Reader(file).load()


def _generator(kind: Any, attributes: dict[str, Any], state: object) -> Any:
    """Make a `random.Random` again without calling its class, which may want a seed."""
    made = kind.__new__(kind)
    vars(made).update(attributes)
    made.setstate(state)
    return made


def _is_left_to_deepcopy(part: object) -> bool:
    """Return whether it is code, which pickle needs a name for, or says how it is copied."""
    if isinstance(part, type | FunctionType | BuiltinMethodType):
        return not _is_a_generators_method(part)
    return hasattr(type(part), "__deepcopy__")


def _is_a_generators_method(part: object) -> bool:
    if type(part) is not BuiltinMethodType:
        return False
    owner = part.__self__
    is_numpys = is_numpy(owner, "Generator") or is_numpy(owner, "RandomState")
    return is_numpys or isinstance(owner, random.Random)


def is_numpy(part: object, kind: str) -> bool:
    """Return whether it is of this class of `numpy.random`."""
    numpy = sys.modules.get("numpy.random")  # no bot has one unless it is loaded
    return numpy is not None and issubclass(type(part), getattr(numpy, kind))
