"""How well a deal explains the plays that the other seats chose."""

import math

from fiveup.sim._kernel.boards import (
    DRAW,
    ONCE_EACH,
    ONE,
    SHOWING,
    TILE_AT,
    suits_with,
)
from fiveup.sim._kernel.c_types import (
    Int,
    Table,
    copy_array,
    native,
    native_raising,
)
from fiveup.sim._kernel.dealing import any_place
from fiveup.sim._kernel.features import voids_after
from fiveup.sim._kernel.net import FIVE_PIPS, judge_plays
from fiveup.sim._kernel.playing_out import Player
from fiveup.sim._kernel.solver import Room
from fiveup.sim._kernel.state import State, copy_into
from fiveup.sim._kernel.turns import list_plays

CERTAIN: Int = 1 << 12
# A play that is worth this much less than another is e times less likely to be chosen.
TEMPERATURE: Int = FIVE_PIPS // 2
# The odds that a play is chosen, by how much less it is worth than the best, in steps of 8.
ODDS: Table = [round(CERTAIN * math.exp(-8 * loss / TEMPERATURE)) for loss in range(64)]
RANDOM_ONE_IN: Int = 16  # one choice in so many is taken to be made at random


@native
class Clue:
    """A move of this hand, and the table on which it was made."""

    table: State
    move: Int
    lacked: Int  # by seat, a byte each: every suit that it has drawn or passed for

    def __init__(self, table: State, move: Int) -> None:
        self.table = table
        self.move = move
        self.lacked = 0


def clues_of(tables: list[State], moves: list[int]) -> list[Clue]:
    """Return a clue for each move, and tell each table what the moves before it showed.

    There is one more table than there are moves: the present one.
    """
    clues: list[Clue] = []
    lacked: Int = 0
    for index in range(len(moves)):
        clue: Clue = Clue(tables[index], moves[index])
        after: State = tables[index + 1]
        clue.lacked = lacked
        after.voids = voids_after(clue.table, clue.move)
        lacked |= after.voids
        clues.append(clue)
    return clues


@native
def drawn_tile(clue: Clue, hand: Int, player: Player) -> Int:
    """Guess which tile of a hand came from this draw: one that was not there before."""
    places = hand & ONCE_EACH
    if not clue.table.options.draw_at_will:
        fitting = places & SHOWING[suits_with(clue.table.ends)]
        once_lacked = places & SHOWING[clue.lacked >> 8 * clue.table.turn & 127]
        places = fitting or once_lacked or places
    return TILE_AT[any_place(places, player.dice)]


@native
def chance_of_play(table: State, move: Int, player: Player) -> Int:
    """Return how likely a good player is to choose this play, out of `CERTAIN`."""
    list_plays(table, player.plays)
    if player.plays.size == 1:
        return CERTAIN
    best = player.judge.values[judge_plays(player.judge, table, player.plays)]
    total: Int = 0
    chosen: Int = 0
    for index in range(player.plays.size):
        odds = ODDS[min(best - player.judge.values[index] >> 3, 63)]
        total += odds
        chosen += odds * (player.plays.codes[index] == move)
    on_merit = (RANDOM_ONE_IN - 1) * (CERTAIN * chosen // total)
    return (on_merit + CERTAIN // player.plays.size) // RANDOM_ONE_IN


@native_raising
def likelihood(
    room: Room, clues: list[Clue], viewer: Int, least: Int, player: Player
) -> Int:
    """Return how likely the others' plays were with the deal in `room.after`, out of 2**48.

    It takes the moves back, latest first, and gives up with 0 once below `least`.
    """
    weight = ONE << 48
    then = room.deeper.after
    table = room.deeper.deeper.after
    copy_array(then.hands, room.after.hands)
    clue: Clue
    for index in range(len(clues) - 1, -1, -1):
        clue = clues[index]
        seat = clue.table.turn
        if clue.move == DRAW:
            then.hands[seat] ^= drawn_tile(clue, then.hands[seat], player)
        elif clue.move < DRAW:
            then.hands[seat] |= TILE_AT[clue.move & 63]
            if seat != viewer:
                copy_into(table, clue.table)
                copy_array(table.hands, then.hands)
                weight = weight * chance_of_play(table, clue.move, player) // CERTAIN
                if weight < least:
                    return 0
    return weight
