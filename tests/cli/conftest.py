import io
import sys

import pytest

from fiveup._cli import main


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
