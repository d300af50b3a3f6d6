import concurrent.futures
import pickle

import pytest
from helpers import Passer, house

from fiveup import Game, Rules
from fiveup.arena import BotError, play_game, play_match
from fiveup.bots import GreedyBot, RandomBot


def test_equal_bots_split_swapped_deals_evenly():
    assert play_match([GreedyBot(), GreedyBot], games=20, seed=1).wins == (10, 10)
    assert play_match([GreedyBot] * 4, games=8, seed=1).wins == (2, 2, 2, 2)


def test_any_executor_gives_the_same_result():
    def result(executor):
        seen = []
        bots = [RandomBot(seed=1), RandomBot(seed=2)]
        play_match(
            bots,
            Rules.five_up(4),
            games=13,
            seed=5,
            executor=executor,
            progress=seen.append,
        )
        return seen

    with concurrent.futures.ThreadPoolExecutor(3) as threads:
        threaded = result(threads)
    with concurrent.futures.ProcessPoolExecutor(2) as processes:
        assert result(processes) == threaded == result(None)
    assert [so_far.games for so_far in threaded] == list(range(1, 14))


def test_each_bots_time_is_its_own(monkeypatch):
    clock = [0]

    class Slow(GreedyBot):
        def choose(self, view):
            clock[0] += 3
            return super().choose(view)

    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    result = play_match([GreedyBot, Slow], Rules.five_up(4), games=2, seed=1)
    assert result.seconds_per_move == (0, 3)


def test_matches_at_once_on_dask_play_their_own_games():
    distributed = pytest.importorskip("dask.distributed")
    with (
        distributed.Client(
            processes=False, n_workers=1, dashboard_address=None
        ) as client,
        concurrent.futures.ThreadPoolExecutor(3) as threads,
    ):

        def games(_):
            executor = client.get_executor()
            return play_match(
                [RandomBot] * 2, games=6, seed=1, executor=executor, keep_games=True
            ).kept_games

        assert (
            len({game for some in threads.map(games, range(3)) for game in some}) == 18
        )


def test_a_cap_stops_a_game_that_cannot_end():
    rules = house(settlement="lose_own", target=10_000)
    game = play_game([GreedyBot()] * 2, rules, seed=1, max_hands=3)
    assert (game.is_over, game.table.hand_number) == (False, 3)
    assert play_match([GreedyBot()] * 2, rules, games=2, max_hands=2).unfinished == 2


class Crasher:
    def choose(self, view):
        raise KeyError("oops")


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (Passer, "pass is not legal"),
        (Crasher, r"raised KeyError: 'oops' \(test_matches.py, line \d+\)"),
    ],
)
def test_a_failure_names_the_bot_and_carries_the_record(bot, cause):
    with (
        concurrent.futures.ProcessPoolExecutor(1) as pool,
        pytest.raises(BotError, match=cause) as caught,
    ):
        play_match([GreedyBot(), bot()], games=4, seed=1, executor=pool)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.bot, error.seat) == (bot.__name__, 1)
    assert Game.from_json(error.game.to_json()).turn == 1
