"""Events to plain data and back."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from fiveup._base.checks import LARGEST, instance, listed, whole_number
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.wording import quoted
from fiveup._formats.event_kinds import (
    Adjusted,
    Claimed,
    Dealt,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    Passed,
    Played,
    Resigned,
)
from fiveup._formats.fields import (
    fields,
    position_record,
    read_flag,
    read_numbers,
    read_position,
    read_rules,
    read_tiles,
)
from fiveup._formats.versions import LATEST, lowest, upgraded
from fiveup._rules.bonus import settle
from fiveup._rules.checks.lookups import settle_hand
from fiveup._rules.checks.tiles_and_moves import parse_move
from fiveup._rules.hand_result import BonusTerm, HandResult
from fiveup._rules.moves import Play
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile, pips_of
from fiveup._state.labels import as_names, as_tags
from fiveup._state.positions import Position

_KINDS: dict[str, type[Event]] = {
    "dealt": Dealt,
    "played": Played,
    "drew": Drew,
    "passed": Passed,
    "hand_ended": HandEnded,
    "adjusted": Adjusted,
    "claimed": Claimed,
    "resigned": Resigned,
    "game_ended": GameEnded,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_MAY_BE_NULL = {(Dealt, "seat"), (Dealt, "tiles"), (Drew, "tile"), (Claimed, "team")}
_RESULT_KEYS = "ending", "winner", "points", "went_out", "pips", "tiles", "rules"
_RESULT_NEWS = "uncounted", "missed_draws"


def event_record(event: Event) -> dict[str, Any]:
    """Return an event as plain data. What version 2 added is left out unless it is used."""
    usual, added = _keys(type(event))
    used = [key for key in added if getattr(event, key)]
    record = {key: _plain(getattr(event, key)) for key in (*usual, *used)}
    has_news = (
        bool(used)
        or isinstance(event, Claimed | Resigned)
        or any(key in record.get("result", ()) for key in _RESULT_NEWS)
    )
    return lowest(
        {"type": _NAMES[type(event)], "version": LATEST, **record}, has_news=has_news
    )


def result_record(result: HandResult) -> dict[str, Any]:
    """Return a hand's result as plain data."""
    used = (key for key in _RESULT_NEWS if getattr(result, key))
    record = {key: _plain(getattr(result, key)) for key in (*_RESULT_KEYS, *used)}
    return record | {"terms": _plain(result.explain().terms)}


def _keys(kind: type[Event]) -> tuple[list[str], list[str]]:
    """Return the fields that every event of a kind has, and those that it may have."""
    every = attrs.fields(kind)
    return [f.name for f in every if not f.kw_only], [
        f.name for f in every if f.kw_only
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, Tile | Play | str):
        return str(value)
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Rules):
        return value.to_dict()
    if isinstance(value, Position):
        return position_record(value)
    if isinstance(value, HandResult):
        return result_record(value)
    if isinstance(value, BonusTerm):
        return {k: _plain(v) for k, v in attrs.asdict(value, recurse=False).items()}
    return value


def read_event(data: object, wanted: type[Event]) -> Any:
    """Return the event in plain data, which must be of the wanted class."""
    try:
        record = upgraded(data, "an event")
        name = record.get("type")
        kind = _KINDS.get(name) if isinstance(name, str) else None
        if kind is None or not issubclass(kind, wanted):
            known = (name for name, kind in _KINDS.items() if issubclass(kind, wanted))
            raise RecordError(
                f"the type must be {' or '.join(known)}, not {quoted(name)}"
            )
        usual, added = _keys(kind)
        fields(record, "the event", ["type", "version", *usual], added)
        values: dict[str, Any] = {
            key: None
            if record[key] is None and (kind, key) in _MAY_BE_NULL
            else _READERS[key](record[key], key)
            for key in (*usual, *added)
            if key in record and key in _READERS
        }
        if "position" in record:
            values["position"] = read_position(
                record["position"], values["rules"], values["leader"]
            )
        if "result" in record:
            values["result"] = _read_result(
                record["result"], values["scores"], values.get("names", ())
            )
        return kind(**values)
    except FiveUpError as error:
        raise RecordError(f"cannot read the event: {error}") from None


def _read_result(
    data: object, scores: tuple[int, ...], names: tuple[str, ...]
) -> HandResult:
    record = fields(data, "the result", [*_RESULT_KEYS, "terms"], _RESULT_NEWS)
    rules = read_rules(record["rules"])
    uncounted = read_numbers(record.get("uncounted", ()), "uncounted")
    pips = enumerate(read_numbers(record["pips"], "pips"))
    given = [None if seat in uncounted else total for seat, total in pips]
    due = settle_hand(given, rules, went_out=record["went_out"])
    paid = listed(read_numbers(record["points"], "points"), "points", rules.teams)
    before = tuple(map(operator.sub, listed(scores, "scores", rules.teams), paid))
    result = settle(
        due.pips, due.went_out, rules, before, names=names, uncounted=due.uncounted,
        missed_draws=read_flag(record.get("missed_draws", False), "missed_draws"),
    )  # fmt: skip
    if record["tiles"] is not None:
        tiles = tuple(read_tiles(t, "tiles") for t in listed(record["tiles"], "tiles"))
        if tuple(map(pips_of, tiles)) != result.pips:
            raise RecordError("the result's tiles do not add up to its pips")
        result = attrs.evolve(result, tiles=tiles)
    for key in ("ending", "winner", "points", "pips", "terms"):
        if not _same(record[key], _plain(result)[key]):
            raise RecordError(f"the result's {key!r} does not follow from its pips")
    return result


def _read_team(data: object, name: str) -> tuple[int, ...]:
    seats = read_numbers(data, name)
    if not 1 <= len(seats) <= 2:
        raise RecordError(f"a team has one or two seats, not {len(seats)}")
    return seats


def _same(given: Any, due: Any) -> bool:
    """Compare plain data as JSON does; to Python alone, true equals 1."""
    if given != due:
        return False
    if isinstance(due, dict):
        return all(_same(given[key], value) for key, value in due.items())
    if isinstance(due, list):
        return all(map(_same, given, due))
    return not isinstance(given, bool)


_READERS: dict[str, Callable[[Any, str], Any]] = {
    **dict.fromkeys(
        ("seq", "seat", "leader", "hand_number", "count", "team", "winner", "uncalled"),
        whole_number,
    ),
    "forced_lead": read_flag,
    "chosen_leader": read_flag,
    "names": lambda data, _: as_names(data),
    "tags": lambda data, _: dict(as_tags(data)),
    "move": lambda data, name: instance(parse_move(data), Play, name),
    "note": lambda data, name: instance(data, str, name),
    "points": lambda data, name: whole_number(data, name, -LARGEST),
    "rules": lambda data, _: read_rules(data),
    "scores": read_numbers,
    "seats": _read_team,
    "tile": lambda data, _: Tile.parse(data),
    "tiles": read_tiles,
}
