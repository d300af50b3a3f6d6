"""Who wins the game, and when."""

from __future__ import annotations

from fiveup._rules.options import Rules


def game_winner(scores: tuple[int, ...], rules: Rules, *, settled: bool) -> int | None:
    """A team wins if it has reached the target and is alone in the lead.

    In Five Up the hand is first played out and `settled`. Other games end at once.
    """
    if rules.finish == "end_of_hand" and not settled:
        return None
    best = max(scores)
    if best >= rules.target and scores.count(best) == 1:
        return scores.index(best)
    return None
