"""Alpha-beta search of the rest of a hand, for two teams that see every tile.

A *value* is for the team to move: what it gains from here less what the other team does,
plus what the way that the hand ends is worth to it, if the search is given that.
"""

from __future__ import annotations

from typing import Any

from fiveup.sim._kernel.boards import DRAW, NO_MOVE, size_of
from fiveup.sim._kernel.c_types import (
    Int,
    Memory,
    ask,
    heed_signals,
    native,
    native_long,
    nogil,
    recalled,
    remember,
)
from fiveup.sim._kernel.paying import outcome_of
from fiveup.sim._kernel.simple_policies import greed
from fiveup.sim._kernel.state import Key, State, copy_into, copy_of, write_key
from fiveup.sim._kernel.turns import Moves, list_moves, make_move

BEYOND: Int = 1 << 40  # more than any value
AT_LEAST: Int = 1 << 7
AT_MOST: Int = 1 << 8
# Taking the GIL back can cost milliseconds, so a search that must be short keeps it.
LONG_SEARCH: Int = 1 << 19
BETWEEN_SIGNALS: Int = (1 << 19) - 1


@native
class Room:
    """Room to work in, at one depth."""

    after: State
    moves: Moves
    key: Key
    deeper: Room

    def __init__(self, state: State, depth: Int) -> None:
        self.after = copy_of(state)
        self.moves = Moves()
        self.key = Key()
        if depth:
            self.deeper = Room(state, depth - 1)


@native
class Search:
    """What has been found in searching what can follow one state."""

    start: State
    limit: Int
    nodes: Int
    best: Int  # the best move of the state that was last searched
    room: Room
    known: Memory  # by position: a value, whether it is a bound, and a move
    worth: Any  # None, or a function: what an outcome is worth to team 0
    has_worth: Int
    worths: Memory
    ending: Key
    for_team_1: Int  # a bit for each seat that plays for team 1

    def __init__(self, start: State, worth: Any, turncoat: Int = -1) -> None:
        """`turncoat` is a seat that plays for the other team, or -1."""
        self.start = start
        self.worth = worth
        self.nodes = 0
        self.for_team_1 = 0b1010 if turncoat < 0 else 0b1010 ^ (1 << turncoat)
        self.has_worth = worth is not None
        self.known = Memory()
        self.worths = Memory()
        self.ending = Key()
        # Each play or draw may be followed by a round of passes.
        steps = size_of(start.unplayed) + start.stock + 1
        self.room = Room(start, steps * (start.options.players + 1))

    def value(
        self, line: list[int], first: Int, low: Int, high: Int, limit: Int
    ) -> tuple[int | None, int, int]:
        """Return the value after a line of moves, the best move there, and the nodes used.

        See `value_of` for `first` and the bounds. If it would take over `limit` nodes the
        value is None, and the move is the best so far.
        """
        state: State = copy_of(self.start)
        for move in line:
            make_move(state, move)
        self.nodes = 0
        self.limit = limit
        if limit < LONG_SEARCH:
            value = value_of(self, state, self.room, low, high, first)
        else:
            with nogil:
                value = value_of(self, state, self.room, low, high, first)
        if self.nodes > limit:
            return None, self.best, limit
        return value, self.best, self.nodes


@native
def bring_forward(state: State, moves: Moves, start: Int, favourite: Int) -> Int:
    """Swap the likeliest of the moves from `start` on to there, and return it."""
    best: Int = -1
    found = start
    for index in range(start, moves.size):
        move = moves.codes[index]
        if move == favourite:
            found = index
            break
        rank = greed(state, move) if move < DRAW else 0
        if rank > best:
            best = rank
            found = index
    move = moves.codes[found]
    moves.codes[found] = moves.codes[start]
    moves.codes[start] = move
    return move


@native_long
def ending_worth(search: Search, end: State) -> Int:
    """Return what the way that a hand has ended is worth to team 0."""
    if not search.has_worth:
        return 0
    search.ending.words[0] = outcome = outcome_of(end, search.start)
    entry = recalled(search.worths, search.ending.words)
    if not entry:
        entry = ask(search.worth, outcome) + BEYOND
        remember(search.worths, search.ending.words, entry)
    return entry - BEYOND


@native
def recall_position(search: Search, state: State, key: Key) -> Int:
    """Write a position's key, with the scores if they can matter, and look it up."""
    write_key(state, key)
    if state.options.scores_matter or search.has_worth:
        for team in range(2):
            gain = state.scores[team] - search.start.scores[team]
            key.words[5] |= gain << 17 + 20 * team
    return recalled(search.known, key.words)


@native_long
def value_of(
    search: Search, state: State, room: Room, low: Int, high: Int, first: Int
) -> Int:
    """Return a state's value, or that of its move `first` unless that is `NO_MOVE`.

    At or below `low` it is only an upper bound, and at or above `high` a lower one.
    Once the search is past its limit it means nothing.
    """
    list_moves(state, room.moves)
    if first != NO_MOVE:
        room.moves.codes[0] = first
        room.moves.size = 1
    favourite: Int = NO_MOVE
    entry = recall_position(search, state, room.key) if room.moves.size > 1 else 0
    if entry:
        value = (entry >> 9) - BEYOND
        search.best = favourite = entry & 127
        is_least = entry & AT_LEAST
        is_most = entry & AT_MOST
        if (is_least and (is_most or value >= high)) or (is_most and value <= low):
            return value

    team = search.for_team_1 >> state.turn & 1
    best = -BEYOND
    for index in range(room.moves.size):
        move = bring_forward(state, room.moves, index, favourite)
        favourite = favourite if index else move
        search.nodes += 1
        if search.nodes & BETWEEN_SIGNALS == 0:
            heed_signals()
        if search.nodes > search.limit:
            break
        copy_into(room.after, state)
        make_move(room.after, move)
        value = room.after.scores[team] - state.scores[team]
        value -= room.after.scores[1 - team] - state.scores[1 - team]
        floor, ceiling = max(low, best) - value, high - value
        if not room.after.in_play:
            value += (1 - 2 * team) * ending_worth(search, room.after)
        elif search.for_team_1 >> room.after.turn & 1 == team:
            value += value_of(search, room.after, room.deeper, floor, ceiling, NO_MOVE)
        else:
            value -= value_of(
                search, room.after, room.deeper, -ceiling, -floor, NO_MOVE
            )
        if value > best and search.nodes <= search.limit:
            best = value
            favourite = move
        if best >= high:
            break

    search.best = favourite
    if room.moves.size > 1 and search.nodes <= search.limit:
        bounds = (AT_LEAST if best > low else 0) | (AT_MOST if best < high else 0)
        remember(search.known, room.key.words, best + BEYOND << 9 | bounds | favourite)
    return best
