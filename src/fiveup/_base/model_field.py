"""Lets a value be a field of a pydantic model. pydantic is imported only when it asks."""

from __future__ import annotations

from typing import Any


class ModelField:
    """The two hooks that pydantic looks for."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from fiveup._formats.pydantic_fields import core_schema_of

        return core_schema_of(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> Any:
        from fiveup._formats.pydantic_fields import json_schema_of

        return json_schema_of(cls)
