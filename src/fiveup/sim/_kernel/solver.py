"""Alpha-beta search of the rest of a hand, for two teams that see every tile."""

from fiveup.sim._kernel.boards import DRAW, NO_MOVE
from fiveup.sim._kernel.c_types import Int, heed_signals, native, native_raising
from fiveup.sim._kernel.simple_policies import greed
from fiveup.sim._kernel.state import Key, State, copy_into, copy_of, key_of
from fiveup.sim._kernel.turns import Moves, list_moves, make_move

BEYOND: Int = 1 << 19  # more than any margin
MOST_REMEMBERED: Int = 1_000_000


@native
class Search:
    """What one search has found and spent."""

    nodes: Int
    limit: Int
    best: Int  # the best move of the state that was last searched
    key: Key
    known: dict[bytes, int]  # the least and the most that a margin can be, and a move
    states: list[State]  # by depth, as room to work in
    moves: list[Moves]

    def __init__(self, limit: Int) -> None:
        self.nodes, self.limit, self.best, self.key = 0, limit, NO_MOVE, Key()
        self.known, self.states, self.moves = {}, [], []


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
            best, found = rank, index
    move = moves.codes[found]
    moves.codes[found] = moves.codes[start]
    moves.codes[start] = move
    return move


@native_raising
def margin_of(search: Search, state: State, depth: Int, low: Int, high: Int) -> Int:
    """Return what the team to move gains from here, less what the other does.

    At or below `low` it is only an upper bound, and at or above `high` a lower one.
    Once the search is past its limit it means nothing.
    """
    if depth == len(search.states):
        search.states.append(copy_of(state))
        search.moves.append(Moves())
    after: State = search.states[depth]
    moves: Moves = search.moves[depth]
    list_moves(state, moves)
    least, most, favourite = -BEYOND, BEYOND, NO_MOVE
    key = key_of(state, search.key, False) if moves.size > 1 else b""
    entry: Int = search.known.get(key, 0)
    if entry and depth:
        least, most = (entry >> 28) - BEYOND, (entry >> 7 & 4 * BEYOND - 1) - BEYOND
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high, favourite = max(low, least), min(high, most), entry & 127

    team, best = state.turn & 1, -BEYOND
    for index in range(moves.size):
        move = bring_forward(state, moves, index, favourite)
        favourite = favourite if index else move
        search.nodes += 1
        if search.nodes & 4095 == 0:
            heed_signals()
        if search.nodes > search.limit:
            break
        copy_into(after, state)
        make_move(after, move)
        value = after.scores[team] - state.scores[team]
        value -= after.scores[1 - team] - state.scores[1 - team]
        floor = max(low, best)
        if after.in_play and after.turn & 1 == team:
            value += margin_of(search, after, depth + 1, floor - value, high - value)
        elif after.in_play:
            value -= margin_of(search, after, depth + 1, value - high, value - floor)
        if value > best and search.nodes <= search.limit:
            best, favourite = value, move
        if best >= high:
            break

    search.best = favourite
    if moves.size > 1:
        if len(search.known) >= MOST_REMEMBERED:
            search.known.clear()
        least, most = best if best > low else least, best if best < high else most
        search.known[key] = least + BEYOND << 28 | most + BEYOND << 7 | favourite
    return best


def solved(state: State, limit: Int) -> tuple[int, int | None, int]:
    """Return the best move found, its margin if the search finished, and the nodes used."""
    search: Search = Search(limit)
    margin = margin_of(search, state, 0, -BEYOND, BEYOND)
    if search.nodes > limit:
        return search.best, None, limit
    return search.best, margin, search.nodes
