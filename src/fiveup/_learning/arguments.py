"""Checks on what a caller gives an adapter."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fiveup._base.checks import instance
from fiveup._base.errors import FiveUpError, RulesError
from fiveup._rules.options import Rules
from fiveup._state.game import Game


def starting_game(options: Any, rules: Rules) -> Game | None:
    """Return the game that the options of `reset` name, if any, with a move due."""
    if not isinstance(options, Mapping | None):
        raise FiveUpError(
            f'options must be a dict such as {{"game": game}}, not {type(options).__name__}'
        )
    # Other keys cannot all be refused, as PettingZoo's own tests give one.
    if any(isinstance(v, Game) for key, v in (options or {}).items() if key != "game"):
        raise FiveUpError('give the game to start from as options={"game": game}')
    if not options or options.get("game") is None:
        return None
    game: Game = instance(options["game"], Game, 'options["game"]')
    if game.rules != rules:
        raise RulesError(f"the game has {game.rules}, but the environment has {rules}")
    if game.is_over:
        raise FiveUpError("the game is over, so no episode can start from it")
    if game.in_play:
        return game
    if game.hand_result is None:
        raise FiveUpError("the game waits for a claim; make or waive it with claim()")
    return game.next_hand()
