from helpers import SOON_OUT, after, house

from fiveup import Renege, Table, Tile


def test_reneges():
    table = after(Table.new(), "6-6 draw 6-1 6-2")
    assert table.reneges() == ()
    assert table.apply("6-3").reneges() == (Renege(1, (3,), Tile(6, 3), 6),)
    passed = after(Table.new(house(draw_limit=0)), "6-6 pass 6-2 6-3")
    assert passed.reneges() == (Renege(1, (3,), Tile(6, 3), 5),)
    assert SOON_OUT.settle([0, "5-1 0-0"]).reneges() == (
        Renege(1, (3,), Tile(5, 1), 6),
    )


def test_a_renege_that_could_be_either_of_two_draws():
    table = after(Table.new(), "6-6 draw 6-5 6-4@6-6 5-1 6-0 draw 4-3 6-1@6-6")
    assert table.reneges() == ()
    table = after(
        Table.new(house(spinners="none")), "6-6 draw 6-5 6-4@6-6 draw 4-3 3-2 2-1 6-1"
    )
    assert table.reneges() == ()
    assert table.apply("6-0").reneges() == (Renege(1, (3, 6), Tile(6, 0), 11),)
