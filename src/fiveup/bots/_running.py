"""Making a bot and taking its turn, so that its failure names it."""

from __future__ import annotations

import os
import traceback
from typing import Any

import fiveup
from fiveup._base.checks import instance
from fiveup._base.errors import FiveUpError
from fiveup._base.wording import printable, quoted
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.refusals import cannot, why_not_in_play
from fiveup.bots._copying import copy_of
from fiveup.bots._simple import Bot


class BotError(FiveUpError):
    """A bot raised an exception or chose an illegal move.

    Attributes:
        bot: Its name.
        seat: Its seat.
        game: The game as it stood; `game.to_json()` is the record, and
            `game.view(seat)` is what the bot was given.
        result: In a match, the result of the games before this one; otherwise None.
    """

    result: fiveup.arena.MatchResult | None = None

    def __init__(self, message: str, bot: str, seat: int, game: Game) -> None:
        super().__init__(message)
        self.bot = bot
        self.seat = seat
        self.game = game

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.args[0], self.bot, self.seat, self.game), vars(self)


def play_turn(game: Game, bot: Bot) -> Game:
    """Return the game after the move that a bot chooses for the seat to move.

    Raises:
        BotError: The bot raised an exception or chose an illegal move.
        IllegalMoveError: No move is due.
    """
    game = instance(game, Game, "game")
    bot = _checked_bot(bot)
    if game.to_move is None:
        raise cannot("play a turn", *why_not_in_play(moment_of(game).standing))
    try:
        move = bot.choose(game.view(game.turn))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{os.path.basename(place.filename)}, line {place.lineno}"
        raise _failure(bot, game, f"raised {_named(error)} ({where})") from error
    try:
        return game.apply(move)
    except Exception as error:
        what = f"chose a move that was refused with {_named(error)}"
        raise _failure(bot, game, what) from error


def _failure(bot: Bot, game: Game, what: str) -> BotError:
    name = bot_name(bot)
    seat = game.turn
    hand = game.hand_number
    message = f"{name} at seat {seat}, in hand {hand}, {printable(what)}"
    return BotError(message, name, seat, game)


def _named(error: Exception) -> str:
    return f"{type(error).__name__}: {printable(str(error))}"


def makes_bots(bot: Any) -> bool:
    """Return whether it is a class or a function, and not itself a bot."""
    return isinstance(bot, type) or (callable(bot) and not hasattr(bot, "choose"))


def as_bot(bot: Any) -> Bot:
    """Return a bot that was given as itself, or as a class or a function."""
    return fresh_bot(bot) if makes_bots(bot) else _checked_bot(bot)


def fresh_bot(bot: Any) -> Bot:
    """Return a new bot: a class or a function is called, and a bot is copied."""
    makes = makes_bots(bot)
    try:
        made = bot() if makes else copy_of(bot)
    except FiveUpError:  # it says what is wrong already
        raise
    except Exception as error:
        raise FiveUpError(
            f"cannot {'call' if makes else 'copy'} {quoted(bot)} to make a bot: "
            f"{_named(error)}"
        ) from error
    return _checked_bot(made)


def _checked_bot(bot: Bot) -> Bot:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise FiveUpError(
            f"{quoted(bot)} is not a bot: a bot is an object with choose(view)"
        )
    return bot


def bot_name(bot: Bot) -> str:
    """Return what messages call a bot."""
    return printable(type(bot).__name__)
