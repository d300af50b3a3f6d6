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
