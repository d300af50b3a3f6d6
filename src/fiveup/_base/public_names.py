"""Lets pickles name a value by its public path, which never moves."""

from __future__ import annotations

import types
from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

T = TypeVar("T")


def publish(namespace: Mapping[str, Any]) -> None:
    """Make a public module, given as its `globals()`, the home of all that it exports."""
    for name in namespace["__all__"]:
        _move(namespace.get(name), namespace["__name__"])


def published(kind: type[T]) -> type[T]:
    """Make `fiveup` the home of a class that it loads only when asked for it."""
    _move(kind, "fiveup")
    return kind


def _move(value: Any, home: str) -> None:
    if isinstance(value, type | types.FunctionType):
        value.__module__ = home
    if isinstance(value, type) and attrs.has(value):
        value.__setstate__ = _rebuild  # type: ignore[attr-defined]


def _rebuild(value: Any, fields: dict[str, Any]) -> None:
    # Through `__init__`, so that a field which is newer than the pickle gets its default.
    value.__init__(**fields)
