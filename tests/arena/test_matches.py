import concurrent.futures
import contextlib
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


SHORT = {"rules": Rules(hand_size=4), "max_hands": 1, "seed": 1, "keep_games": True}


class FailsOnce(GreedyBot):
    """Fails at one game's first move, which it knows by its view."""

    def __init__(self, view=None):
        self.view = view

    def choose(self, view):
        assert view != self.view
        return super().choose(view)


@pytest.mark.parametrize("pool", [None, concurrent.futures.ProcessPoolExecutor])
@pytest.mark.parametrize(("games", "finished"), [(100, 46), (4000, 6), (100, 0)])
def test_a_failure_keeps_the_games_before_it(pool, games, finished):
    """With 4,000 games a task has four, so one fails part of the way through."""
    so_far = []
    play_match([FailsOnce] * 2, games=finished + 1, progress=so_far.append, **SHORT)
    start = so_far[-1].kept_games[-1].history()[0]
    bots = [FailsOnce(start.view(start.turn))] * 2
    with (
        pool(2) if pool else contextlib.nullcontext() as executor,
        pytest.raises(BotError) as caught,
    ):
        play_match(bots, games=games, executor=executor, **SHORT)
    result = pickle.loads(pickle.dumps(caught.value)).result
    assert result.kept_games == so_far[-1].kept_games[:-1]
    assert result.games == finished and f"of {finished} " in str(result)
    if finished:
        assert (result, result.margins) == (so_far[-2], so_far[-2].margins)
    else:
        assert result.intervals == ((0, 1), (0, 1))


def test_so_does_a_failure_to_make_the_bot():
    so_far = []

    class Leaky(GreedyBot):
        def __init__(self):
            if len(so_far) == 5:
                raise MemoryError

    with pytest.raises(BotError, match="MemoryError") as caught:
        play_match([GreedyBot, Leaky], progress=so_far.append, **SHORT)
    error = caught.value
    assert (error.bot, error.seat, error.result.games) == ("Leaky", 0, 5)


def test_a_single_game_has_no_result():
    with pytest.raises(BotError) as caught:
        play_game([Passer] * 2)
    assert caught.value.result is None
