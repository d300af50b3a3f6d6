"""The end of a hand, explained."""

from __future__ import annotations

import attrs

from fiveup._base.public_names import published
from fiveup._base.wording import counted, printable
from fiveup._rules.block import pips_in_a_block
from fiveup._rules.bonus import payments
from fiveup._rules.causes import Cause, cause_of_drop
from fiveup._rules.hand_result import BonusTerm, HandResult
from fiveup._rules.prose.gains import why_dropped
from fiveup._rules.prose.names import seat_name, seats_name, team_name
from fiveup._rules.teams import team_pips

_ROUNDED = {
    "nearest": "rounded to the nearest five",
    "down": "rounded to the lower five",
    "up": "rounded to the higher five",
    "none": "at a point for each pip",
}


@published
@attrs.frozen
class BonusExplanation:
    """The working behind a hand's bonus. `str()` gives it as sentences."""

    result: HandResult
    """The result that is explained."""
    terms: tuple[BonusTerm, ...]
    """The payments. They add up to the points, unless a team's gain was dropped."""

    @property
    def dropped(self) -> dict[int, Cause]:
        """Each team that did not keep what the terms give it, with the cause."""
        result = self.result
        found = {}
        for team, paid in enumerate(result.points):
            due = sum(term.points for term in self.terms if term.team == team)
            if due != paid:
                score = result.scores_before[team] if result.scores_before else None
                found[team] = cause_of_drop(due, score, result.rules)
        return found

    def __str__(self) -> str:
        result = self.result
        sentences = [_ending(result), *(_payment(result, term) for term in self.terms)]
        if result.rules.settlement == "none":
            sentences.append("Pips pay nothing in this game.")
        for team, cause in self.dropped.items():
            what = (
                "That"
                if result.winner == team
                else f"The share of {_team(result, team)}"
            )
            sentences.append(f"{what} {why_dropped(cause, result.rules)}.")
        return printable(" ".join(sentences))


def explain(result: HandResult) -> BonusExplanation:
    """See `HandResult.explain`."""
    return BonusExplanation(result, payments(result.pips, result.winner, result.rules))


def _ending(result: HandResult) -> str:
    if result.went_out is not None:
        return f"{seat_name(result.went_out, result.names, capital=True)} goes out."
    if result.uncounted:
        return "The hand is blocked."
    totals = " against ".join(map(str, pips_in_a_block(result.pips, result.rules)))
    if result.rules.partners and result.rules.block_winner == "seat":
        totals += " in each pair's lighter hand"
    if result.winner is None:
        return f"Blocked, with pips {totals}: a tie for fewest, so nobody wins."
    has = "have" if _plural(result) else "has"
    return (
        f"Blocked, with pips {totals}: {_team(result, result.winner)} {has} the fewest."
    )


def _payment(result: HandResult, term: BonusTerm) -> str:
    rules = result.rules
    source = seats_name(term.seats, result.names)
    if term.seats[1:] or rules.settlement == "difference":
        source += ": " + " + ".join(str(result.pips[seat]) for seat in term.seats)
    if rules.settlement == "difference":
        own = team_pips(result.pips, rules)[term.team]
        source += f", less {own} held by {_team(result, term.team)}"
    verb = "gain"
    link = "for"
    if rules.settlement == "lose_own":
        verb = "lose"
    elif result.winner is None:
        link = "as its share of"
    who = team_name(term.team, rules, result.names, capital=True)
    return (
        f"{who} {verb}{'' if _plural(result) else 's'} {abs(term.points)} {link} "
        f"{counted(term.pips, 'pip')} ({source}), {_ROUNDED[rules.rounding]}."
    )


def _team(result: HandResult, team: int) -> str:
    return team_name(team, result.rules, result.names)


def _plural(result: HandResult) -> bool:
    return bool(result.names) and result.rules.partners
