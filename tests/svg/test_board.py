import pytest
from helpers import house, parts, played

from fiveup import (
    Rules,
    Table,
    svg,
)


def test_the_board_draws_the_same_from_a_table_and_its_sheet():
    table = played(Rules(), 1, limit=70).table
    assert svg.board(table) == svg.board(table.scoresheet())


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
