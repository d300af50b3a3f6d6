"""A hint for the move that is due, and a review of the moves that were made."""

import functools
import itertools
from typing import Any

from fiveup import Game, Play, analysis
from tryit import words
from tryit.scene import scene
from tryit.stored_game import SEAT, StoredGame

# Small budgets, because the search is interpreted in a browser.
HINT_PLAYOUTS = 400
REVIEW_PLAYOUTS = 200


def hint(stored: str) -> dict[str, Any]:
    view = StoredGame.from_json(stored).game.view(SEAT)
    values = analysis.evaluate(view, playouts=HINT_PLAYOUTS)
    best = values[0].move
    if isinstance(best, Play):
        advice = f"Try the {best.tile}{f' on the {best.on}' if best.on else ''}."
    else:
        advice = f"Your best move is to {best}."
    return {
        "move": str(best),
        "advice": advice,
        "values": [words.sentence(value) for value in values],
    }


def review(stored: str, done: int) -> dict[str, Any]:
    """Judge one more of the person's turns, or else sum them up.

    A turn at a time, so that the page can show each, and can stop by asking no more.
    """
    current, turns = _turns(stored)
    if done < len(turns):
        found = _judged(stored, done)
        return {
            "total": len(turns),
            "decisions": [words.spoken(decision) for decision in found],
            "mistakes": [_mistake(d, current) for d in found if d.is_mistake],
        }
    decisions = [d for turn in range(len(turns)) for d in _judged(stored, turn)]
    whole = analysis.Review(current.game.view(SEAT), tuple(decisions))
    return {"summary": words.spoken(whole).splitlines()[-1], "chart": whole.chart()}


@functools.lru_cache(maxsize=1)
def _turns(stored: str) -> tuple[StoredGame, list[tuple[Game, Game]]]:
    current = StoredGame.from_json(stored)
    steps = itertools.pairwise(current.game.history())
    return current, [step for step in steps if step[0].view(SEAT).legal_moves()[1:]]


@functools.lru_cache(maxsize=1000)
def _judged(stored: str, turn: int) -> tuple[analysis.Decision, ...]:
    before, after = _turns(stored)[1][turn]
    found = analysis.review(after, SEAT, 1, playouts=REVIEW_PLAYOUTS, since=before.seq)
    return found.decisions


def _mistake(decision: analysis.Decision, current: StoredGame) -> dict[str, Any]:
    view = decision.view
    choices = current.choices_in(view.hand_number)
    drawn = scene(view.layout, view.hand, {}, choices, narrow=True)
    return {"verdict": words.spoken(decision), "scene": drawn}
