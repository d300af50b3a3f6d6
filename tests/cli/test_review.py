from fiveup import Table
from fiveup._cli import main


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
    assert shown.startswith("Hand 1, ") and " decisions by Bo, " in shown
    assert "The chance of winning for Bo" in (tmp_path / "chart.svg").read_text()
    assert main(arguments) == 0
    again, progress = capsys.readouterr()
    assert again == shown and progress.startswith("1 of ")
    assert "is not a picture" in run(*arguments, "--svg", "./g.json", status=2)
    assert "seat must be" in run("review", "g.json", "--seat", "2", status=2)
    (tmp_path / "t.json").write_text(Table.new().to_json())
    assert "table" in run("review", "t.json", status=2)
