"""Games and matches between bots."""

from fiveup._base.public_names import publish as _publish
from fiveup.arena._matches import play_game, play_match
from fiveup.arena._results import MatchResult
from fiveup.bots._running import BotError, play_turn

__all__ = ["BotError", "MatchResult", "play_game", "play_match", "play_turn"]

_publish(globals())
