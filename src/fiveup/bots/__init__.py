"""Players. A bot is anything with `choose(view)`; it never sees the `Game`."""

# Before any of its modules, or two threads that import at once can deadlock.
from fiveup import analysis as _analysis  # noqa: F401
from fiveup._base.public_names import publish as _publish
from fiveup.bots._search import SearchBot
from fiveup.bots._simple import Bot, GreedyBot, RandomBot

__all__ = ["Bot", "GreedyBot", "RandomBot", "SearchBot"]

_publish(globals())
