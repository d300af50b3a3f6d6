import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    Draw,
    FiveUpError,
    Game,
    Layout,
    NotationError,
    Pass,
    Play,
    Rules,
    Tile,
    parse_move,
    parse_moves,
    parse_tiles,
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


PIECES = st.sampled_from(
    [
        *"0123567-|/:x@[](),;# \n",
        "on",
        "double",
        "six",
        "draw",
        "6-4",
        "5-5",
        "play ",
        "the",
        *"LRd.!",
    ]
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


def test_short_words_for_a_draw_and_a_pass():
    assert parse_moves("6-4 d P knock") == (Play("6-4"), Draw(), Pass(), Pass())


@pytest.mark.parametrize("given", ["ana", ["ana"], "6-4 ?", ["6-4", "?"]])
def test_where_only_a_tile_will_do_the_error_suggests_no_move(given):
    with pytest.raises(NotationError, match=r"write a tile like 6-4$"):
        parse_tiles(given)


LOOSE = [
    "5 3",
    "5,3",
    "3, 5",
    "five three",
    "5-3.",
    "5-3!",
    "5 3,",
    "play 5-3",
    "Play the 5 3!!",
]
PLACED = ["5-3 on the 5", "5-3 on the 6-5", "five three on the six five.", "5 3@5"]
SIX_FIVE = Game.new(Rules.five_up(4), seed=7).apply("6-5")


@pytest.mark.parametrize("text", LOOSE + PLACED)
def test_one_move_may_be_typed_loosely(text):
    right = SIX_FIVE.apply("5-3@6-5")
    assert SIX_FIVE.apply(text) == right
    assert SIX_FIVE.layout.place(text) == right.layout
    assert SIX_FIVE.table.apply("6-1").correct(3, text) == right.table
    if text in LOOSE:
        assert Tile.parse(text) == parse_move(text).tile == Tile(5, 3)


@pytest.mark.parametrize("text", ["5 3", "5,3", "five three", "6-5 5 3", "6 5 5 3"])
@pytest.mark.parametrize("read", [parse_moves, parse_tiles, Layout.parse])
def test_in_a_list_halves_must_be_joined(read, text):
    with pytest.raises(NotationError, match="two halves, and this names one"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5 7", "0 to 6"), ("[5, 7]", "0 to 6"), ("play 7-3!", "0 to 6"),
        ("5-3 on the 6-7", "0 to 6"), ("5-3?", "'.' is not part of a tile"),
        ("5 3 5", "names one"), ("5-3 5", "names one"), ("5 3 10", "not one move"),
        ("5\n3", "names one"), ("5.3", "parted by"), ("play", "cannot read 'play'"),
        ("5 3 or 6 4", "cannot read 'or'"), ("!", "not one move"),
        ("hang on a moment", "'hang':"),
    ],
)  # fmt: skip
def test_loose_text_with_no_one_reading_is_refused_for_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        SIX_FIVE.parse_move(text)
