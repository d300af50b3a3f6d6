import copy
import pickle
import random

import attrs
import dominoes
import pytest
from helpers import after, dealt, refusal, texts
from hypothesis import assume, given
from hypothesis import strategies as st

from fiveup import (
    AmbiguousMoveError,
    Draw,
    FiveUpError,
    IllegalMoveError,
    Layout,
    NotationError,
    Pass,
    Play,
    Rules,
    Table,
    Tile,
    parse_move,
    parse_moves,
    parse_tiles,
    testing,
)

SIX_FOUR = [
    "6-4", "4-6", "[6-4]", "6|4", "[4|6]", "6/4", "6:4", "6x4", "6X4", "64", "46", "(6,4)",
    "(6, 4)", "[6, 4]", "[ 6 | 4 ]", "6 - 4", "6\u20134", "6\u22124", "\uff16\uff14",
    "\uff16\uff0d\uff14", "six-four", "Four-Six", "sixxfour", "\ufeff 6-4\r\n", "6\u00a0-\u00a04",
    chr(0x1F031 + 7 * 6 + 4), chr(0x1F063 + 7 * 4 + 6), chr(0x1F063 + 7 * 4 + 6) + "\ufe0e",
]  # fmt: skip


@pytest.mark.parametrize("text", SIX_FOUR)
def test_every_way_to_write_a_tile(text):
    assert Tile.parse(text) == Tile(6, 4)
    text = text.strip()
    assert (
        parse_move(f"{text} ON {text}")
        == parse_move(f"{text}@{text}")
        == Play("6-4", "6-4")
    )
    for gap in (" ", ",", ", ", ";", "\n"):
        assert parse_moves(gap.join([text, text, "draw", text])) == (
            Play("6-4"),
            Play("6-4"),
            Draw(),
            Play("6-4"),
        )


@pytest.mark.parametrize(
    ("text", "pips"), [("double six", 6), ("Double-Blank", 0), ("double 1", 1)]
)
def test_doubles_in_words(text, pips):
    assert Tile.parse(text) == Tile(pips, pips)


def test_all_the_unicode_tiles():
    for a in range(7):
        for b in range(7):
            assert Tile.parse(chr(0x1F031 + 7 * a + b)) == Tile(a, b)
            assert Tile.parse(chr(0x1F063 + 7 * a + b)) == Tile(a, b)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (64, "not 64 .int"), (None, "NoneType"), (b"6-4", "bytes"), ("6", "names one"),
        ("five", "names one"), ("121", "names 3"), ("6-4-2", "names 3"), ("6_4", "parted by"),
        ("7-1", "0 to 6"), ("", "not one tile"), ("6-4 5-5", "not one tile"), ("draw", "a move"),
        ("5-2@5-5", "a move"), ("6\u00b2", "cannot read"), ("[6-4", "cannot read"),
        ("6-3 on 6", "a move"), ("6-3@L", "a move"), ({"left": 2, "right": 3}, r"Tile\(2, 3\)"),
        ("6-4@", "cannot read"), ("6 - 4 - 2", "cannot read"), ("-6-4", "cannot read"),
    ],
)  # fmt: skip
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Tile.parse(text)


def test_a_list_as_a_person_saves_it():
    text = "\ufeff# hand 1\r\n\r\n5-5;  [5|2] on double five, # 12\r\nDRAW\tPass\r\n[6|4][1|0]"
    assert parse_moves(text) == (
        Play("5-5"),
        Play("5-2", "5-5"),
        Draw(),
        Pass(),
        Play("6-4"),
        Play("1-0"),
    )


def test_an_error_cannot_drive_the_terminal():
    with pytest.raises(NotationError) as caught:
        parse_move("\x1b[2J" * 1000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 200


def test_tile_identity():
    a, b = Tile(6, 4), Tile(4, 6)
    assert (a, hash(a), str(a)) == (b, hash(b), "6-4")
    assert not a < b and not b < a and Tile(5, 5) < a <= b
    assert (a.high, a.low, a.pips, a.is_double) == (6, 4, 10, False)
    assert a != (6, 4)
    assert attrs.evolve(a, low=6) == Tile(6, 6)
    assert (len(set(Tile.all())), sum(tile.pips for tile in Tile.all())) == (28, 168)


@pytest.mark.parametrize(
    "halves",
    [(-1, "x"), (7, 0), (True, 1), (1.0, 1), (None, 1), (10**5000, 1)],
    ids=range(6),
)
def test_bad_halves(halves):
    with pytest.raises(NotationError, match="from 0 to 6"):
        Tile(*halves)


@given(testing.moves() | testing.tiles())
def test_text_repr_pickle_and_copy_give_it_back(value):
    assert (Tile.parse if isinstance(value, Tile) else parse_move)(str(value)) == value
    assert (
        eval(repr(value))
        == pickle.loads(pickle.dumps(value))
        == copy.deepcopy(value)
        == value
    )


PIECES = st.sampled_from(
    [*"0123567-|/:x@[](),;# \n", "on", "double", "six", "draw", "6-4", "5-5"]
)


@given(st.text() | st.lists(PIECES, max_size=12).map("".join))
def test_any_text_gives_a_value_or_our_error(text):
    for read, kinds in [
        (Tile.parse, Tile),
        (parse_move, Play | Draw | Pass),
        (parse_moves, tuple),
        (Layout.parse, Layout),
    ]:
        try:
            assert isinstance(read(text), kinds)
        except FiveUpError as error:
            assert str(error).isprintable()


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("[0|3][3|4][4|0]", 0),
        ("[4,6] - [6,2] - [2,5]", 9),
        ("5|1-1|6-6|2", 7),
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
        ("6-6 6-2 2-1 1-6 6-3", AmbiguousMoveError, "more than one end"),
        ("[0|3] [3|4] [4|0]", AmbiguousMoveError, "more than one end"),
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
        Layout.parse("6-2 6-1 2-1@1 3-2@2")
    assert texts(caught.value.choices) == ["3-2@6-2", "3-2@2-1"]
    with pytest.raises(NotationError, match=r"has no left.*2-1@6-2 or 2-1@6-1"):
        game.apply("2-1@L")
    for text in "2-1@2", "2-1@L":
        with pytest.raises(NotationError, match="not its pips or its side"):
            parse_move(text)


def test_pairs_and_lists_are_tiles():
    tiles = Tile(5, 5), Tile(2, 1)
    for written in (
        "[[5,5],[1,2]]",
        "[\n [\n 5,\n 5\n ],\n [1, 2]\n]",
        "((5, 5), (1, 2))",
        '["5-5", "1-2"]',
        [(5, 5), [1, 2]],
    ):
        assert parse_tiles(written) == tiles
    assert parse_tiles("[]") == ()
    assert Play((5, 4), on=[5, 5]) == Play("5-4", "5-5")
    assert (
        Layout.parse("5-5").place([4, 5]).count
        == Table.new().apply("5-5").preview((5, 4)).count
        == 14
    )
    assert Layout.parse("5-5").plays((5, 4)) == (Play("5-4", "5-5"),)


def test_short_words_for_a_draw_and_a_pass():
    assert parse_moves("6-4 d P knock") == (Play("6-4"), Draw(), Pass(), Pass())


def test_python_habits():
    tile = Tile(4, 6)
    assert f"{tile:>6}|{Play(tile, (6, 6)):<8}|{Draw():^6}" == "   6-4|6-4@6-6 | draw "
    assert (6 in tile, 5 in tile, tuple(tile)) == (True, False, (6, 4))
