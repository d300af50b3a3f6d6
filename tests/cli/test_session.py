import errno
import os

import pytest
from helpers import ROOT, dealt, saved

from fiveup import Game, Table


@pytest.mark.parametrize(
    "game",
    [
        "five_up",
        "All Fives",
        "all-fives",
        "muggins",
        "sniff",
        "Fives & Threes",
        "block",
        "draw",
    ],
)
def test_replay_narrates_what_demo_saved(run, tmp_path, game):
    told = run(
        "demo", "--game", game, "--players", "4", "--seed", "1", "--save", "g.json"
    )
    assert told.endswith(run("replay", "g.json"))
    assert told.endswith(
        f"{Game.from_json((tmp_path / 'g.json').read_text()).events()[-1]}\n"
    )


@pytest.mark.parametrize("kind", ["view", "table"])
def test_replay_takes_any_kind(run, kind):
    assert run("replay", str(ROOT / f"tests/saves/v1/{kind}.json")).endswith(
        "The game is not over.\n"
    )


def test_play_undo_save_and_resume(run, tmp_path):
    start = dealt("6-4 6-1 0-0", "6-6 3-3 2-2")
    (tmp_path / "g.json").write_text(start.to_json())
    (tmp_path / "notes").write_text("mine")
    typed = [
        "undo",
        "hint",
        "46",
        "save notes",
        "save one.json",
        "undo",
        "save two.json",
    ]
    shown = run("play", "--load", "g.json", "--ascii", typed=typed)
    for words in (
        "nothing to undo",
        "Try ",
        "  3. 6-4: ",
        "% to win, ",
        "3. 6-4 (count 10, 2 points)",
        "notes already exists",
        "| 6 . 4 |",
    ):
        assert words in shown
    assert "3-3" not in shown
    assert (
        str(Game.from_json((tmp_path / "one.json").read_text()).layout) == "6-4 6-6@6-4"
    )
    assert Game.from_json((tmp_path / "two.json").read_text()) == start
    assert "say where" in run("play", "--bot", "random", typed=["save"])


@pytest.mark.parametrize("flag", ["--load", "--save"])
def test_a_game_can_be_saved_again_to_each_of_its_files(run, tmp_path, flag):
    if flag == "--load":
        (tmp_path / "a").write_text(Table.new().to_json())
    shown = run("score", flag, "a", typed=["save b", "6-4", "save a", "save b"])
    assert shown.count("Saved to") == 3
    for name in "ab":
        assert Table.from_json((tmp_path / name).read_text()).scores == (2, 0)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('save "a # b" # c', "a # b"),
        ("save a#1 #x", "a#1"),
        ("save Ana's game", "Ana's game"),
        ("save #x", "t"),
    ],
)
def test_a_files_name_may_have_a_hash(run, tmp_path, line, name):
    assert f"Saved to {name}." in run("score", "--save", "t", typed=[line])
    assert saved(tmp_path / name) == Table.new()


def test_autosaves_that_all_fail_give_a_failing_status(run, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "s").write_text(Table.new().to_json())
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "not saved" in run(
        "score", "--load", "s", "--save", "s", typed=["6-4"], status=2
    )
