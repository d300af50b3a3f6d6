"""The entries of a hand's `moves`, which follow from `kinds` and from each step's fields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fiveup._base.errors import RecordError
from fiveup._formats.forms import read, written
from fiveup._formats.kinds import KINDS, SAVES


def entry_of(step: object) -> object:
    """Return a step as plain data."""
    key = KINDS[type(step)].key
    return written(step, key) if key else str(step)


def read_entry(entry: Mapping[str, Any], save: str) -> Any:
    """Return the step, not yet checked, in an object of this kind of save."""
    for key, kind in _KINDS_IN[save].items():
        if key in entry:
            return kind(**read(kind, entry, "the entry", key=key))
    known = ", ".join(map(repr, _KINDS_IN[save]))
    raise RecordError(f"an entry of a {save} needs one of the fields {known}")


_KINDS_IN = {
    save: {
        row.key: kind for kind, row in KINDS.items() if row.key and save in row.saves
    }
    for save in SAVES
}
