from fiveup import Game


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
