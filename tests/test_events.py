from helpers import after, dealt
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    Table,
    testing,
)
from fiveup.events import GameEnded, HandEnded, Played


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
        == "Seats 1 and 3 win the game (scores 4, 61)."
    )
    assert (
        str(Table.new().adjust(1, -2, "\x1b[2J").events()[1])
        == r"Team 1 gets -2: \x1b[2J (scores 0, -2)."
    )
