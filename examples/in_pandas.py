"""A game's moves and hands as pandas tables, made from its events.

A win can cut a hand short, and such a hand has no `HandEnded` event. So the hands are
gathered from the events of every kind.
"""

import pandas

from fiveup import Rules
from fiveup.arena import play_game
from fiveup.bots import GreedyBot


def tables(game):
    """Return one table with a row for each move, and one with a row for each hand."""
    rows = pandas.json_normalize([event.to_dict() for event in game.events()])
    rows["hand"] = rows["hand_number"].ffill().astype(int)

    moves = rows[rows["type"].isin(["played", "drew", "passed"])]
    moves = moves[["hand", "seq", "seat", "type", "move", "count", "points"]]

    hands = rows.reindex(columns=["hand", "leader", "result.ending", "scores"])
    return moves, hands.groupby("hand").last().fillna({"result.ending": "cut short"})


if __name__ == "__main__":
    game = play_game([GreedyBot, GreedyBot], Rules(finish="at_once"), seed=1)
    print(*tables(game), sep="\n\n")
