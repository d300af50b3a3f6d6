"""The JSON Schema of saves, events and snapshots. `schema.json` is written from here."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fiveup._formats.snapshots import SNAPSHOT_VERSION
from fiveup._formats.versions import OPTIONS_1
from fiveup._rules.ends import EndKind
from fiveup._rules.hand_result import Ending
from fiveup._rules.options import Rules
from fiveup._state.labels import LONGEST_NAME, LONGEST_TAG_VALUE, MOST_TAGS

Schema = dict[str, Any]


def document() -> Schema:
    """Return the whole schema."""
    kinds = "game", "table", "view", "scoresheet", "event", "snapshot"
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "fiveup saves and events, versions 1 and 2, and snapshots",
        "oneOf": list(map(_ref, kinds)),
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
    old, new = _records(1), _records(2)
    either = {k: {"oneOf": [old[k], new[k]]} if k in old else new[k] for k in new}
    events = [name for name in new if name not in ("game", "table", "view")]
    return {
        **either,
        "scoresheet": _scoresheet(),
        "event": {"oneOf": list(map(_ref, events))},
        "snapshot": _snapshot(),
        "rules": {"oneOf": [_ref("rules_1"), _ref("rules_2")]},
        "rules_1": _rules(1),
        "rules_2": _rules(2),
        "result": {"oneOf": [_ref("result_1"), _ref("result_2")]},
        "result_1": _result(1),
        "result_2": _result(2),
        "position": _object(
            layout=_list(_ref("play")),
            hand_sizes=_by_seat(_NATURAL),
            draws=_NATURAL,
            passes=_NATURAL,
        ),
        "settlement": _object(left={"anyOf": [_by_seat(_TILES), _by_seat(_PIPS)]}),
        "adjustment": _object(team=_SEAT, points=_whole(-10_000, 10_000), note=_TEXT),
        "claim": _object(claim=_or_null(_SEAT)),
        "resignation": _object(resign=_SEAT, note=_TEXT),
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
    _whole(0, 168),
)
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_NAME = _TEXT | {"minLength": 1, "maxLength": LONGEST_NAME}
_SEAT, _SCORES, _TILE, _TILES = map(_ref, ("seat", "scores", "tile", "tiles"))
_LABELS = {"names": _ref("names"), "tags": _ref("tags")}
_SCORE_STEPS = list(map(_ref, ("adjustment", "claim", "resignation")))


def _rules(version: int) -> Schema:
    options = {}
    for option in Rules.options():
        if version == 1 and option.name not in OPTIONS_1:
            continue
        known = OPTIONS_1[option.name] if version == 1 else ()
        schema: Schema = {"enum": list(known or option.choices)}
        if not option.choices:
            schema = _whole(option.minimum, option.maximum)
        options[option.name] = _or_null(schema) if option.default is None else schema
    return _object(**options)


def _result(version: int) -> Schema:
    return _object(
        {"uncounted": _list(_SEAT), "missed_draws": _FLAG} if version > 1 else None,
        ending={"enum": list(map(str, Ending))},
        winner=_or_null(_SEAT),
        points=_SCORES,
        went_out=_or_null(_SEAT),
        pips=_by_seat(_PIPS),
        tiles=_or_null(_by_seat(_TILES)),
        rules=_ref(f"rules_{version}"),
        terms=_list(
            _object(team=_SEAT, seats=_list(_SEAT), pips=_NATURAL, points=_WHOLE)
        ),
    )


def _save(version: int, kind: str, hand: Schema, **own: Schema) -> Schema:
    return _object(
        _LABELS if version > 1 else None,
        format={"const": "fiveup"},
        version={"const": version},
        kind={"const": kind},
        rules=_ref(f"rules_{version}"),
        start_scores=_SCORES,
        hands=_list(hand) | {"minItems": 1},
        **own,
    )


def _records(version: int) -> dict[str, Schema]:
    """Return the saves and the events of one version."""

    def added(**fields: Schema) -> dict[str, Schema]:
        return fields if version > 1 else {}

    opened = added(chosen_leader=_FLAG, position=_ref("position"))

    def hand(*steps: Schema, **own: Schema) -> Schema:
        later = [_object(uncalled=_ref("play")), *_SCORE_STEPS] if version > 1 else []
        moves = _list({"anyOf": [_ref("move"), *steps, *later]})
        return _object(
            opened, leader=_SEAT, forced_lead=_FLAG, **own, moves=moves, scores=_SCORES
        )

    def event(
        kind: str, optional: Mapping[str, Schema] | None = None, **own: Schema
    ) -> dict[str, Schema]:
        more = added(names=_ref("names"), **(optional or {}))
        return {
            kind: _object(
                more,
                type={"const": kind},
                version={"const": version},
                seq=_POSITIVE,
                **own,
            )
        }

    left = {"anyOf": [_by_seat(_TILES), _by_seat(_or_null(_PIPS))]}
    at_a_table = [_object({"missed_draws": _FLAG}, left=left)]
    if version == 1:
        at_a_table = [_ref("settlement"), _ref("adjustment")]
    seed = _TEXT | {"pattern": "^-?[0-9]+$"}
    return {
        "game": _save(
            version,
            "game",
            hand(dealt=_by_seat(_TILES), boneyard=_TILES),
            seed=seed,
            seq=_POSITIVE,
        ),
        "table": _save(version, "table", hand(*at_a_table), seq=_POSITIVE),
        "view": _save(
            version,
            "view",
            hand(_ref("settlement"), dealt=_TILES, drawn=_TILES),
            seat=_SEAT,
            seq=_POSITIVE,
        ),
        **event(
            "dealt",
            opened | added(tags=_ref("tags")),
            hand_number=_POSITIVE,
            leader=_SEAT,
            forced_lead=_FLAG,
            scores=_SCORES,
            rules=_ref(f"rules_{version}"),
            seat=_or_null(_SEAT),
            tiles=_or_null(_TILES),
        ),
        **event(
            "played",
            {"uncalled": _POSITIVE},
            seat=_SEAT,
            move=_ref("play"),
            count=_NATURAL,
            points=_NATURAL,
            scores=_SCORES,
        ),
        **event("drew", seat=_SEAT, tile=_or_null(_TILE)),
        **event("passed", seat=_SEAT),
        **event("hand_ended", result=_ref(f"result_{version}"), scores=_SCORES),
        **event("adjusted", team=_SEAT, points=_WHOLE, note=_TEXT, scores=_SCORES),
        **event(
            "game_ended",
            winner=_SEAT,
            seats=_list(_SEAT) | {"minItems": 1, "maxItems": 2},
            scores=_SCORES,
        ),
        **added(
            **event("claimed", team=_or_null(_SEAT), points=_NATURAL, scores=_SCORES),
            **event("resigned", seat=_SEAT, note=_TEXT),
        ),
    }


def _scoresheet() -> Schema:
    entries = [
        _object({"called": _FLAG, "went_out": _FLAG}, team=_SEAT, count=_NATURAL),
        _object(pips=_by_seat(_or_null(_PIPS)), went_out=_or_null(_SEAT)),
        {"const": "deal"},
        *_SCORE_STEPS,
    ]
    return _save(
        2, "scoresheet", _object(moves=_list({"anyOf": entries}), scores=_SCORES)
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
        rules=_ref("rules_2"),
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
        open_claim=_or_null(_object(team=_SEAT, points=_POSITIVE, teams=_list(_SEAT))),
        needs_settling=_FLAG,
        result=_or_null(_ref("result_2")),
        winner=_or_null(_SEAT),
        geometry=_or_null(
            _object(**box, placements=_list(_object(**placed)), targets=_list(target))
        ),
    )
    return snapshot | {"additionalProperties": True}  # later releases may add keys
