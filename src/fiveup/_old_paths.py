"""Keeps alive the private paths that 1.0.0's pickles name.

Later pickles name only public paths, so this list is closed.
"""

from __future__ import annotations

import importlib
import sys
import types
from typing import Any

from fiveup._state.saved import Saved

_GONE = (
    "_ends", "_errors", "_game", "_layout", "_moves", "_reneges", "_saved", "_scoring",
    "_seating", "_settlement", "_steps", "_table", "_tile", "_view",
)  # fmt: skip


def _unpickle(kind: type[Saved], text: str) -> Saved:
    return kind._unpickle(text)


def _find(name: str) -> Any:
    if name == "unpickle":
        return _unpickle
    home = importlib.import_module("fiveup.arena" if name == "BotError" else "fiveup")
    if name not in home.__all__:
        raise AttributeError(name)
    return getattr(home, name)


def keep_alive() -> None:
    """Make each old module answer with what the package now exports."""
    for name in _GONE:
        sys.modules[f"fiveup.{name}"] = types.ModuleType(f"fiveup.{name}")
    for name in *_GONE, "_rules":
        vars(sys.modules[f"fiveup.{name}"])["__getattr__"] = _find
