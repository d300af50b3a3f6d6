"""The form for a new game, and the rules that a filled form stands for."""

import contextlib
from typing import Any

from fiveup import FiveUpError, Option, Rules
from fiveup.bots import SearchBot
from tryit import words

_SEATINGS = {
    "One opponent": {"players": 2, "partners": False},
    "Two opponents": {"players": 3, "partners": False},
    "Three opponents": {"players": 4, "partners": False},
    "A partner and two opponents": {"players": 4, "partners": True},
}
_HOUSE_RULES = [o for o in Rules.options() if o.name not in ("players", "partners")]


def form() -> dict[str, Any]:
    """Describe the form. Every value is text, as a browser's fields hold it."""
    return {
        "games": {name: words.title(name) for name in Rules.presets()},
        "seatings": {seating: seating for seating in _SEATINGS},
        "levels": {level: words.title(level) for level in SearchBot.LEVELS},
        "options": [
            {
                "name": option.name,
                "label": option.label,
                "description": option.description,
                "choices": {
                    _text(value): said for value, said in option.choices.items()
                },
            }
            for option in _HOUSE_RULES
        ],
        "usual": {
            game: {seating: _usual(game, seating) for seating in _SEATINGS}
            for game in Rules.presets()
        },
    }


def preset(game: str, players: int = 2) -> Rules:
    presets = Rules.presets(players)
    if game not in presets:
        raise FiveUpError(f"there is no game called {game!r}; choose one from the list")
    return presets[game]


def rules(game: str, seating: str, house: dict[str, str]) -> Rules:
    """Return a game's rules, changed by the house rules that the form gives."""
    seats = _SEATINGS[seating]
    changes = {
        o.name: _value(o, house[o.name]) for o in _HOUSE_RULES if o.name in house
    }
    return Rules.from_dict(preset(game, seats["players"]).to_dict() | seats | changes)


def _usual(game: str, seating: str) -> dict[str, str]:
    values = rules(game, seating, {}).to_dict()
    return {option.name: _text(values[option.name]) for option in _HOUSE_RULES}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return "" if value is None else str(value).replace("_", " ").capitalize()


def _value(option: Option, text: str) -> object:
    for value in option.choices:
        if _text(value) == text:
            return value
    with contextlib.suppress(ValueError):
        return int(text)
    # Rules refuses any other text, and says what it wants instead.
    return text.strip() or None
