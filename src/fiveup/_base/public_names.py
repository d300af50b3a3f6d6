"""Lets pickles name a value by its public path, which never moves."""

from __future__ import annotations

import types
from collections.abc import Mapping
from typing import Any

import attrs


def publish(namespace: Mapping[str, Any]) -> None:
    """Make a public module, given as its `globals()`, the home of all that it exports."""
    for name in namespace["__all__"]:
        value = namespace[name]
        if isinstance(value, type | types.FunctionType):
            value.__module__ = namespace["__name__"]
        if isinstance(value, type) and attrs.has(value):
            value.__setstate__ = _rebuild  # type: ignore[attr-defined]


def _rebuild(value: Any, fields: dict[str, Any]) -> None:
    # Through `__init__`, so that a field which is newer than the pickle gets its default.
    value.__init__(**fields)
