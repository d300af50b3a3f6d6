"""Who wins the game, and when."""

from __future__ import annotations

from fiveup._rules.options import Rules
from fiveup._rules.teams import team_of


def game_winner(scores: tuple[int, ...], rules: Rules, settled: bool) -> int | None:
    """A team wins if it has reached the target and is alone in the lead.

    In Five Up the hand is first played out and `settled`. Other games end at once.
    """
    if rules.finish == "end_of_hand" and not settled:
        return None
    best = max(scores)
    if best >= rules.target and scores.count(best) == 1:
        return scores.index(best)
    return None


def winner_by_resignation(seat: int, scores: tuple[int, ...], rules: Rules) -> int:
    """When a seat resigns, the other team with the highest score wins at once.

    Among equals, it is the one whose turn would come first.
    """
    in_turn = (team_of((seat + n) % rules.players, rules) for n in range(rules.players))
    others = (team for team in in_turn if team != team_of(seat, rules))
    return max(others, key=lambda team: scores[team])
