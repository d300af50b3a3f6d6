"""Starting from any position, deals made elsewhere, and names and tags."""

import itertools
import random

import pytest
from helpers import SCHEMA, after, dealt, played, random_steps, refusal
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fiveup import (
    Draw,
    Game,
    Layout,
    Pass,
    RecordError,
    Rules,
    RulesError,
    Table,
    View,
    svg,
    testing,
)
from fiveup._rules.prose.names import seat_name, seats_name
from fiveup.bots import GreedyBot, RandomBot, SearchBot
from fiveup.events import Event


def run_of(kind, game):
    return len(
        list(
            itertools.takewhile(lambda move: move == kind(), reversed(game.table.moves))
        )
    )


def position_of(game, seed=1):
    return Game.from_position(
        game.layout,
        game.hands,
        game.turn,
        game.boneyard,
        game.scores,
        seed,
        draws=run_of(Draw, game),
        passes=run_of(Pass, game),
    )


IN_PLAY = testing.games().filter(lambda game: game.legal_moves() and game.layout.moves)


@given(IN_PLAY, st.randoms(use_true_random=False))
def test_a_position_taken_from_a_game_plays_on_as_that_game_does(game, rng):
    def facts(state):
        table = state.table
        return (
            state.legal_moves(), state.layout, state.hands, state.boneyard, state.turn,
            state.scores, state.hand_result, state.winner, table.hand_sizes,
        )  # fmt: skip

    twin = position_of(game)
    while moves := game.legal_moves():
        assert facts(twin) == facts(game)
        move = rng.choice(moves)
        game, twin = game.apply(move), twin.apply(move)
    assert facts(twin) == facts(game)


@settings(max_examples=settings().max_examples // 2)
@given(IN_PLAY, st.integers(0, 60), st.integers(0, 3))
def test_a_position_saves_samples_and_sends_events_like_any_game(real, steps, seat):
    start, seat = position_of(real), seat % real.rules.players
    game = [start, *random_steps(start, 1, steps)][-1]
    view = game.view(seat)
    for value in game, view, game.table:
        assert type(value).from_json(value.to_json()) == value
    events = [Event.from_json(event.to_json()) for event in view.events()]
    assert View.from_events(events) == view
    SCHEMA.validate(events[0].to_dict())
    sample = Game.from_json(view.sample(1).to_json())
    assert sample.view(seat) == view
    assert game.history()[0] == start
    assert refusal(start.undo).reason == "nothing_to_undo"
    assert game.scoresheet().scores == game.scores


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


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": ["6-6", "1-0"]}, "repeated: 6-6"),
        ({"hands": ["1-0", "1-0"]}, "repeated: 1-0"),
        ({"hands": ["6-1", ""]}, "seat 1 has no tiles"),
        ({"hands": ["6-1"]}, "2 entries"),
        ({"boneyard": "0-0"}, "missing: 1-1"),
        ({"turn": 2}, "the seat to move"),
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


def test_a_new_game_takes_a_leader_and_scores():
    game = Game.new(Rules.muggins(), seed=7, leader=1, scores=(15, 5))
    assert (game.turn, game.scores, len(game.legal_moves())) == (1, (15, 5), 7)
    assert game.hands == Game.new(Rules.muggins(), seed=7).hands


@settings(max_examples=settings().max_examples // 2)
@given(testing.rules(), st.integers(), st.none() | st.integers(0, 3))
def test_a_deal_made_elsewhere(rules, seed, leader):
    ended = [
        g for g in played(rules, seed, 120).history() if g.hand_result and not g.is_over
    ]
    assume(ended)
    leader, other = leader and leader % rules.players, Game.new(rules, seed + 1)
    usual = ended[0].next_hand()
    assert ended[0].next_hand(hands=usual.hands) == usual
    game = ended[0].next_hand(hands=other.hands, boneyard=other.boneyard, leader=leader)
    assert (game.hands, game.boneyard, game.undo()) == (
        other.hands,
        other.boneyard,
        ended[0],
    )
    if leader is not None:
        assert (game.turn, len(game.legal_moves())) == (leader, rules.hand_size)
    game = game.apply(game.legal_moves()[0])
    for value in game, game.table, game.view(0), game.view(1).sample(random.Random(1)):
        assert type(value).from_json(value.to_json()) == value
    assert View.from_events(
        Event.from_json(e.to_json()) for e in game.events(seat=0)
    ) == game.view(0)


def test_only_a_leader_that_the_rules_would_not_name_needs_version_2():
    ended = dealt("6-4", "1-1").apply("6-4")
    versions = [
        ended.next_hand(hands=["0-0", "1-0"], leader=s).to_dict()["version"]
        for s in (0, 1)
    ]
    assert versions == [1, 2]
    for wrong, cause in (
        ({"boneyard": "0-0"}, "needs the hands"),
        ({"hands": ["0-0 1-1", "1-0"]}, "hand_size"),
    ):
        with pytest.raises(RulesError, match=cause):
            ended.next_hand(**wrong)


NAMED = {
    "names": ["Ana", "de Vries", "Cy", "Di"],
    "tags": {"round": "2", "event": "Final"},
}


def test_names_and_tags_are_saved_and_reach_followers():
    start = Game.new(Rules.five_up(4), 3, **NAMED)
    game = [*random_steps(start, 1)][-1]
    view = View.from_events(Event.from_json(e.to_json()) for e in game.events(seat=1))
    for value in game, view, game.table, game.scoresheet(), view.sample(1):
        loaded = type(value).from_json(value.to_json())
        assert (loaded, list(loaded.names), loaded.tags) == (value, *NAMED.values())
    assert start != Game.new(Rules.five_up(4), 3)
    told = " ".join(
        str(Event.from_json(event.to_json())) for event in game.events(seat=1)
    )
    assert "de Vries plays" in told
    assert "Ana and Cy gain " in told
    for shown in (
        told,
        game._repr_svg_(),
        str(game.scoresheet()),
        str(game.hand_result.explain()),
    ):
        assert not {"seat", "seats", "team"} & set(shown.lower().split())


def test_a_verb_agrees_with_the_names_of_a_team():
    for names, words in (["A", "B"], "A gets"), (["A", "B", "C", "D"], "A and C get"):
        table = Table.new(Rules(players=len(names)), names=names).adjust(0, 1)
        assert str(table.events()[-1]).startswith(f"{words} +1")


def test_names_do_not_make_results_differ():
    named, plain = (
        Table.new(Rules(hand_size=1), names=names).apply("6-5").settle([0, 5])
        for names in (["A", "B"], None)
    )
    assert named.hand_result == plain.hand_result


def test_seats_beyond_the_names_go_by_number():
    assert seat_name(2, ("A", "B")) == "seat 2"
    assert seats_name((0, 2), ("A", "B")) == "seats 0 and 2"


def test_names_stay_text():
    table = Table.new(Rules(hand_size=2), names=["<b>\x1b[2J", "\x07&"])
    table = after(table, "6-6 draw 6-1 6-2").settle([0, "6-3 0-0"]).adjust(0, 1)
    with pytest.raises(RulesError) as caught:
        table.undo().undo().settle([0, 99])
    sentences = [
        *table.events(),
        *table.reneges(),
        *table.resign(1).events(),
        caught.value,
    ]
    sentences += [
        refusal(table.history()[0].apply, "6-6", 1),
        *str(table.scoresheet()).split("\n"),
    ]
    assert all(str(sentence).isprintable() for sentence in sentences)
    assert "<b>" not in svg.board(table) + table._repr_svg_()


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ({"names": ["Ana"]}, "2 entries"),
        ({"names": "AB"}, "must be a list"),
        ({"names": ["Ana", " "]}, "blank"),
        ({"names": ["Ana", 7]}, "must be text"),
        ({"names": ["Ana", "B" * 65]}, "64 characters"),
        ({"tags": ["event"]}, "map text"),
        ({"tags": {"round": 2}}, "'round' must be text"),
        ({"tags": {"note": "x" * 1001}}, "1000 characters"),
        ({"tags": dict.fromkeys(map(str, range(65)), "")}, "at most 64"),
    ],
)
def test_the_limits_on_names_and_tags(labels, cause):
    with pytest.raises(RulesError, match=cause):
        Table.new(**labels)
    with pytest.raises(RecordError, match=cause):
        Table.from_dict(Table.new(names=["A", "B"]).to_dict() | labels)
