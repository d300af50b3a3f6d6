import errno
import io
import os
import subprocess
import sys

import pytest
from helpers import COMMAND, after, saved

from fiveup import Table
from fiveup._cli import main


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_stream_that_was_closed_from_the_start(monkeypatch, stream):
    monkeypatch.setattr(sys, "stdin", io.StringIO("6-4\n"))
    monkeypatch.setattr(sys, stream, None)
    assert main(["score"]) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_or_closed_stream():
    with open("/dev/full", "w") as full:
        demo = subprocess.run([*COMMAND, "demo"], stdout=full, stderr=subprocess.PIPE)
        assert (demo.returncode, demo.stderr) == (
            2,
            b"fiveup: No space left on device\n",
        )
        for broken in {"stderr": full}, {"preexec_fn": lambda: os.close(2)}:
            command = [*COMMAND, "match", "greedy", "random", "--games", "2"]
            assert b"of 2" in subprocess.check_output(command, **broken)


def test_streams_as_windows_has_them(monkeypatch, capsys):
    class ClosedPipe(io.StringIO):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    piped = "6-4\r\nadjust 0 1 Zo\u00eb\r\n".encode("utf-8-sig")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped), "cp1252"))
    assert main(["score"]) == 0
    assert "Zo\u00eb (totals 3, 0)" in capsys.readouterr().out
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    monkeypatch.setattr("fiveup._cli._CLOSED_PIPE", {errno.EINVAL})
    assert main(["demo"]) == 141


def test_a_pipe_gets_utf_8_and_a_console_no_escapes(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), "cp1252")
    console = io.StringIO()
    console.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", console)
    assert main(["demo", "--names", "Zo\u00eb", "\u674e\u96f7"]) == 0
    assert "\u674e\u96f7 plays".encode() in out.buffer.getvalue()
    assert main(["match", "greedy", "random", "--games", "2"]) == 0
    assert "2 of 2" in console.getvalue()
    assert "\x1b" not in console.getvalue()


def test_piped_lines_may_end_in_any_way_and_one_that_is_not_utf_8_is_refused(tmp_path):
    lines = b"6-4\r4-1\r\nadjust 0 1 Zo\xeb\n1-1\n"
    ended = subprocess.run(
        [*COMMAND, "score", "--save", "t"],
        input=lines,
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert ended.returncode == 2 and b"not UTF-8" in ended.stdout
    assert "\u2502".encode() in ended.stdout
    assert saved(tmp_path / "t") == after(Table.new(), "6-4 4-1 1-1")
