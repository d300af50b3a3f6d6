"""The domino game Five Up: immutable states, legal moves, counting and scoring."""

import importlib as _importlib
import typing as _typing

from fiveup import _old_paths
from fiveup._base.errors import (
    AmbiguousMoveError,
    FiveUpError,
    IllegalMoveError,
    NotationError,
    Reason,
    RecordError,
    RulesError,
)
from fiveup._base.public_names import _unpickle as _unpickle
from fiveup._base.public_names import publish as _publish
from fiveup._rules.causes import Cause
from fiveup._rules.choices import (
    BlockWinner,
    Finish,
    FirstLead,
    LaterLead,
    Rounding,
    Scoring,
    Settlement,
    Spinners,
    TiedBlock,
)
from fiveup._rules.ends import End, EndKind
from fiveup._rules.hand_result import BonusTerm, Ending, HandResult
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.muggins import OpenClaim
from fiveup._rules.options import Rules
from fiveup._rules.parsing import parse_move, parse_moves, parse_tiles
from fiveup._rules.tiles import Tile
from fiveup._state.game import Game
from fiveup._state.layout import Layout
from fiveup._state.outcome import Outcome
from fiveup._state.previews import Preview
from fiveup._state.table import Table
from fiveup._state.view import View

__version__ = "3.0.0"

__all__ = [
    "AmbiguousMoveError",
    "BlockWinner",
    "BonusExplanation",
    "BonusTerm",
    "Cause",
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
    "OpenClaim",
    "Option",
    "Outcome",
    "Pass",
    "Play",
    "Preview",
    "Reason",
    "RecordError",
    "Renege",
    "Rounding",
    "Rules",
    "RulesError",
    "Scoring",
    "Settlement",
    "Spinners",
    "Table",
    "TiedBlock",
    "Tile",
    "View",
    "load",
    "parse_move",
    "parse_moves",
    "parse_tiles",
    "points_for_count",
    "points_for_pips",
    "settle_hand",
]

_publish(globals())
_old_paths.keep_alive()

if _typing.TYPE_CHECKING:
    from fiveup import analysis as analysis
    from fiveup import arena as arena
    from fiveup import bots as bots
    from fiveup import events as events
    from fiveup import geometry as geometry
    from fiveup import scoresheet as scoresheet
    from fiveup import sim as sim
    from fiveup import svg as svg
    from fiveup import text as text
    from fiveup._formats.save_reader import load
    from fiveup._inference.reneges import Renege
    from fiveup._rules.points import (
        points_for_count,
        points_for_pips,
        settle_hand,
    )
    from fiveup._rules.prose.bonus import BonusExplanation
    from fiveup._rules.prose.count import CountExplanation
    from fiveup._rules.prose.options import Option
else:
    # What playing a game does not need is loaded on first use, to keep the import quick.
    _MODULES = (
        "analysis", "arena", "bots", "events", "geometry", "openspiel", "pettingzoo",
        "scoresheet", "sim", "svg", "testing", "text",
    )  # fmt: skip
    _NAMES = {
        "BonusExplanation": "_rules.prose.bonus",
        "CountExplanation": "_rules.prose.count",
        "Option": "_rules.prose.options",
        "Renege": "_inference.reneges",
        "load": "_formats.save_reader",
        "points_for_count": "_rules.points",
        "points_for_pips": "_rules.points",
        "settle_hand": "_rules.points",
    }

    def __getattr__(name):
        if name in _MODULES:
            return _importlib.import_module(f"fiveup.{name}")
        if name in _NAMES:
            home = _importlib.import_module(f"fiveup.{_NAMES[name]}")
            return globals().setdefault(name, getattr(home, name))
        raise AttributeError(f"module 'fiveup' has no attribute {name!r}")

    def __dir__():
        return [*{*globals(), *_NAMES}]
