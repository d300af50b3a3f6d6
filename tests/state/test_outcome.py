from helpers import SCHEMA, played

from fiveup import Game, Outcome, Rules, load
from fiveup.scoresheet import Scoresheet

GAME = Game.new(Rules.five_up(4), seed=7, names=["Ana", "Bo", "Cy", "Di"]).apply("6-5")


def outcomes(game):
    states = game, game.table, game.view(1), game.scoresheet()
    return {each.outcome for state in states for each in (state, load(state.to_json()))}


def test_there_is_none_until_the_game_is_over():
    *earlier, last = played(Rules(target=10), 1).history()
    assert all(outcomes(game) == {None} for game in earlier)
    assert outcomes(last) == {Outcome(winner=last.winner, resigned=None, note="")}


def test_it_says_who_resigned_and_why():
    assert outcomes(GAME.resign(0)) == {Outcome(1, resigned=0, note="")}
    assert outcomes(GAME.resign(3, "late")) == {Outcome(0, resigned=3, note="late")}
    assert GAME.resign(3).undo().outcome is None


def test_a_snapshot_shows_which_partner_resigned():
    assert GAME.table.snapshot()["outcome"] is None
    for seat in 0, 2:
        shot = GAME.resign(seat, "late").view(1).snapshot()
        assert shot["outcome"] == {"winner": 1, "resigned": seat, "note": "late"}
        SCHEMA.validate(shot)
    assert not SCHEMA.is_valid(shot | {"outcome": {"winner": 1}})


def test_a_printed_sheet_shows_a_resignation():
    for sheet, last_line in [
        (GAME.resign(2).scoresheet(), "Cy resigns. Bo and Di win the game."),
        (
            Scoresheet.new().resign(1, "a\nb"),
            "Seat 1 resigns: a\\nb. Seat 0 wins the game.",
        ),
    ]:
        assert str(sheet) == f"{sheet.undo()}\n{last_line}"
