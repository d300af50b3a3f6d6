"""The question on leaving. Those that need a terminal get a real one."""

import errno
import os

import pytest
from helpers import CTRL_D, saved

from fiveup import Table


@pytest.mark.parametrize("keys", ["quit\n", CTRL_D], ids=["quit", "ctrl-d"])
def test_leaving_offers_a_name_and_enter_saves_there(scoring, tmp_path, keys):
    score, table, _ = scoring
    question = score.type(keys)
    assert "Saved to" in score.type("\n")
    assert score.process.wait(120) == 0
    (file,) = tmp_path.iterdir()
    assert f"Save to {file.name}?" in question and file.suffix == ".json"
    assert saved(file) == table


def test_a_game_against_bots_is_offered_too(terminal, tmp_path):
    play = terminal("play", "--seed", "7", "--bot", "greedy")
    play.type("1\n")
    assert "Save to" in play.type("quit\n")
    play.type("\n")
    (file,) = tmp_path.iterdir()
    assert len(saved(file).hands[0]) == 4


def test_ctrl_d_leaves_where_it_comes_as_a_character(run, tmp_path):
    shown = run("score", typed=["6-4", CTRL_D, CTRL_D, "4-1"])
    (file,) = tmp_path.iterdir()
    assert f"Save to {file.name}?" in shown and file.match("fiveup-*.json")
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
