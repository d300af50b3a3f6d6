import pickle

import pytest
from helpers import refusal, texts
from hypothesis import given

from fiveup import (
    AmbiguousMoveError,
    End,
    Layout,
    NotationError,
    Play,
    Rules,
    Tile,
    testing,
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


def test_a_blank_is_an_end():
    layout = Layout.parse("0-0")
    assert (layout.count, layout.points, texts(layout.plays("3-0"))) == (
        0,
        0,
        ["3-0@0-0"],
    )
    assert Layout.parse("3-0").ends[1] == End(Tile(3, 0), 0, "half", 1, True, 0)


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
    ("plays", "rules", "sentence"),
    [
        ("", None, "Nothing has been played, so the count is 0."),
        (
            "6-6",
            None,
            "6-6 adds both halves, 12, while a side is open. "
            "The count is 12, which scores nothing.",
        ),
        (
            "5-5 5-2 5-3",
            None,
            "5-2 adds its open 2; 5-3 adds its open 3; 5-5 adds nothing, as both its sides "
            "are covered (a bare tip can be played on but does not count). "
            "The count is 2 + 3 = 5, which scores 1 point.",
        ),
        (
            "5-5 5-2 5-3",
            Rules.sniff(),
            "5-5 adds 10 for 2 bare tips; 5-2 adds its open 2; 5-3 adds its open 3. "
            "The count is 10 + 2 + 3 = 15, which scores 15 points.",
        ),
    ],
)
def test_explanations(plays, rules, sentence):
    assert str(Layout.parse(plays, rules).explain()) == sentence


@given(testing.layouts())
def test_repr_and_pickle_give_the_layout_back(layout):
    for other in eval(repr(layout)), pickle.loads(pickle.dumps(layout)):
        assert (other, hash(other), other.ends) == (layout, hash(layout), layout.ends)
