import itertools
import pickle
import random

import attrs
import pytest
from helpers import after, dealt, played, random_steps, refusal
from hypothesis import given
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Play,
    RecordError,
    Rules,
    Table,
    Tile,
    View,
    testing,
)
from fiveup.events import Dealt, Drew, Event, GameEnded, HandEnded, Played


def all_that_a_seat_gets(game, seat, probes):
    view, errors = game.view(seat), []
    for move in probes:
        try:
            game.apply(move, seat)
        except FiveUpError as error:
            errors.append((str(error), vars(error)))
    events = [(e.to_json(), str(e), repr(e)) for e in game.events(seat=seat)]
    pictures = view._repr_svg_(), game.table._repr_svg_()
    saves = [
        (x, hash(x), repr(x), x.to_json(), pickle.dumps(x)) for x in (view, game.table)
    ]
    snapshots = view.snapshot(), game.table.snapshot()
    return saves, events, errors, pictures, snapshots


@given(
    testing.games(),
    st.integers(0, 3),
    st.lists(testing.moves(), max_size=8),
    st.integers(),
)
def test_redealing_what_a_seat_cannot_see_changes_nothing(game, seat, probes, seed):
    seat %= game.rules.players
    # Through JSON, so that the two share no object and the redeal is proved legal.
    other = Game.from_json(game.view(seat).sample(random.Random(seed)).to_json())
    assert other != game
    assert all_that_a_seat_gets(other, seat, probes) == all_that_a_seat_gets(
        game, seat, probes
    )


def test_a_redeal_made_by_hand_changes_nothing():
    one = after(dealt("6-6 6-1", "1-0 2-2", front="3-0 6-2"), "6-6 draw draw 6-2")
    two = after(dealt("6-1 6-6", "5-5 4-0", front="4-4 6-2"), "6-6 draw draw 6-2")
    probes = ["1-0", "5-5", "draw"]
    assert all_that_a_seat_gets(one, 0, probes) == all_that_a_seat_gets(two, 0, probes)
    assert one.view(1) != two.view(1)


def test_a_view_knows_its_own_draws():
    one, two = (
        after(dealt("6-6 6-1", f"1-0 {a}", front=b), "6-6 draw")
        for a, b in [("2-2", "3-3"), ("3-3", "2-2")]
    )
    assert one.view(1).hand == two.view(1).hand
    assert one.view(1) != two.view(1)
    assert [one.events(2, seat=s) for s in (1, 0, None)] == [
        (Drew(3, 1, Tile(3, 3)),),
        *[(Drew(3, 1, None),)] * 2,
    ]


@given(testing.games())
def test_a_view_has_its_seats_hand_and_moves(game):
    for seat in range(game.rules.players):
        view = game.view(seat)
        assert view.hand == game.hands[seat]
        assert view.legal_moves() == (game.legal_moves() if seat == game.turn else ())
        assert not view.hand_result or view.hand_result.tiles == game.hands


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


@given(testing.rules(), st.integers(), st.integers(0, 3))
def test_a_view_kept_from_events_equals_the_servers(rules, seed, seat):
    start, seat = Game.new(rules, seed), seat % rules.players
    view = View.from_events(start.events(seat=seat))
    for game in random_steps(start, seed, limit=80):
        for event in game.events(view.seq, seat=seat):
            view = view.follow(Event.from_json(event.to_json()))
        assert view == game.view(seat)
    assert (
        view.follow(game.events(seat=seat)) == view == View.from_events(view.events())
    )


GAME = after(dealt("6-6 6-1", "1-0 2-2", front="6-2"), "6-6 draw 6-2 6-1").next_hand()
EVENTS = GAME.events(seat=1)


@pytest.mark.parametrize(
    ("at", "changes", "cause"),
    [
        (0, {"seat": None, "tiles": None}, "starts from event 1"),
        (0, {"tiles": (Tile(1, 0),) * 2}, "2 different tiles"),
        (1, {"seq": 3}, "event 2 is missing"),
        (1, {"count": 10}, "event 2 is at odds"),
        (1, {"move": Play("2-2")}, "which seat 1 holds"),
        (2, {"tile": None}, "drew is not given"),
        (2, {"tile": Tile(6, 6)}, "cannot be drawn"),
        (5, {"result": attrs.evolve(EVENTS[5].result, tiles=None)}, "not their totals"),
        (
            5,
            {
                "result": attrs.evolve(
                    EVENTS[5].result, tiles=((), (Tile(0, 0), Tile(1, 0)))
                )
            },
            "not those it holds",
        ),
        (6, {"leader": 1}, "seat 0 leads this hand"),
        (6, {"seat": 0}, "not told to seat 1"),
    ],
)
def test_a_wrong_event_is_refused(at, changes, cause):
    with pytest.raises(RecordError, match=cause):
        View.from_events(
            [*EVENTS[:at], attrs.evolve(EVENTS[at], **changes), *EVENTS[at + 1 :]]
        )


def test_what_cannot_be_followed():
    view = View.from_events(EVENTS[:1])
    with pytest.raises(RecordError, match="GameEnded event cannot"):
        view.follow(GameEnded(2, 0, (0,), (61, 0)))
    with pytest.raises(FiveUpError, match="not dict"):
        view.follow([EVENTS[1].to_dict()])
    with pytest.raises(RecordError, match="must be dealt"):
        Dealt.from_json(EVENTS[1].to_json())


def test_a_view_between_the_last_play_and_the_result():
    view = View.from_events(EVENTS[:5])
    assert view.table.needs_settling
    assert View.from_json(view.to_json()) == view
    assert view.sample(random.Random(1)).hand_result == EVENTS[5].result


def test_a_repeated_request_is_refused():
    game = dealt("6-6 6-1", "1-0 2-2", front="3-3 4-4").apply("6-6")
    later = game.apply("draw", 1, seq=game.seq)
    assert refusal(later.apply, "draw", 1, seq=game.seq).reason == "stale"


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


def test_no_hidden_tile_is_in_a_views_json():
    game = played(Rules.five_up(4), 3, limit=6)
    hidden = [*itertools.chain(*game.hands[1:]), *game.boneyard]
    assert not [
        tile for tile in hidden if str(tile) in game.view(0).to_json() + repr(game)
    ]
