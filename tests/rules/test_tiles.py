import copy
import pickle

import attrs
import pytest
from hypothesis import given

import fiveup
from fiveup import (
    Draw,
    Layout,
    NotationError,
    Play,
    Table,
    Tile,
    parse_move,
    parse_tiles,
    testing,
)


def test_tile_identity():
    a, b = Tile(6, 4), Tile(4, 6)
    assert (a, hash(a), str(a)) == (b, hash(b), "6-4")
    assert not a < b and not b < a and Tile(5, 5) < a <= b
    assert (a.high, a.low, a.pips, a.is_double) == (6, 4, 10, False)
    assert a != (6, 4)
    assert attrs.evolve(a, low=6) == Tile(6, 6)
    assert (len(set(Tile.all())), sum(tile.pips for tile in Tile.all())) == (28, 168)


@pytest.mark.parametrize(
    "halves",
    [(-1, "x"), (7, 0), (True, 1), (1.0, 1), (None, 1), (10**5000, 1)],
    ids=range(6),
)
def test_bad_halves(halves):
    with pytest.raises(NotationError, match="from 0 to 6"):
        Tile(*halves)


@given(testing.moves() | testing.tiles())
def test_text_repr_pickle_and_copy_give_it_back(value):
    assert (Tile.parse if isinstance(value, Tile) else parse_move)(str(value)) == value
    assert (
        eval(repr(value), vars(fiveup))
        == pickle.loads(pickle.dumps(value))
        == copy.deepcopy(value)
        == value
    )


def test_pairs_and_lists_are_tiles():
    tiles = Tile(5, 5), Tile(2, 1)
    for written in (
        "[[5,5],[1,2]]",
        "[\n [\n 5,\n 5\n ],\n [1, 2]\n]",
        "((5, 5), (1, 2))",
        '["5-5", "1-2"]',
        [(5, 5), [1, 2]],
    ):
        assert parse_tiles(written) == tiles
    assert parse_tiles("[]") == ()
    assert Play((5, 4), on=[5, 5]) == Play("5-4", "5-5")
    assert (
        Layout.parse("5-5").place([4, 5]).count
        == Table.new().apply("5-5").preview((5, 4)).count
        == 14
    )
    assert Layout.parse("5-5").plays((5, 4)) == (Play("5-4", "5-5"),)


def test_python_habits():
    tile = Tile(4, 6)
    assert f"{tile:>6}|{Play(tile, (6, 6)):<8}|{Draw():^6}" == "   6-4|6-4@6-6 | draw "
    assert (6 in tile, 5 in tile, tuple(tile)) == (True, False, (6, 4))
