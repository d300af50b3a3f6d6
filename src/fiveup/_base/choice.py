"""An enum whose members can be given as people type them."""

from __future__ import annotations

import enum
from typing import Self, TypeVar

from fiveup._base.errors import Reason, rules_error
from fiveup._base.wording import quoted, snake_case

C = TypeVar("C", bound="Choice")


class Choice(enum.StrEnum):
    """The base of each option's values. "At once" is read as `at_once`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return as_choice(cls, value)


def as_choice(kind: type[C], value: object) -> C:
    """Return `kind(value)`, without the repr of a bad value that `enum` would make."""
    if isinstance(value, str):
        tidy = value.strip().upper().replace(" ", "_").replace("-", "_")
        if tidy in kind.__members__:
            return kind[tidy]
    field = snake_case(kind.__name__)
    why = f"{field} must be one of {', '.join(kind)}, not {quoted(value)}"
    raise rules_error(why, Reason.UNKNOWN_OPTION, field=field)
