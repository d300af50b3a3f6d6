"""From a game, table or view to its save."""

from __future__ import annotations

from typing import Any

from fiveup._formats.event_kinds import Dealt, Drew
from fiveup._formats.fields import position_record, texts
from fiveup._formats.step_records import fits_version_1, step_record
from fiveup._formats.versions import LATEST, lowest
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, secrets_of
from fiveup._state.labels import Labels
from fiveup._state.steps import Opening
from fiveup._state.view import View


def record_of(value: Any) -> dict[str, Any]:
    """Return the save of a `Game`, `Table` or `View` as plain data."""
    now, kind = moment_of(value), type(value).__name__.lower()
    moments = list(now.backwards())[::-1]
    record = header(kind, now.rules, now.opening.labels)
    private: list[dict[str, Any]] = [{}] * now.opening.hand_number
    if isinstance(value, Game):
        # As text, because JavaScript would round a number this large.
        record["seed"] = str(secrets_of(value).seed)
        private = _deals(value)
    elif isinstance(value, View):
        record["seat"] = value.seat
        private = _tiles_received(value)

    hands: list[dict[str, Any]] = []
    for moment in moments:
        if isinstance(moment.step, Opening):
            hands.append({**_opening(moment.step), **private[len(hands)], "moves": []})
        elif not (isinstance(moment.step, HandResult) and isinstance(value, Game)):
            hands[-1]["moves"].append(step_record(moment))
        hands[-1]["scores"] = list(moment.scores)
    record |= {"start_scores": list(moments[0].scores), "hands": hands, "seq": now.seq}
    has_news = (
        any(now.opening.labels)
        or any("position" in hand or "chosen_leader" in hand for hand in hands)
        or not all(
            fits_version_1(step, kind) for hand in hands for step in hand["moves"]
        )
    )
    return lowest(record, has_news=has_news)


def header(kind: str, rules: Rules, labels: Labels) -> dict[str, Any]:
    """Return the fields that every save begins with."""
    record = {
        "format": "fiveup",
        "version": LATEST,
        "kind": kind,
        "rules": rules.to_dict(),
    }
    labelled = {"names": list(labels.names), "tags": dict(labels.tags)}
    return record | {key: value for key, value in labelled.items() if value}


def _opening(step: Opening) -> dict[str, Any]:
    record: dict[str, Any] = {"leader": step.leader, "forced_lead": step.forced_lead}
    if step.chosen_leader:
        record["chosen_leader"] = True
    if step.position:
        record["position"] = position_record(step.position)
    return record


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
