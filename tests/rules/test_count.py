import pytest
from helpers import texts

from fiveup import (
    End,
    Layout,
    Rules,
    Tile,
)

# Preset, plays, and the count after each.
COUNTS = [
    # Pagat, All Fives
    (
        "all_fives",
        "4-1 1-1@4-1 4-4@4-1 4-3@4-4 2-1@1-1 5-1@1-1 5-5@5-1 5-0@5-5 3-1@1-1",
        "5 6 10 5 5 10 15 5 8",
    ),
    (
        "five_up",
        "4-1 1-1@4-1 4-4@4-1 4-3@4-4 2-1@1-1 5-1@1-1 5-5@5-1 5-0@5-5 3-1@1-1 "
        "4-2@4-4 6-5@5-5 6-6@6-5 4-0@4-4 5-4@5-5",
        "5 6 10 5 5 10 15 5 8 10 16 22 22 26",
    ),
    (
        "sniff",
        "4-1 1-1@4-1 4-4@4-1 4-3@4-4 2-1@1-1 5-1@1-1 5-5@5-1 5-0@5-5 3-1@1-1",
        "5 6 10 5 7 11 16 6 8",
    ),
    # Pagat, Sniff
    ("sniff", "4-4 6-4@4-4 4-1@4-4", "8 14 15"),
    # Foster's Complete Hoyle (the 6 is derived)
    ("muggins", "5-5 5-0@5-5 0-0@5-0 6-5@5-5 4-0@0-0", "10 10 10 6 10"),
    ("five_up", "5-5 5-2@5-5 5-3@5-5 5-0@5-5 6-5@5-5", "10 12 5 5 11"),
    ("sniff", "5-5 5-2@5-5 5-3@5-5 5-0@5-5 6-5@5-5", "10 12 15 10 11"),
    ("five_up", "6-4 4-4@6-4 4-1@4-4 4-2@4-4", "10 14 7 9"),
    ("five_up", "6-6 6-3@6-6 6-4@6-6 3-3@6-3 3-1@3-3 3-2@3-3", "12 15 7 10 5 7"),
]


@pytest.mark.parametrize(("preset", "plays", "counts"), COUNTS)
def test_worked_counts(preset, plays, counts):
    layout = Layout.parse("", getattr(Rules, preset)())
    for play, count in zip(plays.split(), counts.split(), strict=True):
        layout = layout.place(play)
        assert layout.count == int(count)


def test_a_blank_is_an_end():
    layout = Layout.parse("0-0")
    assert (layout.count, layout.points, texts(layout.plays("3-0"))) == (
        0,
        0,
        ["3-0@0-0"],
    )
    assert Layout.parse("3-0").ends[1] == End(Tile(3, 0), 0, "half", 1, True, 0)
