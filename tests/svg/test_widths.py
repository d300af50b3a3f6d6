import pytest
from helpers import parts

from fiveup import Rules, Table, svg


def names_drawn(names):
    rules = Rules.five_up(4, target=250)
    picture = svg.table(Table.new(rules, scores=(34, 134), names=names))
    title = parts(picture, "title")[0].text
    assert all(name in title for name in names)
    return [e.text for e in parts(picture, "text", fill="#fbf6e9")][1:]


def test_usual_names_are_drawn_whole():
    names = ["Ana", "MOHAMMED", "Mohammed Ali", "GRANDMA MAY"]
    assert names_drawn(names) == [*names[1:], "Ana"]


@pytest.mark.parametrize("letter", ["W", "m", "Щ", "김", "e\u0301", "\U0001f634"])
def test_a_long_name_is_visibly_cut_and_is_whole_in_the_title(letter):
    name = (letter * 64)[:64]
    for shown in names_drawn([name] * 4)[:3]:
        assert shown.endswith(f"{letter}…") and name.startswith(shown[:-1])
    for picture in svg.hand("6-4", name * 9), svg.board(Table.new(), [name * 9, "B"]):
        assert "…" in parts(picture, "text")[0].text
        assert name * 9 in parts(picture, "title")[0].text


def test_fewer_wide_letters_fit_than_narrow_ones():
    wide, capital, small, _ = names_drawn(["A", "W" * 64, "O" * 64, "o" * 64])
    assert len(wide) < len(capital) < len(small)
