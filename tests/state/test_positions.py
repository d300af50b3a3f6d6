import attrs
import pytest
from helpers import SCHEMA, after, refusal, to_next_deal

from fiveup import (
    Draw,
    Game,
    Layout,
    RecordError,
    Rules,
    RulesError,
    Table,
    Tile,
    View,
)
from fiveup.bots import GreedyBot, RandomBot, SearchBot


def test_nothing_is_scored_or_inferred_for_the_layout():
    layout = Layout.parse("6-6 6-3", Rules.muggins())
    view = View.from_position(layout, "6-1 3-3 0-0", hand_sizes=(3, 4), scores=(5, 0))
    game = Game.from_position(
        layout, [view.hand, "1-0 2-0 4-0 5-0"], scores=(5, 0), seed=1
    )
    assert (view, view.scores, view.explain().points) == (game.view(0), (5, 0), 0)
    assert {chances[1] for chances in view.probabilities().values()} == {4 / 23}
    assert str(view.events()[0]).startswith("Hand 1 is set up from 6-6 6-3@6-6")
    for bot in RandomBot(1), GreedyBot(), SearchBot(1, playouts=50):
        assert bot.choose(view) in view.legal_moves()


def test_the_seed_shuffles_a_boneyard_that_is_left_out():
    one, same, other = (
        Game.from_position(Layout.parse("6-6"), ["6-1", "1-0 2-0"], seed=s)
        for s in (1, 1, 2)
    )
    assert one.boneyard == same.boneyard != other.boneyard
    assert one.apply("6-1").next_hand().table.hand_sizes == (5, 5)
    assert refusal(one.undo).reason == "nothing_to_undo"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": ["6-6", "1-0"]}, "repeated: 6-6"),
        ({"hands": ["1-0", "1-0"]}, "repeated: 1-0"),
        ({"hands": ["6-1", ""]}, "seat 1 has no tiles"),
        ({"hands": ["6-1"]}, "2 entries"),
        ({"boneyard": "0-0"}, "missing: 1-1"),
        ({"turn": 2}, "the seat to move"),
        ({"leader": 2}, "leader must"),
        ({"layout": Layout.parse(), "leader": 1}, "yet to lead"),
        ({"draws": 2}, "draws must"),
        ({"passes": 2}, "passes must"),
        ({"draws": 1, "passes": 1}, "ends a run"),
        ({"layout": Layout.parse(), "passes": 1}, "before the lead"),
        (
            {"layout": Layout.parse("6-6", Rules(finish="at_once")), "scores": (61, 0)},
            "below the target",
        ),
        (
            {
                "layout": Layout.parse("6-6", Rules.fives_and_threes(4)),
                "hands": ["", "1-0", "2-0", "3-0"],
            },
            "cannot be the seat to move",
        ),
    ],
)
def test_an_impossible_position_is_refused_by_cause(changes, cause):
    with pytest.raises(RulesError, match=cause):
        Game.from_position(
            **{"layout": Layout.parse("6-6"), "hands": ["6-1 2-2", "1-0"]} | changes
        )


@pytest.mark.parametrize(
    ("hand", "sizes", "cause"),
    [
        ("6-6", (1, 1), "on the table"),
        ("6-1", (2, 1), "2 different"),
        ("6-1", (1, 27), "only 27"),
    ],
)
def test_an_impossible_view_is_refused_by_cause(hand, sizes, cause):
    with pytest.raises(RulesError, match=cause):
        View.from_position(Layout.parse("6-6"), hand, 0, sizes)


@pytest.mark.parametrize(
    ("rules", "hands", "history", "cause"),
    [
        (Rules.block(), ["1-0", "4-3"], {"passes": 1}, "passed: it could play"),
        (Rules.draw(), ["1-0", "3-2"], {"passes": 1}, "passed: it could draw"),
        (Rules(draw_limit=1), ["1-0", "3-2"], {"passes": 1}, "passed: it could draw"),
        (Rules.draw(), ["4-1 4-2 1-0", "3-2"], {"draws": 1}, "drawn: it could play"),
        (Rules(reserve=25), ["4-1 1-0", "3-2"], {"draws": 1}, "below its reserve"),
    ],
)
def test_draws_and_passes_that_the_hands_contradict(rules, hands, history, cause):
    layout = Layout.parse("4-4", rules)
    with pytest.raises(RulesError, match=cause):
        Game.from_position(layout, hands, **history)
    record = Game.from_position(layout, hands).to_dict()
    record["hands"][0]["position"] |= history
    assert Game.from_dict(record).to_dict() == record  # 1.1.0 saved such positions


def test_a_position_keeps_who_led():
    layout = Layout.parse("6-6", Rules.block(3))
    hands = ["6-1", "1-0", "2-0"]
    plain, led_by_2 = (
        Game.from_position(layout, hands, seed=1, leader=s) for s in (0, 2)
    )
    assert plain == Game.from_position(layout, hands, seed=1) != led_by_2
    assert led_by_2 != Game.from_position(layout, hands, 1, seed=1, leader=2)
    view = View.from_position(layout, "6-1", 0, (1, 1, 1), leader=2)
    assert (view, view.table.leader, view.turn) == (led_by_2.view(0), 2, 0)
    assert view.table.correct(1, 0) == view.table
    for game, next_leader in (plain, 1), (led_by_2, 0):
        assert game.apply("6-1").next_hand().turn == next_leader
        for value in game, game.table, game.view(1), game.events()[0]:
            record = value.to_dict()
            SCHEMA.validate(record)
            assert type(value).from_dict(record) == value


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (Rules.block(), "6-6 pass"),
        (Rules.block(3), "6-6 pass pass"),
        (Rules(), "6-6 draw"),
        (Rules(), "6-6 draw draw"),
        (Rules(draw_at_will=True), "6-6 draw"),
    ],
)
def test_a_view_infers_from_its_draws_and_passes_as_from_the_moves(rules, moves):
    hands = ["6-6 6-1", "1-0 2-0", "3-0 4-0"][: rules.players]
    start = Game.from_position(Layout.parse("", rules), hands, seed=2)
    real = after(start, moves).view(0)
    view = View.parse(real.position_text())
    assert view.probabilities() == real.probabilities()
    for seed in range(30):
        assert Game.parse(view.sample(seed).position_text()).view(0) == view


def test_a_later_hands_sample_agrees_with_how_the_position_began():
    text = "muggins draw_limit=1; 6-5; 6-1 5-4 4-4 3-3 / 0-0 2-2; passes 1"
    for seed in range(30):
        first = to_next_deal(Game.parse(text, seed)).view(0).sample(1).history()[0]
        assert Game.parse(first.position_text()).hands == first.hands


@pytest.mark.parametrize("sizes", [(1, 40), (1, -3), (1, 1, 1)])
def test_a_position_in_an_event_is_checked_as_one_in_a_save_is(sizes):
    (dealt,) = View.parse("block; 6-6; 1-0 / ?").events()
    position = attrs.evolve(dealt.position, hand_sizes=sizes)
    with pytest.raises(RecordError, match="event 1"):
        View.from_events([attrs.evolve(dealt, position=position)])


def test_a_view_refuses_a_draw_that_no_hand_could_make():
    layout = Layout.parse("4-4", Rules.draw())
    drew = {"turn": 1, "draws": 1}
    assert View.from_position(layout, "1-0", 0, (1, 21), **drew).sample(1).turn == 1
    with pytest.raises(RulesError, match="drawn: it could play"):
        View.from_position(layout, "1-0", 0, (1, 22), **drew)


def test_a_view_refuses_a_pass_that_no_hand_could_make():
    layout = Layout.parse("4-4", Rules.block())
    assert View.from_position(layout, "1-0", hand_sizes=(1, 20), passes=1).seat == 0
    with pytest.raises(RulesError, match="could play"):
        View.from_position(layout, "1-0", hand_sizes=(1, 21), passes=1)


@pytest.mark.parametrize("passes", [1, 2, 3, 4])
def test_each_pass_in_a_row_may_have_come_after_its_own_draw(passes):
    table = after(Table.new(Rules.draw(3, draw_limit=1)), "6-6" + " draw pass" * passes)
    seat = table.turn
    hand = [tile for tile in Tile.all() if 6 not in tile][: table.hand_sizes[seat]]
    view = View.from_position(table.layout, hand, seat, table.hand_sizes, passes=passes)
    assert View.from_json(view.to_json()) == view
    assert view.probabilities()[Tile(6, 1)][seat - 1] == 0
    game = view.sample(1)
    assert game.legal_moves() == table.view(seat, hand).legal_moves() == (Draw(),)
    assert after(view.table, "draw pass draw pass draw pass").in_play
