"""A small value net, in integers: what a play is worth to the seat that makes it."""

from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Int,
    Lanes,
    Layer,
    Row,
    lanes_added,
    lanes_at,
    lanes_balance,
    native,
)
from fiveup.sim._kernel.features import FEATURES, Features, describe_play, describe_turn
from fiveup.sim._kernel.options import END_OF_HAND
from fiveup.sim._kernel.state import State
from fiveup.sim._kernel.turns import Moves, gain_of, lay

FIVE_PIPS: Int = 128  # a value is in these parts of what five pips are worth
WINS_THE_GAME: Int = 100 * FIVE_PIPS


@native
class Net:
    """One hidden layer, with 64 signed bytes for each feature. It never changes."""

    layer: Layer

    def __init__(self, weights: bytes) -> None:
        if len(weights) != 64 * FEATURES:
            raise ValueError("these weights were trained on other features")
        if INTERPRETED:
            self.layer = [lanes_at(weights, 0)] * 512
        for row in range(FEATURES):
            self.layer[row] = lanes_at(weights, 64 * row)


@native
class Judge:
    """A net, with room to work in."""

    net: Net
    features: Features
    values: Row  # of the plays that were last judged

    def __init__(self, net: Net) -> None:
        self.net = net
        self.features = Features()
        if INTERPRETED:
            self.values = [0] * 192


@native
def describe_laid(state: State, move: Int, features: Features) -> None:
    """Write down how a play would leave things, and leave the state as it was."""
    ends = state.ends
    doubles = state.doubles
    count = state.count
    next_double = state.next_double
    lay(state, move)
    describe_play(state, move, features)
    state.ends = ends
    state.doubles = doubles
    state.count = count
    state.next_double = next_double


@native
def judge_plays(judge: Judge, state: State, plays: Moves) -> Int:
    """Value each play as its points and the margin to come. Return the best one's index.

    Only the differences between the values mean anything.
    """
    describe_turn(state, judge.features)
    shared: Lanes = lanes_added(
        judge.net.layer[0], judge.net.layer, judge.features.rows, judge.features.size
    )
    needed = state.options.target - state.scores[state.turn & state.options.team_mask]
    best: Int = 0
    for index in range(plays.size):
        describe_laid(state, plays.codes[index], judge.features)
        hidden: Lanes = lanes_added(
            shared, judge.net.layer, judge.features.rows, judge.features.size
        )
        gain = gain_of(state, plays.codes[index])
        value = lanes_balance(hidden) + gain * FIVE_PIPS // state.options.unit
        if state.options.finish != END_OF_HAND and gain >= needed:
            value += WINS_THE_GAME
        judge.values[index] = value
        best = index if value > judge.values[best] else best
    return best
