import pytest
from helpers import parts, played
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, Rules, Table, Tile, svg, testing


@settings(max_examples=30)
@given(testing.games())
def test_notebooks_get_a_picture(game):
    for value in game, game.view(1), game.table, game.layout:
        picture = value._repr_svg_()
        (cloth,) = parts(picture, "rect", fill="#1f5c45")
        (whole,) = parts(picture, "svg")
        assert all(cloth.get(size) == whole.get(size) for size in ("width", "height"))


@settings(max_examples=30)
@given(testing.games(), st.booleans())
def test_a_table_has_all_28_tiles_each_score_and_the_turn(game, captions):
    seats = [*range(1, game.rules.players), 0]
    for state, seen in (game, seats), (game.view(0), [0]), (game.table, []):
        picture = svg.table(state, captions=captions)
        faces = [p for p in parts(picture, "rect", rx="4") if p.get("fill") != "none"]
        shown = sum(game.hand_sizes[s] for s in (seats if game.hand_result else seen))
        assert len(faces) == len(game.layout.tiles) + shown
        assert len(parts(picture, "rect", rx="3")) == 28 - len(faces)
        scores = [int(e.text) for e in parts(picture, "text", fill="#fff")]
        assert scores == [game.scores[game.rules.team_of(seat)] for seat in seats]
        frames = [e.get("stroke") != "none" for e in parts(picture, "rect", rx="8")]
        assert frames == [seat == game.to_move for seat in seats]


def test_a_view_shows_how_many_tiles_the_others_hold_and_no_more():
    def picture(tiles):
        game = Game.parse(f"five_up; 5-5; 5-0 / {tiles}")
        return svg.table(game.view(0), captions=False)

    assert picture("6-6") == picture("1-0") != picture("6-6 1-0")


@pytest.mark.parametrize("rules", [Rules(), Rules.block(4, hand_size=7)])
def test_a_table_is_narrow_enough_for_a_phone(rules):
    for seed in range(10):
        game = played(rules, seed, 22)
        picture = svg.table(game)
        (whole,) = parts(picture, "svg")
        shrunk = 360 / float(whole.get("width"))
        assert min(int(e.get("font-size")) for e in parts(picture, "text")) * shrunk > 9


def test_no_tile_of_a_position_is_tinted_as_the_last_play():
    def tinted(state):
        return len(parts(svg.table(state), "rect", fill="#ffe9a3"))

    drew = Game.parse("five_up; 5-5; 1-0 / 2-0", seed=1).apply("draw")
    assert [*map(tinted, (PUZZLE, PUZZLE.view(1), drew))] == [0, 0, 0]
    assert tinted(PUZZLE.apply("6-5")) == 1


@settings(max_examples=30)
@given(testing.layouts(Rules()) | testing.layouts(Rules.sniff()), st.integers(0, 99))
def test_a_highlighted_play_covers_no_disc(layout, choice):
    plays = [play for tile in Tile.all() for play in layout.plays(tile) if play.on]
    picture = svg.layout(layout, highlight=plays[choice % (len(plays) or 1) :][:2])
    discs = parts(picture, "circle", r="10")
    assert len(discs) == len(parts(svg.layout(layout), "circle", r="10"))
    for outline in parts(picture, "rect", fill="none"):
        x, y, width, height = (
            float(outline.get(k)) for k in ("x", "y", "width", "height")
        )
        for disc in discs:
            across, down = float(disc.get("cx")) - x, float(disc.get("cy")) - y
            assert not (-10 < across < width + 10 and -10 < down < height + 10)


def test_a_play_that_would_move_other_tiles_is_marked_at_its_end():
    layout = Layout.parse("3-3 3-1 2-1 2-2 6-2 2-0")
    for max_width, marks in (24, [1, 0]), (48, [0, 1]):
        picture = svg.layout(layout, max_width, highlight="0-0@2-0")
        found = parts(picture, "circle", r="12"), parts(picture, "g", opacity="0.8")
        assert [*map(len, found)] == marks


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


def test_a_puzzle_can_hide_its_count():
    assert "count" in svg.table(PUZZLE).lower()
    hidden = svg.layout(PUZZLE.layout, show_count=False)
    assert (parts(hidden, "text"), "count" in hidden.lower()) == ([], False)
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
