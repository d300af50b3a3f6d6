import contextlib
import io
import os
import select
import signal
import subprocess
import sys
import time

import pytest
from helpers import COMMAND, CTRL_C, CTRL_D, after

from fiveup import Rules, Table
from fiveup._cli import main

TILES = "6-6 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command. It gives what was printed, or for a failure what went to stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, typed=(), status=0, piped=False):
        keyboard = io.StringIO("".join(f"{line}\n" for line in typed))
        keyboard.isatty = lambda: not piped
        monkeypatch.setattr(sys, "stdin", keyboard)
        assert main(arguments) == status
        run.out, run.err = capsys.readouterr()
        return run.err if status else run.out

    return run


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

    def cut_short(self, how):
        """End it with Ctrl-C, a hang-up or a signal, and return its last words."""
        shown = ""
        if how == "ctrl-c":
            shown = self.type(CTRL_C)
        elif how == "hang-up":
            os.close(self.window)
            self.window = -1
        else:
            self.process.send_signal(getattr(signal, how))
            self.read()  # macOS lets no process end until all that it wrote is read
        assert self.process.wait(120) != 0
        return shown


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def terminal(*arguments, folder=tmp_path):
        opened.append(Terminal(folder, *arguments))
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
    score = terminal(
        "score", *(["--load", "mine.json"] if loaded else ["--players", "4"])
    )
    for tile in TILES.split():
        score.type(f"{tile}\n")
    return score, after(start, TILES), loaded
