"""Opens a save without being told its kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiveup._state.game import Game
from fiveup._state.table import Table
from fiveup._state.view import View

if TYPE_CHECKING:
    from fiveup.scoresheet import Scoresheet


def load(text: str | bytes) -> Game | Table | View | Scoresheet:
    """Replay and check a save of any kind, as that kind's `from_json` would.

    Examples:
        >>> load(Table.new().to_json())
        <Table: hand 1, seat 0 to move, count 0, scores (0, 0)>

    Raises:
        RecordError: It is not a save, or is damaged, illegal or of a later version.
    """
    from fiveup._formats.json_text import loads
    from fiveup.scoresheet import Scoresheet

    record = loads(text)
    kind = record.get("kind") if isinstance(record, dict) else None
    if kind == "scoresheet":
        return Scoresheet.from_dict(record)
    return (View if kind == "view" else Table if kind == "table" else Game).from_dict(
        record
    )
