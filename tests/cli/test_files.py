import json
import os
import signal
import subprocess
import sys

import pytest
from helpers import COMMAND, saved

from fiveup import Table


def test_a_failed_write_leaves_the_old_file(run, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "g.json").write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space" in run("demo", "--save", "g.json", status=2)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("g.json", "old")]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_keeps_a_link_and_its_mode(run, tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    run("count", "5-5", "5-2", "--svg", "link")
    assert (tmp_path / "real").read_text().startswith("<svg")
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_the_second_of_two_writers_overwrites_nothing(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(Table.new().to_dict()))
    command = [*COMMAND, "score", "--load", "s.json", "--save", "s.json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, **pipes, bufsize=0) as second:
        while second.stdout.read(1) not in (b">", b""):
            pass
        subprocess.run(
            command, cwd=tmp_path, input=b"6-4\n", capture_output=True, check=True
        )
        shown, _ = second.communicate(b"5-5\nsave\n")
    assert (second.returncode, shown.count(b"has changed")) == (2, 2)
    assert saved(tmp_path / "s.json") == Table.new().apply("6-4")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_during_a_save_leaves_no_draft(tmp_path, name):
    program = f"""
import os, signal, sys
from fiveup._cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
os.fsync = lambda _: signal.raise_signal(signal.{name})
sys.exit(main(["score", "--save", "t"]))
"""
    ended = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, input=b"")
    assert (ended.returncode, list(tmp_path.iterdir())) == (
        128 + getattr(signal, name),
        [],
    )
