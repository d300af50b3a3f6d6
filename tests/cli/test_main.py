import os
import signal
import subprocess

import pytest
from helpers import COMMAND

from fiveup import Game, Layout, Rules, sim, svg
from fiveup._cli import main


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["demo", "--players", "5"], "players must"),
        (["demo", "--players", "0"], "players must"),
        (["demo", "--game", "\x1b[2J"], "invalid choice"),
        (["demo", "--rule", "targte=5"], "nearest is 'target'"),
        (["demo", "--rule", "target"], "NAME=VALUE"),
        (["demo", "--rule", "=5"], "NAME=VALUE"),
        (["demo", "--rule", "target=5,players=4"], "NAME=VALUE"),
        (["demo", "--game", "all_fives,target=250"], "invalid choice"),
        (["demo", "--game", "all_fives target\uff1d99"], "invalid choice"),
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


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("command", ["play", "score"])
@pytest.mark.parametrize(
    ("ending", "status"), [("ctrl-c", 130), ("end of input", 2), ("closed pipe", 141)]
)
@pytest.mark.slow
def test_it_ends_without_a_traceback(tmp_path, command, ending, status):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, command], **pipes, bufsize=0, env=os.environ | {"PYTHONIOENCODING": "ascii"},
        cwd=tmp_path,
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
        told = process.stderr.read().decode().split("\n")
        assert all(line.startswith("fiveup: ") for line in told if line)
    assert not [*tmp_path.iterdir()]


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


@pytest.mark.parametrize(
    "command", [["play"], ["score"], ["score", "--counts"]], ids=str
)
def test_help_fits_a_terminal(run, command):
    shown = run(*command, typed=["help"]).rpartition("> help")[2]
    assert "quit" in shown and max(map(len, shown.splitlines())) < 80


def test_the_picture_of_a_count_has_the_sides_as_typed(run, tmp_path):
    run("count", "4-6", "6-1@R", "--svg", "p.svg")
    drawn = svg.layout(Layout.parse("6-4 6-1"), choices={"6-4": "right"})
    assert (tmp_path / "p.svg").read_text().strip() == drawn


def test_a_comment_in_one_rule_hides_no_other(run):
    flags = "--players", "4", "--rule", "hand_size=7"
    plain = run("rules", "--rule", "target=100", *flags)
    assert run("rules", "--rule", "target=100 # club", *flags) == plain
