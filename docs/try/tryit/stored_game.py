"""A game in progress, with what the page must remember beside it."""

import json
from typing import Self

import attrs

from fiveup import FiveUpError, Game
from fiveup.bots import SearchBot

SEAT = 0
"""The person's seat. Bots have the others."""


@attrs.frozen
class StoredGame:
    game: Game
    level: str
    choices: dict[str, dict[str, int]] = attrs.field(factory=dict)
    """By hand number, since undo can go back a hand: which target each tile was put on."""

    @classmethod
    def from_json(cls, stored: str) -> Self:
        """Read what `to_json` wrote. It comes from the browser's storage, so check it."""
        try:
            data = json.loads(stored)
        except ValueError:
            data = None
        match data:
            case {"game": game, "level": level, "choices": dict(choices)} if (
                level in SearchBot.LEVELS
            ):
                return cls(Game.from_dict(game), level, choices)
        raise FiveUpError("it is damaged")

    def to_json(self) -> str:
        game = self.game.to_dict()
        return json.dumps({"game": game, "level": self.level, "choices": self.choices})

    def choices_in(self, hand_number: int) -> dict[str, int]:
        return self.choices.get(str(hand_number), {})

    def choosing(self, tile: str, choice: int) -> Self:
        hand = self.game.hand_number
        now = {str(hand): self.choices_in(hand) | {tile: choice}}
        return attrs.evolve(self, choices=self.choices | now)

    def at(self, game: Game) -> Self:
        return attrs.evolve(self, game=game)
