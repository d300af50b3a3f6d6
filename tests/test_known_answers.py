"""Answers that were worked out away from this code."""

import pytest

from fiveup import Game, Layout, Rules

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

# Preset, hands, boneyard, and how many sequences of 1, 2 ... 10 moves seat 0 can start.
PERFT = [
    (
        "five_up",
        ["2-0 4-0 5-1 6-4 5-5", "6-6 3-1 5-4 6-2 5-2"],
        "4-3 5-0 4-4 6-1 0-0 3-3 1-0 4-1 2-1 6-5 6-0 5-3 2-2 6-3 1-1 3-0 3-2 4-2",
        "5 11 22 38 77 123 181 242 299 222",
    ),
    (
        "five_up",
        ["4-1 6-6 6-4 4-2 6-2", "5-1 5-5 1-1 4-0 6-0"],
        "5-2 3-3 6-1 3-1 5-3 5-4 6-5 5-0 2-1 0-0 2-2 4-3 2-0 4-4 3-2 1-0 3-0 6-3",
        "5 8 13 21 40 49 59 78 122 118",
    ),
    (
        "five_up",
        ["4-3 5-1 6-4 6-3 5-4", "5-0 4-2 6-5 3-2 6-6", "6-1 5-5 0-0 3-3 2-0"],
        "6-0 1-1 5-2 6-2 1-0 3-0 5-3 4-4 3-1 2-2 4-0 2-1 4-1",
        "5 13 23 45 103 183 421 1095 2175 5505",
    ),
    (
        "five_up",
        [
            "6-1 5-2 3-2 6-5 4-2",
            "6-0 3-3 6-3 5-1 5-0",
            "6-2 4-3 3-0 2-1 5-4",
            "4-4 0-0 4-1 1-1 3-1",
        ],
        "6-4 6-6 1-0 5-3 2-0 2-2 5-5 4-0",
        "5 12 30 68 131 271 733 1790 3978 10740",
    ),
    (
        "all_fives",
        ["5-2 6-0 1-0 3-3 4-0 4-4 2-0", "6-1 5-1 3-2 5-5 2-2 4-3 5-0"],
        "4-1 3-1 6-4 6-2 2-1 4-2 5-4 0-0 6-6 6-5 5-3 6-3 3-0 1-1",
        "7 18 46 124 266 652 1353 3153 5655 10981",
    ),
    (
        "muggins",
        ["0-0 4-4 5-3 5-2 1-1", "5-4 3-0 3-1 2-0 1-0", "6-3 3-2 4-1 6-2 6-6"],
        "2-2 4-0 3-3 5-0 5-5 6-5 2-1 6-4 6-1 4-2 5-1 6-0 4-3",
        "5 11 19 26 53 82 107 177 242 347",
    ),
    (
        "sniff",
        [
            "4-3 6-0 2-2 2-1 5-3",
            "3-3 5-1 6-6 4-2 6-3",
            "6-5 3-0 5-4 0-0 1-0",
            "5-2 5-5 4-4 6-4 6-1",
        ],
        "4-0 3-1 6-2 2-0 1-1 3-2 4-1 5-0",
        "5 11 26 62 117 275 670 1783 4046 10960",
    ),
]


@pytest.mark.parametrize(("preset", "plays", "counts"), COUNTS)
def test_worked_counts(preset, plays, counts):
    layout = Layout.parse("", getattr(Rules, preset)())
    for play, count in zip(plays.split(), counts.split(), strict=True):
        layout = layout.place(play)
        assert layout.count == int(count)


@pytest.mark.parametrize(("preset", "hands", "boneyard", "sizes"), PERFT)
def test_perft(preset, hands, boneyard, sizes):
    level = [
        Game.from_deal(hands, boneyard, getattr(Rules, preset)(len(hands)), leader=0)
    ]
    for size in sizes.split():
        level = [game.apply(move) for game in level for move in game.legal_moves()]
        assert len(level) == int(size)
