"""The JSON Schema of saves, events and snapshots. `schema.json` is written from here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from fiveup._formats.event_json import EVENTS
from fiveup._formats.forms import saved_fields
from fiveup._formats.kinds import KINDS, SAVES
from fiveup._formats.snapshots import SNAPSHOT_VERSION
from fiveup._formats.versions import LATEST, options_added_after
from fiveup._rules.causes import Cause
from fiveup._rules.choices import Scoring
from fiveup._rules.ends import EndKind
from fiveup._rules.hand_result import Ending, HandResult
from fiveup._rules.options import Rules
from fiveup._rules.tiles import ALL_PIPS
from fiveup._state.labels import LONGEST_NAME, LONGEST_TAG_VALUE, MOST_TAGS
from fiveup.scoresheet._steps import NextHand

Schema = dict[str, Any]


def document() -> Schema:
    """Return the whole schema."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"fiveup saves and events, versions 1 to {LATEST}, and snapshots",
        "oneOf": list(map(_ref, [*SAVES, "event", "snapshot"])),
        "$defs": definitions(),
    }


def standalone(name: str) -> Schema:
    """Return one definition with its references written out, as OpenAPI needs."""
    defined = definitions()

    def resolved(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(resolved, part))
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return resolved(defined[part["$ref"].rpartition("/")[2]])
        return {key: resolved(value) for key, value in part.items()}

    schema: Schema = resolved(defined[name])
    return schema


def definitions() -> dict[str, Schema]:
    """Return every definition by name."""
    return {
        **{name: _save(name) for name in SAVES},
        "view": _one_of([_save("view"), _view_of_a_table()]),
        **{name: _event(name) for name in EVENTS},
        "event": _one_of(map(_ref, EVENTS)),
        "snapshot": _snapshot(),
        "rules": _rules(),
        "result": _result(),
        "position": _object(
            {"leader": _SEAT},
            layout=_list(_ref("play")),
            hand_sizes=_by_seat(_NATURAL),
            draws=_NATURAL,
            passes=_NATURAL,
        ),
        "names": _by_seat(_NAME),
        "tags": {
            "type": "object",
            "propertyNames": _NAME,
            "additionalProperties": _TEXT | {"maxLength": LONGEST_TAG_VALUE},
            "maxProperties": MOST_TAGS,
        },
        "causes": {
            "type": "object",
            "propertyNames": _CAUSE,
            "additionalProperties": _WHOLE,
        },
        "seat": {"description": "A seat or a team.", **_whole(0, 3)},
        "scores": {"description": "By team.", **_by_seat(_WHOLE)},
        "tile": _TEXT | {"pattern": "^[0-6]-[0-6]$"},
        "tiles": _list(_TILE) | {"maxItems": 28, "uniqueItems": True},
        "play": _TEXT | {"pattern": "^[0-6]-[0-6](@[0-6]-[0-6])?$"},
        "move": {"anyOf": [_ref("play"), {"enum": ["draw", "pass"]}]},
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(
    optional: Mapping[str, Schema] | None = None, /, **required: Schema
) -> Schema:
    return {
        "type": "object",
        "properties": {**required, **(optional or {})},
        "required": list(required),
        "additionalProperties": False,
    }


def _one_of(schemas: Iterable[Schema]) -> Schema:
    return {"oneOf": list(schemas)}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _by_seat(items: Schema) -> Schema:
    return _list(items) | {"minItems": 2, "maxItems": 4}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _whole(least: int | None, most: int | None) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


_WHOLE: Schema = {"type": "integer"}
_NATURAL = _WHOLE | {"minimum": 0}
_POSITIVE = _WHOLE | {"minimum": 1}
_PIPS = _whole(0, ALL_PIPS)
_VERSION = _whole(1, LATEST)
_TEXT: Schema = {"type": "string"}
_CAUSE: Schema = {"enum": list(map(str, Cause))}
_FLAG: Schema = {"type": "boolean"}
_NAME = _TEXT | {"minLength": 1, "maxLength": LONGEST_NAME}
_SEAT, _SCORES, _TILE, _TILES = map(_ref, ("seat", "scores", "tile", "tiles"))

# What a form can name, beside the definitions.
_SIMPLE = {
    "whole": _WHOLE,
    "natural": _NATURAL,
    "positive": _POSITIVE,
    "flag": _FLAG,
    "text": _TEXT,
    "ending": {"enum": list(map(str, Ending))},
    "scoring": {"enum": list(map(str, Scoring))},
    "seats": _list(_SEAT) | {"minItems": 1, "maxItems": 4},
    "hands": _by_seat(_TILES),
    "pips": _by_seat(_PIPS),
    "pips_given": _by_seat(_or_null(_PIPS)),
    "left": _by_seat({"anyOf": [_TILES, _or_null(_PIPS)]}),
}


def _fields(kind: type, key: str | None = None, /, **more: Schema) -> Schema:
    """Return the object that holds a class's fields."""
    required: dict[str, Schema] = more
    optional: dict[str, Schema] = {}
    for name, field in saved_fields(kind, key).items():
        schema = _SIMPLE.get(field.form.schema) or _ref(field.form.schema)
        keys = required if field.default is attrs.NOTHING else optional
        keys[name] = _or_null(schema) if field.nullable else schema
    return _object(optional, **required)


def _rules() -> Schema:
    required: dict[str, Schema] = {}
    later: dict[str, Schema] = {}
    for option in Rules.options():
        schema = _whole(option.minimum, option.maximum)
        if option.choices:
            schema = {"enum": list(option.choices)}
        keys = later if option.name in options_added_after(1) else required
        keys[option.name] = _or_null(schema) if option.default is None else schema
    about = "Every option. A record of an earlier version lacks those that came later."
    return {"description": about, **_object(later, **required)}


def _result() -> Schema:
    term = _object(team=_SEAT, seats=_list(_SEAT), pips=_NATURAL, points=_WHOLE)
    return _fields(HandResult, terms=_list(term))


def _event(name: str) -> Schema:
    return _fields(EVENTS[name], type={"const": name}, version=_VERSION)


def _save(name: str) -> Schema:
    own: dict[str, Schema] = {} if name == "scoresheet" else {"seq": _POSITIVE}
    if name == "game":
        own["seed"] = _TEXT | {"pattern": "^-?[0-9]+$"}
    elif name == "view":
        own["seat"] = _SEAT
    return _object(
        {"names": _ref("names"), "tags": _ref("tags")},
        format={"const": "fiveup"},
        version=_VERSION,
        kind={"const": name},
        rules=_ref("rules"),
        start_scores=_SCORES,
        hands=_list(_hand(name)) | {"minItems": 1},
        **own,
    )


def _view_of_a_table() -> Schema:
    table = _save("table")
    own = {"kind": {"const": "view"}, "seat": _SEAT, "held": _TILES, "drawn": _TILES}
    return table | {
        "properties": table["properties"] | own,
        "required": [*table["required"], "seat", "held"],
    }


def _hand(save: str) -> Schema:
    entries = [
        _fields(kind, row.key)
        for kind, row in KINDS.items()
        if row.key and save in row.saves
    ]
    if save == "scoresheet":
        moves = _list({"anyOf": [{"const": str(NextHand())}, *entries]})
        return _object(moves=moves, scores=_SCORES)
    tiles: dict[str, Schema] = {}
    if save == "game":
        tiles = {"dealt": _by_seat(_TILES), "boneyard": _TILES}
    elif save == "view":
        tiles = {"dealt": _TILES, "drawn": _TILES}
    return _object(
        {"chosen_leader": _FLAG, "position": _ref("position")},
        leader=_SEAT,
        forced_lead=_FLAG,
        **tiles,
        moves=_list({"anyOf": [_ref("move"), *entries]}),
        scores=_SCORES,
    )


def _snapshot() -> Schema:
    box = dict.fromkeys(("x", "y", "width", "height"), _WHOLE)
    placed = {"tile": _TILE, **box, "halves": _list(_whole(0, 6))}
    landings = _list(_object(move=_ref("play"), **placed))
    target = _object(
        **box,
        end=_NATURAL,
        choice=_whole(0, 1),
        adds=_or_null(_NATURAL),
        landings=landings,
    )
    move = _object(
        move=_ref("move"),
        tile=_or_null(_TILE),
        on=_or_null(_TILE),
        count=_NATURAL,
        points=_NATURAL,
        why=_TEXT,
        causes=_ref("causes"),
    )
    end = _object(
        tile=_TILE,
        suit=_whole(0, 6),
        kind={"enum": list(map(str, EndKind))},
        room=_whole(1, 2),
        counts=_FLAG,
        adds=_NATURAL,
    )
    outcome = _object(winner=_SEAT, resigned=_or_null(_SEAT), note=_TEXT)
    snapshot = _object(
        {"outcome": _or_null(outcome)},  # which a snapshot from before 3.0.0 lacks
        format={"const": "fiveup-snapshot"},
        version={"const": SNAPSHOT_VERSION},
        seq=_POSITIVE,
        rules=_ref("rules"),
        names=_ref("names"),
        teams=_by_seat(_object(name=_TEXT, seats=_list(_SEAT))),
        tags=_ref("tags"),
        hand_number=_POSITIVE,
        seat=_or_null(_SEAT),
        hand=_or_null(_TILES),
        legal_moves=_list(move),
        turn=_or_null(_SEAT),
        scores=_SCORES,
        hand_sizes=_by_seat(_NATURAL),
        boneyard_size=_NATURAL,
        layout=_list(_ref("play")),
        ends=_list(end),
        count=_NATURAL,
        causes=_ref("causes"),
        dropped=_by_seat(_or_null(_CAUSE)),
        open_claim=_or_null(_object(team=_SEAT, points=_POSITIVE, teams=_list(_SEAT))),
        needs_settling=_FLAG,
        result=_or_null(_ref("result")),
        winner=_or_null(_SEAT),
        geometry=_or_null(
            _object(**box, placements=_list(_object(**placed)), targets=_list(target))
        ),
    )
    return snapshot | {"additionalProperties": True}  # later releases may add keys
