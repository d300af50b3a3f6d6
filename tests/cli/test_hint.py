def test_a_hint_draws_the_position_and_values_each_move(run, tmp_path):
    shown = run(
        "hint",
        "five_up; 5-5 5-2; 5-0 2-1 / ???",
        "--seed",
        "1",
        "--svg",
        "p.svg",
        "--ascii",
    )
    assert all(
        words in shown
        for words in ("| 5 . 2 |", "holds 2-1 5-0", "5-0@5-5: ", "2-1@5-2: ")
    )
    assert "Highlighted" in (tmp_path / "p.svg").read_text()
    assert "Seat 1 holds 2-1" in run("hint", "five_up; 5-5 5-2; 5-0 / 2-1; turn 1")
    assert "layout '5-7'" in run("hint", "five_up; 5-7; 5-0 / 2-1", status=2)


def test_a_row_takes_its_spinner_from_a_flag_or_from_the_text(run):
    row = "[1|4][4|4][4|0][0|0]"
    for command in (
        ["count", "--game", "sniff", row],
        ["hint", f"sniff; {row}; 1-0 / ?"],
    ):
        assert "spinner=0-0; or give a flag such as --spinner" in run(
            *command, status=2
        )
        shown = run(*command, "--spinner", "0-0")
        assert "Count 1." in shown or "count is 0 + 1 = 1," in shown
    assert "= 9," in run("count", "--game", "sniff", row, "spinner=4-4")
