"""From a game, table or view to its save."""

from __future__ import annotations

from typing import Any

from fiveup._game import Game
from fiveup._records.fields import VERSION, texts
from fiveup._rules import plain_fields
from fiveup._settlement import HandResult
from fiveup._steps import Adjustment, Step
from fiveup._table import Table
from fiveup._view import View
from fiveup.events import Dealt, Drew


def record_of(value: Any) -> dict[str, Any]:
    """Return the save of a `Game`, `Table` or `View` as plain data."""
    table: Table = value if isinstance(value, Table) else value.table
    states = table.history()
    record = {
        "format": "fiveup",
        "version": VERSION,
        "kind": type(value).__name__.lower(),
        "rules": plain_fields(table.rules),
    }
    private: list[dict[str, Any]] = [{}] * table.hand_number
    if isinstance(value, Game):
        # As text, because JavaScript would round a number this large.
        record["seed"] = str(value._secrets.seed)
        private = _deals(value)
    elif isinstance(value, View):
        record["seat"] = value.seat
        private = _tiles_received(value)

    hands: list[dict[str, Any]] = []
    for state in states:
        step = state._step
        if step is None:
            lead = {"leader": state.leader, "forced_lead": state._stage.forced_lead}
            hands.append({**lead, **private[len(hands)], "moves": []})
        elif not (isinstance(step, HandResult) and isinstance(value, Game)):
            hands[-1]["moves"].append(_written(step))
        hands[-1]["scores"] = list(state.scores)
    return record | {
        "start_scores": list(states[0].scores),
        "hands": hands,
        "seq": table.seq,
    }


def _written(step: Step) -> object:
    if isinstance(step, Adjustment):
        return {"team": step.team, "points": step.points, "note": step.note}
    if isinstance(step, HandResult):
        return {"left": list(map(texts, step.tiles) if step.tiles else step.pips)}
    return str(step)


def _deals(game: Game) -> list[dict[str, Any]]:
    return [
        {"dealt": list(map(texts, state.hands)), "boneyard": texts(state.boneyard)}
        for state in game.history()
        if state.table._step is None
    ]


def _tiles_received(view: View) -> list[dict[str, Any]]:
    hands: list[dict[str, Any]] = []
    for event in view.events():
        if isinstance(event, Dealt):
            hands.append({"dealt": texts(event.tiles or ()), "drawn": []})
        elif isinstance(event, Drew) and event.tile:
            hands[-1]["drawn"].append(str(event.tile))
    return hands
