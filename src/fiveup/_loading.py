"""Opens a save without being told its kind."""

from __future__ import annotations

from fiveup._state.game import Game
from fiveup._state.table import Table
from fiveup._state.view import View


def load(text: str | bytes) -> Game | Table | View:
    """Replay and check a save of any kind, as that kind's `from_json` would.

    Examples:
        >>> load(Table.new().to_json())
        <Table: hand 1, seat 0 to move, count 0, scores (0, 0)>

    Raises:
        RecordError: It is not a save, or is damaged, illegal or of a later version.
    """
    from fiveup._formats.json_text import loads

    record = loads(text)
    kind = record.get("kind") if isinstance(record, dict) else None
    return (View if kind == "view" else Table if kind == "table" else Game).from_dict(
        record
    )
