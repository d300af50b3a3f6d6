import io
import sys

import pytest

from fiveup._cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, typed=(), status=0):
        monkeypatch.setattr(
            sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed))
        )
        assert main(arguments) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run
