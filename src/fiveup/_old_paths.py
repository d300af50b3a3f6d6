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

# Each old module, and the names in it that a pickle can have.
_NAMES = {
    "_ends": "CountExplanation End EndKind",
    "_errors": "AmbiguousMoveError FiveUpError IllegalMoveError NotationError Reason "
    "RecordError RulesError",
    "_formats.event_kinds": "Adjusted Claimed Dealt Drew Event GameEnded HandEnded "
    "Passed Played Resigned",
    "_game": "Game",
    "_layout": "Layout",
    "_moves": "Draw Pass Play parse_move parse_moves",
    "_reneges": "Renege",
    "_rules": "Finish FirstLead LaterLead Rounding Rules Settlement Spinners",
    "_saved": "unpickle",
    "_scoring": "points_for_count points_for_pips",
    "_seating": "BotError",
    "_settlement": "BonusExplanation BonusTerm Ending HandResult settle_hand",
    "_steps": "Preview",
    "_table": "Table",
    "_tile": "Tile",
    "_view": "View",
}
# Where those names are now, if it is not `fiveup` itself.
_HOMES = {"_formats.event_kinds": "fiveup.events", "_seating": "fiveup.arena"}


def _unpickle(kind: type[Saved], text: str) -> Saved:
    return kind._unpickle(text)


def _find(old: str, name: str) -> Any:
    # Tools ask every module for `__file__` and the like, which must import nothing.
    if name not in _NAMES[old].split():
        raise AttributeError(f"module 'fiveup.{old}' has no attribute {name!r}")
    if name == "unpickle":
        return _unpickle
    return getattr(importlib.import_module(_HOMES.get(old, "fiveup")), name)


def keep_alive() -> None:
    """Make each old module answer for its names with what the package now exports."""
    for old in _NAMES:
        path = f"fiveup.{old}"
        module = sys.modules.setdefault(path, types.ModuleType(path))
        vars(module)["__getattr__"] = functools.partial(_find, old)
