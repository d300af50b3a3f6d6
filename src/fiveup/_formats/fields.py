"""Strict readers for the parts that saves and events share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from fiveup._base.checks import LARGEST, instance, listed, whole_number
from fiveup._base.errors import RecordError
from fiveup._base.wording import quoted
from fiveup._rules.checks.tiles_and_moves import as_tiles
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile
from fiveup._state.layout import empty_layout
from fiveup._state.positions import Position, checked_position

MOST_DEPTH = 16


def fields(
    data: object, name: str, keys: Iterable[str], optional: Iterable[str] = ()
) -> Mapping[str, Any]:
    """Return an object that has all these keys, and no others but the optional ones."""
    data, keys, optional = mapping(data, name), list(keys), list(optional)
    for key in keys:
        if key not in data:
            raise RecordError(f"{name} lacks the field {key!r}")
    for key in data:
        if key not in keys and key not in optional:
            raise RecordError(f"{name} has the unknown field {quoted(key)}")
    return data


def mapping(data: object, name: str) -> Mapping[str, Any]:
    """Return a JSON object."""
    if not isinstance(data, Mapping):
        raise RecordError(f"{name} must be an object, not {type(data).__name__}")
    return data


def tidied(data: Any, depth: int = 0) -> Any:
    """Return plain data with 2.0 as 2, since JSON does not tell the two apart."""
    if depth > MOST_DEPTH:
        raise RecordError(f"the record nests deeper than the limit of {MOST_DEPTH}")
    if isinstance(data, float) and data.is_integer():
        return int(data)
    if isinstance(data, list | tuple):
        return [item if type(item) is str else tidied(item, depth + 1) for item in data]
    if isinstance(data, Mapping):
        return {key: tidied(value, depth + 1) for key, value in data.items()}
    return data


def read_rules(data: object) -> Rules:
    """Return rules from all their options. None is filled in by default."""
    return Rules(**fields(data, "the rules", attrs.fields_dict(Rules)))


def read_numbers(data: Any, name: str) -> tuple[int, ...]:
    """Return a list of whole numbers."""
    return tuple(
        whole_number(n, f"each of {name}", -LARGEST) for n in listed(data, name)
    )


def read_flag(data: object, name: str) -> bool:
    """Return true or false."""
    if not isinstance(data, bool):
        raise RecordError(f"{name} must be true or false, not {quoted(data)}")
    return data


def read_tiles(data: Any, name: str) -> tuple[Tile, ...]:
    """Return a list of tiles."""
    return as_tiles(listed(data, name), name)


def read_position(data: object, rules: Rules, turn: int) -> Position:
    """Return where a game was set up, with this seat to move."""
    record = fields(data, "the position", attrs.fields_dict(Position))
    layout = empty_layout(rules)
    for play in listed(record["layout"], "the layout"):
        layout = layout.place(instance(play, str, "a play"))
    return checked_position(
        layout, record["hand_sizes"], turn, record["draws"], record["passes"]
    )


def position_record(position: Position) -> dict[str, Any]:
    """Return a position as plain data."""
    return {
        "layout": texts(position.layout.moves),
        "hand_sizes": list(position.hand_sizes),
        "draws": position.draws,
        "passes": position.passes,
    }


def texts(values: Iterable[object]) -> list[str]:
    """Return tiles or moves in notation."""
    return [str(value) for value in values]
