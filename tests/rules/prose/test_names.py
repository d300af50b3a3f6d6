from fiveup import (
    Rules,
    Table,
)
from fiveup._rules.prose.names import seat_name, seats_name


def test_a_verb_agrees_with_the_names_of_a_team():
    for names, words in (["A", "B"], "A gets"), (["A", "B", "C", "D"], "A and C get"):
        table = Table.new(Rules(players=len(names)), names=names).adjust(0, 1)
        assert str(table.events()[-1]).startswith(f"{words} +1")


def test_seats_beyond_the_names_go_by_number():
    assert seat_name(2, ("A", "B")) == "seat 2"
    assert seats_name((0, 2), ("A", "B")) == "seats 0 and 2"
