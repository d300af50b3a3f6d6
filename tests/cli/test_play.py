import pytest
from helpers import dealt, saved

from fiveup import Game, Layout, Rules


@pytest.mark.parametrize("players", ["2", "4"])
def test_play_a_whole_game_through_typos(run, tmp_path, players):
    typed = [
        "help",
        "",
        "9",
        "7-7",
        "99",
        "pass 6-6",
        "save",
        "save a\0b",
        "\x1b[2J",
        *["1"] * 150,
        "hint",
        "undo",
        "1",
        "quit",
    ]
    shown = run(
        "play",
        "--players",
        players,
        "--seed",
        "3",
        "--bot",
        "greedy",
        "--save",
        "g.json",
        typed=typed,
    )
    assert Game.from_json((tmp_path / "g.json").read_text()).is_over
    assert "You win!" in shown or "You lose." in shown
    assert "\x1b" not in shown


def test_play_draws_the_end_of_a_hand_before_the_next_deal(run, tmp_path):
    (tmp_path / "g.json").write_text(dealt("6-4", "1-1").to_json())
    shown = run("play", "--load", "g.json", "--bot", "greedy", "--ascii", typed=["1"])
    places = [shown.index(words) for words in ("goes out", "| 6 . 4 |", "Hand 2 is")]
    assert places == sorted(places)


def test_play_can_be_resigned_and_takes_up_an_open_claim(run, tmp_path):
    (tmp_path / "g").write_text(
        dealt("6-4", "1-1").apply("6-4", called=False).to_json()
    )
    shown = run(
        "play", "--load", "g", "--bot", "greedy", typed=["resign # enough", "save"]
    )
    assert "Muggins!" in shown
    assert "You lose." in shown
    assert saved(tmp_path / "g").winner == 1


def test_a_tile_whose_ends_come_to_the_same_is_just_played(run, tmp_path):
    layout = Layout.parse("2-1 4-2 4-1@2-1", Rules.block())
    (tmp_path / "g").write_text(
        Game.from_position(layout, ["4-3", "6-6"], seed=1).to_json()
    )
    assert "plays 4-3@4-2" in run(
        "play", "--load", "g", "--bot", "greedy", typed=["4-3"]
    )


def test_a_capicu_is_offered_as_one_and_with_no_count(run, tmp_path):
    game = Game.parse("block capicu_bonus=25; 6-4 6-5; 5-4 / 3-3")
    (tmp_path / "g").write_text(game.to_json())
    shown = run("play", "--load", "g", "--bot", "greedy")
    assert "5-4@6-5 (25 for a capicú)" in shown and "count" not in shown.lower()


def test_a_player_is_shown_the_moves_that_a_message_leaves_out(run):
    shown = run("play", "--seed", "7", "--bot", "greedy", typed=["draw"])
    assert "must play. Your moves: 6-4@6-5, 6-6@6-5." in " ".join(shown.split())


def test_a_moves_number_may_be_typed_as_it_is_listed(run, tmp_path):
    games = []
    for number in "2", "2.", "Play 2!", "2,", "play the 2 !":
        flags = "--seed", "7", "--bot", "greedy", "--save", f"{len(games)}.json"
        run("play", *flags, typed=[number])
        games.append(saved(tmp_path / flags[-1]))
    assert len(set(games)) == 1 and len(games[0].moves) > 1
