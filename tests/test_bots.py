import concurrent.futures
import pickle
import random
import statistics
import threading

import attrs
import numpy
import pytest
from helpers import dealt, house, refusal
from hypothesis import given, settings

from fiveup import FiveUpError, Game, Play, Rules, sim, testing
from fiveup.arena import BotError, MatchResult, play_game, play_match
from fiveup.bots import GreedyBot, RandomBot, SearchBot


@settings(max_examples=40)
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


def test_random_plays_everything():
    bot, view = RandomBot(seed=1), dealt("6-6 1-0 2-0", "1-1 2-2 3-3").view(0)
    assert {bot.choose(view) for _ in range(50)} == set(view.legal_moves())


def test_greedy_takes_points_and_then_weight():
    assert GreedyBot().choose(dealt("6-6 3-2", "1-0 0-0").view(0)) == Play("3-2")
    assert GreedyBot().choose(dealt("6-0 5-4", "1-0 0-0").view(0)) == Play("5-4")
    too_many = dealt("5-5 3-2", "1-0 0-0", finish="exact", scores=(60, 0))
    assert GreedyBot().choose(too_many.view(0)) == Play("3-2")


def test_search_plays_differently_near_the_target():
    def choice(scores):
        hands = "0-0 4-0 5-0 5-3 6-3", "1-0 2-0 4-1 4-3 4-4"
        game = dealt(*hands, finish="at_once", scores=scores)
        return SearchBot(1, playouts=1500).choose(game.view(0))

    assert choice((0, 0)) != choice((60, 60)) == Play("5-0")


@pytest.mark.skipif(not sim.COMPILED, reason="takes minutes interpreted")
@pytest.mark.parametrize(
    "rules",
    [Rules.five_up(2), Rules.five_up(4), Rules.fives_and_threes(2), Rules.draw(2)],
    ids=["two", "pairs", "fives_and_threes", "draw"],
)
def test_search_beats_greedy_even_on_a_small_budget(rules):
    rules, bots = (
        attrs.evolve(rules, finish="end_of_hand"),
        [SearchBot(1, playouts=60), GreedyBot()],
    )
    assert play_match(bots, rules, games=100, seed=1, max_hands=1).margins[0] > 0.3


def test_levels():
    view = dealt("5-5 1-0 2-0", "1-1 2-2 3-3", finish="at_once", scores=(60, 60)).view(
        0
    )

    def choices(level):
        return {SearchBot(seed, level=level).choose(view) for seed in range(25)}

    assert choices("casual") == {Play("5-5")} < choices("beginner")
    assert repr(SearchBot()) == repr(SearchBot(level=SearchBot.LEVELS[-1]))
    assert (
        repr(SearchBot(level="strong", seconds=1))
        == "SearchBot(level='strong', seconds=1.0)"
    )
    assert repr(SearchBot(playouts=5)) == "SearchBot(playouts=5)"


def test_a_budget_in_time(monkeypatch):
    ticks = iter(range(100))
    monkeypatch.setattr("time.perf_counter", lambda: next(ticks))
    view = dealt("6-6 1-0", "1-1 2-2").view(0)
    assert SearchBot(seconds=numpy.float32(5)).choose(view) in view.legal_moves()
    assert next(ticks) == 6


@pytest.mark.parametrize(
    "budget",
    [
        {"playouts": 0},
        {"seconds": 0},
        {"seconds": "1"},
        {"seconds": float("nan")},
        {"playouts": 1, "seconds": 1},
        {"level": "grandmaster"},
        {"level": ["expert"]},
        {"level": "expert", "playouts": 1},
    ],
    ids=str,
)
def test_bad_budgets(budget):
    with pytest.raises(FiveUpError, match=next(iter(budget))):
        SearchBot(**budget)


def test_equal_bots_split_swapped_deals_evenly():
    assert play_match([GreedyBot(), GreedyBot], games=20, seed=1).wins == (10, 10)
    assert play_match([GreedyBot] * 4, games=8, seed=1).wins == (2, 2, 2, 2)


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


def test_the_interval_and_the_table():
    result = MatchResult(("a", "bb"), (81, 180), 2)
    assert result.intervals[0] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert str(result).splitlines() == [
        "a    81 of 263   30.8%  (95% interval 25.5% to 36.6%)",
        "bb  180 of 263   68.4%  (95% interval 62.6% to 73.8%)",
        "2 games reached the cap on hands",
    ]


@pytest.mark.parametrize("teams", [2, 3])
def test_margins_and_kept_games(teams):
    bots = [GreedyBot(), *[RandomBot(seed=1)] * (teams - 1)]
    result = play_match(bots, games=12 * teams, seed=1, keep_games=True)
    sets = [[0, 0] for _ in range(12)]
    for n, game in enumerate(result.kept_games):
        own = game.scores[-n % teams]
        sets[n // teams][0] += own - (sum(game.scores) - own) / (teams - 1)
        sets[n // teams][1] += game.table.hand_number
    margin, hands = map(sum, zip(*sets, strict=True))
    mean = margin / hands
    reach = 2.201 * statistics.stdev(m - mean * h for m, h in sets) * 12**0.5 / hands
    assert result.margins[0] == pytest.approx(mean)
    assert sum(result.margins) == pytest.approx(0)
    assert result.margin_intervals[0] == pytest.approx(
        (mean - reach, mean + reach), abs=1e-3
    )
    assert result.wins[0] == sum(
        g.winner == -n % teams for n, g in enumerate(result.kept_games)
    )
    assert f"{mean:+.2f} points a hand" in str(result).splitlines()[0]


def test_equal_bots_have_no_margin_and_one_set_has_no_interval():
    result = play_match([GreedyBot] * 2, games=6, seed=1)
    assert (result.margin_intervals, result.kept_games) == (((0, 0), (0, 0)), ())
    assert play_match([GreedyBot] * 2, games=2).margin_intervals[0][1] == float("inf")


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


class Passer:
    def choose(self, view):
        return "pass"


class Crasher:
    def choose(self, view):
        raise KeyError("oops")


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (Passer, "pass is not legal"),
        (Crasher, r"raised KeyError: 'oops' \(test_bots.py, line \d+\)"),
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
