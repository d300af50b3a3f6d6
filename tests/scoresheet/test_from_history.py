import pickle

from helpers import SCHEMA, refusal
from hypothesis import given
from strategies import tables

from fiveup import Table, load
from fiveup.scoresheet import Scoresheet


@given(tables())
def test_a_table_and_its_sheet_agree_and_can_be_saved(table):
    for state in table.history()[-25:]:
        sheet = state.scoresheet()
        for name in "scores", "open_claim", "winner":
            assert getattr(sheet, name) == getattr(state, name)
    for value in table, sheet:
        assert load(value.to_json()) == pickle.loads(pickle.dumps(value)) == value
    if table.seq % 4 == 0:
        SCHEMA.validate(table.to_dict())
    # All that real play reaches is accepted as new input too.
    typed = Scoresheet.new(table.rules)
    for entry in (e for hand in sheet.to_dict()["hands"] for e in hand["moves"]):
        if entry == "deal":
            typed = typed.next_hand()
        else:
            key = next(
                k for k in ("count", "pips", "points", "claim", "resign") if k in entry
            )
            method = getattr(
                typed, {"pips": "end_hand", "points": "adjust"}.get(key, key)
            )
            typed = method(**entry) if key == "count" else method(*entry.values())
    assert typed == sheet


def test_a_draw_closes_the_claim_on_the_sheet_too():
    sheet = Table.new().apply("5-5", called=False).apply("draw").scoresheet()
    assert refusal(sheet.claim, 1).reason == "nothing_to_claim"


@given(tables())
def test_a_sheet_is_the_same_whichever_were_asked_for_before(table):
    *_, in_turn = (state.scoresheet() for state in table.history())
    again = load(table.to_json())
    assert in_turn == again.scoresheet() == again.scoresheet()
    assert in_turn.rows == again.scoresheet().rows
    middle = table.seq // 2
    assert (
        again.history()[middle].scoresheet()
        == load(table.history()[middle].to_json()).scoresheet()
    )
