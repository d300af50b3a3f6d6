import pytest

from fiveup import RecordError, Rules, Table
from fiveup.events import Event


@pytest.mark.parametrize("seats", [[], [0, 1, 2]])
def test_a_winning_team_has_one_or_two_seats(seats):
    ended = Table.new(Rules(finish="at_once")).adjust(0, 61).events()[-1].to_dict()
    with pytest.raises(RecordError, match="one or two seats"):
        Event.from_dict(ended | {"seats": seats})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"causes": {"fives": 3}}, "do not add up"),
        ({"causes": {"luck": 2}}, "a cause must be 'fives'"),
        ({"causes": {"fives": "2"}}, "each of causes"),
        ({"causes": ["fives"]}, "must be an object"),
        ({"scoring": "sevens"}, "scoring must be"),
    ],
)
def test_causes_that_cannot_be_true_are_refused(changes, cause):
    played = Table.new().apply("6-4").events()[1].to_dict()
    with pytest.raises(RecordError, match=cause):
        Event.from_dict(played | changes)
