from helpers import parts
from hypothesis import given, settings

from fiveup import Rules, Table, testing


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
