import errno
import os
import signal
import subprocess
import time

import pytest
from helpers import COMMAND, ROOT, dealt, saved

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


@pytest.mark.slow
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


def test_saving_goes_on_under_a_new_name(run, tmp_path, monkeypatch):
    def typed():
        (tmp_path / "a.json").write_text("another program's")
        yield from ["5-0", "save b.json", "5-2", "quit"]

    monkeypatch.setattr("builtins.input", lambda _, lines=typed(): next(lines))  # noqa: B008
    run("score", "--save", "a.json")
    assert str(saved(tmp_path / "b.json").layout) == "5-0 5-2@5-0"
    assert (tmp_path / "a.json").read_text() == "another program's"


def test_a_script_is_asked_nothing_and_told_what_was_not_saved(run, tmp_path):
    (tmp_path / "t").write_text(Table.new().to_json())
    shown = run("score", "--load", "t", typed=["5-5", "5-0", "quit", ""], piped=True)
    assert "not saved: 5-5; 5-0 (to save, type 'save FILE'" in run.err
    assert "Save to" not in shown and [*tmp_path.iterdir()] == [tmp_path / "t"]
    for typed in [], ["5-5", "save"], ["5-0", "undo"]:
        run("score", "--load", "t", typed=typed, piped=True)
        assert run.err == ""


def test_leaving_a_game_says_so_without_listing_its_moves(run):
    typed = ["1", "1", "undo", "quit"]
    run("play", "--seed", "7", "--bot", "greedy", typed=typed, piped=True)
    assert run.err.startswith(
        "fiveup: the game was not saved (to save, type 'save FILE'"
    )
    assert run.err.count("\n") == 1


def test_a_refused_line_fails_a_script_but_not_a_person(run):
    assert "1 of the lines" in run("score", typed=["7-7", "5-5"], piped=True, status=2)
    run("score", typed=["7-7", "5-5"])


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_keeps_piped_entries_and_prints_the_sheet(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    number = signal.SIGINT
    with subprocess.Popen(
        [*COMMAND, "score"],
        **pipes,
        cwd=tmp_path,
        bufsize=0,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as score:
        score.stdin.write(b"5-5\n")
        for _ in range(2):
            while score.stdout.read(1) not in (b">", b""):
                pass
        time.sleep(0.3)
        score.send_signal(number)
        # A signal just before Python starts to read is noticed only after the read.
        score.stdin.close()
        assert score.wait(timeout=120) == 128 + number
        assert b"Hand  Play" in score.stdout.read()
        (file,) = tmp_path.iterdir()
        assert f"--load {file.name}".encode() in score.stderr.read()
        assert saved(file) == Table.new().apply("5-5")
