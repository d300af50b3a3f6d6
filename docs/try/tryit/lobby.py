"""The form for a new game, and the rules that a filled form stands for."""

import contextlib
from collections.abc import Iterator
from typing import Any

from fiveup import FiveUpError, Option, Rules, RulesError, Tile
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


def title(played: Rules) -> str:
    """Name the game that these rules are nearest to."""
    changes = {
        game: sum(
            getattr(played, o.name) != getattr(usual, o.name) for o in _HOUSE_RULES
        )
        for game, usual in Rules.presets(played.players).items()
    }
    game = min(changes, key=changes.__getitem__)
    return words.title(game) + (" with house rules" if changes[game] else "")


def rules(game: str, seating: str, house: dict[str, str]) -> Rules:
    """Return a game's rules, changed by the house rules that the form gives."""
    seats = _SEATINGS[seating]
    values = preset(game, seats["players"]).to_dict() | seats
    values |= {
        o.name: _value(o, house[o.name]) for o in _HOUSE_RULES if o.name in house
    }
    with in_its_own_words(values):
        return Rules.from_dict(values)


@contextlib.contextmanager
def in_its_own_words(values: dict[str, Any]) -> Iterator[None]:
    """Word a refusal from the form's labels, to stand beside the field at fault."""
    try:
        yield
    except RulesError as error:
        labels = {option.name: option.label for option in _HOUSE_RULES}
        others = [f"“{labels[name]}”" for name in error.other_fields if name in labels]
        given = f" with your choice of {' and '.join(others)}" if others else ""
        if error.reason == "too_long":
            raise RulesError(
                f"Give {error.maximum} characters at most", "player"
            ) from None
        if error.field == "hand_size":
            share = len(Tile.all()) // values["players"]
            why = f"Give a whole number from 1 to {share}, for {values['players']} players"
        elif error.reason == "out_of_range":
            most = f"to {error.maximum:,}" if (error.maximum or 0) < 10**6 else "up"
            why = f"Give a whole number from {error.minimum} {most}"
        elif error.field == "opening_score":
            why = (
                "No team could keep so many points at once, "
                f"so none would reach the target of {values['target']}"
            )
        elif error.reason == "unwinnable":
            why = (
                f"Nobody could ever win like this{given}{_what_would_do(error, values)}"
            )
        else:
            why = f"This cannot be played{given}{_what_would_do(error, values)}"
        raise RulesError(why, error.field) from None


def _what_would_do(error: RulesError, values: dict[str, Any]) -> str:
    """Name the choices of the other option at fault that would end this refusal."""

    def fault(error: RulesError) -> object:
        return error.reason, error.field, error.other_fields

    def conflicts(change: dict[str, Any]) -> bool:
        try:
            Rules.from_dict(values | change)
        except RulesError as again:
            return fault(again) == fault(error)
        return False

    fitting = [
        f"“{_text(value)}”"
        for option in _HOUSE_RULES
        if (option.name,) == error.other_fields
        for value in option.choices
        if not conflicts({option.name: value})
    ]
    return f". Change that to {' or '.join(fitting)}" if fitting else ""


def _usual(game: str, seating: str) -> dict[str, str]:
    values = rules(game, seating, {}).to_dict()
    return {option.name: _text(values[option.name]) for option in _HOUSE_RULES}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return "" if value is None else str(value).replace("_", " ").capitalize()


def _value(option: Option, text: str) -> object:
    """Return the choice that a text stands for. `Rules.from_dict` reads any other text."""
    return next((value for value in option.choices if _text(value) == text), text)
