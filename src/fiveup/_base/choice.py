"""An enum whose members can be given as people type them."""

from __future__ import annotations

import enum
import re
from typing import Self

from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted


class Choice(enum.StrEnum):
    """The base of each option's values. "At once" is read as `at_once`."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str):
            tidy = re.sub("[ -]", "_", value.strip().upper())
            if tidy in cls.__members__:
                return cls[tidy]
        field = re.sub("(?<=[a-z])(?=[A-Z])", "_", cls.__name__).lower()
        raise RulesError(
            f"{field} must be one of {', '.join(cls)}, not {quoted(value)}"
        )
