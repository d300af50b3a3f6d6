"""A quicker way to build the frozen values that every move makes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def quick(frozen: Callable[P, T]) -> Callable[P, T]:
    """Return a constructor for a frozen, slotted attrs class.

    A frozen class sets each field through a call to `object.__setattr__`, which is most
    of the cost of a move. This fills in a mutable subclass, in a third of the time, and
    then sets its class to the frozen one, so the value is the very same. The function
    is compiled from the field names, as attrs compiles an `__init__`. It takes no
    defaults, and a field with `init=False` starts as None.
    """
    cls: Any = frozen
    fields = attrs.fields(cls)
    mutable = {
        "__slots__": (),
        "__init__": object.__init__,
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    lines = [
        f"def build({', '.join(f.alias for f in fields if f.init)}):",
        "value = Thawed()",
        *(f"value.{f.name} = {f.alias if f.init else None}" for f in fields),
        "value.__class__ = Frozen",
        "return value",
    ]
    scope: dict[str, Any] = {"Frozen": cls, "Thawed": type("Thawed", (cls,), mutable)}
    exec("\n    ".join(lines), scope)
    build: Callable[P, T] = scope["build"]
    return build
