"""A bot may use the global generators, and the program gets them back as they were."""

import contextlib
import random
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest
from helpers import Passer

from fiveup import Rules
from fiveup.arena import BotError, play_match
from fiveup.bots import GreedyBot, RandomBot

ONE_HAND = {"rules": Rules(players=4, hand_size=2), "max_hands": 1}


class Seeder:
    """Seeds both when it is made, and plays by both."""

    def __init__(self):
        random.seed(42)
        np.random.seed(42)

    def choose(self, view):
        moves = view.legal_moves()
        return moves[(random.randrange(99) + np.random.randint(99)) % len(moves)]


class Holder:
    def __init__(self):
        self.pick = random.choice

    def choose(self, view):
        return self.pick(view.legal_moves())


@pytest.mark.parametrize("module", [random, np.random], ids=["random", "numpy"])
def test_no_two_seats_or_games_draw_the_same_number(module):
    drawn = []

    class Mine:
        def __init__(self):
            self.numbers = [module.random()]
            module.seed(42)

        def choose(self, view):
            if self.numbers:
                drawn.extend([self.numbers.pop(), module.random()])
            return view.legal_moves()[0]

    def first_numbers(seed):
        drawn.clear()
        play_match([Mine, Mine], **ONE_HAND, games=6, seed=seed)
        return list(drawn)

    numbers = first_numbers(1)
    assert len({*numbers}) == len(numbers) == 48
    assert numbers == first_numbers(1)
    assert not {*numbers} & {*first_numbers(2)}


def test_a_toss_for_each_game_gives_the_true_rate():
    class Tosser(Seeder):
        bot = None

        def choose(self, view):
            if not self.bot:
                self.bot = GreedyBot() if random.random() < 0.5 else RandomBot(1)
            return self.bot.choose(view)

    result = play_match([Tosser, RandomBot(2)], games=300, seed=1)
    assert 0.6 < result.win_rates[0] < 0.75


def test_processes_give_the_same_result():
    def games(executor):
        options = {"games": 8, "seed": 1, "keep_games": True, "executor": executor}
        return play_match([Holder(), Seeder], Rules(target=15), **options).kept_games

    with ProcessPoolExecutor(2) as executor:
        in_processes = games(executor)
    random.seed()
    assert in_processes == games(None)


def next_numbers():
    return random.random(), random.gauss(0, 1), np.random.rand(), np.random.randn()


@pytest.mark.parametrize("other", [Seeder, Passer])
@pytest.mark.parametrize("threads", [0, 4])
def test_the_program_draws_on_as_if_there_had_been_no_match(other, threads):
    def start():
        random.seed(5)
        np.random.seed(5)
        next_numbers()  # which leaves a normal number in hand

    start()
    expected = next_numbers()
    start()
    pool = ThreadPoolExecutor(threads) if threads else contextlib.nullcontext()
    with pool as executor, contextlib.suppress(BotError):
        play_match([Seeder, other], games=20, executor=executor)
    assert next_numbers() == expected


def test_progress_draws_the_programs_own_numbers():
    drawn = []
    random.seed(5)
    play_match(
        [Seeder] * 2,
        **ONE_HAND,
        games=3,
        progress=lambda _: drawn.append(random.random()),
    )
    own = random.Random(5)
    assert [*drawn, random.random()] == [own.random() for _ in range(4)]


def test_numpy_is_not_left_seeded_if_a_bot_imported_it():
    program = """
import sys, fiveup
class Mine(fiveup.bots.GreedyBot):
    def __init__(self):
        import numpy
        numpy.random.seed(42)
fiveup.arena.play_match([Mine] * 2, games=1, seed=1)
print(sys.modules["numpy"].random.random())
"""
    command = [sys.executable, "-c", program]
    assert subprocess.check_output(command) != subprocess.check_output(command)
