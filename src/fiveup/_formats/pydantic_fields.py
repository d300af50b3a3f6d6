"""How pydantic reads, writes and describes each value. Only pydantic's hooks import this."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

from pydantic_core import PydanticSerializationUnexpectedValue, core_schema

from fiveup._base.checks import instance
from fiveup._base.wording import snake_case
from fiveup._formats.fields import fields
from fiveup._formats.schema import standalone
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._rules.parsing import parse_move
from fiveup._rules.tiles import Tile
from fiveup._state.layout import Layout


def core_schema_of(kind: Any) -> core_schema.CoreSchema:
    """Return a schema that takes a value as itself, or in its text or JSON form."""

    def read(data: Any) -> Any:
        return _read(kind, data)

    # In a union, pydantic puts this name into the place of an error.
    read.__name__ = name = kind.__name__
    return core_schema.no_info_plain_validator_function(
        read,
        ref=f"fiveup.{name}",
        serialization=core_schema.plain_serializer_function_ser_schema(
            functools.partial(_written, kind), when_used="json"
        ),
    )


def json_schema_of(kind: Any) -> dict[str, Any]:
    """Return the schema for OpenAPI."""
    if kind in (Draw, Pass):
        return {"type": "string", "const": str(kind())}
    if kind is Rules:
        return standalone("rules") | {"required": []}
    if kind is Layout:
        text = {"type": "string", "examples": ["5-5 5-2@5-5"]}
        properties = {"plays": text, "rules": json_schema_of(Rules)}
        return {
            "anyOf": [
                text,
                {"type": "object", "properties": properties, "required": [*properties]},
            ]
        }
    return standalone(snake_case(kind.__name__))


def _read(kind: Any, data: Any) -> Any:
    # A FiveUpError is a ValueError, which pydantic reports as the field's fault.
    if isinstance(data, kind):
        return data
    if kind is Tile:
        return Tile.parse(data)
    if kind in (Play, Draw, Pass):
        return instance(parse_move(data), kind, "the move")
    if kind is Layout and isinstance(data, Mapping):
        fields(data, "a layout", ("plays", "rules"))
        return Layout.parse(data["plays"], Rules.from_dict(data["rules"]))
    return Layout.parse(data) if kind is Layout else kind.from_dict(data)


def _written(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind):  # so that a union tries its next member
        raise PydanticSerializationUnexpectedValue(f"this is not a {kind.__name__}")
    if kind is Layout and value.rules != FIVE_UP:  # its text alone would lose the rules
        return {"plays": str(value), "rules": value.rules.to_dict()}
    return value.to_dict() if hasattr(value, "to_dict") else str(value)
