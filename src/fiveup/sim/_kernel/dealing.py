"""Dealing the tiles that a seat cannot see."""

import array

from fiveup.sim._kernel.boards import ONCE_EACH, PLACE_OF, TILE_AT, board_of, size_of
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Four,
    Groups,
    Int,
    Pile,
    Table,
    bit_count,
    copy_array,
    lowest_bit,
    native,
    unpacked,
    zeros,
)
from fiveup.sim._kernel.dice import Dice, below, roll
from fiveup.sim._kernel.state import State, copy_of


@native
class Dealer:
    """What is known of where the tiles lie. It never changes.

    The `limited` tiles are placed by following `choices`, which is the core's `Deals.table`.
    The others, unless they are `known`, may lie anywhere.
    """

    known: Four
    sizes: Four
    free: Pile
    size: Int  # of that
    limited: Int
    data: bytes  # which `choices` points into
    choices: Table

    def __init__(
        self,
        table: State,
        known: list[int],
        sizes: tuple[int, ...],
        limited: Int,
        choices: list[int],
    ) -> None:
        if INTERPRETED:
            self.known = [0] * 4
            self.sizes = [0] * 4
            self.free = [0] * 32
        self.limited = limited
        self.data = array.array("q", choices).tobytes()
        self.choices = unpacked(self.data)
        free = table.unplayed & ONCE_EACH & ~board_of(limited)
        for seat in range(table.options.players):
            self.known[seat] = board_of(known[seat])
            self.sizes[seat] = sizes[seat]
            free &= ~self.known[seat]
        self.size = 0
        while free:
            self.free[self.size] = lowest_bit(free)
            free &= free - 1
            self.size += 1


@native
def any_place(places: Int, dice: Dice) -> Int:
    """Choose evenly among some places."""
    for _ in range(below(dice, bit_count(places))):
        places &= places - 1
    return lowest_bit(places)


@native
def take(state: State, left: Int, dice: Dice) -> Int:
    """Move one of the boneyard's first `left` tiles to the last of them, and return it."""
    index = below(dice, left)
    place = state.boneyard[index]
    state.boneyard[index] = state.boneyard[left - 1]
    state.boneyard[left - 1] = place
    return place


@native
def place_limited(state: State, dealer: Dealer, dice: Dice) -> Int:
    """Give the hands their limited tiles, add the rest to the boneyard, and return its size."""
    # There are at most 55 groups: the free tiles, and two for each tile that a lead may be.
    groups: Groups = zeros()
    choices: Table = dealer.choices
    left: Int = dealer.size
    at: Int = choices[0]
    while True:
        ticket = roll(dice)
        while ticket >= choices[at]:
            at += 4
        if choices[at + 1] < 0:
            break
        state.boneyard[left] = PLACE_OF[choices[at + 1]]
        groups[choices[at + 2]] |= TILE_AT[state.boneyard[left]]
        left += choices[at + 2] == 0
        at = choices[at + 3]
    slots: Int
    for slots in range(choices[at + 2], choices[at + 3], 3):
        tiles: Int = groups[choices[slots + 1]]
        for _ in range(size_of(tiles) - choices[slots + 2]):  # those of later seats
            tiles ^= TILE_AT[any_place(tiles & ONCE_EACH, dice)]
        groups[choices[slots + 1]] ^= tiles
        state.hands[choices[slots]] |= tiles
    return left


@native
def deal_hands(state: State, dealer: Dealer, dice: Dice) -> None:
    """Deal the hands, as `View.sample` would. The boneyard has the rest, not yet shuffled."""
    copy_array(state.boneyard, dealer.free)
    copy_array(state.hands, dealer.known)
    left = place_limited(state, dealer, dice) if dealer.limited else dealer.size
    for seat in range(state.options.players):
        hand = state.hands[seat]
        for _ in range(dealer.sizes[seat] - size_of(hand)):
            hand |= TILE_AT[take(state, left, dice)]
            left -= 1
        state.hands[seat] = hand


@native
def shuffle_boneyard(state: State, dice: Dice) -> None:
    """Put the boneyard in a random order."""
    for left in range(state.stock, 1, -1):
        take(state, left, dice)


def dealt(table: State, dealer: Dealer, seed: Int) -> State:
    """Return a table with its tiles dealt."""
    state: State = copy_of(table)
    dice: Dice = Dice(seed)
    deal_hands(state, dealer, dice)
    shuffle_boneyard(state, dice)
    return state
