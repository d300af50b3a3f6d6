"""Playing to the end of a hand."""

from fiveup.sim._kernel.boards import ALL_TILES, DRAW, NO_MOVE, PASS, ROW_TOPS
from fiveup.sim._kernel.c_types import Int, native
from fiveup.sim._kernel.dealing import any_place, take
from fiveup.sim._kernel.dice import Dice, below
from fiveup.sim._kernel.features import voids_after
from fiveup.sim._kernel.looking_ahead import careful_play
from fiveup.sim._kernel.net import Judge, Net
from fiveup.sim._kernel.simple_policies import greedy_play, random_move
from fiveup.sim._kernel.solver import Room
from fiveup.sim._kernel.state import State
from fiveup.sim._kernel.turns import (
    Moves,
    draw,
    knock,
    leads,
    list_plays,
    make_move,
    may_draw,
    may_draw_at_will,
    play,
)

RANDOM: Int = 0
GREEDY: Int = 1
LEARNED: Int = 2


@native
class Player:
    """A way of choosing for every seat."""

    policy: Int
    unshuffled: Int  # whether it is given boneyards that it must draw from at random
    hoarders: Int  # a bit for each seat that draws whenever it may
    random_one_in: Int  # one play in so many is made at random; 0 for none
    dice: Dice
    plays: Moves
    judge: Judge
    lookahead: Room | None  # None if it does not look ahead

    def __init__(self, policy: Int, seed: Int) -> None:
        self.policy = policy
        self.dice = Dice(seed)
        self.lookahead = None
        self.hoarders = self.random_one_in = self.unshuffled = 0
        if policy != RANDOM:
            self.plays = Moves()


def learned_player(
    net: Net, seed: Int, hoarders: Int = 0, random_one_in: Int = 0
) -> Player:
    """Return a player that takes the net's best play."""
    player: Player = Player(LEARNED, seed)
    player.judge = Judge(net)
    player.hoarders = hoarders
    player.random_one_in = random_one_in
    return player


@native
def considered_move(state: State, player: Player) -> Int:
    """Return the move of the greedy player or of the learned one."""
    if player.hoarders >> state.turn & 1 and may_draw_at_will(state):
        return DRAW
    list_plays(state, player.plays)
    if not player.plays.size:
        return DRAW if may_draw(state) else PASS
    if player.plays.size == 1:
        return player.plays.codes[0]
    if player.random_one_in and not below(player.dice, player.random_one_in):
        return player.plays.codes[below(player.dice, player.plays.size)]
    if player.policy == GREEDY:
        return greedy_play(state, player.plays)
    return careful_play(state, player.plays, player.judge, player.lookahead)


@native
def play_out_at_random(state: State, dice: Dice, unshuffled: Int) -> None:
    """Play to the end of the hand. This is the loop that is tuned for speed.

    Most of a boneyard is never drawn, so one that is `unshuffled` is drawn from at random.
    """
    if state.in_play and not state.ends:
        play(state, any_place(leads(state), dice))
    while state.in_play:
        if state.hands[state.turn] + ALL_TILES & state.ends + ALL_TILES & ROW_TOPS:
            move = random_move(state, dice)
            if move != DRAW:
                play(state, move)
                continue
        elif not may_draw(state):
            knock(state)
            continue
        if unshuffled:
            take(state, state.stock, dice)
        draw(state)


@native
def play_out(state: State, first: Int, player: Player) -> None:
    """Play to the end of the hand, starting with `first` unless it is `NO_MOVE`."""
    if first != NO_MOVE:
        state.voids = voids_after(state, first)
        make_move(state, first)
    if player.policy == RANDOM:
        play_out_at_random(state, player.dice, player.unshuffled)
    while state.in_play:
        move = considered_move(state, player)
        state.voids = voids_after(state, move)
        make_move(state, move)
