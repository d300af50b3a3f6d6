"""Each game of a match has its own random numbers."""

import collections
import functools
import gc
import operator
import random
import types
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

from fiveup import Rules
from fiveup.arena import play_match
from fiveup.bots import GreedyBot, RandomBot

ONE_HAND = {"rules": Rules(players=4, hand_size=2), "max_hands": 1}


class Slotted:
    __slots__ = ("held",)

    def __init__(self, held):
        self.held = held


def in_a_closure():
    rng = random.Random(3)
    return lambda: rng.random()


def after_one_normal():
    rng = np.random.RandomState(3)
    rng.randn()
    return rng


class WantsAnInteger(random.Random):
    def seed(self, number):
        self.state = np.random.RandomState(operator.index(number)).randint(2**31 - 1)

    def random(self):
        self.state = self.state * 48271 % (2**31 - 1)
        return self.state / 2**31


class Derived(random.Random):
    def seed(self, number):
        super().seed(number + 1)


# How to make what a bot keeps, and how to draw a number from that.
KEPT = {
    "plain": (lambda: random.Random(3), lambda rng: rng.random()),
    "deep": (
        lambda: {"a": [(Slotted(collections.deque([random.Random(3)])),)]},
        lambda kept: kept["a"][0][0].held[0].random(),
    ),
    "method": (
        lambda: functools.partial(random.Random(3).uniform, 0, 1),
        lambda f: f(),
    ),
    "built-in method": (lambda: random.Random(3).random, lambda f: f()),
    "subclass": (lambda: WantsAnInteger(3), lambda rng: rng.random()),
    "derived": (lambda: Derived(3), lambda rng: rng.random()),
    "subclass's method": (lambda: [Derived(3).random], lambda kept: kept[0]()),
    "closure": (in_a_closure, lambda f: f()),
    "generator": (lambda: np.random.default_rng(3), lambda rng: rng.random()),
    "philox": (
        lambda: np.random.Generator(np.random.Philox(3)),
        lambda rng: rng.random(),
    ),
    "object array": (
        lambda: {"held": np.array([random.Random(3)], dtype=object)},
        lambda kept: kept["held"][0].random(),
    ),
    "seed sequence": (
        lambda: np.random.SeedSequence(3),
        lambda seeds: np.random.default_rng(seeds.spawn(1)[0]).random(),
    ),
    "numpy's method": (lambda: np.random.default_rng(3).random, lambda f: f()),
    "a normal number in hand": (after_one_normal, lambda rng: rng.randn()),
    "random state": (
        lambda: types.SimpleNamespace(rng=np.random.RandomState(3)),
        lambda kept: kept.rng.rand(),
    ),
}


@pytest.mark.parametrize(
    ("name", "copied"),
    [(name, False) for name in KEPT]
    + [(name, True) for name in KEPT if name != "closure"],
)
def test_no_two_seats_or_games_draw_the_same_number(name, copied):
    make, draw = KEPT[name]

    drawn = []

    class Mine:
        def __init__(self):
            self.kept = make()
            self.has_drawn = False

        def choose(self, view):
            if not self.has_drawn:
                self.has_drawn = True
                drawn.append(draw(self.kept))
            return view.legal_moves()[0]

    given = Mine() if copied else Mine

    def first_numbers(seed):
        drawn.clear()
        play_match([given, given], **ONE_HAND, games=6, seed=seed)
        return list(drawn)

    numbers = first_numbers(1)
    assert len({*numbers}) == len(numbers) == 24
    assert numbers == first_numbers(1)
    assert not {*numbers} & {*first_numbers(2)}


class Tosser:
    """Plays a whole game as `GreedyBot` or at random, by one toss."""

    def __init__(self, seed=3):
        self.rng = random.Random(seed)
        self.bot = None

    def choose(self, view):
        self.bot = self.bot or (
            GreedyBot() if self.rng.random() < 0.5 else RandomBot(1)
        )
        return self.bot.choose(view)


def test_a_toss_for_each_game_gives_the_true_rate():
    result = play_match([Tosser(), GreedyBot()], games=400, seed=1)
    assert 0.25 < result.win_rates[0] < 0.37


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_any_executor_gives_the_same_result(pool):
    def games(bot, executor=None):
        options = {"games": 12, "seed": 1, "keep_games": True, "executor": executor}
        return play_match([bot, Tosser], Rules(target=15), **options).kept_games

    with pool(2) as executor:
        assert games(Tosser(), executor) == games(Tosser()) != games(Tosser(4))


def test_the_bot_that_was_given_and_the_programs_own_generators_are_untouched():
    def with_the_modules():
        made = Tosser()
        made.unused = random, random.choice, random.random, np.random.rand
        return made

    def states():
        return bot.rng.getstate(), random.getstate(), np.random.get_state()[1].tolist()

    bot = Tosser()
    before = states()
    play_match([bot, with_the_modules], games=2, seed=1)
    assert states() == before


def test_a_table_that_the_bots_share_is_not_looked_into(monkeypatch):
    table = {(n, n): [random.Random(n)] for n in range(100)}
    looked_at = []

    def with_the_table():
        made = Tosser()
        made.table = table
        return made

    def get_referents(part, usual=gc.get_referents):
        looked_at.append(part)
        return usual(part)

    monkeypatch.setattr(gc, "get_referents", get_referents)
    play_match([with_the_table] * 2, **ONE_HAND, games=2, seed=1)
    assert looked_at and not any(part is table for part in looked_at)


def test_a_bot_that_keeps_a_generators_method_is_copied_whole():
    shared = []

    class Model:
        def __deepcopy__(self, memo):
            return self

    class Mine:
        def __init__(self):
            self.rng = random.Random(3)
            self.tosses = (functools.partial(self.rng.random),)
            self.pick = self.rng.choice
            self.note = shared.append
            self.first = lambda moves: moves[0]
            self.model = Model()

        def choose(self, view):
            assert self.tosses[0].func.__self__ is self.pick.__self__ is self.rng
            assert self.rng is not given.rng and self.model is given.model
            self.note(self.tosses[0]())
            return self.first(view.legal_moves())

    given = Mine()
    play_match([given] * 2, **ONE_HAND, games=4, seed=1)
    assert len({*shared}) == len(shared) >= 16
