import pytest
from helpers import LOCK, LOCKED, after, dealt, saved

from fiveup import Rules, Table, Tile, analysis, parse_moves


def test_a_refused_total_keeps_the_others(run, tmp_path):
    ended = Table.new(Rules(players=3, hand_size=1)).apply("6-4")
    (tmp_path / "t.json").write_text(ended.to_json())
    shown = run("score", "--load", "t.json", typed=["3", "99", "9", "save"])
    assert "'undo' goes back a seat" in shown
    table = Table.from_json((tmp_path / "t.json").read_text())
    assert table.hand_result.pips == (0, 3, 9)


def test_a_number_that_could_be_a_tile_is_refused(run, tmp_path):
    mine = "0-0 1-0 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-1"
    (tmp_path / "g.json").write_text(
        dealt(mine, "4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 5-5 6-0 6-1").to_json()
    )
    shown = run("play", "--load", "g.json", "--bot", "greedy", typed=["10", "11"])
    assert "10 could be 4-0 or the tile 1-0" in shown
    assert "Seat 0 plays 4-1" in shown


def test_score_a_table(run, tmp_path):
    hand = [
        "6-6",
        "draw",
        "6-1",
        "6-2",
        "6-3",
        "oops",
        "hint",
        "2-0",
        "1-0@6-1",
        "5-0@2-0",
        "4-3",
        "5-5",
    ]
    typed = [
        *hand,
        "-3",
        "99",
        "6-4 1-1",
        "undo",
        "12",
        "adjust",
        "adjust 1 x",
        "adjust 1 -2 late play",
        "save t.json",
    ]
    shown = run("score", "--scores", "10", "4", typed=typed)
    for words in (
        "Warning: Seat 1 could have played at event 3",
        "cannot read 'oops'",
        "cannot have 99",
        "not a pip total",
        "Seat 0 leads> ",
    ):
        assert words in shown
    table = Table.from_json((tmp_path / "t.json").read_text())
    assert (table.hand_number, table.events()[-1].note) == (1, "late play")
    run("score", "--load", "t.json", typed=["undo", "save"])
    assert Table.from_json((tmp_path / "t.json").read_text()) == table.undo()


SETTLED = [*parse_moves("6-6 draw 6-3 6-4 3-1 4-2 1-0 2-2 5-0 2-1"), "6-1 4-4"]


def test_a_claim_before_the_next_lead_can_win_the_game(run):
    shown = run("score", "--scores", "0", "54", typed=[*SETTLED, "adjust 1 5 muggins"])
    assert "Seat 1 wins the game (totals 3, 63)" in shown
    assert "Hand 2" not in shown


def test_the_lead_deals_the_next_hand_and_undo_takes_back_both(run, tmp_path):
    def saved():
        return Table.from_json((tmp_path / "t.json").read_text())

    run("score", "--save", "t.json", typed=[*SETTLED, "oops"])
    settled = saved()
    assert settled.hand_result.points == (3, 0)
    assert "Hand 2 is dealt" in run("score", "--load", "t.json", typed=["5-5", "save"])
    assert saved() == settled.next_hand().apply("5-5")
    run("score", "--load", "t.json", typed=["undo", "save"])
    assert saved() == settled


def test_score_a_block_and_the_end(run, tmp_path):
    (tmp_path / "t.json").write_text(
        Table.new(dealt("6-6 1-0", "2-2 3-3", draw_limit=0).rules).to_json()
    )
    typed = [
        "6-6",
        "pass",
        "pass",
        "9",
        "undo",
        "3",
        "14",
        "who",
        "1",
        "5-5",
        "adjust 0 60",
        "5-0",
        "5-1@5-5",
        "4",
        "6-6",
    ]
    shown = run("score", "--load", "t.json", typed=typed)
    for words in (
        "pips 3 against 14",
        "Which seat leads?",
        "seat 1 leads",
        "Seat 0 wins",
        "the game is over",
    ):
        assert words in shown


def test_undo_takes_back_whatever_was_typed_last(run, tmp_path):
    moves = "6-6 6-5 6-4 5-4@6-5 4-3@6-4 3-3 3-2 2-2 2-1 1-1 1-0 0-0 5-0"
    typed = [
        *moves.split(),
        "10",
        "adjust 1 20 oops",
        "undo # oops",
        "9",
        "save z.json # half time",
    ]
    run("score", "--players", "3", typed=typed)
    table = saved(tmp_path / "z.json")
    assert (table.hand_result.pips, table.scores) == ((0, 10, 9), (4, 0, 3))


def test_a_table_with_names_claims_and_corrections(run, tmp_path):
    typed = [
        "6-3", "6-4", "correct 2 6-6", "correct 9 6-6", "correct 1 Bo", "correct 1 0",
        "4-3 uncalled", "claim ana", "claim Di", "correct 5 waive", "correct 5 Bo",
        "adjust Ana Maria 1 rule #3 # comment", "correct 6 2", "3-1",
        "6-1@6-6 not called", "hint", "waive", "undo", "undo", "correct 7 nothing",
        "3-1", "1-0 uncalled", "30", "7", "missed draws", "7", "correct 9 - 31 - 7",
        "sheet", "resign Di", "6-6", "correct 10 Ana",
    ]  # fmt: skip
    names = "Ana", "Bo", "Ana Maria", "Di"
    shown = run(
        "score", "--names", *names, "--rule", "hand_size=2", "--save", "t", typed=typed
    )
    table = saved(tmp_path / "t")
    assert [str(event) for event in table.events(3)][:3] == [
        "Ana Maria plays 4-3@6-4 for a count of 15, but does not call its 3 points.",
        "Muggins! Bo and Di claim 3 points (totals 0, 3).",
        "Ana and Ana Maria get +2: rule #3 (totals 2, 3).",
    ]
    assert (table.hand_result.pips, table.winner) == ((0, 31, 0, 7), 1)
    for words in (
        "points that it missed",
        "say missed_draws",
        "Pips left for Di> ",
        "Hand  Play  Bonus",
    ):
        assert words in shown
    assert "Pips left for Ana" not in shown


def test_a_hand_whose_pips_pay_nothing_needs_none(run, tmp_path):
    flags = "--game", "fives_and_threes", "--rule", "hand_size=1", "--save", "t"
    assert "Pips left" not in run(
        "score", *flags, typed=["6-3 uncalled", "6-6", "claim 1"]
    )
    assert (
        saved(tmp_path / "t").scores,
        saved(tmp_path / "t").hand_result.went_out,
    ) == ((0, 4), 0)
    run("score", "--load", "t", typed=["undo", "save"])
    assert saved(tmp_path / "t").open_claim.points == 4


@pytest.mark.parametrize(
    ("entry", "pips"),
    [
        ("14", 14),
        ("- 14", 14),
        ("6-1 4-4", 15),
        ("-, 6-1 4-4", 15),
        ("30 missed draws", 30),
    ],
)
def test_pips_are_corrected_as_they_were_typed(run, tmp_path, entry, pips):
    moves = ["6-6", "draw", "6-3", "6-4", "3-1", "4-2", "1-0", "2-2", "5-0", "2-1"]
    wrong = ["correct 12 30", "correct 12 1 2 3"]
    shown = run(
        "score", "--save", "t", typed=[*moves, "9", *wrong, f"correct 12 {entry}"]
    )
    assert saved(tmp_path / "t").hand_result.pips == (0, pips)
    for words in "Seat 0 has no tiles left", "say missed_draws", "the pips of Seat 1":
        assert words in shown


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("correct 2 5-5 missed draws", "only for the end of a hand"),
        ("correct 3 0 3 uncalled", "only for a play"),
    ],
)
def test_a_word_that_does_not_suit_an_entry_is_told_where_it_belongs(run, line, why):
    assert why in run("score", typed=["6-4", "adjust 0 2", line])


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        (["5-5 uncalled", "correct 2 6-4"], (0, 0)),
        (["5-5 uncalled", "correct 2 6-4 called"], (2, 0)),
        (["5-5 uncalled", "claim 1", "correct 2 called"], (2, 0)),
        (["5-5", "correct 2 uncalled"], (0, 0)),
        (["5-5", "5-1 uncalled", "correct 3 5-0"], (2, 0)),
        (["5-5", "5-1", "correct 3 uncalled", "undo", "correct 3 5-0"], (2, 2)),
        (["adjust 0 3 late", "correct 2 1 -2"], (0, -2)),
        (["adjust\t1\u00a03"], (0, 3)),
    ],
    ids=str,
)
def test_a_correction_changes_only_what_it_is_told_to(run, tmp_path, typed, scores):
    run("score", "--save", "t", typed=typed, piped=True)
    assert saved(tmp_path / "t").scores == scores


def test_a_correction_says_when_it_takes_a_claim_out(run, tmp_path):
    typed = ["5-5", "5-0 uncalled", "claim Ana", "correct 2 5-4"]
    start = "score", "--names", "Ana", "Bo"
    assert "claim by Ana is taken out" in run(*start, "--save", "t", typed=typed)
    assert "taken out" not in run(*start, typed=[*typed[:3], "correct 4 waive"])
    run("score", "--load", "t", "--save", "t", typed=["correct 2 5-5"])
    assert saved(tmp_path / "t").scores == (2, 0)


def test_a_change_to_a_call_alone_is_reported_as_unsaved(run):
    run("score", typed=["5-5", "5-1", "save t", "correct 3 uncalled"], piped=True)
    assert "not saved: correct 3 uncalled" in run.err


def test_the_tiles_of_one_pair_show_a_renege(run):
    typed = ["6-6", "draw", "6-3", "6-4", "6-5", "3-1", "6-1 4-4", "2-2"]
    shown = run("score", "--players", "4", "--rule", "hand_size=2", typed=typed)
    assert "Seat 1 could have played at event 3: the 6-1" in shown


def test_the_entries_of_a_loaded_table_can_be_listed(run):
    run("score", "--save", "s", typed=["6-3", "6-4", "4-1"])
    assert "2. Seat 0 plays 6-3" not in run("score", "--load", "s")
    assert "2. Seat 0 plays 6-3" in run("score", "--load", "s", typed=["entries"])


def test_a_correction_keeps_the_pips_typed_so_far_or_says_that_it_cannot(run, tmp_path):
    flags = "--players", "3", "--rule", "hand_size=1"
    run("score", *flags, "--save", "t", typed=["6-4", "3", "correct 2 6-3", "8"])
    assert saved(tmp_path / "t").hand_result.pips == (0, 3, 8)
    assert "typed are dropped" in run(
        "score", *flags, typed=["6-4", "3", "correct 1 1"]
    )


def test_a_hint_for_the_tiles_of_the_seat_to_move(run, tmp_path):
    rules = "--game", "block", "--rule", "hand_size=3", "--names", "Ana", "Bo"
    typed = ["6-6", "pass", "HINT 6-1, 6-2  # Ana's", "hint 6-1", "hint", "undo"]
    shown = run("score", *rules, "--save", "t.json", typed=typed)
    assert "Ana holds 6-1 6-2\n" in shown
    assert "6-1@6-6: " in shown and "6-2@6-6: " in shown
    assert "Ana holds 2 tiles, not 1" in shown
    assert str(Table.new(Rules.block()).apply("6-6").explain()) in shown
    assert "Took back: pass" in shown
    assert len(saved(tmp_path / "t.json").moves) == 1


def test_a_hint_uses_what_the_table_has_shown_and_is_not_an_entry(run, monkeypatch):
    seen = []
    evaluate = analysis.evaluate
    monkeypatch.setattr(
        analysis,
        "evaluate",
        lambda view, seed, playouts: seen.append(view) or evaluate(view, playouts=9),
    )
    rules = "--game", "block", "--rule", "hand_size=3"
    run("score", *rules, typed=["6-6", "pass", "hint 6-1 6-2"], piped=True)
    assert seen[0].probabilities()[Tile(6, 5)] == (0, 0)
    assert "not saved: 6-6; pass (" in run.err


def test_a_hint_between_hands(run):
    typed = ["6-4", "hint 6-1", "3", "hint 5-5", "quit", "no"]
    shown = run("score", "--rule", "hand_size=1", typed=typed)
    assert "no seat is to move" in shown
    assert "Seat 0 holds 5-5\n5-5: " in shown


def test_a_hint_that_cannot_be_given_says_why(run):
    assert "a hint needs the tiles" in run("score", "--counts", typed=["hint 6-4 2-2"])
    assert "'ana': write a tile like 6-4" in run("score", typed=["hint Ana 6-4"])


ONE_EACH = "--rule", "hand_size=1", "--save", "t"


@pytest.mark.parametrize(
    ("digits", "answer", "pips"),
    [("11", "1-1", 2), ("11", "11 pips", 11), ("10", "10pips", 10), ("12", "2-1", 3)],
)
def test_a_total_that_could_be_the_one_tile_is_asked_again(
    run, tmp_path, digits, answer, pips
):
    shown = run(
        "score", "--players", "3", *ONE_EACH, typed=["4-3", digits, answer, "8"]
    )
    offer = f"write '{Tile.parse(digits)}' for the tile, or '{digits} pips' for"
    assert offer in " ".join(shown.split())
    assert saved(tmp_path / "t").hand_result.pips == (0, pips, 8)


def test_so_is_one_in_a_correction(run, tmp_path):
    run("score", *ONE_EACH, typed=["4-3", "8", "correct 3 11"])
    assert saved(tmp_path / "t").hand_result.pips == (0, 8)
    run("score", "--load", "t", typed=["correct 3 11 pips", "save"])
    assert saved(tmp_path / "t").hand_result.pips == (0, 11)


@pytest.mark.parametrize(
    "passes", [[], ["pass"], ["p p", "knock"], ["pass"] * 4], ids=str
)
def test_a_locked_layout_needs_no_passes(run, tmp_path, passes):
    flags = "--game", "block", "--players", "4", "--rule", "hand_size=7", "--save", "t"
    run("score", *flags, typed=[LOCK, *passes, "20"], piped=True)
    assert "The passes need not be typed" in run.out
    run("score", "--load", "t", typed=["20", "24", "26", "save"], piped=True)
    table = saved(tmp_path / "t")
    assert table == after(LOCKED, "pass " * 4).settle([20, 20, 24, 26])
