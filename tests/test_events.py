import json
import pickle
import re

import pytest
from helpers import SCHEMA, after, dealt
from hypothesis import given
from hypothesis import strategies as st
from strategies import tables

from fiveup import (
    Cause,
    Game,
    Rules,
    Table,
    View,
    testing,
)
from fiveup.events import Event, GameEnded, HandEnded, Played


@given(testing.games(), st.integers(0, 250))
def test_events_are_numbered_and_add_up_to_the_scores(game, since):
    events = game.events(seat=0)
    assert [event.seq for event in events] == list(range(1, game.seq + 1))
    assert game.events(since, seat=0) == events[since:]
    assert isinstance(events[-1], GameEnded) == game.is_over
    totals = [0] * game.rules.teams
    for event in events:
        if isinstance(event, Played):
            totals[game.rules.team_of(event.seat)] += event.points
        elif isinstance(event, HandEnded):
            totals = list(map(sum, zip(totals, event.result.points, strict=True)))
        assert tuple(totals) == getattr(event, "scores", tuple(totals))
    assert tuple(totals) == game.scores


GAME = after(dealt("6-6 6-1", "1-0 2-2", front="6-2"), "6-6 draw 6-2 6-1").next_hand()


EVENTS = GAME.events(seat=1)


def test_sentences():
    assert list(map(str, EVENTS[:6])) == [
        "Hand 1 is dealt, and seat 0 leads. Seat 1 holds 1-0 2-2.",
        "Seat 0 plays 6-6 for a count of 12.",
        "Seat 1 draws 6-2.",
        "Seat 1 plays 6-2@6-6 for a count of 14.",
        "Seat 0 plays 6-1@6-6 for a count of 3.",
        "The hand ends (seat 1 has 1-0 2-2). Seat 0 goes out. Seat 0 gains 1 for 5 pips "
        "(seat 1), rounded to the nearest five. The scores are 1, 0.",
    ]
    assert (
        str(GameEnded(9, 1, (1, 3), (4, 61)))
        == "Seats 1 and 3 win the game (totals 4, 61)."
    )
    assert (
        str(Table.new().adjust(1, -2, "\x1b[2J").events()[1])
        == r"Team 1 gets -2: \x1b[2J (totals 0, -2)."
    )


@pytest.mark.parametrize(
    ("position", "move", "said", "if_old"),
    [
        (
            "block capicu_bonus=25; 6-4 6-5; 5-4 / 3-3",
            "5-4@6-5",
            ", and scores 25 for a capicú (totals 25, 0)",
            ", and scores 25 (totals 25, 0)",
        ),
        (
            "fives_and_threes; 6-1; 6-3 / 3-3",
            "6-3@6-1",
            ", and scores 1 for going out (totals 1, 0)",
            ", and scores 1 (totals 1, 0)",
        ),
        ("block; 6-1; 6-3 2-2 / 3-3", "6-3@6-1", "", " for a count of 4"),
        (
            "five_up; 6-1; 6-4 2-2 / 3-3",
            "6-4@6-1",
            " for a count of 5, and scores 1 (totals 1, 0)",
            ", and scores 1 (totals 1, 0)",
        ),
        (  # the count is five times the gain, and yet is not its cause
            "block out_bonus=1; 6-1; 6-4 / 3-3",
            "6-4@6-1",
            ", and scores 1 for going out (totals 1, 0)",
            ", and scores 1 (totals 1, 0)",
        ),
        (
            "five_up finish=exact; 5-5; 5-0 2-2 / 3-3; scores 60 0",
            "5-0@5-5",
            " for a count of 10, but a gain of 2 would pass the target, so it is dropped",
            " for a count of 10",
        ),
        (
            "five_up least_count=10; 6-1; 6-4 2-2 / 3-3",
            "6-4@6-1",
            " for a count of 5, but that is too low to score",
            " for a count of 5",
        ),
    ],
)
def test_a_play_says_what_its_points_were_for(position, move, said, if_old):
    game = Game.parse(position)
    view = game.apply(move).view(0)
    deal, played = view.events()[:2]
    assert played.causes == game.preview(move).causes
    assert played.to_dict()["causes"] == played.causes
    assert str(played) == f"Seat 0 plays {move}{said}."
    record = {
        k: v for k, v in played.to_dict().items() if k not in ("causes", "scoring")
    }
    old = Event.from_dict(record | {"version": 1})
    for copy in old, Event.from_json(old.to_json()):
        assert (copy, copy.causes, copy.scoring) == (played, {}, None)
        assert str(copy) == f"Seat 0 plays {move}{if_old}."
    assert str(View.from_events([deal, old]).events()[1]) == str(played)


@given(tables())
def test_an_event_that_was_sent_says_what_it_said_at_home(table):
    for event in table.events():
        SCHEMA.validate(event.to_dict())
        # A store may put the keys in any order.
        sent = Event.from_json(json.dumps(event.to_dict(), sort_keys=True))
        for copy in sent, pickle.loads(pickle.dumps(event)):
            assert (copy, str(copy)) == (event, str(event))
            if isinstance(event, Played):
                assert copy.causes == table.explain(event.seq).causes
                assert all(type(cause) is Cause for cause in copy.causes)


def test_an_events_causes_are_its_own():
    table = Table.new().apply("6-4")
    table.events()[1].causes.clear()
    assert table.events()[1].causes == {Cause.FIVES: 2}


WITH_BONUSES = st.builds(
    lambda preset, players, **house: Rules.from_dict(
        Rules.presets(players)[preset].to_dict() | house
    ),
    st.sampled_from([*Rules.presets()]),
    st.integers(2, 4),
    hand_size=st.integers(2, 4),
    out_bonus=st.sampled_from([0, 1, 7]),
    capicu_bonus=st.sampled_from([0, 2, 25]),
)
NAMES = {
    Cause.WENT_OUT: "going out", Cause.CAPICU: "a capicú", Cause.THREES: "threes",
    Cause.OPENING_SCORE: "to get in", Cause.EXACT_TARGET: "would pass",
}  # fmt: skip


@given(testing.games(WITH_BONUSES | testing.rules()))
def test_every_point_is_put_down_to_its_cause(game):
    for event in game.events():
        if not isinstance(event, Played):
            continue
        made = game.explain(event.seq)
        said = str(event)
        assert sum(made.causes.values()) == event.points
        dropped = made.causes.keys() & {Cause.OPENING_SCORE, Cause.EXACT_TARGET}
        for cause in dropped or made.causes.keys() & NAMES.keys():
            if not (cause is Cause.THREES and Cause.LEAST_COUNT in made.causes):
                assert NAMES[cause] in said and NAMES[cause] in str(made)
        if made.causes.keys() & {Cause.WENT_OUT, Cause.CAPICU}:
            assert "which scores" not in str(made)
        if parts := re.findall(r"(\d+) for (?!a count)", said.partition("scores")[2]):
            assert sum(map(int, parts)) == event.points
        assert said.count("scores") <= 1
        assert "count" not in said or game.rules.scoring != "none"


@given(testing.games(WITH_BONUSES | testing.rules()))
def test_a_sheet_explains_a_count_as_its_game_does(game):
    made = game.explain()
    from_sheet = game.scoresheet().explain()
    assert (from_sheet.count, from_sheet.causes) == (made.count, made.causes)


def test_a_new_game_was_not_set_up():
    assert Game.new(seed=7).explain().why == ""
    assert "set up" in Game.parse("five_up; 5-5; 5-0 / 2-1").explain().why
