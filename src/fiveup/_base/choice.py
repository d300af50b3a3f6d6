"""An enum whose members can be given as people type them."""

from __future__ import annotations

import enum
import re
from typing import Self, TypeVar

from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted


class Choice(enum.StrEnum):
    """The base of each option's values. "At once" is read as `at_once`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return as_choice(value, cls)


C = TypeVar("C", bound=Choice)


def as_choice(value: object, kind: type[C]) -> C:
    """Return the member that a value names."""
    if isinstance(value, str):
        tidy = value.strip().upper().replace(" ", "_").replace("-", "_")
        if tidy in kind.__members__:
            return kind[tidy]
    field = re.sub("(?<=[a-z])(?=[A-Z])", "_", kind.__name__).lower()
    raise RulesError(
        f"{field} must be one of {', '.join(kind)}, not {quoted(value)}", field
    )
