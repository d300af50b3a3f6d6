import itertools
import json
import random

import dominoes
import pytest
from helpers import after, dealt, refusal, texts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    Layout,
    NotationError,
    Play,
    Rules,
    RulesError,
    Table,
    Tile,
    geometry,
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
        ("2-1, 1/5; five-two", 4),
        ("[2|1] -> [1|5] -> [5|2]", 4),
        ("2-1 - 1-5 | 5-2", 4),
        ("2-1 4-2 4-1@2-1 4-3@4", 7),
        ("6-2 6-1 2-1@1 3-2@2", 5),
        ("[6|6][6|2][2|1][1|6][6|3]  # a loop", 15),
        ("\U0001f034\U0001f04a\U0001f04d", 0),
        ("[6|4][6|1]", 5),
        ("[6|1][1|3][3|6][6|2] 6-4", 6),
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
        ("[6|6][6|2][2|1][1|6][6|3][3|3]", AmbiguousMoveError, "spinner=3-3"),
        ("6|6-6|3-3|3", AmbiguousMoveError, "spinner=6-6 or spinner=3-3"),
        ("[6|6][6|3][3|3]", AmbiguousMoveError, "spinner="),
        ("[6|6] [6|3] [3|3]", AmbiguousMoveError, "spinner="),
        ([(6, 6), (6, 3), (3, 3)], AmbiguousMoveError, "spinner="),
        ("[6|6][6|3][3|3] 6-1@L", AmbiguousMoveError, "spinner="),
        ("5-5 5-2@L [2|1] - [1|3]", NotationError, "a row comes first"),
        ("[6|1][1|3][3|6][6|2][6|4]", NotationError, "touching halves match"),
        ([(6, 1), (1, 3), (3, 6), (6, 2), (6, 4)], NotationError, "name its end"),
        ("6-1 1-3 3-6 6-2 6-4", NotationError, "touching halves match"),
        ("[5|5][5|2] 5-3@R", IllegalMoveError, "right ends in 2"),
        ("[6|6][6|3] spinner=6-3", RulesError, "not a double"),
        ("[6|6][6|3] spinner=3-3", RulesError, "not in the layout"),
        ("[6|6][6|3] 3-3@R spinner=3-3", RulesError, "6-6 was played before"),
        ("6-6 6-3@R 3-3@R spinner=3-3", RulesError, "6-6 was played before"),
        ("[6|6][6|3][3|3] spinner=3-3 spinner=6-6", RulesError, "6-6 is named too"),
        ("6|3-3|6", IllegalMoveError, "already on the table"),
        ("6-4 4-1@L", IllegalMoveError, "left ends in 6"),
        ("5-5 5-2@L 6-5@U", IllegalMoveError, "no arm goes up"),
        ("5-5 5-2 5-3@R", AmbiguousMoveError, "did not name its side"),
        ("5-5 5-2 5-3 6-5 draw", NotationError, "draw is not one"),
    ],
)
def test_a_layout_that_cannot_be_told_is_refused(text, error, cause):
    with pytest.raises(error, match=cause):
        Layout.parse(text, Rules.all_fives())


@pytest.mark.parametrize(
    "row",
    [
        "[1|4][4|4][4|0][0|0]",
        "[0|0][0|4][4|4][4|1]",
        [(1, 4), (4, 4), (4, 0), (0, 0)],
        "[(1, 4), (4, 4), (4, 0), (0, 0)]",
        "1-4 4-4 4-0 0-0",
    ],
)
def test_a_row_with_two_doubles_must_name_the_one_that_spins(row):
    with pytest.raises(AmbiguousMoveError, match="spinner=") as caught:
        Layout.parse(row, Rules.sniff())
    assert sorted(texts(caught.value.choices)) == ["0-0", "4-4"]
    for spinner, count in ("0-0", 1), (Tile(4, 4), 9):
        layout = Layout.parse(row, Rules.sniff(), spinner=spinner)
        assert (layout.count, layout.spinners) == (count, (Tile.parse(spinner),))


@pytest.mark.parametrize(
    "text",
    [
        "[1|1][1|2][2|2][2|3][3|1] spinner=2-2",
        'spinner="2-2", [1|1][1|2][2|2][2|3][3|1]',
        "[(1,1),(1,2),(2,2),(2,3),(3,1)] Spinner: double two",
        "1-1 1-2 2-2  # spinner=1-1\n2-3 3-1\nspinner [2|2]",
    ],
)
def test_the_text_itself_may_name_the_spinner(text):
    row = "[1|1][1|2][2|2][2|3][3|1]"
    rules = Rules.all_fives()
    layout = Layout.parse(row, rules, spinner="2-2")
    assert (layout.spinners, layout.count) == ((Tile(2, 2),), 3)
    assert (
        Layout.parse(text, rules) == Layout.parse(text, rules, spinner="22") == layout
    )
    with pytest.raises(RulesError, match="is named too"):
        Layout.parse(text, rules, spinner="1-1")


def test_a_position_may_name_the_spinner_of_its_row():
    with pytest.raises(AmbiguousMoveError, match="spinner="):
        Game.parse("sniff; 1-4 4-4 4-0 0-0; 1-0 / 2-0")
    assert Game.parse("sniff; 1-4 4-4 4-0 0-0 spinner=0-0; 1-0 / 2-0").layout.count == 1


def test_plain_tiles_with_the_higher_half_first_are_plays_unless_a_spinner_is_named():
    for plays in "5-5 5-2 2-2", [Tile(5, 5), Tile(5, 2), Tile(2, 2)]:
        assert Layout.parse(plays, Rules.all_fives()).spinners == (Tile(5, 5),)
        row = Layout.parse(plays, Rules.all_fives(), spinner="2-2")
        assert row.spinners == (Tile(2, 2),)


def test_a_spinner_is_refused_where_no_double_spins():
    with pytest.raises(RulesError, match="no double spins"):
        Layout.parse("[5|5][5|2]", Rules.block(), spinner="5-5")


@pytest.mark.parametrize(
    "text",
    [
        "[6|1][1|3][3|6][6|2] 2-2@right",
        "6|1-1|3-3|6-6|2, 2-2",
        "[(6, 1), (1, 3), (3, 6), (6, 2)] 2-2@right",
        [(6, 1), (1, 3), (3, 6), (6, 2), "2-2@6-2"],
    ],
)
def test_plays_may_follow_a_row(text):
    assert Layout.parse(text).count == 10


def test_up_and_down_need_the_first_spinner_even_where_all_doubles_spin():
    text = "[1|4][4|4][4|0][0|0][0|2] 3-0@up"
    with pytest.raises(AmbiguousMoveError, match="spinner="):
        Layout.parse(text)
    assert Layout.parse(text, spinner="0-0").moves[-1] == Play("3-0", on="0-0")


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


SPELLINGS = {
    "pairs": list,
    "pairs as text": str,
    "json": json.dumps,
    "touching": lambda row: "".join(f"[{a}|{b}]" for a, b in row),
    "apart": lambda row: " ".join(f"[{a}|{b}]" for a, b in row),
    "dashes": lambda row: "-".join(f"{a}|{b}" for a, b in row),
    "unicode": lambda row: "".join(chr(0x1F031 + 7 * a + b) for a, b in row),
    "plain": lambda row: " ".join(f"{a}-{b}" for a, b in row),
    "digits": lambda row: ", ".join(f"{a}{b}" for a, b in row),
}


def without_a_tile_on_a_tip(rules, rng):
    layout = Layout.parse([rng.choice(Tile.all())], rules)
    for _ in range(rng.randrange(16)):
        in_row = [end for end in layout.ends if end.kind != "tip"]
        plays = [
            Play(t, end.tile) for end in in_row for t in Tile.all() if end.suit in t
        ]
        if plays := [play for play in plays if play.tile not in layout.tiles]:
            layout = layout.place(rng.choice(plays))
    return layout


@given(testing.rules(), st.integers())
def test_the_row_of_a_real_layout_gives_that_layout_or_is_refused(rules, seed):
    layout = without_a_tile_on_a_tip(rules, random.Random(seed))
    real = layout.count, {*layout.ends}, {*layout.spinners}
    doubles = [tile for tile in layout.tiles if tile.is_double]
    rightward = geometry.line(layout)
    leftward = tuple(halves[::-1] for halves in reversed(rightward))
    for row, (name, spell) in itertools.product(
        [rightward, leftward], SPELLINGS.items()
    ):
        read, sides = geometry.from_text(
            spell(row), rules, spinner=next(iter(layout.spinners), None)
        )
        assert (read.count, {*read.ends}, {*read.spinners}) == real
        assert geometry.line(read, sides) == row
        if rules.spinners != "first" or len(doubles) < 2:
            read = Layout.parse(spell(row), rules)
            assert (read.count, {*read.ends}, {*read.spinners}) == real
        elif name not in ("plain", "digits") or any(a < b for a, b in row):
            with pytest.raises(AmbiguousMoveError, match="spinner="):
                Layout.parse(spell(row), rules)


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


@pytest.mark.parametrize(
    "text",
    [
        "5-0 5-5 10",
        "5-0 10 5-5",
        "[5|0] [5|5] (10)",
        "50 55 (10)",
        "5-0, 5-5\n10 # mine",
    ],
)
def test_a_count_is_not_taken_for_a_tile(text):
    led = Table.new().apply("5-0")
    for read in Layout.parse, lambda moves: led.correct(2, moves):
        with pytest.raises(NotationError, match="10 could be the count") as caught:
            read(text)
        assert caught.value.reason == "ambiguous"


@pytest.mark.parametrize(
    "text", ["50 55 10", "50 55@50 10", "5-0 5-5 10@50", "5-0 5-5 10 right"]
)
def test_digits_that_cannot_be_a_count_are_a_tile(text):
    assert Layout.parse(text) == Layout.parse("5-0 5-5 1-0")


@pytest.mark.parametrize(
    "text",
    ["L 4-6 6-6 6-5 R", "left: [4|6][6|6][6|5] :right", "L-[4|6]-[6|6]-[6|5]-R\n"],
)
def test_a_row_may_have_its_ends_marked(text):
    assert geometry.from_text(text) == geometry.from_text("[4|6][6|6][6|5]")
    assert Layout.parse(text).count == 9


def test_what_lies_between_marked_ends_is_a_row_and_nothing_else():
    # As plays, the 6-6 would be the first double, and the 5-2 could go on either.
    assert Layout.parse("L 6-6 6-5 5-5 5-2 R").count == 14
    with pytest.raises(AmbiguousMoveError, match="spinner="):
        Layout.parse("L 6-6 6-5 5-5 5-2 R", Rules.sniff())
    for text, cause in [
        ("L 6-5 6-4 R", "touching halves match"),
        ("L 4-6 R 6-6 R", "a move, not a tile"),
        ("L 4-6 draw R", "a move, not a tile"),
        ("L 4-6 R 6-6", "must end with R"),
        ("L 4-6 R 6-6@R", "no play after it"),
    ]:
        with pytest.raises(NotationError, match=cause):
            Layout.parse(text)


def test_in_a_layout_d_is_down():
    for last in "5-1", "51":
        down = geometry.from_text(f"5-5 5-2 L 5-3 R {last} D")
        assert down == geometry.from_text("5-5 5-2@left 5-3@right 5-1@down")


@pytest.mark.parametrize("dots", ["...", " ... ", "\u2026"])
def test_dots_in_a_row_are_refused_for_what_they_are(dots):
    with pytest.raises(NotationError, match="dots cannot stand for tiles"):
        Layout.parse(f"[2, 1]{dots}[0, 0]")
