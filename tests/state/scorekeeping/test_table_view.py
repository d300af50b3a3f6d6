import pickle
import random

import pytest
from helpers import (
    OUT,
    SCHEMA,
    after,
    dealt,
    drawn_by,
    house,
    played,
    random_steps,
    side_by_side,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveup import (
    FiveUpError,
    Game,
    Reason,
    RecordError,
    Rules,
    RulesError,
    Table,
    Tile,
    View,
    analysis,
    load,
    svg,
    testing,
)
from fiveup.bots import SearchBot
from fiveup.events import Dealt, Drew


def assert_saves(view):
    SCHEMA.validate(view.to_dict())
    assert load(view.to_json()) == view


def assert_agrees(view, real, seed):
    assert view.legal_moves() == real.legal_moves()
    assert (view.scores, view.hand, view.seq) == (real.scores, real.hand, real.seq)
    if not view.hand_result or view.hand_result.tiles:
        assert view.probabilities() == real.probabilities()
    assert_saves(view)

    sample = view.sample(seed)
    assert Game.from_json(sample.to_json()) == sample  # which replays its moves
    assert sample.table.moves == view.table.moves
    assert (sample.scores, sample.winner) == (view.scores, view.winner)
    assert sample.view(view.seat).hand == view.hand
    assert sample.view(view.seat).legal_moves() == view.legal_moves()


@given(testing.rules(), st.integers(0, 2**32), st.integers(0, 120), st.booleans())
def test_a_table_that_is_told_the_public_steps_gives_each_seat_its_view(
    rules, seed, steps, knows_draws
):
    states = list(side_by_side(Game.new(rules, seed), seed, steps))
    ended = [pair for pair in states if pair[0].hand_result]
    for game, table in [states[-1], *ended[-1:]]:
        for seat, hand in enumerate(game.hands):
            drawn = drawn_by(game, seat) if knows_draws else None
            view = table.view(seat, hand, drawn)
            assert view.table == table
            assert_agrees(view, game.view(seat), seed)
            if knows_draws:
                assert drawn_by(view.sample(seed), seat) == drawn


@settings(max_examples=30)
@given(testing.games(max_steps=12), st.integers(0, 2**32), st.integers(0, 40))
def test_on_a_table_that_began_from_a_position(game, seed, steps):
    if game.to_move is not None:
        start = Game.parse(game.position_text(), seed)
        *_, (game, table) = side_by_side(start, seed, steps, start.table)
        for seat, hand in enumerate(game.hands):
            assert_agrees(table.view(seat, hand), game.view(seat), seed)


@given(testing.games(max_steps=15), st.integers(0, 3))
def test_with_its_draws_the_first_hand_is_the_very_view(game, seat):
    seat %= game.rules.players
    view = game.table.view(seat, game.hands[seat], drawn_by(game, seat))
    assert (view == game.view(seat)) == (game.hand_number == 1)
    assert (view.to_dict() == game.view(seat).to_dict()) == (game.hand_number == 1)


def test_between_the_last_tile_and_the_pips():
    view = OUT.view(0, [])
    assert sum(chances[1] for chances in view.probabilities().values()) == (
        pytest.approx(2)
    )
    assert view.sample(1).hand_result.went_out == 0
    assert_saves(view)


@pytest.mark.parametrize("rules", [Rules(), Rules.block(4, hand_size=7)])
def test_bots_and_pictures_make_the_same_of_it(rules):
    for game in list(random_steps(Game.new(rules, 3), 3, 70))[40::4]:
        real = game.view(game.turn)
        view = game.table.view(game.turn, real.hand)
        assert svg.table(view) == svg.table(real)
        assert view.snapshot() == real.snapshot()
        if real.legal_moves():
            choices = [SearchBot(1, playouts=30).choose(v) for v in (view, real)]
            values = [analysis.evaluate(v, 1, playouts=30) for v in (view, real)]
            assert (choices[0], values[0]) == (choices[1], values[1])


DREW = after(
    dealt("6-6 6-1 5-5", "4-3 3-2 2-2", front="1-0 0-0 6-5"), "6-6 draw draw draw 6-5"
)
HELD = "4-3 3-2 2-2 1-0 0-0"


def test_an_order_that_was_not_given_is_not_stated():
    view = DREW.table.view(1, HELD)
    assert [e.tiles for e in view.events() if isinstance(e, Dealt)] == [None]
    assert [e.tile for e in view.events() if isinstance(e, Drew)] == [None] * 3
    assert not {"dealt", "drawn"} & {*view.to_dict(), *view.to_dict()["hands"][0]}
    assert pickle.loads(pickle.dumps(view)) == view != DREW.view(1)
    with pytest.raises(RecordError, match=r"does not give seat 1's tiles.*to_json"):
        View.from_events(view.events())
    orders = {tuple(drawn_by(view.sample(seed), 1)) for seed in range(300)}
    assert len(orders) == 5 * 4 and {order[2] for order in orders} == {"6-5"}


def test_it_follows_a_games_events():
    game = played(Rules(), 4, limit=60)
    for drawn in None, drawn_by(game, 0):
        view = game.table.view(0, game.hands[0], drawn).follow(game.events(seat=0))
        for later in random_steps(game, 1, 60):
            view = view.follow(later.events(view.seq, seat=0))
            assert view.hand == later.hands[0]
            assert_saves(view)
        assert view == later.table.view(0, view.hand, drawn_by(later, 0))
        assert later.hand_number > game.hand_number
    with pytest.raises(RecordError, match="at odds"):
        DREW.table.view(0, "6-1 5-5").follow(DREW.events(1, seat=1))


@pytest.mark.parametrize(
    ("hand", "drawn", "cause", "reason"),
    [
        ("4-3 3-2", None, "holds 5 tiles", Reason.WRONG_HAND_SIZE),
        (f"{HELD} 1-1", None, "holds 5 tiles", Reason.WRONG_HAND_SIZE),
        (
            "4-3 3-2 2-2 1-0 6-5",
            None,
            "6-5: it is on the table$",
            Reason.ALREADY_PLAYED,
        ),
        ("4-3 3-2 2-2 1-0 0-1", None, "1-0: it is given twice", Reason.ALREADY_PLAYED),
        (HELD, [], "has drawn 3 tiles", Reason.IMPOSSIBLE_POSITION),
        (HELD, "1-0 6-5", "has drawn 3 tiles", Reason.IMPOSSIBLE_POSITION),
        (HELD, "1-0 5-5 6-5", "did not draw 5-5", Reason.IMPOSSIBLE_POSITION),
        (HELD, "1-0 1-0 6-5", "did not draw 1-0", Reason.IMPOSSIBLE_POSITION),
        (HELD, "6-5 1-0 0-0", "in that order.* event 4", Reason.IMPOSSIBLE_POSITION),
        (HELD, {"6-5", "1-0", "0-0"}, "a set has no order", None),
    ],
)
def test_tiles_that_the_seat_cannot_have_are_refused(hand, drawn, cause, reason):
    with pytest.raises(RulesError, match=cause) as caught:
        DREW.table.view(1, hand, drawn)
    assert caught.value.reason == reason


def test_a_settled_hand_is_the_one_that_was_settled():
    for left, said in (12, "12 pips"), ("5-3 4-0", "4-0 5-3"):
        table = OUT.settle([0, left])
        assert table.view(1, "5-3 4-0").hand == (Tile(4, 0), Tile(5, 3))
        with pytest.raises(RulesError, match=f"settled with {said}"):
            table.view(1, "5-3 4-1")
    three = after(Table.new(house(players=3, hand_size=2)), "1-0 draw 2-1 3-2 4-0")
    with pytest.raises(FiveUpError, match="cannot make these pip totals"):
        three.settle([0, 12, 12]).view(1, "6-6 0-0").sample(1)


def test_draws_that_were_not_recorded():
    table = OUT.settle([0, 30], missed_draws=True)
    view = table.view(1, "5-5 5-4 6-5")
    assert_saves(view)
    with pytest.raises(FiveUpError, match="draws were not recorded"):
        view.sample(1)
    with pytest.raises(RulesError, match="leave out drawn"):
        table.view(1, "5-5 5-4 6-5", "6-3")
    # The next hand is not affected, even if the wrong seat leads it.
    later = table.next_hand(leader=1).view(1, "6-6 6-1 5-5 3-3 2-1")
    assert later.sample(1).scores == table.scores
    assert_saves(later)


def test_a_save_is_checked():
    record = DREW.table.view(1, HELD).to_dict()
    for change, cause in [
        ({"held": ["4-3"]}, "holds 5 tiles"),
        ({"drawn": []}, "has drawn 3"),
        ({"drawn": None}, "drawn must be"),
        ({"seat": 2}, "seat must be"),
    ]:
        with pytest.raises(RecordError, match=cause):
            View.from_dict(record | change)


def test_a_sample_is_repeatable():
    view = DREW.table.view(1, HELD)
    assert view.sample(3) == view.sample(random.Random(3)) != view.sample(4)
