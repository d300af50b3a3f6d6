"""Dealing the tiles that a seat cannot see."""

from fiveup.sim._kernel.boards import ONCE_EACH, TILE_AT, board_of, size_of
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Four,
    Int,
    Pile,
    copy_array,
    lowest_bit,
    native,
)
from fiveup.sim._kernel.dice import Dice, below
from fiveup.sim._kernel.state import State, copy_of


@native
class Guess:
    """Half a deal, from the core's exact sampler: the other tiles may lie anywhere."""

    bound: Four
    short: Four  # by seat: how many more tiles it holds
    free: Pile
    size: Int

    def __init__(self, table: State, bound: list[int], sizes: tuple[int, ...]) -> None:
        if INTERPRETED:
            self.bound, self.short, self.free = [0] * 4, [0] * 4, [0] * 32
        free = table.unplayed & ONCE_EACH
        for seat in range(table.options.players):
            self.bound[seat] = board_of(bound[seat])
            self.short[seat] = sizes[seat] - size_of(self.bound[seat])
            free &= ~self.bound[seat]
        self.size = 0
        while free:
            self.free[self.size] = lowest_bit(free)
            free &= free - 1
            self.size += 1


@native
def take(state: State, left: Int, dice: Dice) -> Int:
    """Move one of the boneyard's first `left` tiles to the last of them, and return it."""
    index = below(dice, left)
    place = state.boneyard[index]
    state.boneyard[index] = state.boneyard[left - 1]
    state.boneyard[left - 1] = place
    return place


@native
def deal_hands(state: State, guess: Guess, dice: Dice) -> None:
    """Complete the hands. The boneyard has the rest, not yet shuffled."""
    copy_array(state.boneyard, guess.free)
    left = guess.size
    for seat in range(state.options.players):
        hand = guess.bound[seat]
        for _ in range(guess.short[seat]):
            hand |= TILE_AT[take(state, left, dice)]
            left -= 1
        state.hands[seat] = hand


@native
def shuffle_boneyard(state: State, dice: Dice) -> None:
    """Put the boneyard in a random order."""
    for left in range(state.stock, 1, -1):
        take(state, left, dice)


def dealt(table: State, guess: Guess, seed: Int) -> State:
    """Return a table with a guess completed at random."""
    state: State = copy_of(table)
    dice: Dice = Dice(seed)
    deal_hands(state, guess, dice)
    shuffle_boneyard(state, dice)
    return state
