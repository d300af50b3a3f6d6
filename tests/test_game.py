import copy
import pickle

import attrs
import pytest
from helpers import after, dealt, house, played, random_steps, refusal, texts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import AmbiguousMoveError, Game, Play, Rules, Tile, testing

LOCKED = "6-6 6-0@6-6 1-0@6-0 6-1@1-0 6-2@6-1 3-2@6-2 6-3@3-2 6-4@6-3 5-4@6-4 6-5@5-4"


def test_the_order_of_legal_moves():
    game = dealt("6-4 6-1 4-1 4-4", "6-6 6-5 4-0 5-4")
    assert texts(game.legal_moves()) == ["4-1", "4-4", "6-1", "6-4"]
    assert texts(game.apply("6-4").legal_moves()) == [
        "6-5@6-4",
        "6-6@6-4",
        "4-0@6-4",
        "5-4@6-4",
    ]
    assert texts(after(game, "6-4 6-6").legal_moves()) == [
        "4-1@6-4",
        "4-4@6-4",
        "6-1@6-6",
    ]


def test_the_boneyard_is_drawn_before_a_block():
    game = after(dealt("6-6 1-0 6-2 6-3 5-4 0-0", "6-0 6-1 3-2 6-4 6-5 1-1"), LOCKED)
    game = after(game, "draw " * 16 + "pass")
    assert game.hand_result is None
    result = game.apply("pass").hand_result
    assert (result.ending, result.winner, result.pips, result.points) == (
        "blocked",
        1,
        (88, 2),
        (0, 18),
    )


def test_going_out_wins_against_the_double_blank():
    game = dealt("0-0", "6-5", leader=1).apply("6-5")
    assert (
        game.hand_result.winner,
        game.hand_result.points,
        game.next_hand().turn,
    ) == (1, (0, 0), 1)


def test_a_pass_with_tiles_left_to_draw_does_not_block():
    game = dealt("6-6 0-0", "1-0 1-1", front="2-0 2-1 2-2", draw_limit=1, reserve=21)
    game = after(game, "6-6 draw pass draw pass draw pass")
    assert game.hand_result is None
    assert game.apply("pass").hand_result.ending == "blocked"


def test_a_play_names_an_end_unless_it_is_the_lead():
    game = dealt("6-4 6-1", "5-0 6-5")
    assert repr(game.apply("6-4").legal_moves()) == "(Play('6-5', on='6-4'),)"
    assert refusal(game.apply, Play("6-4", on="6-1")).reason == "target_missing"
    assert refusal(game.apply("6-4").apply, Play("5-0")).reason == "target_missing"


def test_a_forced_lead():
    game = dealt("6-5 0-0", "1-1 6-4", leader=None, first_lead="highest_double")
    assert (game.turn, texts(game.legal_moves())) == (1, ["1-1"])
    assert refusal(game.apply, "6-4").reason == "wrong_lead"
    heaviest = dealt("5-4 1-0", "6-3 6-2", leader=None, first_lead="highest_double")
    assert texts(heaviest.legal_moves()) == ["6-3"]
    assert (
        len(dealt("6-5 0-0", "1-1 6-4", first_lead="highest_double").legal_moves()) == 2
    )


@pytest.mark.parametrize(
    ("finish", "start", "scores", "winner", "is_settled"),
    [
        ("end_of_hand", (60, 0), (63, 0), 0, True),
        ("end_of_hand", (58, 0), (61, 0), 0, True),
        ("end_of_hand", (57, 0), (60, 0), None, True),
        ("end_of_hand", (60, 63), (63, 63), None, True),
        ("end_of_hand", (0, 61), (3, 61), 1, True),
        ("at_once", (60, 0), (62, 0), 0, False),
        ("at_once", (58, 0), (61, 0), 0, True),
        ("exact", (59, 0), (61, 0), 0, False),
        ("exact", (60, 0), (61, 0), 0, True),
    ],
)
def test_finishes(finish, start, scores, winner, is_settled):
    game = dealt("5-5", "3-2", finish=finish, scores=start).apply("5-5")
    assert (game.scores, game.winner, bool(game.hand_result)) == (
        scores,
        winner,
        is_settled,
    )


def test_the_hand_is_played_out_past_the_target():
    game = dealt("5-5 0-0", "5-2 1-1", scores=(60, 0)).apply("5-5")
    assert (game.scores, game.is_over) == ((62, 0), False)


def test_refusals_give_a_reason_and_alternatives():
    game = dealt("6-6 6-1", "1-0 2-2", front="6-2")
    error = refusal(game.apply, "5-5")
    assert (error.reason, texts(error.alternatives)) == (
        "tile_not_held",
        ["6-1", "6-6"],
    )
    assert str(error).endswith("try 6-1 or 6-6")
    assert refusal(game.apply, "draw").reason == "must_play"
    assert refusal(game.apply, "1-0", seat=1).reason == "not_your_turn"
    assert refusal(game.apply, "6-6", seq=2).reason == "stale"
    assert refusal(game.next_hand).reason == "hand_not_over"
    assert refusal(game.next_hand, seq=2).reason == "stale"
    assert refusal(game.next_hand, seq=1).reason == "hand_not_over"
    assert refusal(game.undo).reason == "nothing_to_undo"
    game = game.apply("6-6", 0, seq=1)
    assert refusal(game.apply, "pass").reason == "must_draw"
    assert refusal(game.apply("draw").apply, "draw").reason == "must_play"
    assert refusal(after(game, "draw 6-2 6-1").apply, "draw").reason == "hand_over"
    blocked = dealt("6-6 6-1", "1-0 2-2", draw_limit=0).apply("6-6")
    assert refusal(blocked.apply, "draw").reason == "must_pass"
    limited = after(dealt("6-6 6-1", "1-0 2-2", draw_limit=1), "6-6 draw")
    assert "limit is 1" in str(refusal(limited.apply, "draw"))
    over = played(Rules(), 1)
    assert (
        refusal(over.apply, "draw").reason
        == refusal(over.next_hand).reason
        == "game_over"
    )


def test_a_bare_tile_needs_one_target():
    game = dealt("6-6 2-1 6-3", "6-2 6-1 0-0")
    assert game.apply(Tile(6, 6)).apply("26") == after(game, "6-6 6-2@6-6")
    with pytest.raises(AmbiguousMoveError):
        after(game, "6-6 6-2 2-1 6-1@2-1 6-3")


@given(testing.rules(), st.integers())
def test_undo_and_history_retrace_every_state(rules, seed):
    start = Game.new(rules, seed)
    states = (start, *random_steps(start, seed, limit=120))
    assert states[-1].history() == states
    assert states[-1].undo() == states[-2] != states[-1]
    assert len(set(states)) == len(states)


def walk(value):
    waiting, seen = [value], set()
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen.add(id(value))
            yield value
            if attrs.has(type(value)):
                waiting += attrs.astuple(value, recurse=False)
            elif isinstance(value, tuple):
                waiting += value


def test_a_game_is_immutable_all_the_way_down():
    for part in walk(played(Rules.five_up(4), 2)):
        if attrs.has(type(part)):
            assert not hasattr(part, "__dict__")
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                part.anything = 1
        else:
            assert isinstance(part, tuple | int | str | bytes | None)


def test_a_game_of_ten_thousand_moves():
    game, twin = (played(house(target=10_000), 1, limit=11_000) for _ in range(2))
    assert not game.is_over
    for one, other in [
        (game, twin),
        (game.view(1), twin.view(1)),
        (game.table, twin.table),
    ]:
        assert (
            one
            == other
            == pickle.loads(pickle.dumps(one))
            == copy.deepcopy(one)
            == copy.copy(one)
        )
        assert hash(one) == hash(other)
        assert len(repr(one)) < 150
    assert len(game.history()) == 11_001


def test_games_differ_by_rules_seed_and_hidden_tiles():
    game = dealt("6-6", "1-0")
    same_deal = game.hands, game.boneyard
    assert game == Game.from_deal(*same_deal, game.rules, 0, seed=1)
    assert game != Game.from_deal(*same_deal, game.rules, 0, seed=2)
    assert game != dealt("6-6", "1-0", front="5-5")
    assert game.table != dealt("6-6", "1-0", target=60).table
    assert game.table != dealt("6-6", "1-0", scores=(1, 0)).table
    assert game.table != game
