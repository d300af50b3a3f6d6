import attrs
from helpers import house

from fiveup import (
    Layout,
    Rules,
    Table,
    settle_hand,
)


def test_explanations_say_why():
    def why(rules, play, scores=(0, 0)):
        table = Table.new(rules, scores=scores)
        assert table.preview(play).why == table.apply(play).explain().why
        return table.preview(play).why

    fifteen = Layout.parse("6-6 6-3", Rules.fives_and_threes()).explain()
    assert str(fifteen).endswith("scores 8 points: 3 for fives and 5 for threes.")
    assert fifteen == attrs.evolve(fifteen, why="")
    assert "why" not in repr(fifteen)
    assert why(Rules(), "6-4") == why(Rules(), "6-5") == ""
    assert why(Rules.block(), "6-4") == "no count scores in this game"
    for scoring in "fives", "fives_and_threes":
        rules = house(least_count=10, scoring=scoring)
        assert why(rules, "4-1") == "a count below 10 does not score"
    assert why(Rules.fives_and_threes(), "6-3") == "3 for threes"
    assert (
        why(house(hand_size=1, out_bonus=1), "6-4") == "2 for fives and 1 for going out"
    )
    both = house(opening_score=2, finish="exact", hand_size=1, out_bonus=1)
    assert "1 is less than the 2 needed to get in" in why(both, "6-5")
    assert "3 would pass 61" in why(both, "6-4", (59, 0))


def test_a_dropped_bonus_says_which_rule_dropped_it():
    rules = house(hand_size=1, opening_score=3, finish="exact")
    for score, words in (0, "3 needed to get in"), (60, "would pass 61"):
        table = Table.new(rules, scores=(score, 0)).apply("6-5").settle([0, 10])
        event = table.events()[-1]
        assert table.scores == (score, 0)
        assert words in str(type(event).from_json(event.to_json()))
    assert "pay nothing" in str(settle_hand([1, 2], Rules.fives_and_threes()).explain())
    split = Rules(players=3, tied_block="split")
    assert "Seat 1 gains 2 as its share of 23" in str(
        settle_hand([4, 4, 23], split).explain()
    )
