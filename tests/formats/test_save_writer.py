from helpers import after, dealt, played, texts

from fiveup import Game, Rules


def test_every_moment_of_one_game_round_trips():
    for game in played(Rules.muggins(3), 2).history():
        assert Game.from_json(game.to_json()) == game


def test_a_spinner_keeps_its_last_arm():
    game = after(dealt("5-5 5-3 6-5 5-1", "5-2 5-0 1-1 4-4"), "5-5 5-2 5-3 5-0")
    assert "6-5@5-5" in texts(Game.from_json(game.to_json()).legal_moves())
