import pytest

from fiveup import RecordError, Rules, Table
from fiveup.events import Event


@pytest.mark.parametrize("seats", [[], [0, 1, 2]])
def test_a_winning_team_has_one_or_two_seats(seats):
    ended = Table.new(Rules(finish="at_once")).adjust(0, 61).events()[-1].to_dict()
    with pytest.raises(RecordError, match="one or two seats"):
        Event.from_dict(ended | {"seats": seats})
