"""Lets a pickle name a value's class by its public path, which never moves.

A class keeps its own `__module__`, as that is how Python finds its source and its types.
"""

from __future__ import annotations

import enum
import functools
import sys
import types
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs

T = TypeVar("T")


def publish(namespace: Mapping[str, Any]) -> None:
    """Make a public module, given as its `globals()`, the home of all that it exports."""
    for name in namespace["__all__"]:
        published(namespace.get(name), namespace["__name__"])


def published(value: T, home: str = "fiveup") -> T:
    """Give one class or function a home. It serves for those that load on first use."""
    if isinstance(value, types.FunctionType):
        value.__module__ = home  # its code says where its source is
    elif isinstance(value, type):
        path = f"{home}.{value.__name__}".partition(".")[2]
        value.__reduce_ex__ = _by_path(value, path)  # type: ignore[method-assign]
        if attrs.has(value):
            value.__setstate__ = _rebuild  # type: ignore[attr-defined]
    return value


def _by_path(kind: type, path: str) -> Callable[..., Any]:
    """Return a `__reduce_ex__` that gives what Python would, but the path for the class."""
    # A reload publishes the class again, and must not wrap what is already wrapped.
    usual: Any = getattr(kind.__reduce_ex__, "usual", kind.__reduce_ex__)

    def reduce(value: Any, protocol: int) -> Any:
        if type(value) is not kind:  # a subclass has a home of its own
            return usual(value, max(protocol, 2))
        if isinstance(value, enum.Enum):
            return _unpickle, (path, None, value.value)
        make, arguments, *state = usual(value, 2)
        if make.__name__ == "__newobj__":
            return _unpickle, (path, "__new__", *arguments[1:]), *state
        method = None if make is kind else make.__name__
        return _unpickle, (path, method, *arguments), *state

    vars(reduce)["usual"] = usual
    return reduce


@published
def _unpickle(path: str, method: str | None, *arguments: Any) -> Any:
    # Pickles name this as `fiveup._unpickle`, so neither it nor its arguments can change.
    kind: Any = functools.reduce(getattr, path.split("."), sys.modules["fiveup"])
    if method == "__new__":
        return kind.__new__(kind, *arguments)
    return (getattr(kind, method) if method else kind)(*arguments)


def _rebuild(value: Any, fields: dict[str, Any]) -> None:
    fields.pop("_did", None)  # a sentence that 1.3.0 kept in a `Played`
    # Through `__init__`, so that a field which is newer than the pickle gets its default.
    value.__init__(**fields)
