"""Seating a bot and taking its turn, so that its failure names it."""

from __future__ import annotations

import copy
from typing import Any

from fiveup._checks import printable, quoted
from fiveup._errors import FiveUpError
from fiveup._game import Game
from fiveup.bots import Bot


class BotError(FiveUpError):
    """A bot raised an exception or chose an illegal move.

    Attributes:
        bot: Its name.
        seat: Its seat.
        game: The game as it stood; `game.to_json()` is the record, and
            `game.view(seat)` is what the bot was given.
    """

    def __init__(self, message: str, bot: str, seat: int, game: Game) -> None:
        super().__init__(message)
        self.bot, self.seat, self.game = bot, seat, game

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.args[0], self.bot, self.seat, self.game), vars(self)


def after_turn(game: Game, bot: Bot) -> Game:
    """Return the game after the move that a bot chooses for the seat to move."""
    seat, doing = game.turn, "raised"
    try:
        move = bot.choose(game.view(seat))
        doing = "chose a move that was refused with"
        return game.apply(move)
    except Exception as error:
        name = bot_name(bot)
        raise BotError(
            f"{name} at seat {seat}, in hand {game.table.hand_number}, {doing} "
            f"{type(error).__name__}: {printable(str(error))}",
            name,
            seat,
            game,
        ) from error


def fresh_bot(bot: Any) -> Bot:
    """Return a new bot: a class or a function is called, and a bot is copied."""
    makes = isinstance(bot, type) or (callable(bot) and not hasattr(bot, "choose"))
    try:
        made = bot() if makes else copy.deepcopy(bot)
    except Exception as error:
        raise FiveUpError(
            f"cannot {'call' if makes else 'copy'} {quoted(bot)} to make a bot: "
            f"{type(error).__name__}: {printable(str(error))}"
        ) from error
    return checked_bot(made)


def checked_bot(bot: Bot) -> Bot:
    """Return `bot`, which must be one."""
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise FiveUpError(
            f"{quoted(bot)} is not a bot: a bot is an object with choose(view)"
        )
    return bot


def bot_name(bot: Bot) -> str:
    """Return what messages call a bot."""
    return printable(type(bot).__name__)
