"""Near the end of the game: taking a win, and not handing one to the next seat.

The net plays for points, and does not know the score. Like the net, this does not look
at the next seat's tiles: it tries each tile that the mover cannot rule out.
"""

from fiveup.sim._kernel.boards import SHOWING, TILE_AT, size_of
from fiveup.sim._kernel.c_types import Int, native
from fiveup.sim._kernel.net import WINS_THE_GAME, Judge, judge_plays
from fiveup.sim._kernel.options import END_OF_HAND
from fiveup.sim._kernel.solver import Room
from fiveup.sim._kernel.state import State, copy_into
from fiveup.sim._kernel.turns import Moves, list_plays, play

# In fives. A team that is further from the target can hardly win in one play.
REACH: Int = 15


@native
def game_result(state: State, team: Int) -> Int:
    """Return 1 if a team has won the game, -1 if another is ahead at the target, and else 0."""
    own = state.scores[team]
    other = state.scores[0 if team else 1]
    for rival in range(state.options.teams):
        other = max(other, other if rival == team else state.scores[rival])
    if state.in_play or max(own, other) < state.options.target or own == other:
        return 0
    return 1 if own > other else -1


@native
def at_stake(state: State, move: Int, room: Room) -> Int:
    """Return what a play is worth for ending the game, or for letting the next seat end it."""
    team = state.turn & state.options.team_mask
    copy_into(room.after, state)
    play(room.after, move)
    seat = room.after.turn
    held = state.hands[seat]
    size = size_of(state.hands[seat])
    if not room.after.in_play or (size > 1 and state.options.finish == END_OF_HAND):
        return WINS_THE_GAME * game_result(room.after, team)
    lacked = SHOWING[state.voids >> 8 * seat & 127]
    possible = state.unplayed & ~state.hands[state.turn] & ~lacked | held
    room.after.hands[seat] = possible
    list_plays(room.after, room.moves)
    winning: Int = 0
    for index in range(room.moves.size):
        tile = TILE_AT[room.moves.codes[index] & 63]
        copy_into(room.deeper.after, room.after)
        room.deeper.after.hands[seat] = tile | held if size > 1 else tile
        play(room.deeper.after, room.moves.codes[index])
        winning |= tile * (game_result(room.deeper.after, team) < 0)
    # About the chance that it holds one of them.
    return -min(
        WINS_THE_GAME * size * size_of(winning) // size_of(possible), WINS_THE_GAME
    )


@native
def careful_play(state: State, plays: Moves, judge: Judge, room: Room | None) -> Int:
    """Return the net's best play. Given room to look ahead, allow for what is at stake."""
    best = judge_plays(judge, state, plays)
    top = max(state.scores[0], state.scores[1], state.scores[2], state.scores[3])
    if (
        room is not None
        and top + REACH * state.options.unit >= state.options.target
        and (
            state.options.finish != END_OF_HAND
            or size_of(state.hands[state.turn]) == 1
            or size_of(state.hands[state.options.left_of[state.turn]]) <= 1
        )
    ):
        best = 0
        for index in range(plays.size):
            judge.values[index] += at_stake(state, plays.codes[index], room)
            best = index if judge.values[index] > judge.values[best] else best
    return plays.codes[best]
