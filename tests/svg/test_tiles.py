import pytest
from helpers import ROOT, parts
from hypothesis import given

from fiveup import FiveUpError, Layout, Table, svg, testing, text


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


def test_bad_arguments():
    for call in (
        lambda: svg.board(Table.new(), ["A"]),
        lambda: svg.board(None),
        lambda: svg.hand("6-4", 1),
        lambda: text.layout("6-4"),
    ):
        with pytest.raises(FiveUpError):
            call()


def test_the_readme_picture_is_current():
    plays = "6-6 6-3@6-6 6-4@6-6 3-3@6-3 3-1@3-3 6-2@6-6 4-4@6-4 5-3@3-3 5-1@3-1"
    assert (ROOT / "docs/layout.svg").read_text() == svg.layout(Layout.parse(plays))
