import pytest
from helpers import saved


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
