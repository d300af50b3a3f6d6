import copy
import pickle

import attrs
import pytest
from helpers import dealt, house, played, random_steps
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, Rules, testing
from fiveup._base.read_only import ReadOnlyDict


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
            assert isinstance(part, tuple | int | str | bytes | ReadOnlyDict | None)


@pytest.mark.slow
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
