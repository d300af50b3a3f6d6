"""The words that a picture draws: fiveup's English, an app's own, or none."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fiveup import FiveUpError, Table, View
from fiveup._base.checks import instance
from fiveup._base.wording import in_words, quoted
from fiveup.scoresheet import Scoresheet
from fiveup.svg._widths import fitted, text_width

_ENGLISH = {
    "count": "Count",
    "point": "point",
    "points": "points",
    "boneyard": "Boneyard",
    "seat": "Seat",
    "team": "Team",
    "target": "Game at",
    "hole": "a hole is",
    "chance": "The chance of winning for",
    "hand": "Hand",
    "mistake": "A gold dot is a mistake. Its stalk reaches what the best move would give.",
}


class Captions(NamedTuple):
    """A word that is not here is left out, and its figure stays."""

    words: Mapping[str, str]

    @property
    def is_english(self) -> bool:
        """Whether fiveup's own sentences may go into a text alternative."""
        return self.words is _ENGLISH

    def word(self, key: str) -> str:
        """Return a word, or "" if there is none."""
        return self.words.get(key, "")

    def before(self, key: str, figure: object) -> str:
        """Return "Count 12", or "12"."""
        word = self.word(key)
        return f"{word} {figure}" if word else str(figure)

    def points(self, points: int) -> str:
        """Return "2 points", or "+2"."""
        word = self.word("point" if points == 1 else "points")
        return f"{points} {word}" if word else f"+{points}"

    def within(self, width: float, size: int, line: Callable[[Captions], str]) -> str:
        """Return a line that fits a width. Its words may be cut short, but not its figures."""
        shown = line(self)
        # Every word gets the same room, so the longest are cut first.
        room = width
        while text_width(shown, size) > width and room > size:
            shorter = {key: fitted(w, room, size) for key, w in self.words.items()}
            shown = line(Captions(shorter))
            room *= 0.9
        return shown

    def seat_name(self, state: Table | View | Scoresheet, seat: int) -> str:
        """Return a player's name; or else "Seat 1", or "" as a bare number is like a score."""
        if state.names:
            return state.names[seat]
        return self.before("seat", seat) if self.word("seat") else ""

    def team_name(self, state: Table | Scoresheet, team: int) -> str:
        """Return its players' names; or else "Team 1" with partners, and "Seat 1" without."""
        rules = state.rules
        if self.is_english:
            return state.team_name(team)
        if rules.partners and not state.names:
            return self.before("team", team) if self.word("team") else ""
        seats = [seat for seat in range(rules.players) if rules.team_of(seat) == team]
        return " & ".join(self.seat_name(state, seat) for seat in seats)


def as_captions(captions: bool | Mapping[str, str]) -> Captions:
    """Return what a caller gave as `captions`."""
    if isinstance(captions, bool):
        return Captions(_ENGLISH if captions else {})
    if not isinstance(captions, Mapping):
        raise FiveUpError(
            "captions must be True, False or a mapping such as {'count': 'Cuenta'}, "
            f"not {quoted(captions)}"
        )
    for key, word in captions.items():
        if key not in _ENGLISH:
            keys = in_words(map(repr, _ENGLISH))
            raise FiveUpError(f"captions has no key {quoted(key)}; its keys are {keys}")
        instance(word, str, f"the caption for {key!r}")
    return Captions(dict(captions))
