"""From a game, table or view to its save."""

from __future__ import annotations

from typing import Any

from fiveup._formats.event_kinds import Dealt, Drew
from fiveup._formats.fields import texts
from fiveup._formats.versions import LATEST, lowest
from fiveup._rules.hand_result import HandResult
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, secrets_of
from fiveup._state.steps import Adjustment, Opening, Step
from fiveup._state.view import View


def record_of(value: Any) -> dict[str, Any]:
    """Return the save of a `Game`, `Table` or `View` as plain data."""
    now = moment_of(value)
    states = list(now.backwards())[::-1]
    record = {
        "format": "fiveup",
        "version": LATEST,
        "kind": type(value).__name__.lower(),
        "rules": now.rules.to_dict(),
    }
    private: list[dict[str, Any]] = [{}] * now.opening.hand_number
    if isinstance(value, Game):
        # As text, because JavaScript would round a number this large.
        record["seed"] = str(secrets_of(value).seed)
        private = _deals(value)
    elif isinstance(value, View):
        record["seat"] = value.seat
        private = _tiles_received(value)

    hands: list[dict[str, Any]] = []
    for state in states:
        step = state.step
        if isinstance(step, Opening):
            lead = {"leader": step.leader, "forced_lead": step.forced_lead}
            hands.append({**lead, **private[len(hands)], "moves": []})
        elif not (isinstance(step, HandResult) and isinstance(value, Game)):
            hands[-1]["moves"].append(_written(step))
        hands[-1]["scores"] = list(state.scores)
    record |= {"start_scores": list(states[0].scores), "hands": hands, "seq": now.seq}
    return lowest(record, has_news=False)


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
        if isinstance(moment_of(state).step, Opening)
    ]


def _tiles_received(view: View) -> list[dict[str, Any]]:
    hands: list[dict[str, Any]] = []
    for event in view.events():
        if isinstance(event, Dealt):
            hands.append({"dealt": texts(event.tiles or ()), "drawn": []})
        elif isinstance(event, Drew) and event.tile:
            hands[-1]["drawn"].append(str(event.tile))
    return hands
