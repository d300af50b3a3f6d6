"""The steps that only a sheet has, and the one checked way from a line to the next."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from fiveup._base.checks import LARGEST, flag, integer, whole_number
from fiveup._base.errors import FiveUpError, Reason, reworded, rules_error
from fiveup._base.trail import Trail
from fiveup._base.wording import printable
from fiveup._rules.bonus import settle
from fiveup._rules.checks.arguments import as_team
from fiveup._rules.checks.bounds import check_count
from fiveup._rules.hand_result import pips_given
from fiveup._rules.muggins import holds_up_settling
from fiveup._rules.points import result_of
from fiveup._rules.prose.names import Names, team_name
from fiveup._rules.scoring import HIGHEST_COUNT, earned
from fiveup._rules.standing import Standing, added, after_play, after_settling
from fiveup._rules.teams import seats_of, team_of
from fiveup._rules.tiles import ALL_PIPS
from fiveup._state.refusals import cannot, check_goes_on
from fiveup._state.steps import ScoreStep
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.deal import check_can_deal
from fiveup._state.steps.resignation import Resignation
from fiveup.scoresheet._lines import Line, dealt, line_of

_END = "end the hand"


@attrs.frozen
class NextHand:
    """The next hand is dealt."""

    def __str__(self) -> str:
        return "deal"


@attrs.frozen
class Count:
    """A play, known only by who made it and the count."""

    team: int
    count: int
    called: bool = True
    went_out: bool = False
    capicu: bool = False

    def checked(self, standing: Standing) -> Count:
        check_goes_on(standing, "enter a count")
        if not standing.in_play:
            raise cannot("enter a count", Reason.HAND_OVER, "the hand is over; end it")
        team = as_team(self.team, standing.rules)
        count = whole_number(self.count, "a count", 0, HIGHEST_COUNT)
        called = flag(self.called, "called")
        capicu = flag(self.capicu, "capicu")
        went_out = flag(self.went_out, "went_out") or capicu
        return Count(team, count, called, went_out, capicu)

    def after(self, standing: Standing) -> Standing:
        gain = earned(
            self.count, standing.rules, went_out=self.went_out, capicu=self.capicu
        )
        return after_play(standing, self.team, gain, self.called, self.went_out)


@attrs.frozen
class HandEnd:
    """The pips that each seat has left, and who went out."""

    pips: tuple[int | None, ...]
    went_out: int | None
    capicu: bool = False

    def checked(self, line: Line, names: Names) -> HandEnd:
        due = result_of(self.pips, line.standing.rules, self.went_out)
        if sum(due.pips) > ALL_PIPS:
            raise rules_error(
                f"the hands cannot have {sum(due.pips)} pips: the set has {ALL_PIPS}",
                Reason.IMPOSSIBLE_PIPS,
            )
        last = line.last_count
        team = None if due.went_out is None else due.winner
        if last and last.went_out and last.team != team:
            who = printable(team_name(last.team, due.rules, names))
            why = f"the latest count says that {who} went out"
            raise rules_error(
                why, Reason.WRONG_SEAT, seats=seats_of(last.team, due.rules)
            )
        _check_no_claim_waits(line.standing, team)
        if flag(self.capicu, "capicu") and team is None:
            why = "a capicú is a way of going out, so say who went out"
            raise rules_error(why, Reason.WRONG_SEAT)
        return HandEnd(pips_given(due), due.went_out, self.capicu)

    def after(self, standing: Standing, names: Names) -> Standing:
        due = result_of(self.pips, standing.rules, self.went_out)
        result = settle(
            due.pips,
            due.went_out,
            standing.rules,
            standing.scores,
            names=names,
            uncounted=due.uncounted,
        )
        return after_settling(standing, result)


SheetStep: TypeAlias = NextHand | Count | HandEnd | ScoreStep


def take(
    lines: Trail[Line], step: SheetStep, names: Names, *, fresh_input: bool
) -> Line:
    """Return the line for an entry, or raise why it cannot be made.

    Fresh input gets all of today's checks. A stored entry gets only those that every release
    has made, so that whatever was saved opens.
    """
    line = lines.last
    standing = line.standing
    if isinstance(step, NextHand):
        check_can_deal(standing)
        return _next_hand(line)
    if isinstance(step, Count | HandEnd) and standing.result:
        check_goes_on(standing, "enter a count" if isinstance(step, Count) else _END)
        line = _next_hand(line)
    if fresh_input:
        _check_fresh_input(step, line.standing)
    if not isinstance(step, HandEnd):
        return _after(line, _checked(line, step))
    step = step.checked(line, names)
    line = _with_the_last_tile(Trail(line, lines.before), step, fresh_input)
    # If a play won the game, the hand is not settled.
    if line.standing.winner is not None:
        return attrs.evolve(line, step=step)
    return attrs.evolve(line, step=step, standing=step.after(line.standing, names))


def _next_hand(line: Line) -> Line:
    return dealt(NextHand(), line.number + 1, line.standing.scores, line.standing.rules)


def _check_fresh_input(step: SheetStep, standing: Standing) -> None:
    """Refuse what earlier releases took: an impossible count, or too many adjustments."""
    if isinstance(step, Count):
        count = integer(step.count)
        if count is not None and 0 < count < LARGEST:
            check_count(count, standing.rules)
    elif isinstance(step, Adjustment):
        step.checked(standing)


def _checked(line: Line, step: Count | ScoreStep) -> Count | ScoreStep:
    standing = line.standing
    if isinstance(step, Adjustment):  # their number is limited only for fresh input
        standing = attrs.evolve(standing, adjustments=0)
    return step.checked(standing)


def _after(line: Line, step: Count | ScoreStep) -> Line:
    adjusted = line.adjusted
    if isinstance(step, Adjustment):
        adjusted = added(adjusted, step.team, step.points)
    last = line.last_count, line.score_before
    if isinstance(step, Count):
        last = step, line.standing.scores[step.team]
    return line_of(
        step, line.number, line.start, step.after(line.standing), adjusted, *last
    )


def _with_the_last_tile(lines: Trail[Line], end: HandEnd, fresh_input: bool) -> Line:
    """Return the latest line as it would be had the last tile's count been marked.

    Its points and those for going out are one gain, which may be dropped as a whole. So
    what was entered after it is checked again, if the end is fresh input.
    """
    line = lines.last
    last = line.last_count
    rules = line.standing.rules
    unpaid = (rules.out_bonus and not (last and last.went_out)) or (
        rules.capicu_bonus and end.capicu and not (last and last.capicu)
    )
    if end.went_out is None or not unpaid:
        check_goes_on(line.standing, _END)
        return line
    team = team_of(end.went_out, rules)
    if not last or last.team != team or isinstance(line.step, HandEnd | Resignation):
        check_goes_on(line.standing, _END)
        return _after(line, Count(team, 0, went_out=True, capicu=end.capicu))
    again: list[Count | ScoreStep] = []
    while (step := lines.last.step) is not last:
        assert not isinstance(step, NextHand | HandEnd)
        again.append(step)
        lines = lines.shortened()
    line = lines.shortened().last
    if line.standing.result:
        line = _next_hand(line)
    line = _after(line, attrs.evolve(last, went_out=True, capicu=end.capicu))
    if not fresh_input:  # 1.2.0 checked none of them, and passed over those after a win
        for step in reversed(again):
            line = _after(line, step) if line.standing.winner is None else line
        return line
    try:
        for step in reversed(again):
            line = _after(line, _checked(line, step))
        _check_no_claim_waits(line.standing, team)
    except FiveUpError as error:
        cause = str(error).partition(";")[0]  # without its own advice
        why = (
            "with the points for going out added to the latest count, the scores are "
            f"{line.standing.scores} and a later entry does not fit ({cause}); undo back to "
            "that count, and say that it went out"
        )
        raise reworded(error, why) from None
    return line


def _check_no_claim_waits(standing: Standing, team_out: int | None) -> None:
    if holds_up_settling(standing.open_claim, team_out):
        why = "the latest count was not called, so claim or waive its points first"
        raise cannot(_END, Reason.CLAIM_OPEN, why)
