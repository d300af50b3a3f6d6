import pytest
from helpers import parts
from hypothesis import given, settings

from fiveup import FiveUpError, Game, Rules, Table, svg, testing


@settings(max_examples=30)
@given(testing.games())
def test_notebooks_get_a_picture(game):
    for value, hands in [
        (game, game.rules.players),
        (game.view(1), 1),
        (game.table, 0),
        (game.layout, 0),
    ]:
        assert len(parts(value._repr_svg_(), "rect", fill="#1f5c45")) == 1 + hands


def test_a_table_does_not_claim_points_that_were_dropped():
    table = Table.new(Rules(finish="exact"), scores=(60, 0)).apply("6-4")
    assert parts(table._repr_svg_(), "text")[2].text == "Count 10"
    assert "2 points" not in table._repr_svg_()


PUZZLE = Game.parse("five_up; 5-5 5-2 5-3; 6-5 3-3 2-1 / 6-1 0-0; scores 20 17", seed=1)


def test_a_table_shows_the_hands_that_are_known():
    tiles = [
        len(parts(svg.table(s), "rect", rx="4"))
        for s in (PUZZLE, PUZZLE.view(0), PUZZLE.table)
    ]
    assert tiles == [8, 6, 3]
    assert svg.table(PUZZLE) == PUZZLE._repr_svg_()
    with pytest.raises(FiveUpError, match="state must be"):
        svg.table(PUZZLE.layout)


@pytest.mark.parametrize(
    ("highlight", "outlines"),
    [
        (["6-5"], 1),
        ("5-5, 2-1", 2),
        ([(3, 5)], 1),
        (["6-5@5-5"], 2),
        (["draw", "4-4@6-4"], 0),
    ],
)
def test_tiles_are_outlined_and_a_play_is_shown_where_it_lands(highlight, outlines):
    assert (
        len(parts(svg.table(PUZZLE.view(0), highlight=highlight), "rect", fill="none"))
        == outlines
    )


def test_a_puzzle_can_hide_its_count_and_its_words():
    assert "count" in svg.table(PUZZLE).lower()
    hidden = svg.layout(PUZZLE.layout, show_count=False)
    assert (parts(hidden, "text"), "count" in hidden.lower()) == ([], False)
    for picture in (
        svg.table(PUZZLE, captions=False),
        svg.layout(PUZZLE.layout, captions=False),
        svg.hand("6-4", "Ana", captions=False),
        svg.board(PUZZLE.table, captions=False),
    ):
        words = "".join(
            e.text or "" for tag in ("text", "title") for e in parts(picture, tag)
        )
        assert not any(map(str.isalpha, words))
    own = svg.table(PUZZLE, captions=False, description="Mesa <1>")
    assert parts(own, "title")[0].text == "Mesa <1>"


def test_a_picture_with_no_words_shows_whose_turn_it_is():
    def picture(turn):
        game = Game.parse(f"five_up; 5-5; 5-0 / 5-1; turn {turn}")
        return svg.table(game, captions=False)

    assert picture(0) != picture(1)


def test_only_what_is_drawn_is_said_to_be_highlighted():
    view = Game.parse("five_up; 5-5; 5-0 / 5-1").view(0)
    assert "ighlighted" not in svg.table(view, highlight=["6-6", "5-1"])
    assert "(highlighted: 5-0)" in svg.table(view, highlight=(5, 0))
