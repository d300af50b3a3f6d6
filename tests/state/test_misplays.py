import pickle

import pytest
from helpers import refusal, texts

from fiveup import (
    AmbiguousMoveError,
    Layout,
    NotationError,
    Play,
    Rules,
)


def test_an_ambiguous_tile_lists_its_choices():
    with pytest.raises(AmbiguousMoveError) as caught:
        Layout.parse("6-6 6-2@6-6 2-1@6-2 6-1@2-1").place("6-3")
    assert (
        str(caught.value)
        == "6-3 fits more than one end; say 6-3@6-6 (count 9) or 6-3@6-1 (count 15)"
    )
    assert texts(pickle.loads(pickle.dumps(caught.value)).choices) == [
        "6-3@6-6",
        "6-3@6-1",
    ]


@pytest.mark.parametrize(
    ("play", "reason", "message"),
    [
        ("2-1@6-6", "no_match", "2-1 shares no suit with 6-6"),
        ("2-1", "no_match", "2-1 matches no open end"),
        ("6-4", "already_played", "6-4 is already on the table"),
        ("6-1@6-5", "target_missing", "6-5 is not on the table; try 6-1@6-6"),
        (Play("6-1"), "target_missing", "only the lead names no target; try 6-1@6-6"),
        ("6-1@6-4", "end_closed", "the matching end of 6-4 is covered; try 6-1@6-6"),
    ],
)
def test_refusals(play, reason, message):
    error = pickle.loads(pickle.dumps(refusal(Layout.parse("6-6 6-4").place, play)))
    assert (error.reason, str(error.move), str(error)) == (
        reason,
        str(play),
        f"{play} is not legal: {message}",
    )


def test_only_plays_can_be_placed():
    with pytest.raises(NotationError, match="only plays"):
        Layout.parse("6-6 draw")
    with pytest.raises(NotationError, match="not 64"):
        Layout.parse().place(64)


@pytest.mark.parametrize(
    ("plays", "tile", "equivalent"),
    [
        ("2-1 4-2 4-1@2-1", "4-3", True),
        ("4-4 4-2 2-1 4-1@2-1", "4-3", False),
        ("6-2 6-1", "2-1", False),
    ],
)
def test_an_ambiguous_tile_says_whether_its_choices_come_to_the_same(
    plays, tile, equivalent
):
    with pytest.raises(AmbiguousMoveError) as caught:
        Layout.parse(plays, Rules.block()).place(tile)
    assert pickle.loads(pickle.dumps(caught.value)).equivalent is equivalent
