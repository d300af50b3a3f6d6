"""Values as plain data. An attrs class is read, written and described from its fields.

A field that has a default is left out unless it is used. One that takes no part in equality
is written only if it is marked as saved.
"""

from __future__ import annotations

import functools
import operator
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import attrs

from fiveup._base.checks import LARGEST, flag, instance, listed, one_of, whole_number
from fiveup._base.errors import RecordError
from fiveup._formats.fields import fields, mapping
from fiveup._rules.causes import Cause
from fiveup._rules.checks.left import Left
from fiveup._rules.choices import Scoring
from fiveup._rules.hand_result import Ending, HandResult
from fiveup._rules.moves import Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.parsing import (
    Request,
    as_request,
    as_tiles,
    parse_move,
)
from fiveup._rules.tiles import Tile
from fiveup._state.labels import as_names, as_tags
from fiveup._state.layout import empty_layout
from fiveup._state.positions import Position, checked_position


class Form(NamedTuple):
    """How one type of value is saved."""

    schema: str
    """The name of its definition in the schema."""
    read: Callable[[Any, str], Any] = lambda data, _: data
    """Takes the data and what to call it. By default, what holds it checks it."""


class Field(NamedTuple):
    """A field that is saved."""

    name: str
    form: Form
    nullable: bool
    default: object
    """`attrs.NOTHING` if every record has the field."""


@functools.cache
def saved_fields(kind: type, key: str | None = None) -> dict[str, Field]:
    """Return a class's fields by their keys, those that every record has first.

    If no field is named `key`, the first is saved under it.
    """
    hints = typing.get_type_hints(kind)
    found = []
    for field in attrs.fields(kind):
        if field.eq or field.metadata.get("saved"):
            hint = hints[field.name]
            default = _default_of(field)
            if nullable := types.NoneType in typing.get_args(hint):
                others = (t for t in typing.get_args(hint) if t is not types.NoneType)
                hint = functools.reduce(operator.or_, others)
            form = _FORMS.get((field.name, hint)) or _FORMS[hint]
            nullable &= default is attrs.NOTHING
            found.append(Field(field.name, form, nullable, default))
    found.sort(key=lambda field: field.default is not attrs.NOTHING)
    keys = [field.name for field in found]
    if key and key not in keys:
        keys[0] = key
    return dict(zip(keys, found, strict=True))


def _default_of(field: attrs.Attribute[Any]) -> object:
    default: Any = field.default
    return default.factory() if hasattr(default, "factory") else default


def written(value: object, key: str | None = None) -> dict[str, Any]:
    """Return the fields of an attrs value as plain data."""
    kind: type = type(value)
    return {
        name: plain(held)
        for name, field in saved_fields(kind, key).items()
        if (held := getattr(value, field.name)) != field.default
    }


def read(
    kind: type,
    record: Mapping[str, Any],
    what: str,
    *others: str,
    key: str | None = None,
) -> dict[str, Any]:
    """Return the values for a class's fields, from an object that has just the `others` too."""
    saved = saved_fields(kind, key)
    values = {}
    fields(
        record,
        what,
        [*others, *(k for k in saved if saved[k].default is attrs.NOTHING)],
        saved,
    )
    for name, field in saved.items():
        if name in record:
            data = record[name]
            is_null = data is None and field.nullable
            values[field.name] = None if is_null else field.form.read(data, name)
    return values


_AS_TEXT = str | Tile | Move


def plain(value: Any) -> Any:
    """Return any value that is saved as plain data."""
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, _AS_TEXT):
        return str(value)
    if isinstance(value, tuple):
        return list(map(plain, value))
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, Rules):
        return value.to_dict()
    if isinstance(value, Position):
        record = attrs.asdict(value, recurse=False) | {"layout": value.layout.moves}
        return {key: plain(held) for key, held in record.items() if held is not None}
    if isinstance(value, HandResult):
        return written(value) | {"terms": plain(value.explain().terms)}
    return written(value)


def read_numbers(data: Any, name: str) -> tuple[int, ...]:
    """Return a list of whole numbers."""
    each = f"each of {name}"
    return tuple([whole_number(n, each, -LARGEST) for n in listed(data, name)])


def read_tiles(data: Any, name: str) -> tuple[Tile, ...]:
    """Return a list of tiles."""
    return as_tiles(listed(data, name), name)


def read_move(data: Any, name: str = "a move") -> Request:
    """Return what a move's text asks for."""
    return as_request(data if type(data) is str else instance(data, str, name))


def read_position(data: object, rules: Rules, turn: int) -> Position:
    """Return where a game was set up, with this seat to move."""
    keys = "layout", "hand_sizes", "draws", "passes"
    record = fields(data, "the position", keys, ["leader"])
    layout = empty_layout(rules)
    for play in listed(record["layout"], "the layout"):
        layout = layout.place(instance(play, str, "a play"))
    return checked_position(
        layout,
        record["hand_sizes"],
        turn,
        record["draws"],
        record["passes"],
        record.get("leader", turn),
    )


def _read_team(data: object, name: str) -> tuple[int, ...]:
    seats = read_numbers(data, name)
    if not 1 <= len(seats) <= 2:
        raise RecordError(f"a team has one or two seats, not {len(seats)}")
    return seats


def _read_causes(data: object, name: str) -> dict[Cause, int]:
    causes = {}
    for key, points in mapping(data, name).items():
        cause = Cause(one_of(key, "a cause", list(map(str, Cause))))
        causes[cause] = whole_number(points, f"each of {name}", -LARGEST)
    return causes


def _read_scoring(data: Any, name: str) -> Scoring:
    return Scoring(one_of(data, name, list(map(str, Scoring))))


_NUMBERS = tuple[int, ...]
_SEATS = "seat", "team", "leader", "winner", "went_out"

# By type; or by name and type, where the name says more.
_FORMS: dict[object, Form] = {
    int: Form("natural", whole_number),
    bool: Form("flag", flag),
    str: Form("text", lambda data, name: instance(data, str, name)),
    Tile: Form("tile", lambda data, _: Tile.parse(data)),
    Play: Form("play", lambda data, name: instance(parse_move(data), Play, name)),
    Move | Request: Form("play", read_move),
    Rules: Form("rules", lambda data, _: Rules(**data)),
    Scoring: Form("scoring", _read_scoring),
    Mapping[Cause, int]: Form("causes", _read_causes),
    Ending: Form("ending"),
    HandResult: Form("result"),
    Position: Form("position"),
    _NUMBERS: Form("scores", read_numbers),
    tuple[Tile, ...]: Form("tiles", read_tiles),
    tuple[tuple[Tile, ...], ...]: Form("hands"),
    tuple[Left, ...]: Form("left"),
    tuple[int | None, ...]: Form("pips_given"),
    **{(name, int): Form("seat", whole_number) for name in _SEATS},
    **{(name, int): Form("positive", whole_number) for name in ("seq", "hand_number")},
    ("points", int): Form(
        "whole", lambda data, name: whole_number(data, name, -LARGEST)
    ),
    ("pips", _NUMBERS): Form("pips", read_numbers),
    ("seats", _NUMBERS): Form("seats", _read_team),
    ("uncounted", _NUMBERS): Form("seats", read_numbers),
    ("names", tuple[str, ...]): Form("names", lambda data, _: as_names(data)),
    ("tags", Mapping[str, str]): Form("tags", lambda data, _: dict(as_tags(data))),
}
