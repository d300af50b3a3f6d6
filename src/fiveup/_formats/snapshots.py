"""The present as plain data, for a client in any language."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.checks import flag
from fiveup._formats.forms import plain
from fiveup._rules.moves import Move, Play
from fiveup._rules.teams import seats_of
from fiveup._state.at_table import moment_of
from fiveup._state.layout import Layout
from fiveup._state.table import Table, table_at
from fiveup._state.view import View

if TYPE_CHECKING:
    from fiveup.geometry import Placement

SNAPSHOT_VERSION = 1


def snapshot_of(
    state: Table | View,
    geometry: bool,
    max_width: int | None,
    choices: Mapping[Any, int | str] | None,
) -> dict[str, Any]:
    """See `View.snapshot`."""
    view = state if isinstance(state, View) else None
    table = table_at(moment_of(state))
    rules = state.rules
    moves = view.legal_moves() if view else ()
    result = table.hand_result
    claim = table.open_claim
    outcome = table.outcome
    dropped = result.explain().dropped if result else {}
    return {
        "format": "fiveup-snapshot",
        "version": SNAPSHOT_VERSION,
        "seq": table.seq,
        "rules": rules.to_dict(),
        "names": list(map(table.seat_name, range(rules.players))),
        "teams": [
            {"name": table.team_name(team), "seats": list(seats_of(team, rules))}
            for team in range(rules.teams)
        ],
        "tags": table.tags,
        "hand_number": table.hand_number,
        "seat": view and view.seat,
        "hand": view and plain(view.hand),
        "legal_moves": [_move(move, state) for move in moves],
        "turn": table.to_move,
        "scores": list(table.scores),
        "hand_sizes": list(table.hand_sizes),
        "boneyard_size": table.boneyard_size,
        "layout": plain(table.layout.moves),
        "ends": [plain(attrs.asdict(end, recurse=False)) for end in table.layout.ends],
        "count": table.layout.count,
        "causes": plain(table.explain().causes),
        "open_claim": claim and plain(attrs.asdict(claim, recurse=False)),
        "needs_settling": table.needs_settling,
        "result": plain(result),
        "dropped": [plain(dropped.get(team)) for team in range(rules.teams)],
        "winner": table.winner,
        "outcome": outcome and attrs.asdict(outcome),
        "geometry": _geometry(table.layout, moves, max_width, choices)
        if flag(geometry, "geometry")
        else None,
    }


def _move(move: Move, state: Table | View) -> dict[str, Any]:
    made = state.preview(move)
    tile, on = (move.tile, move.on) if isinstance(move, Play) else (None, None)
    return {
        "move": str(move),
        "tile": tile and str(tile),
        "on": on and str(on),
        "count": made.count,
        "points": made.points,
        "why": made.why,
        "causes": plain(made.causes),
    }


def _geometry(
    layout: Layout,
    moves: tuple[Move, ...],
    max_width: int | None,
    choices: Mapping[Any, int | str] | None,
) -> dict[str, Any]:
    from fiveup.geometry import arrange, landings

    laid = arrange(layout, max_width, choices=choices)
    tiles = sorted({move.tile for move in moves if isinstance(move, Play)})
    places = {
        tile: landings(layout, tile, max_width, choices=choices) for tile in tiles
    }
    targets = [
        {
            **_box(target),
            "end": layout.ends.index(target.end),
            "choice": target.choice,
            "adds": target.adds,
            "landings": [
                {
                    "move": str(Play(tile, target.end.tile)),
                    **_placement(places[tile][target]),
                }
                for tile in tiles
                if target in places[tile]
            ],
        }
        for target in laid.targets
    ]
    return {**_box(laid), "placements": list(map(_placement, laid)), "targets": targets}


def _placement(place: Placement) -> dict[str, Any]:
    return {"tile": str(place.tile), **_box(place), "halves": list(place.halves)}


def _box(shape: Any) -> dict[str, int]:
    return {key: getattr(shape, key) for key in ("x", "y", "width", "height")}
