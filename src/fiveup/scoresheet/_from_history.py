"""The score sheet of a table or a game."""

from __future__ import annotations

from fiveup._rules.count import count
from fiveup._rules.hand_result import pips_given
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.teams import team_of
from fiveup._state.at_table import AtTable, moment_of
from fiveup._state.moment import Moment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.deal import Deal
from fiveup._state.steps.move import Uncalled, play_was_capicu, play_went_out
from fiveup._state.steps.settling import Settling
from fiveup.scoresheet._sheet import Scoresheet, sheet_after
from fiveup.scoresheet._steps import Count, HandEnd, NextHand, SheetStep


def sheet_of(state: AtTable) -> Scoresheet:
    """See `Table.scoresheet`."""
    # Back to the latest deal whose sheet is remembered, or else to the first.
    later = []
    for moment in moment_of(state).backwards():
        if type(moment.step) is Deal and (moment.opening.sheet or not moment.before):
            break
        later.append(moment)
    sheet: Scoresheet = moment.opening.sheet or Scoresheet.new(
        state.rules, scores=moment.scores, names=state.names, tags=state.tags
    )
    for moment in reversed(later):
        if step := _entry(moment):
            sheet = sheet_after(sheet, step, fresh_input=False)
        if type(moment.step) is Deal:
            moment.opening.remember_sheet(sheet)
    if sheet.open_claim and not state.open_claim:  # a draw or a pass has closed it
        return sheet_after(sheet, Claim(None))
    return sheet


def _entry(after: Moment) -> SheetStep | None:
    step = after.step
    match step:
        case Play() | Uncalled():
            return Count(
                team_of(after.previous.turn, after.rules),
                count(after.ends),
                not after.standing.open_claim,
                play_went_out(after),
                play_was_capicu(after),
            )
        case Draw() | Pass():
            return None
        case Deal():
            return NextHand()
        case Settling():
            assert after.standing.result
            return HandEnd(pips_given(after.standing.result), after.went_out)
    return step
