"""The versions of the format.

Each option, value, field and kind of step is marked with the version that brought it. The
readers and writers know only the latest. A record is upgraded before it is read, and after
it is written it is given the lowest version that can hold it, so that an older release can
open whatever it could have played.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import attrs

from fiveup._base.checks import whole_number
from fiveup._base.errors import RecordError
from fiveup._formats.fields import fields, mapping, tidied
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._state.positions import Position

LATEST = 4


def field_since(field: attrs.Attribute[Any]) -> int:
    """Return the version that brought a field."""
    version: int = field.metadata.get("since", 1)
    return version


def default_of(field: attrs.Attribute[Any]) -> object:
    """Return a field's default, or `attrs.NOTHING`."""
    default: Any = field.default
    return default.factory() if hasattr(default, "factory") else default


def version_of(value: Any) -> int:
    """Return the lowest version that has what an attrs value's fields hold.

    Where that depends on several fields, the value has a `since` of its own.
    """
    version: int = getattr(value, "since", 1)
    for field in value.__attrs_attrs__:
        held, marks = getattr(value, field.name), field.metadata
        if "since" in marks and held != default_of(field):
            version = max(version, marks["since"], marks["values_since"](held))
        if type(held) in (Rules, HandResult, Position):
            version = max(version, version_of(held))
    return version


@functools.cache
def options_of(version: int) -> tuple[str, ...]:
    """Return the options that a version has."""
    return tuple(f.name for f in attrs.fields(Rules) if field_since(f) <= version)


def upgraded(data: object, name: str) -> Mapping[str, Any]:
    """Return a save or an event as the latest version would have it."""
    record: dict[str, Any] = tidied(mapping(data, name))
    version = whole_number(record.get("version"), "the version", 1)
    if version > LATEST:
        raise RecordError(
            f"the record is of version {version}, and this fiveup reads up to "
            f"version {LATEST}; upgrade fiveup"
        )
    if holder := _holder_of_rules(record):
        holder["rules"] = {
            **_DEFAULTS,
            **fields(holder["rules"], "the rules", options_of(version)),
        }
    return record


def in_version(record: dict[str, Any], version: int) -> dict[str, Any]:
    """Return a record that was just written, in a version that can hold it."""
    if holder := _holder_of_rules(record):
        holder["rules"] = {name: holder["rules"][name] for name in options_of(version)}
    return record | {"version": version}


def _holder_of_rules(record: dict[str, Any]) -> dict[str, Any] | None:
    holder = record.get("result", record)
    return holder if isinstance(holder, dict) and "rules" in holder else None


_DEFAULTS = FIVE_UP.to_dict()
