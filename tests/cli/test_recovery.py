"""However a session ends, its entries are in a file."""

import errno
import os
import subprocess

import pytest
from helpers import COMMAND, after, saved

from fiveup import Game, Table

each_way = pytest.mark.parametrize("how", ["ctrl-c", "hang-up", "SIGTERM", "SIGKILL"])


@each_way
@pytest.mark.parametrize("when", ["at the prompt", "when asked"])
def test_a_score_that_is_cut_short_is_in_a_new_file(scoring, tmp_path, how, when):
    score, table, loaded = scoring
    if when == "when asked":
        score.type("quit\n")
    shown = score.cut_short(how)
    (file,) = {*tmp_path.iterdir()} - {tmp_path / "mine.json"}
    assert file.match("fiveup-????-??-??-????.json") and saved(file) == table
    assert how != "ctrl-c" or f"--load {file.name}" in shown
    assert not loaded or saved(tmp_path / "mine.json") == loaded


@each_way
def test_so_is_a_game_against_bots(terminal, run, tmp_path, how):
    start = Game.new(seed=7)
    (tmp_path / "g.json").write_text(start.to_json())
    arguments = "play", "--load", "g.json", "--bot", "greedy"
    play = terminal(*arguments)
    for _ in range(3):
        play.type("1\n")
    play.cut_short(how)
    (file,) = tmp_path.glob("fiveup-*.json")
    run(*arguments, typed=["1", "1", "1", "save whole.json"])
    assert saved(file) == saved(tmp_path / "whole.json") != start
    assert saved(tmp_path / "g.json") == start


def test_a_move_is_kept_before_the_bots_think(terminal, tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        print(end='thinking> ', flush=True)\n"
        "        time.sleep(600)\n"
    )
    start = Game.new(seed=7, leader=0)
    (tmp_path / "g.json").write_text(start.to_json())
    play = terminal("play", "--load", "g.json", "--bot", "slow:Bot")
    assert "thinking" in play.type("6-4\n")
    play.cut_short("SIGKILL")
    assert [*map(saved, tmp_path.glob("fiveup-*"))] == [start.apply("6-4")]


@pytest.mark.parametrize("saving", [[], ["--save", "g.json"]], ids=str)
def test_a_bots_failure_takes_back_the_move_before_it(run, tmp_path, saving):
    start = Game.new(seed=7, leader=0)
    (tmp_path / "g.json").write_text(start.to_json())
    arguments = "play", "--load", "g.json", "--bot", "helpers:Passer", *saving
    assert "Passer at seat 1" in run(*arguments, typed=["6-4"])
    assert [*tmp_path.iterdir()] == [tmp_path / "g.json"]
    assert saved(tmp_path / "g.json") == start


def test_it_goes_beside_the_save_if_the_folder_takes_no_file(terminal, tmp_path):
    folder = tmp_path / "gone"
    folder.mkdir()
    score = terminal("score", folder=folder)
    folder.rmdir()  # as root may write even to a read-only one
    assert "Warning: cannot" in score.type("6-6\n")
    assert "Warning" not in score.type("6-4\n")
    score.type(f"save {tmp_path / 'g.json'}\n")
    assert "Warning" not in score.type("6-3\n")
    score.cut_short("hang-up")
    (file,) = tmp_path.glob("fiveup-*.json")
    assert saved(file) == after(Table.new(), "6-6 6-4 6-3")


@pytest.fixture
def typing(run, monkeypatch):
    """Runs `fiveup score` on a generator's lines, so that a test can look between them."""

    def typing(lines, *arguments, **options):
        monkeypatch.setattr("builtins.input", lambda _: next(lines))
        shown = run("score", *arguments, **options)
        assert next(lines, None) is None
        return shown

    return typing


def test_it_is_there_only_while_something_is_unsaved(typing, tmp_path):
    def kept():
        return [str(saved(file).layout) for file in tmp_path.glob("fiveup-*")]

    def lines():
        for line, layouts in [
            ("7-7", []),
            ("6-4", ["6-4"]),
            ("4-1", ["6-4 4-1@6-4"]),
            ("save g.json", []),
            ("undo", ["6-4"]),
            ("4-1", []),
            ("1-1", ["6-4 4-1@6-4 1-1@4-1"]),
            ("quit", ["6-4 4-1@6-4 1-1@4-1"]),
        ]:
            yield line
            assert kept() == layouts
        yield "no"

    typing(lines())
    assert [*tmp_path.iterdir()] == [tmp_path / "g.json"]


def test_there_is_none_while_every_entry_is_saved(typing, tmp_path):
    def lines():
        yield "6-4"
        assert [*tmp_path.iterdir()] == [tmp_path / "g.json"]
        (tmp_path / "g.json").write_text("another program's")
        yield "4-1"
        (file,) = tmp_path.glob("fiveup-*")
        assert saved(file) == after(Table.new(), "6-4 4-1")
        raise KeyboardInterrupt

    assert "--load fiveup-" in typing(lines(), "--save", "g.json", status=130)


def test_saving_to_it_makes_it_the_users_own(typing, tmp_path):
    def lines():
        yield "6-4"
        (file,) = tmp_path.iterdir()
        yield from [f"save ./{file.name}", "4-1", "quit", "no"]

    typing(lines())
    assert [*map(saved, tmp_path.iterdir())] == [Table.new().apply("6-4")]


@pytest.mark.parametrize("more", [[], ["4-1"]], ids=str)
def test_what_another_program_put_there_stays(typing, tmp_path, more):
    def lines():
        yield "6-4"
        (file,) = tmp_path.iterdir()
        file.write_text("mine now")
        yield from more
        assert len([*tmp_path.iterdir()]) == 1 + len(more)
        yield from ["quit", "no"]

    typing(lines())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine now"]


def test_two_sessions_in_one_folder_have_a_file_each(terminal, tmp_path):
    first, second = terminal("score"), terminal("score")
    first.type("6-4\n")
    second.type("6-4\n")
    first.type("quit\n")
    first.type("no\n")
    assert first.process.wait(120) == 0
    second.cut_short("SIGKILL")
    assert [*map(saved, tmp_path.iterdir())] == [Table.new().apply("6-4")]


def test_a_file_that_lacks_an_entry_is_not_said_to_have_them_all(
    typing, tmp_path, monkeypatch
):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def lines():
        yield "6-4"
        monkeypatch.setattr(os, "fsync", disk_full)
        yield "4-1"
        raise KeyboardInterrupt

    assert "not saved: 6-4; 4-1" in typing(lines(), status=130)
    assert [*map(saved, tmp_path.iterdir())] == [Table.new().apply("6-4")]


def test_piped_entries_outlast_a_kill(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    command = [*COMMAND, "score"]
    with subprocess.Popen(command, **pipes, cwd=tmp_path, bufsize=0) as score:
        score.stdin.write(b"5-5\n")
        for _ in range(2):
            while score.stdout.read(1) not in (b">", b""):
                pass
        score.kill()
        score.wait(120)
    assert [*map(saved, tmp_path.iterdir())] == [Table.new().apply("5-5")]
