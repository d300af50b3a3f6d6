from helpers import saved


def test_a_name_is_read_however_its_accent_is_typed(run, tmp_path):
    flags = "--counts", "--names", "Jos\u00e9", "Zoe\u0308 B", "--save", "s"
    run("score", *flags, typed=["Jose\u0301\t15", "zo\u00eb\u00a0b 10"], piped=True)
    assert saved(tmp_path / "s").scores == (3, 2)


def test_a_name_that_is_another_teams_number_is_refused(run, tmp_path):
    flags = "--counts", "--names", "1", "2", "--save", "s"
    assert "1 could be team 0 or 1" in run(
        "score", *flags, typed=["1 15", "2 10", "0 5"]
    )
    assert saved(tmp_path / "s").scores == (1, 2)


def test_flags_take_a_seat_by_name(run):
    assert "Bo leads> " in run("score", "--names", "Ana", "Bo", "--leader", "bo")
    assert "--leader" in run("score", "--leader", "Cy", status=2)
    run(
        "demo",
        "--names",
        "Ana",
        "Bo",
        "--rule",
        "target=5",
        "--seed",
        "1",
        "--save",
        "g",
    )
    assert "decisions by Bo" in run("review", "g", "--seat", "Bo", "--playouts", "10")
