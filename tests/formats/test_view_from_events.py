import random

import attrs
import pytest
from helpers import after, dealt, to_next_deal

from fiveup import (
    FiveUpError,
    Play,
    RecordError,
    Table,
    Tile,
    View,
)
from fiveup.events import Dealt, Event, GameEnded, HandEnded

GAME = after(dealt("6-6 6-1", "1-0 2-2", front="6-2"), "6-6 draw 6-2 6-1").next_hand()


EVENTS = GAME.events(seat=1)


@pytest.mark.parametrize(
    ("at", "changes", "cause"),
    [
        (0, {"seat": None, "tiles": None}, "starts from event 1"),
        (0, {"tiles": (Tile(1, 0),) * 2}, "2 different tiles"),
        (1, {"seq": 3}, "event 2 is missing"),
        (1, {"count": 10}, "event 2 is at odds"),
        (1, {"causes": {"fives": 2, "exact_target": -2}}, "event 2 is at odds"),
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
    with pytest.raises(RecordError, match="the game has not ended"):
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


def test_the_tiles_of_a_hand_may_come_in_any_order():
    game = after(dealt("6-6 6-1 3-2", "1-0 2-2 5-5", front="6-2"), "6-6")
    game = to_next_deal(game)
    unsorted = []
    for event in game.events(seat=1):
        if isinstance(event, Dealt):
            event = attrs.evolve(event, tiles=event.tiles[::-1])
        elif isinstance(event, HandEnded):
            hands = tuple(hand[::-1] for hand in event.result.tiles)
            assert hands != event.result.tiles
            event = attrs.evolve(event, result=attrs.evolve(event.result, tiles=hands))
        unsorted.append(event)
    sent = [Event.from_json(event.to_json()) for event in unsorted]
    assert View.from_events(unsorted) == View.from_events(sent) == game.view(1)


@pytest.mark.parametrize("one_by_one", [True, False])
def test_a_tables_view_follows_on_past_a_false_draw(one_by_one):
    table = after(Table.new(), "6-6 draw 6-1 6-2 6-3")
    view = table.view(0, "2-2 3-0 5-0")
    end = after(table, "2-2 3-3 3-0 1-1 5-0").settle(["", "6-4 4-4"])
    news = end.events(view.seq)
    for some in news if one_by_one else [news]:
        view = view.follow(some)
        assert View.from_json(view.to_json()) == view
    assert (view.table, view.hand) == (end, ())
