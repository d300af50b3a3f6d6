"""Strict checks on the objects of plain data."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from fiveup._base.errors import RecordError
from fiveup._base.wording import quoted

MOST_DEPTH = 16
_TIDY = {str, int, bool}


def fields(
    data: object, name: str, keys: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    """Return an object that has all these keys, and no others but the optional ones."""
    data = mapping(data, name)
    for key in keys:
        if key not in data:
            raise RecordError(f"{name} lacks the field {key!r}")
    for key in data:
        if key not in keys and key not in optional:
            raise RecordError(f"{name} has the unknown field {quoted(key)}")
    return data


def mapping(data: object, name: str) -> Mapping[str, Any]:
    """Return a JSON object."""
    if type(data) is not dict and not isinstance(data, Mapping):
        raise RecordError(f"{name} must be an object, not {type(data).__name__}")
    return data


def tidied(data: Any, depth: int = 0) -> Any:
    """Return plain data with 2.0 as 2, since JSON does not tell the two apart."""
    if depth > MOST_DEPTH:
        raise RecordError(f"the record nests deeper than the limit of {MOST_DEPTH}")
    if isinstance(data, list | tuple):
        return [v if type(v) in _TIDY else tidied(v, depth + 1) for v in data]
    if isinstance(data, Mapping):
        return {
            k: v if type(v) in _TIDY else tidied(v, depth + 1) for k, v in data.items()
        }
    return int(data) if isinstance(data, float) and data.is_integer() else data
