import json
import os
import subprocess

import pytest
from helpers import COMMAND, V1, saved

from fiveup import Table


def test_a_failed_write_leaves_the_old_file(run, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "p.svg").write_text("<svg/>")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space" in run("count", "5-5", "--svg", "p.svg", status=2)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [
        ("p.svg", "<svg/>")
    ]


MINE = Table.new(names=["<svg", "Bo"]).apply("6-4").to_json()


@pytest.mark.parametrize("there", [MINE.encode(), MINE.encode("utf-16"), b"my notes"])
@pytest.mark.parametrize(
    "command",
    [
        ["count", "5-5", "--svg"],
        ["hint", "five_up; 5-5; 5-0 / ?", "--playouts", "5", "--svg"],
        ["review", str(V1 / "game.json"), "--playouts", "5", "--svg"],
        ["demo", "--save"],
        ["play", "--save"],
        ["score", "--save"],
    ],
    ids=lambda command: command[0],
)
def test_no_command_writes_over_what_it_did_not_load(run, tmp_path, command, there):
    (tmp_path / "mine.json").write_bytes(there)
    assert "mine.json already exists" in run(*command, "mine.json", status=2)
    assert (tmp_path / "mine.json").read_bytes() == there


def test_a_save_may_be_written_again_as_it_is(run):
    for _ in range(2):
        run("demo", "--seed", "1", "--save", "g.json")
    assert "already exists" in run("demo", "--seed", "2", "--save", "g.json", status=2)


@pytest.mark.parametrize("start", ["", '<?xml version="1.0"?>\n<!-- edited -->\n'])
def test_a_picture_may_replace_a_picture_but_a_save_may_not(run, tmp_path, start):
    (tmp_path / "p").write_text(f"{start}<svg/>")
    assert "already exists" in run("demo", "--save", "p", status=2)
    run("count", "5-5", "--svg", "p")
    assert "5-5" in (tmp_path / "p").read_text()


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


def test_ctrl_c_during_a_save_leaves_no_draft(run, tmp_path, monkeypatch):
    def ctrl_c(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", ctrl_c)
    run("score", "--save", "t", status=130)
    assert not [*tmp_path.iterdir()]
