"""The JSON Schema of saves, events and snapshots. `schema.json` is written from here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from fiveup._base.wording import snake_case
from fiveup._formats.event_json import EVENTS
from fiveup._formats.forms import saved_fields
from fiveup._formats.kinds import KINDS, SAVES, event_since
from fiveup._formats.save_writer import SINCE
from fiveup._formats.snapshots import SNAPSHOT_VERSION
from fiveup._formats.versions import LATEST, options_of
from fiveup._rules.causes import Cause
from fiveup._rules.ends import EndKind
from fiveup._rules.hand_result import Ending, HandResult
from fiveup._rules.options import Rules
from fiveup._rules.tiles import ALL_PIPS
from fiveup._state.labels import LONGEST_NAME, LONGEST_TAG_VALUE, MOST_TAGS
from fiveup._state.steps.settling import Settling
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
    versions = range(1, LATEST + 1)
    versioned = {
        f"{name}_{version}": make(version)
        for name, make in _BY_VERSION.items()
        for version in versions
    }
    return {
        **{
            name: _one_of(_save(name, v) for v in versions if v >= SAVES[name])
            for name in SAVES
        },
        **{
            name: _one_of(_event(name, v) for v in versions if v >= event_since(kind))
            for name, kind in EVENTS.items()
        },
        "event": _one_of(map(_ref, EVENTS)),
        "snapshot": _snapshot(),
        **{
            name: _one_of(_ref(f"{name}_{v}") for v in versions)
            for name in ("rules", "result")
        },
        "position": _ref(f"position_{LATEST}"),
        **versioned,
        **{
            snake_case(k.__name__): _entry(k, LATEST)
            for k, row in KINDS.items()
            if row.key
        },
        "settlement": _entry(Settling, 1),
        "names": _by_seat(_NAME),
        "tags": {
            "type": "object",
            "propertyNames": _NAME,
            "additionalProperties": _TEXT | {"maxLength": LONGEST_TAG_VALUE},
            "maxProperties": MOST_TAGS,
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
_NATURAL, _POSITIVE, _PIPS = (
    _WHOLE | {"minimum": 0},
    _WHOLE | {"minimum": 1},
    _whole(0, ALL_PIPS),
)
_TEXT: Schema = {"type": "string"}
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
    "seats": _list(_SEAT) | {"minItems": 1, "maxItems": 4},
    "hands": _by_seat(_TILES),
    "pips": _by_seat(_PIPS),
    "pips_given": _by_seat(_or_null(_PIPS)),
}


def _fields(
    kind: type, version: int, key: str | None = None, /, **more: Schema
) -> Schema:
    """Return the object that holds the fields which a class has in a version."""
    required: dict[str, Schema] = more
    optional: dict[str, Schema] = {}
    for name, field in saved_fields(kind, key).items():
        if field.since <= version:
            form = field.form.schema
            schema = _SIMPLE.get(form) or _ref(
                f"{form}_{version}" if form in _BY_VERSION else form
            )
            keys = required if field.default is attrs.NOTHING else optional
            keys[name] = _or_null(schema) if field.nullable else schema
    return _object(optional, **required)


def _rules(version: int) -> Schema:
    options = {}
    for option in Rules.options():
        if option.name in options_of(version):
            since = attrs.fields_dict(Rules)[option.name].metadata.get("values_since")
            known = [
                value
                for value in option.choices
                if not since or since(value) <= version
            ]
            schema = (
                {"enum": known} if known else _whole(option.minimum, option.maximum)
            )
            options[option.name] = (
                _or_null(schema) if option.default is None else schema
            )
    return _object(**options)


def _result(version: int) -> Schema:
    term = _object(team=_SEAT, seats=_list(_SEAT), pips=_NATURAL, points=_WHOLE)
    return _fields(HandResult, version, terms=_list(term))


def _left(version: int) -> Schema:
    if version >= 3:
        return _by_seat({"anyOf": [_TILES, _or_null(_PIPS)]})
    return {
        "anyOf": [_by_seat(_TILES), _SIMPLE["pips" if version == 1 else "pips_given"]]
    }


def _position(version: int) -> Schema:
    return _object(
        {"leader": _SEAT} if version >= 4 else {},
        layout=_list(_ref("play")),
        hand_sizes=_by_seat(_NATURAL),
        draws=_NATURAL,
        passes=_NATURAL,
    )


_BY_VERSION = {"rules": _rules, "result": _result, "left": _left, "position": _position}


def _event(name: str, version: int) -> Schema:
    return _fields(
        EVENTS[name], version, type={"const": name}, version={"const": version}
    )


def _entry(kind: type, version: int) -> Schema:
    return _fields(kind, version, KINDS[kind].key)


def _save(name: str, version: int) -> Schema:
    def known(**optional: Schema) -> dict[str, Schema]:
        return {key: optional[key] for key in optional if SINCE[key] <= version}

    entries = [
        _entry(kind, version)
        for kind, row in KINDS.items()
        if row.key and row.since.get(name, LATEST + 1) <= version
    ]
    own: dict[str, Schema] = {}
    if name == "scoresheet":
        moves = _list({"anyOf": [{"const": str(NextHand())}, *entries]})
        hand = _object(moves=moves, scores=_SCORES)
    else:
        own, tiles = {
            "game": (
                {"seed": _TEXT | {"pattern": "^-?[0-9]+$"}},
                {"dealt": _by_seat(_TILES), "boneyard": _TILES},
            ),
            "view": ({"seat": _SEAT}, {"dealt": _TILES, "drawn": _TILES}),
        }.get(name, ({}, {}))
        own["seq"] = _POSITIVE
        hand = _object(
            known(chosen_leader=_FLAG, position=_ref(f"position_{version}")),
            leader=_SEAT,
            forced_lead=_FLAG,
            **tiles,
            moves=_list({"anyOf": [_ref("move"), *entries]}),
            scores=_SCORES,
        )
    return _object(
        known(names=_ref("names"), tags=_ref("tags")),
        format={"const": "fiveup"},
        version={"const": version},
        kind={"const": name},
        rules=_ref(f"rules_{version}"),
        start_scores=_SCORES,
        hands=_list(hand) | {"minItems": 1},
        **own,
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
    cause: Schema = {"enum": list(map(str, Cause))}
    causes = {"type": "object", "propertyNames": cause, "additionalProperties": _WHOLE}
    move = _object(
        move=_ref("move"),
        tile=_or_null(_TILE),
        on=_or_null(_TILE),
        count=_NATURAL,
        points=_NATURAL,
        why=_TEXT,
        causes=causes,
    )
    end = _object(
        tile=_TILE,
        suit=_whole(0, 6),
        kind={"enum": list(map(str, EndKind))},
        room=_whole(1, 2),
        counts=_FLAG,
        adds=_NATURAL,
    )
    snapshot = _object(
        format={"const": "fiveup-snapshot"},
        version={"const": SNAPSHOT_VERSION},
        seq=_POSITIVE,
        rules=_ref(f"rules_{LATEST}"),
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
        causes=causes,
        dropped=_by_seat(_or_null(cause)),
        open_claim=_or_null(_object(team=_SEAT, points=_POSITIVE, teams=_list(_SEAT))),
        needs_settling=_FLAG,
        result=_or_null(_ref(f"result_{LATEST}")),
        winner=_or_null(_SEAT),
        geometry=_or_null(
            _object(**box, placements=_list(_object(**placed)), targets=_list(target))
        ),
    )
    return snapshot | {"additionalProperties": True}  # later releases may add keys
