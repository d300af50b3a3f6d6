from helpers import after, dealt

LOCKED = "6-6 6-0@6-6 1-0@6-0 6-1@1-0 6-2@6-1 3-2@6-2 6-3@3-2 6-4@6-3 5-4@6-4 6-5@5-4"


def test_the_boneyard_is_drawn_before_a_block():
    game = after(dealt("6-6 1-0 6-2 6-3 5-4 0-0", "6-0 6-1 3-2 6-4 6-5 1-1"), LOCKED)
    game = after(game, "draw " * 16 + "pass")
    assert game.hand_result is None
    result = game.apply("pass").hand_result
    assert (result.ending, result.winner, result.pips, result.points) == (
        "blocked",
        1,
        (88, 2),
        (0, 18),
    )


def test_a_pass_with_tiles_left_to_draw_does_not_block():
    game = dealt("6-6 0-0", "1-0 1-1", front="2-0 2-1 2-2", draw_limit=1, reserve=21)
    game = after(game, "6-6 draw pass draw pass draw pass")
    assert game.hand_result is None
    assert game.apply("pass").hand_result.ending == "blocked"
