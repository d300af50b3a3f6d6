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


def test_pips_that_were_typed_but_cannot_be_saved_are_named(run, tmp_path):
    flags = "--counts", "--names", "Ana", "Bo", "Cy", "--save", "s"
    told = run("score", *flags, typed=["Ana 15", "out Ana", "12"], status=2)
    assert "not saved: out Ana; 12 (" in told
    assert saved(tmp_path / "s").scores == (3, 0, 0)


@pytest.mark.parametrize(
    ("names", "question", "typed"),
    [
        ("Ana,Bo", "Pips left for Bo> ", ["8"]),
        ("Ana,Bo,Cy,Di", "Who went out?", ["out Cy", "3", "5"]),
    ],
)
def test_a_sheet_resumes_at_the_question_where_it_stopped(
    run, tmp_path, names, question, typed
):
    run("score", "--counts", "--names", names, "--save", "s", typed=["Ana 15 out"])
    assert question in run(
        "score", "--load", "s", "--save", "s", typed=typed, piped=True
    )
    assert saved(tmp_path / "s").scores == (5, 0)


def test_pips_that_pay_nothing_are_not_asked_for(run):
    shown = run("score", "--counts", "--game", "fives_and_threes", typed=["block"])
    assert "The hand is blocked." in shown
    assert "Pips left for" not in shown


@pytest.mark.parametrize("line", ["out 0 capicu", "0 7 out capic\u00fa"])
def test_a_capicu_is_typed_with_the_last_tile(run, tmp_path, line):
    flags = "--game", "block", "--rule", "capicu_bonus=25", "--rule", "settlement=all"
    run("score", "--counts", *flags, "--save", "s", typed=[line, "9"], piped=True)
    assert saved(tmp_path / "s").scores == (34, 0)


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        ("block", "Ana 20"),
        ("five_up", "Ana +3"),
        ("five_up", "Ana 7"),
        ("five_up", "Ana 0"),
    ],
)
def test_a_count_that_scores_nothing_is_answered(run, game, typed):
    shown = run("score", "--counts", "--game", game, "--names", "Ana,Bo", typed=[typed])
    for words in "scores nothing", "'out SEAT' or 'block'", "'adjust TEAM POINTS'":
        assert words in shown
    assert ("Team and count>" in shown) == (game != "block")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (
            ["Ana 4 out"],
            "The count is 4, and the play scores 1 point: 1 for going out.",
        ),
        (["out Ana"], "For the last tile: 1 for going out."),
        (["Ana 15"], "a gain of 8 would pass 61"),
        (["Ana 3 uncalled", "waive"], "No score changes."),
    ],
)
def test_each_entry_is_answered_with_its_cause(run, typed, answer):
    flags = "--game", "fives_and_threes", "--names", "Ana,Bo", "--scores", "55", "0"
    assert answer in run("score", "--counts", *flags, typed=typed)
