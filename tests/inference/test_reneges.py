from helpers import SOON_OUT, after, house
from hypothesis import given

from fiveup import Renege, Rules, Table, Tile, testing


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


def test_somebody_must_hold_the_tiles_that_everybody_passed_on():
    table = after(Table.new(Rules.block(4, hand_size=7)), "3-3 pass pass pass")
    assert table.reneges() == ()
    (renege,) = table.apply("pass").reneges()
    assert renege == Renege(None, (3, 4, 5, 6), None, 6)
    assert str(renege).startswith(
        "Somebody could have played at event 3 or 4 or 5 or 6"
    )


def test_a_seat_with_more_tiles_than_do_not_fit_is_named():
    table = after(Table.new(), "6-6" + " draw" * 17)
    assert table.reneges() == ()
    assert table.apply("draw").reneges() == (Renege(1, (20,), None, 20),)


def test_a_tile_that_is_shown_later_still_names_its_seat():
    table = after(Table.new(Rules.block(4, hand_size=7)), "3-3 pass pass pass 3-0")
    assert table.reneges() == ()
    table = after(table.undo(), "pass")
    rest = [tile for tile in Tile.all() if 3 not in tile]
    threes = [tile for tile in Tile.all() if 3 in tile and not tile.is_double]
    hands = [rest[:6], [*threes, rest[6]], rest[7:14], rest[14:]]
    unsure, sure = table.settle(hands).reneges()
    assert (unsure, sure) == (table.reneges()[0], Renege(1, (3,), Tile(3, 0), 7))


@given(testing.games())
def test_an_honest_game_has_none(game):
    assert game.table.reneges() == ()
