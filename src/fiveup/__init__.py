"""The domino game Five Up: immutable states, legal moves, counting and scoring."""

import importlib as _importlib
import typing as _typing

from fiveup._ends import CountExplanation, End, EndKind
from fiveup._errors import (
    AmbiguousMoveError,
    FiveUpError,
    IllegalMoveError,
    NotationError,
    Reason,
    RecordError,
    RulesError,
)
from fiveup._game import Game
from fiveup._layout import Layout
from fiveup._moves import Draw, Move, Pass, Play, parse_move, parse_moves
from fiveup._reneges import Renege
from fiveup._rules import (
    Finish,
    FirstLead,
    LaterLead,
    Rounding,
    Rules,
    Settlement,
    Spinners,
)
from fiveup._scoring import points_for_count, points_for_pips
from fiveup._settlement import (
    BonusExplanation,
    BonusTerm,
    Ending,
    HandResult,
    settle_hand,
)
from fiveup._steps import Preview
from fiveup._table import Table
from fiveup._tile import Tile
from fiveup._view import View

__version__ = "1.0.0"

__all__ = [
    "AmbiguousMoveError",
    "BonusExplanation",
    "BonusTerm",
    "CountExplanation",
    "Draw",
    "End",
    "EndKind",
    "Ending",
    "Finish",
    "FirstLead",
    "FiveUpError",
    "Game",
    "HandResult",
    "IllegalMoveError",
    "LaterLead",
    "Layout",
    "Move",
    "NotationError",
    "Pass",
    "Play",
    "Preview",
    "Reason",
    "RecordError",
    "Renege",
    "Rounding",
    "Rules",
    "RulesError",
    "Settlement",
    "Spinners",
    "Table",
    "Tile",
    "View",
    "parse_move",
    "parse_moves",
    "points_for_count",
    "points_for_pips",
    "settle_hand",
]

if _typing.TYPE_CHECKING:
    from fiveup import arena as arena
    from fiveup import bots as bots
    from fiveup import events as events
    from fiveup import geometry as geometry
    from fiveup import sim as sim
    from fiveup import svg as svg
    from fiveup import text as text
else:

    def __getattr__(name):
        # So that `fiveup.svg` works after `import fiveup`, yet costs nothing till then.
        if name in (
            "arena",
            "bots",
            "events",
            "geometry",
            "pettingzoo",
            "sim",
            "svg",
            "testing",
            "text",
        ):
            return _importlib.import_module(f"fiveup.{name}")
        raise AttributeError(f"module 'fiveup' has no attribute {name!r}")
