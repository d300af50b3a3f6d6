"""An enum whose members can be given as people type them."""

from __future__ import annotations

import enum
from typing import Self

from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted, snake_case


class Choice(enum.StrEnum):
    """The base of each option's values. "At once" is read as `at_once`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str):
            tidy = value.strip().upper().replace(" ", "_").replace("-", "_")
            if tidy in cls.__members__:
                return cls[tidy]
        field = snake_case(cls.__name__)
        raise RulesError(
            f"{field} must be one of {', '.join(cls)}, not {quoted(value)}", field
        )
