import random

import dominoes
import pytest
from helpers import after, dealt, refusal, texts
from hypothesis import assume, given

from fiveup import (
    AmbiguousMoveError,
    IllegalMoveError,
    Layout,
    NotationError,
    Rules,
    Tile,
    parse_move,
    testing,
)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("[0|3][3|4][4|0]", 0),
        ("[4,6] - [6,2] - [2,5]", 9),
        ("5|1-1|6-6|2", 7),
        ("[0|3] [3|4] [4|0]", 0),
        ("2-5 5-5 5-3 3-2 2-6", 8),
        ("6-6 6-2 2-1 1-6 6-3", 15),
        ("[(2,1),(1,5),(5,2)]", 4),
        ([(2, 1), [1, 5], (5.0, 2.0)], 4),
        ("<2:1> <1:5>", 7),
        ("21, 15; five-two", 4),
        ("[2|1] -> [1|5] -> [5|2]", 4),
        ("2-1 - 1-5 | 5-2", 4),
        ("2-1 4-2 4-1@2-1 4-3@4", 7),
        ("6-2 6-1 2-1@1 3-2@2", 5),
        ("[6|6][6|2][2|1][1|6][6|3]  # a loop", 15),
        ("\U0001f034\U0001f04a\U0001f04d", 0),
        ("[6|4][6|1]", 5),
        ("[[5,5],[5,2]]", 12),
        ("5-5 5-2@L 5-3@R 6-5@U 2-1@left", 10),
        ("5-5@R, 5-2 west, 5-3 (east), [6,5] North; 2-1(Left)", 10),
        ("2-5 5-3@R 3-2@R 2-1@L", 3),
        ("5-2 5-3@L 3-2@L 2-1@L", 3),
        ("6-4 4-4 4-1 4-2@d 4-3@up 2-1@down", 11),
        ("6-4 6-1 4-1@4 2-1@R", 3),
    ],
)
def test_layouts_as_others_write_them(text, count):
    assert Layout.parse(text).count == count


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("6-6 6-2 2-1 6-1", AmbiguousMoveError, "more than one end"),
        ("[4,6] - [2,6]", NotationError, "touching halves"),
        ("[6|6][6|2][2|1][1|6][6|3][3|3]", AmbiguousMoveError, "came first"),
        ("6|6-6|3-3|3", AmbiguousMoveError, "came first"),
        ("6|3-3|6", IllegalMoveError, "already on the table"),
        ("6-4 4-1@L", IllegalMoveError, "left ends in 6"),
        ("5-5 5-2@L 6-5@U", IllegalMoveError, "no arm goes up"),
        ("5-5 5-2 5-3@R", AmbiguousMoveError, "did not name its side"),
        ("5-5 5-2 5-3 6-5 d", NotationError, "draw is not one"),
    ],
)
def test_a_layout_that_cannot_be_told_is_refused(text, error, cause):
    with pytest.raises(error, match=cause):
        Layout.parse(text, Rules.all_fives())


def test_two_doubles_that_1_0_0_read_are_still_plays_in_order():
    assert Layout.parse("[6|6][6|3][3|3]", Rules.all_fives()).spinners == (Tile(6, 6),)


def test_every_board_that_the_dominoes_package_prints():
    random.seed(1)
    for _ in range(50):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
        ends = Layout.parse(str(game.board), Rules.block()).ends
        assert sorted(end.suit for end in ends) == sorted(
            [game.board.left_end(), game.board.right_end()]
        )


def as_a_line(layout):
    lead, *plays = layout.moves
    line = [tuple(lead.tile)]
    for play in plays:
        if play.on is not Tile(*line[-1]) or line[-1][1] not in play.tile:
            line = [halves[::-1] for halves in reversed(line)]
        line.append((line[-1][1], play.tile.pips - line[-1][1]))
    return "".join(f"[{left}|{right}]" for left, right in line)


@given(
    testing.rules(), testing.layouts(Rules.muggins()).filter(lambda found: found.moves)
)
def test_a_line_printed_from_a_layout_reads_back_with_the_same_count(rules, line):
    layout = Layout.parse(str(line), rules)
    # A line cannot say which of several doubles came first.
    assume(rules.spinners != "first" or sum(t.is_double for t in layout.tiles) < 2)
    assert Layout.parse(as_a_line(layout), rules).count == layout.count


def test_an_end_named_by_its_pips_or_its_side():
    game = after(dealt("6-2 2-1 4-2", "6-1 5-5 0-0"), "6-2 6-1")
    assert game.apply("2-1@2") == game.apply("21 on two") == game.apply("2-1@6-2")
    assert refusal(game.apply, "4-2@4").reason == "no_match"
    assert refusal(game.apply, "3-2@2").reason == "tile_not_held"
    with pytest.raises(AmbiguousMoveError) as caught:
        Layout.parse("2-2 6-2 6-1 2-1@1 3-2@2")
    assert texts(caught.value.choices) == ["3-2@2-2", "3-2@2-1"]
    with pytest.raises(NotationError, match=r"has no left.*2-1@6-2 or 2-1@6-1"):
        game.apply("2-1@L")
    for text in "2-1@2", "2-1@L":
        with pytest.raises(NotationError, match="not its pips or its side"):
            parse_move(text)
