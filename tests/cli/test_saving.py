"""Leaving loses nothing. Those that need a terminal get a real one."""

import contextlib
import errno
import os
import select
import signal
import subprocess
import sys
import time

import pytest
from helpers import COMMAND, after, saved

from fiveup import Rules, Table

TILES = "6-6 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"
FLAGS = "--players", "4"
CTRL_C = "\x03"
CTRL_D = "\x04"


class Terminal:
    """A command on a pseudo-terminal, which is its controlling one, as a window's is."""

    def __init__(self, folder, *arguments):
        termios = pytest.importorskip("termios")
        import fcntl

        def take_the_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            for number in signal.SIGINT, signal.SIGHUP, signal.SIGTERM:
                signal.signal(number, signal.SIG_DFL)

        self.window, inner = os.openpty()
        self.process = subprocess.Popen(
            [*COMMAND, *arguments],
            **dict.fromkeys(["stdin", "stdout", "stderr"], inner),
            cwd=folder,
            start_new_session=True,
            preexec_fn=take_the_terminal,
        )
        os.close(inner)
        self.read()

    def read(self):
        """Return what is shown up to the next prompt, or to the end."""
        shown = b""
        with contextlib.suppress(OSError):  # Linux's way to say that it has ended
            while not shown.endswith(b"> "):
                assert select.select([self.window], [], [], 120)[0], shown
                if not (more := os.read(self.window, 4096)):
                    break
                shown += more
        return shown.decode()

    def type(self, keys):
        if keys in (CTRL_C, CTRL_D):
            time.sleep(0.3)  # Python misses one that comes just as it starts to read
        os.write(self.window, keys.encode())
        return self.read()


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def terminal(*arguments):
        opened.append(Terminal(tmp_path, *arguments))
        return opened[-1]

    yield terminal
    for each in opened:
        each.process.kill()
        each.process.wait()
        with contextlib.suppress(OSError):
            os.close(each.window)


@pytest.fixture(params=["new", "loaded"])
def scoring(request, terminal, tmp_path):
    """`fiveup score` with nine tiles typed, the table that they make, and the one loaded."""
    start = Table.new(Rules(players=4))
    loaded = start if request.param == "loaded" else None
    if loaded:
        (tmp_path / "mine.json").write_text(start.to_json())
    score = terminal("score", *(["--load", "mine.json"] if loaded else FLAGS))
    for tile in TILES.split():
        score.type(f"{tile}\n")
    return score, after(start, TILES), loaded


@pytest.mark.parametrize("keys", ["quit\n", CTRL_D], ids=["quit", "ctrl-d"])
def test_leaving_offers_a_name_and_enter_saves_there(scoring, tmp_path, keys):
    score, table, _ = scoring
    question = score.type(keys)
    assert "Saved to" in score.type("\n")
    assert score.process.wait(120) == 0
    (file,) = tmp_path.iterdir()
    assert f"Save to {file.name}?" in question and file.suffix == ".json"
    assert saved(file) == table


@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-c when asked", "SIGTERM", "hang-up"])
def test_being_cut_short_saves_to_a_new_file(scoring, tmp_path, how):
    score, table, loaded = scoring
    if how == "ctrl-c when asked":
        score.type("quit\n")
    time.sleep(0.3)
    if how == "hang-up":
        os.close(score.window)
        score.window = -1
    elif how == "SIGTERM":
        score.process.terminate()
        shown = score.read()
    else:
        shown = score.type(CTRL_C)
    assert score.process.wait(120) != 0
    (file,) = tmp_path.glob("fiveup-*.json")
    assert saved(file) == table
    assert how == "hang-up" or f"--load {file.name}" in shown
    assert not loaded or saved(tmp_path / "mine.json") == loaded


def test_a_game_against_bots_is_offered_too(terminal, tmp_path):
    play = terminal("play", "--seed", "7", "--bot", "greedy")
    play.type("1\n")
    assert "Save to" in play.type("quit\n")
    play.type("\n")
    (file,) = tmp_path.iterdir()
    assert len(saved(file).hands[0]) == 4


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_second_signal_does_not_stop_the_save(tmp_path):
    program = """
import builtins, os, signal, sys
from fiveup._cli import main
def keys():
    yield "6-4"
    os.fsync = lambda _: signal.raise_signal(signal.SIGHUP)
    signal.raise_signal(signal.SIGHUP)
builtins.input = lambda _, typed=keys(): next(typed)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
sys.exit(main(["score"]))
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, input=b"")
    (file,) = tmp_path.iterdir()
    assert saved(file) == Table.new().apply("6-4")


@pytest.mark.parametrize(
    ("answers", "name"),
    [
        (["no"], None),
        (["N"], None),
        (["No, thanks."], None),
        (["no # later"], None),
        (["no name.json"], "no name.json"),
        (["cancel", "save here", "quit"], "here"),
        (["y"], "fiveup-*.json"),
        (["quit"], "fiveup-*.json"),
        ([], "fiveup-*.json"),
        (["club night.json"], "club night.json"),
        (["save 'a # b'"], "a # b"),
        (["taken", "free"], "free"),
        (["no/such/folder", ""], "fiveup-*.json"),
    ],
    ids=str,
)
def test_each_answer(run, tmp_path, answers, name):
    taken = tmp_path / "taken"
    taken.write_text("notes")
    run("score", typed=["6-4", "quit", *answers])
    files = {*tmp_path.iterdir()} - {taken}
    assert taken.read_text() == "notes"
    assert [saved(file) for file in files] == (
        [Table.new().apply("6-4")] if name else []
    )
    assert all(file.match(name) for file in files)


@pytest.mark.parametrize("typed", [[], ["6-4", "undo"], ["6-4", "save t"]], ids=str)
def test_nothing_is_asked_if_nothing_would_be_lost(run, typed):
    assert "Save to" not in run("score", typed=[*typed, "quit"])


def test_no_answer_replaces_no_file(run, tmp_path):
    (tmp_path / "t").write_text(Table.new().apply("6-4").to_json())
    for _ in range(2):
        run("score", "--load", "t", typed=["undo"])
    assert saved(tmp_path / "t").scores == (2, 0)
    assert [*map(saved, tmp_path.glob("fiveup-*"))] == [Table.new()] * 2


def test_entries_that_cannot_be_saved_are_listed(run, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    assert "not saved: 6-4; 4-1" in run("score", typed=["6-4", "4-1"], status=2)


def test_the_question_is_whole_on_a_terminal_that_cannot_wrap(terminal, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    score = terminal("score")
    score.type("6-6\n")
    assert "Save to fiveup-" in score.type("quit\n")
