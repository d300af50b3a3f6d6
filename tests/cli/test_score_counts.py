import pytest
from helpers import saved

from fiveup import Rules
from fiveup.scoresheet import Scoresheet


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
    ("flags", "first", "rest"),
    [
        (["--counts", "--names", "Ana,Bo,Cy"], ["Ana 15", "out Ana", "12"], ["8"]),
        (["--counts", "--names", "Ana,Bo,Cy,Di"], ["Cy 15 out", "12"], ["8"]),
        (["--counts"], ["block"], ["12", "8"]),
        (
            ["--players", "3", "--rule", "hand_size=1"],
            ["6-4", "missed draws", "30"],
            ["8"],
        ),
    ],
)
def test_a_save_keeps_half_the_end_of_a_hand(run, tmp_path, flags, first, rest):
    run("score", *flags, "--save", "whole", typed=first + rest, piped=True)
    run("score", *flags, "--save", "halves", typed=first, piped=True)
    assert "only partly typed" in run.err and first[-1] in run.err
    run("score", "--load", "halves", "--save", "halves", typed=rest, piped=True)
    assert saved(tmp_path / "halves") == saved(tmp_path / "whole")
    assert any(saved(tmp_path / "halves").scores)


def test_half_an_end_that_is_taken_back_leaves_the_save(run, tmp_path):
    run("score", "--counts", "--save", "s", typed=["0 15", "block"])
    run("score", "--load", "s", "--save", "s", typed=["undo"])
    assert saved(tmp_path / "s") == Scoresheet.new().count(0, 15)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["Cy 10 out", "out Bo"], "says that Ana and Cy went out"),
        (["Cy 10 out", "block"], "says that Ana and Cy went out"),
        (["block capicu"], "say who went out"),
        (["Cy 10 uncalled", "out Cy"], "claim or waive its points first"),
    ],
)
def test_a_wrong_end_is_refused_before_any_pips_are_typed(run, typed, cause):
    assert cause in run("score", "--counts", "--names", "Ana,Bo,Cy,Di", typed=typed)


@pytest.mark.parametrize(
    ("names", "last", "typed"),
    [
        ("Ana,Bo", "Ana 15 out", ["8"]),
        ("Ana,Bo,Cy,Di", "Cy 15 out", ["3", "5"]),
        ("Ana,Bo,Cy,Di", "2 15 capicu", ["3", "5"]),
    ],
)
def test_a_sheet_resumes_at_the_question_where_it_stopped(
    run, tmp_path, names, last, typed
):
    run("score", "--counts", "--names", names, typed=[last, "save s"])
    shown = run("score", "--load", "s", "--save", "s", typed=typed, piped=True)
    assert "Pips left for Bo> " in shown
    assert (saved(tmp_path / "s").scores, saved(tmp_path / "s").tags) == ((5, 0), {})


@pytest.mark.parametrize("answer", ["Cy", "2", "out Cy"])
def test_a_sheet_that_knows_only_the_team_asks_which_partner(run, tmp_path, answer):
    sheet = Scoresheet.new(Rules(players=4), names=["Ana", "Bo", "Cy", "Di"])
    (tmp_path / "s").write_text(sheet.count(0, 15, went_out=True).to_json())
    typed = [answer, "3", "5", "save"]
    assert "Who went out?" in run("score", "--load", "s", typed=typed, piped=True)
    assert saved(tmp_path / "s").rows[0].result.went_out == 2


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


def test_half_an_end_never_keeps_a_save_from_being_written_or_opened(run, tmp_path):
    run("score", "--counts", "--save", "over", typed=["0 15", "block", "5", "resign 1"])
    assert saved(tmp_path / "over") == Scoresheet.new().count(0, 15).resign(1)
    run("score", "--counts", "--save", "long", typed=["block", f"5 # {'x' * 2000}"])
    run("score", "--load", "long", "--save", "long", typed=["20"])
    assert saved(tmp_path / "long").scores == (4, 0)
    full = Scoresheet.new(tags={str(n): "" for n in range(64)})
    edited = Scoresheet.new(tags={"fiveup score: typed so far": "nonsense"})
    for sheet in full, edited:
        (tmp_path / "s").write_text(sheet.to_json())
        run("score", "--load", "s", typed=["0 15", "block", "quit", ""])
        assert saved(tmp_path / "s").scores == (3, 0)
