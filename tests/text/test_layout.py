import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Layout, testing, text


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


def test_only_text_is_printable():
    with pytest.raises(FiveUpError, match="must be a str"):
        text.printable(b"x")
