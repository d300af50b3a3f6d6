import pytest
from helpers import dealt


@pytest.mark.parametrize(
    ("finish", "start", "scores", "winner", "is_settled"),
    [
        ("end_of_hand", (60, 0), (63, 0), 0, True),
        ("end_of_hand", (58, 0), (61, 0), 0, True),
        ("end_of_hand", (57, 0), (60, 0), None, True),
        ("end_of_hand", (60, 63), (63, 63), None, True),
        ("end_of_hand", (0, 61), (3, 61), 1, True),
        ("at_once", (60, 0), (62, 0), 0, False),
        ("at_once", (58, 0), (61, 0), 0, True),
        ("exact", (59, 0), (61, 0), 0, False),
        ("exact", (60, 0), (61, 0), 0, True),
    ],
)
def test_finishes(finish, start, scores, winner, is_settled):
    game = dealt("5-5", "3-2", finish=finish, scores=start).apply("5-5")
    assert (game.scores, game.winner, bool(game.hand_result)) == (
        scores,
        winner,
        is_settled,
    )


def test_the_hand_is_played_out_past_the_target():
    game = dealt("5-5 0-0", "5-2 1-1", scores=(60, 0)).apply("5-5")
    assert (game.scores, game.is_over) == ((62, 0), False)
