import pickle
import xml.etree.ElementTree as ET

import pytest
from helpers import ROOT, house
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import FiveUpError, Layout, Rules, Table, svg, testing, text


def parts(picture, tag, **attributes):
    found = ET.fromstring(picture).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [e for e in found if all(e.get(k) == v for k, v in attributes.items())]


@given(testing.layouts())
def test_a_layout_shows_its_pips_and_what_its_ends_add(layout):
    picture = svg.layout(layout)
    assert len(parts(picture, "circle", r="2.6")) == sum(
        tile.pips for tile in layout.tiles
    )
    written = [element.text for element in parts(picture, "text") if element.text]
    if layout.rules.scoring == "none":
        assert written == parts(picture, "circle", r="10") == []
        return
    *markers, caption = written
    assert sum(map(int, markers)) == layout.count
    assert caption.startswith(f"Count {layout.count}")
    assert parts(picture, "title")[0].text.endswith(str(layout.explain()))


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


@given(
    st.text()
    | st.sampled_from(['"><script>alert(1)</script>', "&amp;\x00\ud800", "W" * 500])
)
def test_names_stay_text(name):
    for picture in svg.board(Table.new(), [name, "B"]), svg.hand("6-4", name):
        tags = {
            element.tag.partition("}")[2] for element in ET.fromstring(picture).iter()
        }
        assert tags <= {"svg", "title", "rect", "line", "circle", "text"}
        assert not name.isprintable() or name in ET.fromstring(picture).get(
            "aria-label"
        )


def peg(rules, score):
    front = parts(svg.board(Table.new(rules, scores=(score, 0))), "circle", r="6")[0]
    return front.get("cx"), front.get("cy")


def test_the_board_has_a_hole_for_each_score():
    assert len({peg(Rules(), score) for score in range(62)}) == 62
    assert (peg(Rules(), -3), peg(Rules(), 70)) == (peg(Rules(), 0), peg(Rules(), 61))
    assert len({peg(Rules.all_fives(), score) for score in range(0, 255, 5)}) == 51


@pytest.mark.parametrize("target", [1, 7, 31, 60, 62, 121, 10_000])
def test_any_target_fits_the_board(target):
    assert peg(house(target=target), target) != peg(house(target=target), target - 1)
    assert len(parts(svg.board(Table.new(house(target=target))), "circle")) <= 2 * 64


def test_bad_arguments():
    for call in (
        lambda: svg.board(Table.new(), ["A"]),
        lambda: svg.board(None),
        lambda: svg.hand("6-4", 1),
        lambda: text.layout("6-4"),
    ):
        with pytest.raises(FiveUpError):
            call()


@given(testing.layouts(), st.sampled_from([20, 49, 79, 200]), st.booleans())
def test_a_text_drawing_fits_and_shows_every_half(layout, width, ascii_only):
    drawing = text.layout(layout, width, ascii_only=ascii_only)
    assert all(len(line) <= width for line in drawing.splitlines())
    assert drawing.isascii() or not ascii_only
    if width >= 49:
        assert sorted(filter(str.isdigit, drawing)) == sorted(
            str(h) for t in layout.tiles for h in (t.high, t.low)
        )


def test_too_narrow_for_a_drawing_lists_the_plays():
    assert (
        text.layout(Layout.parse("6-6 6-5 5-5 5-4"), 8)
        == "6-6\n6-5@6-6\n5-5@6-5\n5-4@5-5"
    )


def test_the_readme_picture_is_current():
    plays = "6-6 6-3@6-6 6-4@6-6 3-3@6-3 3-1@3-3 6-2@6-6 4-4@6-4 5-3@3-3 5-1@3-1"
    assert (ROOT / "docs/layout.svg").read_text() == svg.layout(Layout.parse(plays))


def test_joiners_and_no_break_spaces_in_a_name_are_kept():
    name = "\U0001f468\u200d\U0001f4bb\u00a0B"
    assert parts(svg.hand("6-4", name), "text")[0].text == name


def test_a_table_does_not_claim_points_that_were_dropped():
    table = Table.new(Rules(finish="exact"), scores=(60, 0)).apply("6-4")
    assert parts(table._repr_svg_(), "text")[2].text == "Count 10"
    assert "2 points" not in table._repr_svg_()


def test_a_picture_is_text_that_shows_itself_in_a_notebook():
    for picture in (
        svg.layout(Layout.parse("6-4")),
        svg.hand([(6, 4)]),
        svg.board(Table.new()),
    ):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture == pickle.loads(pickle.dumps(picture))
        assert "height:auto" not in picture  # which cairosvg draws as a blank
