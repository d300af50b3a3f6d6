import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import (
    testing,
)
from fiveup.analysis._chances import win_chance


@given(testing.rules(), st.lists(st.integers(-50, 300), min_size=4, max_size=4))
@settings(max_examples=25)
def test_the_teams_chances_add_up_and_rise_with_the_score(rules, scores):
    scores = tuple(scores[: rules.teams])
    chances = [win_chance(team, scores, 0, rules) for team in range(rules.teams)]
    assert sum(chances) == pytest.approx(1)
    behind = (min(scores) - 1, *scores[1:])
    assert win_chance(0, behind, 0, rules) <= chances[0] + 1e-9
