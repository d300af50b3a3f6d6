"""The Python half of the "Try it" page. It runs in the browser, on fiveup's public API.

It keeps no state. Each request carries what it needs, so a refused one loses nothing.
"""

import json
from collections.abc import Callable
from typing import Any

from fiveup import FiveUpError
from tryit import advice, counting, lobby, playing


def answer(action: str, arguments: str) -> str:
    """Carry out a request from the page. The arguments and the answer are JSON."""
    actions: dict[str, Callable[..., Any]] = {
        "count": counting.count,
        "lobby": lobby.form,
        "start": playing.start,
        "resume": playing.resume,
        "move": playing.move,
        "bot_move": playing.bot_move,
        "next_hand": playing.next_hand,
        "undo": playing.undo,
        "hint": advice.hint,
        "review": advice.review,
    }
    try:
        return json.dumps({"result": actions[action](**json.loads(arguments))})
    except FiveUpError as error:
        return json.dumps({"error": str(error), "field": getattr(error, "field", None)})
