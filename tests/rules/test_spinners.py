import pytest
from helpers import refusal

from fiveup import (
    End,
    Layout,
    Play,
    Rules,
    Tile,
)


def test_a_spinner_takes_four_tiles_and_no_more():
    layout = Layout.parse("5-5 5-2@5-5 5-3@5-5 5-0@5-5")
    assert layout.plays("6-5") == (Play("6-5", on="5-5"),)
    assert refusal(layout.place("6-5@5-5").place, "5-1@5-5").reason == "end_closed"


@pytest.mark.parametrize(
    ("plays", "rules", "kind", "room", "counts", "adds"),
    [
        ("5-5", Rules(), "side", 2, True, 10),
        ("5-5 5-2", Rules(), "side", 1, True, 10),
        ("5-2 5-5", Rules(), "side", 1, True, 10),
        ("5-5 5-2 5-3", Rules(), "tip", 2, False, 0),
        ("5-5 5-2 5-3 5-0", Rules(), "tip", 1, False, 0),
        ("5-5 5-2 5-3", Rules.sniff(), "tip", 2, True, 10),
        ("5-5 5-2 5-3 5-0", Rules.sniff(), "tip", 1, True, 5),
    ],
)
def test_a_double_is_one_end(plays, rules, kind, room, counts, adds):
    ends = [end for end in Layout.parse(plays, rules).ends if end.tile.is_double]
    assert ends == [End(Tile(5, 5), 5, kind, room, counts, adds)]


def test_every_double_spins_only_in_five_up():
    plays = "6-6 6-3@6-6 6-4@6-6 3-3@6-3 3-1@3-3"
    assert Layout.parse(plays).place("3-2@3-3").count == 7
    assert (
        refusal(Layout.parse(plays, Rules.all_fives()).place, "3-2@3-3").reason
        == "end_closed"
    )
