import runpy

import pytest

from fiveup import Game
from fiveup.arena import play_match
from fiveup.bots import GreedyBot


def test_match_takes_a_users_bot(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n    def choose(self, view): return view.legal_moves()[0]\n"
        "class Bad:\n    def choose(self, view): return 'pass'\n"
        "unpicklable = lambda: First()\n"
    )
    arguments = "match", "mine:unpicklable", "greedy", "--games", "6", "--seed", "1"
    assert run(*arguments) == run(*arguments, "--workers", "2")
    assert "4 players" in run("match", *["random"] * 4, "--games", "4")
    assert "Bad at seat" in run("match", "greedy", "mine:Bad", status=2)
    assert "bad.json" in run(
        "match", "greedy", "mine:Bad", "--save", "bad.json", status=2
    )
    assert Game.from_json((tmp_path / "bad.json").read_text()).turn == 1
    kept = (tmp_path / "bad.json").read_text()
    told = run("match", "greedy", "mine:Bad", "--save", "bad.json", status=2)
    (instead,) = tmp_path.glob("fiveup-*.json")
    assert f"the game is in {instead.name}, as bad.json already exists" in told
    assert (tmp_path / "bad.json").read_text() == kept != instead.read_text()


def test_a_level_is_a_bot(run):
    shown = run("match", "Beginner", "random", "--games", "2", "--rule", "target=5")
    assert "Beginner" in shown and "points a hand" in shown


def test_an_instance_is_copied_as_play_match_copies_it(run, tmp_path):
    (tmp_path / "tossing.py").write_text(
        "import random\n"
        "class Bot:\n"
        "    def __init__(self): self.toss = random.Random(3).random\n"
        "    def choose(self, view):\n"
        "        return max(view.legal_moves(), key=lambda _: self.toss())\n"
        "bot = Bot()\n"
    )
    bot = runpy.run_path("tossing.py")["bot"]
    result = play_match([bot, GreedyBot()], games=20, seed=1)
    arguments = "match", "tossing:bot", "greedy", "--games", "20", "--seed", "1"
    for workers in "1", "2":
        shown = run(*arguments, "--workers", workers).splitlines()[1:]
        for line, expected in zip(shown, str(result).splitlines(), strict=True):
            assert line.split()[1:] == expected.split()[1:]


@pytest.mark.parametrize(
    ("module", "failure", "workers", "cause"),
    [
        ("raising", "1 / 0", "1", "ZeroDivisionError"),
        ("dying", "time.sleep(2); os._exit(1)", "2", "a worker process died"),
    ],
)
def test_the_games_before_a_failure_are_printed(
    run, tmp_path, module, failure, workers, cause
):
    kept = play_match([GreedyBot] * 2, games=5, seed=1, keep_games=True).kept_games
    hand = kept[4].history()[0].hands[0]
    (tmp_path / f"{module}.py").write_text(
        "import os, time\n"
        "from fiveup import Tile, bots\n"
        "class Bot(bots.GreedyBot):\n"
        "    def choose(self, view):\n"
        f"        if view.hand == {hand}: {failure}\n"
        "        return super().choose(view)\n"
    )
    arguments = "match", f"{module}:Bot", "greedy", "--seed", "1", "--workers", workers
    assert cause in run(*arguments, status=2)
    assert "stopped after 4 of its 100 games" in run.out
    assert run.out.count(" 2 of 4 ") == 2


def test_a_bot_that_cannot_be_made_again_is_named_once(run, tmp_path):
    (tmp_path / "tiring.py").write_text(
        "import itertools, fiveup\n"
        "made = itertools.count()\n"
        "class Bot(fiveup.bots.GreedyBot):\n"
        "    def __init__(self): assert next(made) < 9, 'no model'\n"
    )
    told = run("match", "tiring:Bot", "greedy", status=2).splitlines()[-1]
    assert told.startswith("fiveup: cannot load tiring:Bot") and "no model" in told
    assert "The match stopped after" in run.out
