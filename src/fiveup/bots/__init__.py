"""Players. A bot is anything with `choose(view)`; it never sees the `Game`."""

from fiveup.bots._search import SearchBot
from fiveup.bots._simple import Bot, GreedyBot, RandomBot

__all__ = ["Bot", "GreedyBot", "RandomBot", "SearchBot"]
