"""The score sheet of a table or a game."""

from __future__ import annotations

from fiveup._formats.step_records import after_score_step, score_step_record
from fiveup._rules.count import count
from fiveup._rules.going_out import has_gone_out
from fiveup._rules.hand_result import HandResult, pips_given
from fiveup._rules.moves import Play
from fiveup._rules.teams import team_of
from fiveup._state.at_table import AtTable, moment_of
from fiveup._state.calls import missed_points
from fiveup._state.steps import Adjustment, Claim, Opening, Resignation
from fiveup.scoresheet._sheet import Scoresheet


def sheet_of(state: AtTable) -> Scoresheet:
    """See `Table.scoresheet`."""
    first, *moments = list(moment_of(state).backwards())[::-1]
    rules = state.rules
    sheet = Scoresheet.new(
        rules, scores=first.scores, names=state.names, tags=state.tags
    )
    for moment in moments:
        step, seat = moment.step, moment.previous.turn
        if isinstance(step, Play):
            sheet = sheet.count(
                team_of(seat, rules),
                count(moment.ends),
                called=not missed_points(moment),
                went_out=bool(moment.close)
                and has_gone_out(seat, moment.hand_sizes, rules),
            )
        elif isinstance(step, HandResult):
            sheet = sheet.end_hand(pips_given(step), step.went_out)
        elif isinstance(step, Opening):
            sheet = sheet.next_hand()
        elif isinstance(step, Adjustment | Claim | Resignation):
            sheet = after_score_step(sheet, score_step_record(step))
    return sheet
