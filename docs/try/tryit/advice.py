"""A hint for the move that is due, and a review of the moves that were made."""

from collections.abc import Callable
from typing import Any

from fiveup import Play, analysis
from tryit.scene import scene
from tryit.stored_game import SEAT, StoredGame

# Small budgets, because the search is interpreted in a browser.
HINT_SECONDS = 2.0
REVIEW_PLAYOUTS = 200


def hint(stored: str) -> dict[str, Any]:
    view = StoredGame.from_json(stored).game.view(SEAT)
    values = analysis.evaluate(view, seconds=HINT_SECONDS)
    best = values[0].move
    if isinstance(best, Play):
        advice = f"Try the {best.tile}{f' on the {best.on}' if best.on else ''}."
    else:
        advice = f"Your best move is to {best}."
    return {
        "move": str(best),
        "advice": advice,
        "values": [str(value) for value in values],
    }


def review(stored: str, progress: Callable[[int, int], object]) -> dict[str, Any]:
    kept = StoredGame.from_json(stored)
    found = analysis.review(
        kept.game, SEAT, seed=1, playouts=REVIEW_PLAYOUTS, progress=progress
    )
    *decisions, summary = str(found).splitlines()
    return {
        "summary": summary,
        "chart": found.chart(),
        "mistakes": [_mistake(decision, kept) for decision in found.mistakes],
        "decisions": decisions,
    }


def _mistake(decision: analysis.Decision, kept: StoredGame) -> dict[str, Any]:
    view = decision.view
    choices = kept.choices_in(view.table.hand_number)
    drawn = scene(view.layout, view.hand, {}, choices, narrow=True)
    return {"verdict": str(decision), "scene": drawn}
