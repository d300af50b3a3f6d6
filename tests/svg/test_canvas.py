import pickle
import xml.etree.ElementTree as ET

from helpers import parts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Layout, Table, svg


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


def test_a_name_at_the_table_stays_text():
    name = '"><script>alert(1)</script>'
    picture = svg.table(Table.new(names=[name, "W" * 64]))
    assert "<script" not in picture
    assert [e.text[-3:] for e in parts(picture, "text", fill="#fbf6e9")][-2:] == [
        "WW…",
        "pt>",
    ]


def test_joiners_and_no_break_spaces_in_a_name_are_kept():
    name = "\U0001f468\u200d\U0001f4bb\u00a0B"
    assert parts(svg.hand("6-4", name), "text")[0].text == name


def test_a_picture_is_text_that_shows_itself_in_a_notebook():
    for picture in (
        svg.layout(Layout.parse("6-4")),
        svg.hand([(6, 4)]),
        svg.board(Table.new()),
    ):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture == pickle.loads(pickle.dumps(picture))
        assert "height:auto" not in picture  # which cairosvg draws as a blank
