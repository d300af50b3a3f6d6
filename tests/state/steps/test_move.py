from unittest import mock

import pytest
from helpers import after, answer, dealt, moves_to_try, played, refusal, texts
from hypothesis import given
from hypothesis import strategies as st

from fiveup import AmbiguousMoveError, Game, Play, Rules, Tile, testing


def test_a_play_names_an_end_unless_it_is_the_lead():
    game = dealt("6-4 6-1", "5-0 6-5")
    assert repr(game.apply("6-4").legal_moves()) == "(Play('6-5', on='6-4'),)"
    assert refusal(game.apply, Play("6-4", on="6-1")).reason == "target_missing"
    assert refusal(game.apply("6-4").apply, Play("5-0")).reason == "target_missing"


def test_refusals_give_a_reason_and_alternatives():
    game = dealt("6-6 6-1", "1-0 2-2", front="6-2")
    error = refusal(game.apply, "5-5")
    assert (error.reason, texts(error.alternatives)) == (
        "tile_not_held",
        ["6-1", "6-6"],
    )
    assert str(error) == "5-5 is not legal: seat 0 does not hold 5-5"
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


def test_a_repeated_request_is_refused():
    game = dealt("6-6 6-1", "1-0 2-2", front="3-3 4-4").apply("6-6")
    later = game.apply("draw", 1, seq=game.seq)
    assert refusal(later.apply, "draw", 1, seq=game.seq).reason == "stale"


def test_a_forced_lead_is_forced_however_the_move_is_given():
    game = Game.new(Rules.muggins(), seed=7)
    (lead,) = game.legal_moves()
    for tile in set(game.hands[game.turn]) - {lead.tile}:
        for move in Play(tile), tile, str(tile):
            assert refusal(game.apply, move).reason == "wrong_lead"


def no_short_path(module):
    return mock.patch(f"fiveup._state.{module}.usual_move", return_value=None)


@given(testing.games(), st.randoms(use_true_random=True))
def test_the_short_path_answers_as_the_long_one(last, rng):
    history = last.history()
    for game in history[0], rng.choice(history), last:
        seats = (
            ...,
            game.turn,
            None,
            (game.turn + 1) % 2,
            bool(game.turn),
            float(game.turn),
        )
        seqs = None, game.seq, game.seq - 1, True, float(game.seq)
        askers = [{}, {"seat": game.turn, "seq": game.seq}, {"called": False}]
        requests = [
            (state.apply, move, asker)
            for state in (game, game.table)
            for move in moves_to_try(game, rng)
            for asker in (
                rng.choice(askers),
                rng.choice(
                    [
                        {"seat": rng.choice(seats)},
                        {"seq": rng.choice(seqs)},
                        {"called": 1},
                    ]
                ),
            )
        ]
        short = [answer(apply, move, **asker) for apply, move, asker in requests]
        with no_short_path("game"), no_short_path("steps.move"):
            assert short == [answer(apply, m, **asker) for apply, m, asker in requests]
