"""The versions of the format, and the migration from the earlier ones.

Only the latest version is written, and the readers know no other. Each later version only
added to the one before, so an old record differs in nothing but the options that it lacks.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from fiveup._base.checks import whole_number
from fiveup._base.errors import RecordError
from fiveup._formats.fields import fields, mapping, tidied
from fiveup._rules.options import Rules

LATEST = 5

# The options that each version added, with the values by which games were played until then.
_ADDED: dict[int, dict[str, object]] = {
    2: {
        "draw_at_will": False,
        "scoring": "fives",
        "least_count": 0,
        "opening_score": 0,
        "out_bonus": 0,
        "both_go_out": False,
        "tied_block": "nobody",
    },
    3: {"capicu_bonus": 0, "block_winner": "team"},
}


def options_added_after(version: int) -> dict[str, object]:
    """Return the options that a record of this version lacks, with the values that it means."""
    return {
        name: value
        for later, options in _ADDED.items()
        if later > version
        for name, value in options.items()
    }


def upgraded(data: object, name: str) -> Mapping[str, Any]:
    """Return a save or an event as the latest version would have it."""
    record: dict[str, Any] = tidied(mapping(data, name))
    version = whole_number(record.get("version"), "the version", 1)
    if version > LATEST:
        raise RecordError(
            f"the record is of version {version}, and this fiveup reads up to "
            f"version {LATEST}; upgrade fiveup"
        )
    holder = record.get("result", record)  # the end of a hand has its rules there
    if isinstance(holder, dict) and "rules" in holder:
        lacking = options_added_after(version)
        due = [option for option in attrs.fields_dict(Rules) if option not in lacking]
        holder["rules"] = {**fields(holder["rules"], "the rules", due), **lacking}
    return record
