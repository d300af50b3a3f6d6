import pytest
from helpers import after, saved

from fiveup import Table


def table_after(run, tmp_path, *typed):
    run("score", "--save", "t", typed=typed)
    return saved(tmp_path / "t")


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("draw 3", "draw " * 3),
        ("Draw x3", "draw " * 3),
        ("d 3, 5-2", "draw " * 3 + "5-2"),
        ("draw draw 2-2", "draw draw 2-2"),
        ("draw,d;[ 2 | 2 ] on [ 4 | 2 ]", "draw draw 2-2"),
        ("draw 3-2", "draw 3-2"),
        ("draw 3 - 2", "draw 3-2"),
        ("draw 3 x 2", "draw 3-2"),
        ("draw 32", "draw 3-2"),  # the boneyard has 18
        ("draw 13", "draw " * 13),  # the 3-1 fits no end
        ("draw 18 pass", "draw " * 18 + "pass"),
        ("draw 14 times", "draw " * 14),
        ("draw 14@4", "draw 4-1"),
        ("4-1@4 double two", "4-1 2-2"),
        ("play 4 1!", "4-1"),
        ("draw [ 2 | 2 ] on the [ 4 | 2 ]", "draw 2-2"),
    ],
)
def test_several_moves_on_a_line(run, tmp_path, line, moves):
    assert table_after(run, tmp_path, "4-2", line) == after(Table.new(), f"4-2 {moves}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw 14", "type 'draw 14 times' or 'draw 4-1'"),
        ("2-1 draw 14", "could be 14 draws"),  # the 4-1 fits both ends
        ("draw 12 draw 14", "could be 12 draws"),
        ("draw draw 6-6", "move 3 does not fit, so none of the line is taken"),
        ("draw 19", "move 19 does not fit"),
        ("draw 66", "as 'draw 66 times', move 19"),
        ("draw 2 oops", "cannot read 'oops'"),
        ("4-1 2 2", "names one"),
        ("4 1 2 2", "names one"),
        ("4-1@4 2-2 1 1", "names one"),
        ("draw 0", "cannot read '0'"),
        ("draw 2 uncalled", "only a play"),
        ("draw " * 500, "at most 1,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_line_is_taken_whole_or_not_at_all(run, tmp_path, line, cause):
    assert table_after(run, tmp_path, "4-2", line) == Table.new().apply("4-2")
    assert cause in " ".join(run.out.split())


def test_a_line_is_one_entry_to_undo_and_its_last_play_may_be_uncalled(run, tmp_path):
    typed = (
        "4-2",
        "draw 5",
        "undo",
        "4-3 draw 2 2-1 uncalled",
        "undo",
        "4-3 draw 3-3 2-2 uncalled",
    )
    table = table_after(run, tmp_path, *typed)
    assert table == after(Table.new(), "4-2 4-3 draw 3-3").apply("2-2", called=False)
    assert table.scores == (0, 1) and table.open_claim.points == 2


def test_a_correction_reads_draws_alike(run, tmp_path):
    typed = "4-2", "2-2", "correct 3 draw 14", "correct 3 draw 3 2-2"
    assert table_after(run, tmp_path, *typed) == after(
        Table.new(), "4-2 draw draw draw 2-2"
    )
    assert "could be 14 draws" in run.out


@pytest.mark.parametrize(
    ("lead", "line"),
    [
        ("5-0", "5-5 10"),
        ("5-0", "5-5, 10"),
        ("5-0", "5-5@5 [10]"),
        ("5-0", "5-5 10 uncalled"),
        ("5-0", "draw 5-5 \uff11\uff10"),
        ("5-0", "correct 2 5-0 5-5 10"),
        ("6-6", "6-4 (16)"),
        ("6-6", "64 16"),
        ("6-6", "6-5 17"),
    ],
)
def test_a_count_after_a_play_is_refused(run, tmp_path, lead, line):
    assert table_after(run, tmp_path, lead, line) == Table.new().apply(lead)
    assert "the count need not be typed" in " ".join(run.out.split())


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("55 1-0", "5-5 1-0"),
        ("5-5 1 - 0", "5-5 1-0"),
        ("5-5 10@50", "5-5 1-0"),
        ("draw draw 55", "draw draw 5-5"),
    ],
)
def test_what_cannot_be_a_count_is_a_tile(run, tmp_path, line, moves):
    assert table_after(run, tmp_path, "5-0", line) == after(Table.new(), f"5-0 {moves}")
