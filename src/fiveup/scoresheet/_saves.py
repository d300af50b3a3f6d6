"""A score sheet to its save and back."""

from __future__ import annotations

from typing import Any

from fiveup._base.checks import listed
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._formats.fields import fields, mapping, read_numbers
from fiveup._formats.save_reader import check_scores, damage_at, read_header
from fiveup._formats.save_writer import header
from fiveup._formats.step_records import (
    after_score_step,
    checked_step,
    score_step_record,
)
from fiveup._rules.options import Rules
from fiveup._state.labels import Labels
from fiveup.scoresheet._lines import Count, Entry, HandEnd, Line
from fiveup.scoresheet._sheet import Scoresheet


def sheet_record(rules: Rules, labels: Labels, lines: list[Line]) -> dict[str, Any]:
    """Return the save of a sheet with these lines."""
    hands: dict[int, dict[str, Any]] = {}
    for line in lines:
        hand = hands.setdefault(line.row.number, {"moves": []})
        if line is not lines[0]:
            hand["moves"].append(_written(line.entry))
        hand["scores"] = list(line.row.totals)
    start = list(lines[0].row.totals)
    return header("scoresheet", rules, labels) | {
        "start_scores": start,
        "hands": [*hands.values()],
    }


def _written(entry: Entry) -> object:
    if entry is None:
        return "deal"
    if isinstance(entry, HandEnd):
        return {"pips": list(entry.pips), "went_out": entry.went_out}
    if not isinstance(entry, Count):
        return score_step_record(entry)
    record: dict[str, object] = {"team": entry.team, "count": entry.count}
    if not entry.called:
        record["called"] = False
    if entry.went_out:
        record["went_out"] = True
    return record


def read_sheet(data: object) -> Scoresheet:
    """Return the sheet that a save holds, or raise a `RecordError` with the place."""
    number = place = None
    try:
        record, rules, labels = read_header(data, "scoresheet", ())
        start = read_numbers(record["start_scores"], "start_scores")
        sheet = Scoresheet.new(
            rules, scores=start, names=labels.names, tags=dict(labels.tags)
        )
        hands = listed(record["hands"], "hands")
        if not hands:
            raise RecordError("the save has no hands")
        for number, given in enumerate(hands, 1):  # noqa: B007  (an error names them)
            hand = fields(given, "the hand", ("moves", "scores"))
            for place, entry in enumerate(listed(hand["moves"], "moves"), 1):  # noqa: B007
                sheet = _entered(sheet, entry)
            place = None
            check_scores(hand["scores"], sheet.scores)
    except FiveUpError as error:
        raise damage_at(error, number, place) from None
    return sheet


def _entered(sheet: Scoresheet, given: object) -> Scoresheet:
    if given == "deal":
        return sheet.next_hand()
    entry = mapping(given, "an entry")
    if "count" in entry:
        return sheet.count(
            **fields(entry, "the count", ("team", "count"), ("called", "went_out"))
        )
    if "pips" in entry:
        return sheet.end_hand(**fields(entry, "the hand's end", ("pips", "went_out")))
    entered: Scoresheet = after_score_step(sheet, checked_step(entry))
    return entered
