import attrs
import numpy
import pytest
from helpers import dealt

from fiveup import FiveUpError, Game, Play, Rules, sim
from fiveup.arena import play_match
from fiveup.bots import GreedyBot, SearchBot


@pytest.mark.slow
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
    # With the lead rotating, a hand's points are all that there is to play for.
    rules, bots = (
        attrs.evolve(rules, finish="end_of_hand", later_lead="rotate"),
        [SearchBot(1, playouts=60), GreedyBot()],
    )
    hands = 300 if rules.partners else 100
    assert play_match(bots, rules, games=hands, seed=1, max_hands=1).margins[0] > 0.3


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


@pytest.mark.slow
def test_it_takes_the_boneyard_only_where_that_pays():
    def tiles_drawn(preset):
        game = Game.new(preset(draw_at_will=True), seed=7, leader=0)
        game, bot = game.apply(game.legal_moves()[0]), SearchBot(1, playouts=100)
        while game.turn == 1:
            game = game.apply(bot.choose(game.view(1)))
        return 28 - 2 * game.rules.hand_size - game.boneyard_size

    assert tiles_drawn(Rules.five_up) > 12 and tiles_drawn(Rules.draw) == 0
