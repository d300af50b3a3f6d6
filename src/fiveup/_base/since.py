"""Marks a field with the version of the save format that brought it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def since(
    version: int = 1, values: Callable[[Any], int] = lambda _: 1
) -> dict[str, Any]:
    """Return a field's metadata. A record needs the version unless it has the default.

    `values` gives the version that brought a value, if some came after the field.
    """
    return {"since": version, "values_since": values}
