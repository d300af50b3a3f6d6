import pickle

import pytest
from helpers import HAND, OUT, SCHEMA, after, dealt, house, refusal
from hypothesis import given
from hypothesis import strategies as st
from strategies import tables

from fiveup import FiveUpError, Game, NotationError, RulesError, Table, load


def test_later_plays_follow_a_corrected_tile():
    wrong = after(Table.new(), "6-3 6-4 4-1")
    assert (
        wrong.correct(2, "6-6")
        == wrong.correct(2, (6, 6))
        == after(Table.new(), "6-6 6-4 4-1")
    )
    assert wrong.correct(3, "draw 6-4") == after(Table.new(), "6-3 draw 6-4 4-1")
    assert OUT.correct(3, None) == after(Table.new(), HAND.replace("draw", ""))
    assert wrong.correct(1, 1) == after(Table.new(leader=1), "6-3 6-4 4-1")


def test_a_correction_that_breaks_a_later_entry_says_which():
    error = refusal(after(Table.new(), "6-3 6-4 4-1").correct, 3, "6-5")
    assert (error.reason, str(error.move)) == ("no_match", "4-1@6-5")
    assert "event 4 would no longer fit" in str(error)
    with pytest.raises(RulesError, match=r"event 12 .* cannot hold 6-0"):
        OUT.settle([0, "4-1 6-0"]).correct(10, "6-0@1-0")
    with pytest.raises(RulesError, match="event to correct"):
        OUT.correct(12, "6-6")


def test_every_kind_of_entry_can_be_corrected():
    def game(pips=13, points=2, leader=0, called=False, team=1, seat=0):
        table = OUT.settle([0, pips]).adjust(1, points, "late").next_hand(leader)
        table = table.apply("5-5", called=called)
        return (table if called else table.claim(team)).resign(seat)

    assert game().correct(12, [0, 3]) == game(pips=3)
    assert game().correct(13, -4) == game(points=-4)
    assert game(team=None).correct(14, 1) == game(leader=1, team=None)
    assert game().correct(16, None) == game(team=None)
    assert game().correct(17, 1) == game(seat=1)
    assert game().correct(17, None) == game().undo()
    assert (
        game(called=True).undo().correct(15, "5-5", called=False)
        == game().undo().undo()
    )
    assert game().correct(15, "6-6") == game().history()[13].apply("6-6").resign(0)
    moved = game().correct(13, 2, team=0, note="early").events()[12]
    assert (moved.team, moved.points, moved.note) == (0, 2, "early")
    with pytest.raises(RulesError, match="takes no team"):
        game().correct(17, 1, team=0)


def test_a_claim_that_loses_its_ground_goes():
    table = Table.new().apply("5-5").apply("5-0", called=False).claim(0)
    assert table.correct(3, "5-0", called=True) == after(Table.new(), "5-5 5-0")


def test_a_play_that_scored_nothing_stays_uncalled():
    def entered(lead, reply):
        return Table.new().apply(lead).apply(reply, called=False)

    right = entered("5-5", "5-0")
    for wrong, seq, entry in (
        (entered("5-5", "5-1"), 3, "5-0"),
        (entered("5-4", "5-0"), 2, "5-5"),
        (right.claim(0).correct(2, "5-4"), 2, "5-5"),
        (after(Table.new(), "5-5 5-1").correct(3, "5-1", called=False), 3, "5-0"),
    ):
        record = wrong.to_dict()
        SCHEMA.validate(record)
        for table in wrong, Table.from_dict(record):
            assert table.correct(seq, entry) == right
    called = entered("5-5", "5-1").correct(3, "5-1", called=True)
    assert (right.scores, called.correct(3, "5-0").scores) == ((2, 0), (2, 2))


def test_all_else_takes_such_a_play_for_an_ordinary_one():
    game = dealt("5-5 1-0", "5-1 2-0").apply("5-5")
    called, uncalled = (game.table.apply("5-1", called=c) for c in (True, False))
    for read in hash, Table.events, Table.scoresheet, Table.snapshot, lambda t: t:
        assert read(called) == read(uncalled)
    assert uncalled.explain().causes == {}
    assert called.undo().apply("5-0") != called.undo().apply("5-0", called=False)
    assert game.apply("5-1", called=False) == game.apply("5-1")


def test_a_game_remembers_it_as_a_table_does():
    game = Game.new(seed=7, leader=0).apply("6-6", called=False)
    table = Table.new().apply("6-6", called=False)
    view = game.view(1)
    for copy in (
        game,
        load(game.to_json()),
        pickle.loads(pickle.dumps(game)),
        game.apply(game.legal_moves()[0]).undo(),
        load(view.to_json()),
        view.sample(1),
    ):
        assert copy.table.correct(2, "6-4").scores == (0, 0)
        assert copy.table.to_json() == table.to_json()


def test_what_is_left_is_read_once():
    settled = OUT.settle([0, 13])
    assert settled.correct(12, map(int, ["0", "6"])) == OUT.settle([0, 6])
    assert settled.correct(12, [0, iter(["6-1", "4-4"])]) == OUT.settle([0, "6-1 4-4"])


@pytest.mark.parametrize(
    ("table", "seq", "entry", "argument"),
    [
        (Table.new().adjust(0, 2), 2, 3, {"called": False}),
        (Table.new().adjust(0, 2), 2, 3, {"missed_draws": True}),
        (Table.new().apply("6-4"), 2, "5-5", {"missed_draws": True}),
        (Table.new().apply("6-4"), 2, None, {"called": True}),
        (after(Table.new(), "6-4 draw"), 3, "draw draw", {"called": False}),
        (Table.new(), 1, 1, {"called": True}),
        (Table.new().resign(0), 2, 1, {"team": 1}),
        (OUT.settle([0, 9]), 12, [0, 8], {"called": True}),
    ],
)
def test_an_argument_that_would_be_ignored_is_refused(table, seq, entry, argument):
    assert table.correct(seq, entry) != table
    with pytest.raises(RulesError, match=f"{next(iter(argument))}=") as caught:
        table.correct(seq, entry, **argument)
    assert caught.value.reason == "wrong_kind"


def test_a_last_tile_that_was_not_called_after_all_is_waived():
    start = Table.new(house(hand_size=1))
    corrected = start.apply("5-5").settle([0, 4]).correct(2, "5-5", called=False)
    assert corrected == start.apply("5-5", called=False).claim(None).settle([0, 4])


def test_a_play_that_was_left_out_renames_nothing():
    table = after(Table.new(), "6-6 6-3 3-1")
    assert table.correct(3, "6-3 6-4 draw") == after(
        Table.new(), "6-6 6-3 6-4 draw 3-1"
    )


@pytest.mark.parametrize("entry", ["", " ", "# oops"])
def test_no_text_is_no_correction(entry):
    with pytest.raises(NotationError, match="give None"):
        OUT.correct(3, entry)


@given(tables(), st.randoms(use_true_random=False))
def test_correcting_any_entry_to_itself_changes_nothing(table, rng):
    entries = []
    for hand in table.to_dict()["hands"]:
        entries.append(hand["leader"])
        for entry in hand["moves"]:
            main = "uncalled", "left", "claim", "points", "resign"
            entries.append(
                next(entry[k] for k in main if k in entry)
                if type(entry) is dict
                else entry
            )
    for seq, entry in rng.sample(list(enumerate(entries, 1)), min(6, len(entries))):
        assert table.correct(seq, entry) == table
    # Taking out an entry that changed nothing enters all that follows it again.
    padded = Table.from_dict(with_a_first_adjustment(table.to_dict()))
    assert padded.correct(2, None) == table


def with_a_first_adjustment(record):
    record["hands"][0]["moves"].insert(0, {"team": 0, "points": 0, "note": ""})
    return record | {"seq": record["seq"] + 1}


def test_a_refusal_says_which_later_event_would_not_fit():
    table = Table.new().apply("6-6").apply("6-3").apply("3-1")
    for entry, seq in ("6-5", 4), ("2-1", None):
        with pytest.raises(FiveUpError) as caught:
            table.correct(3, entry)
        assert caught.value.seq == seq


def test_changing_a_team_never_takes_the_adjustment_out():
    with pytest.raises(FiveUpError, match="give the entry again"):
        Table.new().adjust(0, 5).correct(2, None, team=1)
