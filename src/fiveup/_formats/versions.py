"""The versions of the format.

The readers and writers know only the latest. A record is upgraded before it is read, and
after it is written it is given the lowest version that can hold it, so that an older
release can open whatever it could have played.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fiveup._base.checks import whole_number
from fiveup._base.errors import RecordError
from fiveup._formats.fields import fields, mapping, tidied
from fiveup._rules.options import FIVE_UP

LATEST = 2

# Version 1's options. A tuple has the values that it knew, where there are now more.
OPTIONS_1: dict[str, tuple[str, ...]] = {
    "players": (),
    "partners": (),
    "hand_size": (),
    "spinners": (),
    "bare_tips_count": (),
    "reserve": (),
    "draw_limit": (),
    "points_per_five": (),
    "first_lead": (),
    "later_lead": ("went_out", "rotate"),
    "settlement": ("pooled", "each", "difference", "lose_own"),
    "rounding": ("nearest", "down"),
    "target": (),
    "finish": (),
}
_ADDED_OPTIONS = {k: v for k, v in FIVE_UP.to_dict().items() if k not in OPTIONS_1}


def upgraded(data: object, name: str) -> Mapping[str, Any]:
    """Return a save or an event as the latest version would have it."""
    record: dict[str, Any] = tidied(mapping(data, name))
    version = whole_number(record.get("version"), "the version", 1)
    if version > LATEST:
        raise RecordError(
            f"the record is of version {version}, and this fiveup reads up to "
            f"version {LATEST}; upgrade fiveup"
        )
    if version == 1 and (holder := _holder_of_rules(record)):
        old = fields(holder["rules"], "the rules", OPTIONS_1)
        holder["rules"] = {**old, **_ADDED_OPTIONS}
    return record


def lowest(record: dict[str, Any], *, has_news: bool) -> dict[str, Any]:
    """Return a record that was just written, in the lowest version that can hold it.

    `has_news` says that it has a field or a step that version 1 lacked.
    """
    holder = _holder_of_rules(record)
    if has_news or (holder and not _fits_version_1(holder["rules"])):
        return record
    if holder:
        holder["rules"] = {name: holder["rules"][name] for name in OPTIONS_1}
    return record | {"version": 1}


def _fits_version_1(rules: dict[str, Any]) -> bool:
    return _ADDED_OPTIONS.items() <= rules.items() and all(
        rules[name] in known for name, known in OPTIONS_1.items() if known
    )


def _holder_of_rules(record: dict[str, Any]) -> dict[str, Any] | None:
    holder = record.get("result", record)
    return holder if isinstance(holder, dict) and "rules" in holder else None
