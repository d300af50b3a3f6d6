import pytest
from helpers import dealt

from fiveup import Cause, Game


def test_going_out_wins_against_the_double_blank():
    game = dealt("0-0", "6-5", leader=1).apply("6-5")
    assert (
        game.hand_result.winner,
        game.hand_result.points,
        game.next_hand().turn,
    ) == (1, (0, 0), 1)


@pytest.mark.parametrize(
    ("layout", "last_play", "points"),
    [("6-1 3-1", "6-3@6-1", 25), ("6-1 3-1 6-3@3-1", "6-6@6-1", 0)],
    ids=["a six and a three are open", "two sixes are open"],
)
def test_a_double_is_never_a_capicu(layout, last_play, points):
    game = Game.parse(f"block capicu_bonus=25; {layout}; {last_play[:3]} / 2-1")
    out = game.apply(last_play)
    assert out.hand_result.went_out == 0
    assert out.scores[0] - out.hand_result.points[0] == points
    assert out.explain().causes.get(Cause.CAPICU, 0) == points
