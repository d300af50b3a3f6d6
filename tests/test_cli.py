import errno
import io
import json
import os
import signal
import subprocess
import sys
import types
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, dealt

from fiveup import Game, Rules, Table, load, parse_moves, sim
from fiveup._cli import main

COMMAND = [sys.executable, "-m", "fiveup"]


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


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["demo", "--players", "5"], "players must"),
        (["demo", "--players", "0"], "players must"),
        (["demo", "--game", "\x1b[2J"], "invalid choice"),
        (["demo", "--rule", "targte=5"], "nearest is 'target'"),
        (["demo", "--rule", "target"], "NAME=VALUE"),
        (["demo", "--rule", "target=5", "--rule", "target=6"], "given twice"),
        (["rules", "block", "--game", "draw"], "one game"),
        (["play", "--load", "x", "--rule", "target=5"], "--load"),
        (["demo", "--seed", "x"], "invalid int"),
        (["demo", "--save", "no/such/g.json"], "cannot write"),
        (["demo", "--save", "."], "cannot write"),
        (["count", "6-6 2-1@6-6"], "no suit"),
        (["count", "7-1"], "0 to 6"),
        (["replay", "missing"], "cannot read"),
        (["replay", __file__], "not JSON"),
        (["match", "greedy"], "2 to 4 bots"),
        (["match", "greedy", "best"], "no bot"),
        (["match", "greedy", "nowhere:Bot"], "cannot load"),
        (["match", "greedy", "os:sep"], "not a bot"),
        (["match", "greedy", "random", "--players", "3"], "each team"),
        (["play", "--load", "x", "--players", "3"], "--load"),
        (["score", "--scores", "1"], "each team"),
        (["play", "--save", __file__], "already exists"),
    ],
)
def test_an_error_is_one_line(run, arguments, cause):
    error = run(*arguments, status=2)
    assert cause in error
    assert error[:-1].isprintable()


def test_version_names_the_kernel(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert ("compiled" in capsys.readouterr().out) == sim.COMPILED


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


def test_match_takes_a_users_bot(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n    def choose(self, view): return view.legal_moves()[0]\n"
        "class Bad:\n    def choose(self, view): return 'pass'\n"
        "unpicklable = lambda: First()\n"
    )
    arguments = "match", "mine:unpicklable", "greedy", "--games", "6", "--seed", "1"
    assert run(*arguments) == run(*arguments, "--workers", "2")
    assert "4 players" in run("match", *["random"] * 4, "--games", "4")
    assert "Bad at seat" in run("match", "greedy", "mine:Bad", status=2)
    assert "bad.json" in run(
        "match", "greedy", "mine:Bad", "--save", "bad.json", status=2
    )
    assert Game.from_json((tmp_path / "bad.json").read_text()).turn == 1


@pytest.mark.parametrize("players", ["2", "4"])
def test_play_a_whole_game_through_typos(run, tmp_path, players):
    typed = [
        "help",
        "",
        "9",
        "7-7",
        "99",
        "pass 6-6",
        "save",
        "save a\0b",
        "\x1b[2J",
        *["1"] * 150,
        "hint",
        "undo",
        "1",
        "quit",
    ]
    shown = run(
        "play",
        "--players",
        players,
        "--seed",
        "3",
        "--bot",
        "greedy",
        "--save",
        "g.json",
        typed=typed,
    )
    assert Game.from_json((tmp_path / "g.json").read_text()).is_over
    assert "You win!" in shown or "You lose." in shown
    assert "\x1b" not in shown


def test_review(run, tmp_path, capsys):
    run(
        "demo",
        "--seed",
        "1",
        "--rule",
        "target=10",
        "--names",
        "Ana",
        "Bo",
        "--save",
        "g.json",
    )
    arguments = "review", "g.json", "--seat", "1", "--seed", "1", "--playouts", "20"
    shown = run(*arguments, "--svg", "chart.svg")
    assert shown.startswith("Hand 1, ") and " decisions, Bo made " in shown
    assert "The chance of winning for Bo" in (tmp_path / "chart.svg").read_text()
    assert main(arguments) == 0
    again, progress = capsys.readouterr()
    assert again == shown and progress.startswith("1 of ")
    assert "over the game" in run(*arguments, "--svg", "./g.json", status=2)
    assert "seat must be" in run("review", "g.json", "--seat", "2", status=2)
    (tmp_path / "t.json").write_text(Table.new().to_json())
    assert "table" in run("review", "t.json", status=2)


def test_a_level_is_a_bot(run):
    shown = run("match", "Beginner", "random", "--games", "2", "--rule", "target=5")
    assert "Beginner" in shown and "points a hand" in shown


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


def test_play_draws_the_end_of_a_hand_before_the_next_deal(run, tmp_path):
    (tmp_path / "g.json").write_text(dealt("6-4", "1-1").to_json())
    shown = run("play", "--load", "g.json", "--bot", "greedy", "--ascii", typed=["1"])
    places = [shown.index(words) for words in ("goes out", "| 6 . 4 |", "Hand 2 is")]
    assert places == sorted(places)


def test_a_refused_total_keeps_the_others(run, tmp_path):
    ended = Table.new(Rules(players=3, hand_size=1)).apply("6-4")
    (tmp_path / "t.json").write_text(ended.to_json())
    shown = run("score", "--load", "t.json", typed=["3", "99", "9", "save"])
    assert "'undo' goes back a seat" in shown
    table = Table.from_json((tmp_path / "t.json").read_text())
    assert table.hand_result.pips == (0, 3, 9)


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_stream_that_was_closed_from_the_start(monkeypatch, stream):
    monkeypatch.setattr(sys, "stdin", io.StringIO("6-4\n"))
    monkeypatch.setattr(sys, stream, None)
    assert main(["score"]) == 0


def test_a_number_that_could_be_a_tile_is_refused(run, tmp_path):
    mine = "0-0 1-0 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-1"
    (tmp_path / "g.json").write_text(
        dealt(mine, "4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 5-5 6-0 6-1").to_json()
    )
    shown = run("play", "--load", "g.json", "--bot", "greedy", typed=["10", "11"])
    assert "10 could be 4-0 or the tile 1-0" in shown
    assert "Seat 0 plays 4-1" in shown


def test_score_a_table(run, tmp_path):
    hand = [
        "6-6",
        "draw",
        "6-1",
        "6-2",
        "6-3",
        "oops",
        "hint",
        "2-0",
        "1-0@6-1",
        "5-0@2-0",
        "4-3",
        "5-5",
    ]
    typed = [
        *hand,
        "-3",
        "99",
        "6-4 1-1",
        "undo",
        "12",
        "adjust",
        "adjust 1 x",
        "adjust 1 -2 late play",
        "save t.json",
    ]
    shown = run("score", "--scores", "10", "4", typed=typed)
    for words in (
        "Warning: Seat 1 could have played at event 3",
        "cannot read 'oops'",
        "cannot have 99",
        "not a pip total",
        "Seat 0 leads> ",
    ):
        assert words in shown
    table = Table.from_json((tmp_path / "t.json").read_text())
    assert (table.hand_number, table.events()[-1].note) == (1, "late play")
    run("score", "--load", "t.json", typed=["undo", "save"])
    assert Table.from_json((tmp_path / "t.json").read_text()) == table.undo()


SETTLED = [*parse_moves("6-6 draw 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"), "6-1 4-4"]


def test_a_claim_before_the_next_lead_can_win_the_game(run):
    shown = run("score", "--scores", "0", "54", typed=[*SETTLED, "adjust 1 5 muggins"])
    assert "Seat 1 wins the game (scores 3, 63)" in shown
    assert "Hand 2" not in shown


def test_the_lead_deals_the_next_hand_and_undo_takes_back_both(run, tmp_path):
    def saved():
        return Table.from_json((tmp_path / "t.json").read_text())

    run("score", "--save", "t.json", typed=[*SETTLED, "oops"])
    settled = saved()
    assert settled.hand_result.points == (3, 0)
    assert "Hand 2 is dealt" in run("score", "--load", "t.json", typed=["5-5", "save"])
    assert saved() == settled.next_hand().apply("5-5")
    run("score", "--load", "t.json", typed=["undo", "save"])
    assert saved() == settled


def test_score_a_block_and_the_end(run, tmp_path):
    (tmp_path / "t.json").write_text(
        Table.new(dealt("6-6 1-0", "2-2 3-3", draw_limit=0).rules).to_json()
    )
    typed = [
        "6-6",
        "pass",
        "pass",
        "9",
        "undo",
        "3",
        "14",
        "who",
        "1",
        "5-5",
        "adjust 0 60",
        "5-0",
        "5-1@5-5",
        "4",
        "6-6",
    ]
    shown = run("score", "--load", "t.json", typed=typed)
    for words in (
        "pips 3 against 14",
        "Which seat leads?",
        "seat 1 leads",
        "Seat 0 wins",
        "the game is over",
    ):
        assert words in shown


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("command", ["play", "score"])
@pytest.mark.parametrize(
    ("ending", "status"), [("ctrl-c", 130), ("end of input", 0), ("closed pipe", 141)]
)
def test_it_ends_without_a_traceback(command, ending, status):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, command], **pipes, bufsize=0, env=os.environ | {"PYTHONIOENCODING": "ascii"},
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:  # fmt: skip
        while process.stdout.read(1) not in (b">", b""):
            pass
        if ending == "ctrl-c":
            process.send_signal(signal.SIGINT)
            # A signal just before Python starts to read is noticed only after the read.
            process.stdin.close()
        else:
            if ending == "closed pipe":
                process.stdout.close()
            process.stdin.write(b"\xff\xfe\n1\n6-6\n")
            process.stdin.close()
        assert process.wait(timeout=120) == status
        assert process.stderr.read().strip() == b""


def test_house_rules(run, tmp_path):
    house = (
        "Draw-Limit=none",
        "settlement=none",
        "draw_at_will=yes",
        "out_bonus=50",
        "players=4",
    )
    flags = [word for rule in house for word in ("--rule", rule)]
    run("demo", "--game", "block", "--save", "g.json", *flags)
    rules = Game.from_json((tmp_path / "g.json").read_text()).rules
    changes = {"settlement": "none", "draw_at_will": True, "out_bonus": 50}
    assert rules.to_dict() == Rules.draw(4).to_dict() | changes
    assert (
        run("rules", "block", *flags)
        == f"Block with house rules\n\n{rules.describe()}\n"
    )


def saved(path):
    return load(path.read_text())


def test_undo_takes_back_whatever_was_typed_last(run, tmp_path):
    moves = "6-6 6-5 6-4 5-4@6-5 4-3@6-4 3-3 3-2 2-2 2-1 1-1 1-0 0-0 5-0"
    typed = [
        *moves.split(),
        "10",
        "adjust 1 20 oops",
        "undo # oops",
        "9",
        "save z.json # half time",
    ]
    run("score", "--players", "3", typed=typed)
    table = saved(tmp_path / "z.json")
    assert (table.hand_result.pips, table.scores) == ((0, 10, 9), (4, 0, 3))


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


def test_autosaves_that_all_fail_give_a_failing_status(run, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "s").write_text(Table.new().to_json())
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "not saved" in run(
        "score", "--load", "s", "--save", "s", typed=["6-4"], status=2
    )


def test_a_table_with_names_claims_and_corrections(run, tmp_path):
    typed = [
        "6-3", "6-4", "correct 2 6-6", "correct 9 6-6", "correct 1 Bo", "correct 1 0",
        "4-3 uncalled", "claim ana", "claim Di", "correct 5 waive", "correct 5 Bo",
        "adjust Ana Maria 1 rule #3 # comment", "correct 6 2", "3-1",
        "6-1@6-6 not called", "hint", "waive", "undo", "undo", "correct 7 nothing",
        "3-1", "1-0 uncalled", "30", "7", "missed draws", "7", "correct 9 - 31 - 7",
        "sheet", "resign Di", "6-6", "correct 10 Ana",
    ]  # fmt: skip
    names = "Ana", "Bo", "Ana Maria", "Di"
    shown = run(
        "score", "--names", *names, "--rule", "hand_size=2", "--save", "t", typed=typed
    )
    table = saved(tmp_path / "t")
    assert [str(event) for event in table.events(3)][:3] == [
        "Ana Maria plays 4-3@6-4 for a count of 15, but does not call its 3 points.",
        "Muggins! Bo and Di claim 3 points (scores 0, 3).",
        "Ana and Ana Maria get +2: rule #3 (scores 2, 3).",
    ]
    assert (table.hand_result.pips, table.winner) == ((0, 31, 0, 7), 1)
    for words in (
        "points that it missed",
        "type 'missed draws'",
        "Pips left for Di> ",
        "Hand  Play  Bonus",
    ):
        assert words in shown
    assert "Pips left for Ana" not in shown


def test_a_hand_whose_pips_pay_nothing_needs_none(run, tmp_path):
    flags = "--game", "fives_and_threes", "--rule", "hand_size=1", "--save", "t"
    assert "Pips left" not in run(
        "score", *flags, typed=["6-3 uncalled", "6-6", "claim 1"]
    )
    assert (
        saved(tmp_path / "t").scores,
        saved(tmp_path / "t").hand_result.went_out,
    ) == ((0, 4), 0)
    run("score", "--load", "t", typed=["undo", "save"])
    assert saved(tmp_path / "t").open_claim.points == 4


def test_a_sheet_of_counts(run, tmp_path):
    typed = [
        "0 15",
        "bo 10 uncalled",
        "claim Ana",
        "2 5",
        "what",
        "hint",
        "out ana",
        "x",
        "12",
        "block",
        "9",
        "undo",
        "4",
        "8",
    ]
    shown = run("score", "--counts", "--names", "Ana,Bo", "--save", "s", typed=typed)
    assert [hand.totals for hand in saved(tmp_path / "s").rows] == [(7, 0), (9, 0)]
    assert shown.endswith(f"{saved(tmp_path / 's')}\n")
    assert "won by Ana" in run(
        "score", "--load", "s", typed=["undo", "resign Bo", "save"]
    )
    assert run("replay", "s") == f"{saved(tmp_path / 's')}\n"
    assert "kind 'scoresheet'" in run("play", "--load", "s", status=2)
    run("demo", "--save", "g", "--names", "Ana", "Bo", "Cy")
    assert "kind 'game'" in run("score", "--load", "g", status=2)
    assert "--leader" in run("score", "--counts", "--leader", "1", status=2)


@pytest.mark.parametrize("typed", [["Ana 9 out"], ["Ana 9", "out Ana"]], ids=str)
def test_the_point_for_going_out_can_pass_an_exact_target(run, tmp_path, typed):
    flags = "--game", "fives_and_threes", "--names", "Ana", "Bo", "--scores", "58", "40"
    run("score", "--counts", *flags, "--save", "s", typed=typed)
    sheet = saved(tmp_path / "s")
    assert (sheet.scores, sheet.winner, sheet.rows[0].result.went_out) == (
        (58, 40),
        None,
        0,
    )


def test_a_sheet_says_what_each_entry_did(run):
    typed = ["0 15", "1 10 out uncalled", "claim 0", "undo", "waive", "out 1", "8"]
    shown = run("score", "--counts", typed=typed)
    for words in (
        "+3 for Seat 0.",
        "Not called: 2.",
        "Took back: claim 0",
        "+2 for Seat 1.",
    ):
        assert words in shown


@pytest.mark.parametrize(
    ("entry", "pips"),
    [
        ("14", 14),
        ("- 14", 14),
        ("6-1 4-4", 15),
        ("-, 6-1 4-4", 15),
        ("30 missed draws", 30),
    ],
)
def test_pips_are_corrected_as_they_were_typed(run, tmp_path, entry, pips):
    moves = ["6-6", "draw", "6-3", "6-4", "3-1", "4-2", "1-0", "2-2", "5-0", "2-1"]
    wrong = ["correct 12 30", "correct 12 1 2 3"]
    shown = run(
        "score", "--save", "t", typed=[*moves, "9", *wrong, f"correct 12 {entry}"]
    )
    assert saved(tmp_path / "t").hand_result.pips == (0, pips)
    for words in "Seat 0 has no tiles left", "add 'missed draws'", "the pips of Seat 1":
        assert words in shown


@pytest.mark.parametrize(
    "command", [["play"], ["score"], ["score", "--counts"]], ids=str
)
def test_help_fits_a_terminal(run, command):
    shown = run(*command, typed=["help"]).rpartition("> help")[2]
    assert "quit" in shown and max(map(len, shown.splitlines())) < 80


def test_play_can_be_resigned_and_takes_up_an_open_claim(run, tmp_path):
    (tmp_path / "g").write_text(
        dealt("6-4", "1-1").apply("6-4", called=False).to_json()
    )
    shown = run(
        "play", "--load", "g", "--bot", "greedy", typed=["resign # enough", "save"]
    )
    assert "Muggins!" in shown
    assert "You lose." in shown
    assert saved(tmp_path / "g").winner == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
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
    assert "Zo\u00eb (scores 3, 0)" in capsys.readouterr().out
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    assert main(["demo"]) == 141


def test_windows_gets_no_more_workers_than_it_can_have(run, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "fiveup._cli.workers.sys",
        types.SimpleNamespace(platform="win32", stderr=sys.stderr),
    )
    monkeypatch.setattr(
        "fiveup._cli.workers.ProcessPoolExecutor",
        lambda n, **_: asked.append(n) or ThreadPoolExecutor(1),
    )
    run("match", "greedy", "greedy", "--games", "2", "--workers", "64")
    assert asked == [61]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_stopped_match_leaves_no_worker(tmp_path, sent, status):
    (tmp_path / "stuck.py").write_text(
        "import os, time\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        os.write(1, b'%d\\n' % os.getpid())\n"
        "        time.sleep(600)\n"
    )
    with subprocess.Popen(
        [*COMMAND, "match", "stuck:Bot", "stuck:Bot", "--games", "100000", "--workers", "2"],
        cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:  # fmt: skip
        workers = [int(process.stdout.readline()) for _ in range(2)]
        process.send_signal(getattr(signal, sent))
        _, errors = process.communicate(timeout=120)
    assert (process.returncode, errors.strip()) == (status, b"")
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
@pytest.mark.parametrize("task", [0, 1, 50, 99])
def test_a_match_stops_even_while_its_pool_holds_a_lock(tmp_path, sent, status, task):
    (tmp_path / "unlucky.py").write_text(
        "import queue, signal, time\n"
        "def put(self, number, put=queue.Queue.put):\n"
        f"    if number == {task}:\n"
        "        self.mutex.acquire()\n"
        f"        signal.raise_signal(signal.{sent})\n"
        "        self.mutex.release()\n"
        "    put(self, number)\n"
        "queue.Queue.put = put\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        time.sleep(600)\n"
    )
    done = subprocess.run(
        [*COMMAND, "match", "unlucky:Bot", "greedy", "--games", "100", "--workers", "2"],
        cwd=tmp_path, capture_output=True, timeout=60, check=False,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    assert (done.returncode, done.stderr.strip()) == (status, b"")
