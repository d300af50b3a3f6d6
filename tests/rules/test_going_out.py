from helpers import dealt


def test_going_out_wins_against_the_double_blank():
    game = dealt("0-0", "6-5", leader=1).apply("6-5")
    assert (
        game.hand_result.winner,
        game.hand_result.points,
        game.next_hand().turn,
    ) == (1, (0, 0), 1)
