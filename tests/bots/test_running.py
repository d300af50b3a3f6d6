import random
import threading

import pytest
from helpers import Passer, dealt, refusal
from hypothesis import given, settings

from fiveup import (
    FiveUpError,
    Rules,
    testing,
)
from fiveup.arena import play_game, play_match, play_turn
from fiveup.bots import GreedyBot, RandomBot, SearchBot


def test_a_bot_plays_on_after_an_uncalled_play_and_an_adjustment():
    game = dealt("6-4 1-1", "6-1 2-2").apply("6-4", called=False).adjust(0, 3)
    assert play_turn(game, GreedyBot()).scores == (3, 1)


@settings(max_examples=settings().max_examples * 2 // 5)
@given(testing.games())
def test_bots_choose_legal_moves_repeatably_from_the_view_alone(game):
    view = game.view(game.turn)
    twin = view.sample(random.Random(1)).view(game.turn)
    for make in RandomBot, GreedyBot, lambda seed: SearchBot(seed, playouts=8):
        if game.legal_moves():
            assert (
                make(seed=1).choose(view)
                == make(seed=1).choose(twin)
                in game.legal_moves()
            )
        else:
            assert refusal(make(seed=1).choose, view).reason in (
                "hand_over",
                "game_over",
            )


def test_a_bot_refuses_the_game_and_another_seats_turn():
    game = dealt("6-6", "1-0")
    assert refusal(GreedyBot().choose, game.view(1)).reason == "not_your_turn"
    with pytest.raises(FiveUpError, match="must be a View"):
        GreedyBot().choose(game)


def test_a_game_calls_a_class_and_seats_a_bot_itself():
    class Counter(GreedyBot):
        turns = 0

        def choose(self, view):
            self.turns += 1
            return super().choose(view)

    bot = Counter()
    game = play_game([bot, GreedyBot], seed=1)
    assert game == play_game([GreedyBot(), lambda: GreedyBot()], seed=1)
    assert bot.turns == sum(s.turn == 0 for s in game.history() if s.legal_moves())


def test_what_is_not_a_bot():
    locked = Passer()
    locked.lock = threading.Lock()
    for bots, cause in [
        (["greedy"] * 2, "not a bot"),
        ([locked] * 2, "cannot copy"),
        ([divmod] * 2, "cannot call"),
    ]:
        with pytest.raises(FiveUpError, match=cause):
            play_match(bots)
    with pytest.raises(FiveUpError, match="progress must"):
        play_match([GreedyBot] * 2, progress=True)
    with pytest.raises(FiveUpError, match="one for each seat"):
        play_game([GreedyBot()] * 2, Rules.five_up(4))
