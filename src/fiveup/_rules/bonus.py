"""The bonus: what the pips left at the end of a hand are worth, and to whom.

In Five Up the team that wins the hand gains a point for each five of its opponents' pips.
`hand_winner` says who wins, `payments` what is paid, and `settle` puts the two together.
"""

from __future__ import annotations

from fiveup._base.quick import quick
from fiveup._rules.block import fewest_pips
from fiveup._rules.hand_result import BonusTerm, Ending, HandResult
from fiveup._rules.options import Rules
from fiveup._rules.scoring import kept
from fiveup._rules.teams import opponents_of, seats_of, team_of, team_pips
from fiveup._rules.tiles import Tile

# Their constructors, but quicker.
_term = quick(BonusTerm)
_result = quick(HandResult)


_ROUND_UP_BY = {"nearest": 2, "down": 0, "up": 4}


def pip_points(pips: int, rules: Rules) -> int:
    """Pips are worth a point for each five. Five Up rounds to the nearest five."""
    if rules.rounding == "none":
        return pips
    return (pips + _ROUND_UP_BY[rules.rounding]) // 5 * rules.points_per_five


def payments(
    pips: tuple[int, ...], winner: int | None, rules: Rules
) -> tuple[BonusTerm, ...]:
    """The team that wins the hand gains its opponents' pips. A tied block pays nobody."""
    if rules.settlement == "none":
        return ()
    if rules.settlement == "lose_own":
        return tuple(
            _term(team, seats_of(team, rules), own, -pip_points(own, rules))
            for team, own in enumerate(team_pips(pips, rules))
        )
    if winner is None:
        return shares(pips, rules) if rules.tied_block == "split" else ()
    if rules.settlement == "all":
        return gains(winner, tuple(range(rules.players)), pips, rules)
    return gains(winner, opponents_of(winner, rules), pips, rules)


def gains(
    team: int, paying: tuple[int, ...], pips: tuple[int, ...], rules: Rules
) -> tuple[BonusTerm, ...]:
    """In Five Up the opponents' pips are added together, and then rounded."""
    if rules.settlement == "each":
        return tuple(
            _term(team, (seat,), pips[seat], pip_points(pips[seat], rules))
            for seat in paying
        )
    total = sum([pips[seat] for seat in paying])
    if rules.settlement == "difference":
        total = max(0, total - team_pips(pips, rules)[team])
    return (_term(team, paying, total, pip_points(total, rules)),)


def shares(pips: tuple[int, ...], rules: Rules) -> tuple[BonusTerm, ...]:
    """Teams that split a tied block share what one of them would gain from the rest."""
    tied = fewest_pips(pips, rules)
    rest = tuple(s for s in range(rules.players) if team_of(s, rules) not in tied)
    if not rest:
        return ()
    terms = gains(tied[0], rest, pips, rules)
    unit = share_unit(rules)
    share = sum(term.points for term in terms) // len(tied) // unit * unit
    return tuple(_term(team, rest, sum(t.pips for t in terms), share) for team in tied)


def share_unit(rules: Rules) -> int:
    """A share is rounded down to whole fives, or to whole points if pips are not rounded."""
    return 1 if rules.rounding == "none" else rules.points_per_five


def whose_pips_count(went_out: int | None, rules: Rules) -> tuple[int, ...]:
    """In Five Up, once a seat has gone out, its partner's pips count for nobody."""
    if went_out is None or rules.settlement in ("difference", "all", "lose_own"):
        return tuple(range(rules.players))
    if rules.settlement == "none":
        return ()
    return opponents_of(team_of(went_out, rules), rules)


def hand_winner(
    pips: tuple[int, ...], went_out: int | None, rules: Rules
) -> int | None:
    """The team that went out wins the hand; in a block, the one alone with fewest pips."""
    if went_out is not None:
        return team_of(went_out, rules)
    fewest = fewest_pips(pips, rules)
    return fewest[0] if len(fewest) == 1 else None


def settle(
    pips: tuple[int, ...],
    went_out: int | None,
    rules: Rules,
    scores: tuple[int, ...] | None = None,
    tiles: tuple[tuple[Tile, ...], ...] | None = None,
    *,
    names: tuple[str, ...] = (),
    uncounted: tuple[int, ...] = (),
    missed_draws: bool = False,
) -> HandResult:
    """Return a hand's result. If the scores are known, a team's gain may be dropped."""
    winner = hand_winner(pips, went_out, rules)
    # Without every seat's pips, a block has no winner.
    if uncounted and went_out is None:
        winner = None
    points = [0] * rules.teams
    for term in payments(pips, winner, rules):
        points[term.team] += term.points
    for team, score in enumerate(scores or ()):
        if points[team] > 0:
            points[team] = kept(points[team], score, rules)
    ending = Ending.BLOCKED if went_out is None else Ending.WENT_OUT
    return _result(
        ending,
        winner,
        tuple(points),
        went_out,
        pips,
        tiles,
        rules,
        uncounted=uncounted,
        missed_draws=missed_draws,
        names=names,
        scores_before=scores,
    )
