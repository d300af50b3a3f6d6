"""A quicker way to build the frozen values that every move makes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def quick(frozen: Callable[P, T]) -> Callable[P, T]:
    """Return a constructor for a frozen, slotted attrs class that has no defaults.

    A frozen class sets each field through a call to `object.__setattr__`, which is most
    of the cost of a move. This fills in a mutable subclass, in a third of the time, and
    then sets its class to the frozen one, so the value is the very same. The function
    is compiled from the field names, as attrs compiles an `__init__`.
    """
    cls: Any = frozen
    names = {field.name: field.alias for field in attrs.fields(cls)}
    mutable = {
        "__slots__": (),
        "__init__": object.__init__,
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    lines = [
        f"def build({', '.join(names.values())}):",
        "value = Thawed()",
        *(f"value.{name} = {alias}" for name, alias in names.items()),
        "value.__class__ = Frozen",
        "return value",
    ]
    scope: dict[str, Any] = {"Frozen": cls, "Thawed": type("Thawed", (cls,), mutable)}
    exec("\n    ".join(lines), scope)
    build: Callable[P, T] = scope["build"]
    return build
