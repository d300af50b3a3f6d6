import pickle

import pytest

from fiveup import AmbiguousMoveError, Layout, Rules


@pytest.mark.parametrize(
    ("preset", "plays", "tile", "equivalent"),
    [
        (Rules.muggins(), "2-1 4-2 4-1@2-1", "4-3", True),
        (Rules.muggins(), "4-4 4-2 2-1 4-1@2-1", "4-3", False),
        (Rules.block(), "4-4 4-2 2-1 4-1@2-1", "4-3", True),
        (Rules.block(spinners="first"), "4-4 4-2 2-1 4-1@2-1", "4-3", False),
        (Rules.block(), "6-2 6-1", "2-1", False),
    ],
)
def test_an_ambiguous_tile_says_whether_its_choices_come_to_the_same(
    preset, plays, tile, equivalent
):
    with pytest.raises(AmbiguousMoveError) as caught:
        Layout.parse(plays, preset).place(tile)
    assert pickle.loads(pickle.dumps(caught.value)).equivalent is equivalent


def test_a_double_is_as_good_as_a_half_where_it_neither_counts_nor_spins():
    layout = Layout.parse("4-4 4-2 6-2 6-4@6-2 4-1@4", Rules.block())
    assert sorted(end.suit for end in layout.ends) == [1, 4]
