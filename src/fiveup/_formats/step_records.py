"""The entries of a hand's `moves`: a move is its text, and any other step an object."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fiveup._formats.fields import fields, texts
from fiveup._rules.hand_result import HandResult
from fiveup._state.calls import missed_points
from fiveup._state.leftovers import left_in
from fiveup._state.moment import Moment
from fiveup._state.steps import Adjustment, Claim, Resignation

# An object is told by the one of these keys that it has. Each gives its other keys.
_KEYS = {
    "left": ((), ("missed_draws",)),
    "uncalled": ((), ()),
    "claim": ((), ()),
    "resign": (("note",), ()),
    "team": (("points", "note"), ()),
}


def step_record(moment: Moment) -> Any:
    """Return the step that led to a moment."""
    step = moment.step
    if isinstance(step, HandResult):
        left = list(map(texts, step.tiles)) if step.tiles else left_in(step)
        return {"left": left} | ({"missed_draws": True} if step.missed_draws else {})
    if isinstance(step, Adjustment | Claim | Resignation):
        return score_step_record(step)
    return {"uncalled": str(step)} if missed_points(moment) else str(step)


def score_step_record(step: Adjustment | Claim | Resignation) -> dict[str, Any]:
    """Return a step that moves no tile."""
    if isinstance(step, Claim):
        return {"claim": step.team}
    if isinstance(step, Resignation):
        return {"resign": step.seat, "note": step.note}
    return {"team": step.team, "points": step.points, "note": step.note}


def fits_version_1(step: Any, kind: str) -> bool:
    """Return whether version 1 had this entry, in this kind of save."""
    if isinstance(step, str):
        return True
    if "left" in step:
        return len(step) == 1 and None not in step["left"]
    return "team" in step and kind == "table"


def checked_step(step: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return an object that has the keys of one kind of step."""
    key = next((key for key in _KEYS if key in step), "team")
    required, optional = _KEYS[key]
    return fields(step, "the entry", (key, *required), optional)


def after_score_step(state: Any, step: Mapping[str, Any]) -> Any:
    """Apply what `score_step_record` wrote to a game, a table or a score sheet."""
    if "claim" in step:
        return state.claim(step["claim"])
    if "resign" in step:
        return state.resign(step["resign"], step["note"])
    return state.adjust(**fields(step, "the adjustment", ("team", "points", "note")))
