import pytest
from helpers import HAND, OUT, after, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import RulesError, Table, testing
from fiveup.events import Played


def test_later_plays_follow_a_corrected_tile():
    wrong = after(Table.new(), "6-3 6-4 4-1")
    assert (
        wrong.correct(2, "6-6")
        == wrong.correct(2, (6, 6))
        == after(Table.new(), "6-6 6-4 4-1")
    )
    assert wrong.correct(3, "draw 6-4") == after(Table.new(), "6-3 draw 6-4 4-1")
    assert OUT.correct(3, None) == after(Table.new(), HAND.replace("draw", ""))
    assert wrong.correct(1, 1) == after(Table.new(leader=1), "6-3 6-4 4-1")


def test_a_correction_that_breaks_a_later_entry_says_which():
    error = refusal(after(Table.new(), "6-3 6-4 4-1").correct, 3, "6-5")
    assert (error.reason, str(error.move)) == ("no_match", "4-1@6-5")
    assert "event 4 would no longer fit" in str(error)
    with pytest.raises(RulesError, match=r"event 12 .* cannot hold 6-0"):
        OUT.settle([0, "4-1 6-0"]).correct(10, "6-0@1-0")
    with pytest.raises(RulesError, match="event to correct"):
        OUT.correct(12, "6-6")


def test_every_kind_of_entry_can_be_corrected():
    def game(pips=13, points=2, leader=0, called=False, team=1, seat=0):
        table = OUT.settle([0, pips]).adjust(1, points, "late").next_hand(leader)
        table = table.apply("5-5", called=called)
        return (table if called else table.claim(team)).resign(seat)

    assert game().correct(12, [0, 3]) == game(pips=3)
    assert game().correct(13, -4) == game(points=-4)
    assert game(team=None).correct(14, 1) == game(leader=1, team=None)
    assert game().correct(16, None) == game(team=None)
    assert game().correct(17, 1) == game(seat=1)
    assert game().correct(17, None) == game().undo()
    assert (
        game(called=True).undo().correct(15, "5-5", called=False)
        == game().undo().undo()
    )
    assert refusal(game().correct, 15, "6-6").reason == "nothing_to_claim"


@given(testing.games(), st.integers(0, 300))
def test_correcting_a_play_to_itself_changes_nothing(game, place):
    for event in [e for e in game.events() if isinstance(e, Played)][place % 20 :][:1]:
        assert game.table.correct(event.seq, event.move) == game.table
