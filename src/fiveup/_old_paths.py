"""Keeps alive the private paths that the pickles of 1.0.0 and 1.1.0 name.

Later pickles name only public paths, so this list is closed.
"""

from __future__ import annotations

import functools
import importlib
import sys
import types
from typing import Any

from fiveup._state.saved import Saved

_GONE = (
    "_ends", "_errors", "_game", "_layout", "_moves", "_reneges", "_saved", "_scoring",
    "_settlement", "_steps", "_table", "_tile", "_view",
)  # fmt: skip
# Each old module, and the public one that has its classes.
_HOMES = dict.fromkeys(_GONE, "fiveup") | {
    "_rules": "fiveup",
    "_seating": "fiveup.arena",
    "_formats.event_kinds": "fiveup.events",
}


def _unpickle(kind: type[Saved], text: str) -> Saved:
    return kind._unpickle(text)


def _find(public: str, name: str) -> Any:
    if name == "unpickle":
        return _unpickle
    home = importlib.import_module(public)
    if name not in home.__all__:
        raise AttributeError(name)
    return getattr(home, name)


def keep_alive() -> None:
    """Make each old module answer with what the package now exports."""
    for name, public in _HOMES.items():
        path = f"fiveup.{name}"
        old = sys.modules.setdefault(path, types.ModuleType(path))
        vars(old)["__getattr__"] = functools.partial(_find, public)
