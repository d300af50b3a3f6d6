"""The part of `sim.Node` that must be fast."""

from typing import Any, Self

from fiveup.sim._kernel.boards import DRAW, NO_MOVE, ON_DOUBLE, ONE, TILE_AT
from fiveup.sim._kernel.c_types import (
    Int,
    lowest_bit,
    native,
    native_base,
    native_raising,
)
from fiveup.sim._kernel.playing_out import Player, play_out
from fiveup.sim._kernel.state import Key, State, copy_of, key_of
from fiveup.sim._kernel.turns import Moves, is_legal, list_moves, make_move


@native_base
class Branch:
    """A state that never changes, and that checks every move it is given."""

    _state: State
    _root: State
    _rules: object  # the core's, which the kernel only carries
    _halves: Int  # for each open half, the tile's place under that half

    def moves(self) -> list[int]:
        """Return the legal moves, in rising order; none once the hand is over."""
        moves: Moves = Moves()
        list_moves(state_of(self), moves)
        return [moves.codes[index] for index in range(moves.size)]

    def after(self, code: Any) -> Self:
        """Return the node after a move, given as its code or as a real `Move`.

        Raises:
            IllegalMoveError: It is not one of this node's moves.
        """
        state: State = state_of(self)
        if type(code) is int and 0 <= code < NO_MOVE and is_legal(state, code):
            return child_of(self, code, 0)  # type: ignore[no-any-return]
        return self._after_other(code)

    def _after_other(self, move: Any) -> Self:
        raise NotImplementedError

    @property
    def key(self) -> bytes:
        """Equal for the same position, however it was reached, and otherwise different.

        It covers the hands, the boneyard in order, the open ends, the turn and the
        scores. Compare keys only under the same rules and on one machine.
        """
        return key_of(state_of(self), Key(), True)

    @property
    def turn(self) -> int:
        """The seat to move. Once the hand is over, the seat that moved last."""
        return state_of(self).turn

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return not state_of(self).in_play

    @property
    def gains(self) -> tuple[int, ...]:
        """What each team has gained since `of` or `sample`, with any hand-end points."""
        return gains_since(state_of(self), self._root)


@native_raising
def state_of(branch: Branch) -> State:
    """Return a branch's state, which compiled code must not take on trust."""
    if branch._state is None:
        raise TypeError("make a Node with Node.of or Node.sample")
    return branch._state


@native_raising
def gains_since(state: State, root: State) -> tuple[int, ...]:
    """Return what each team has gained."""
    teams = state.options.teams
    return tuple([state.scores[team] - root.scores[team] for team in range(teams)])


@native
def half_covered(branch: Branch, move: Int) -> Int:
    """Return the place of the open half that a play on a half is taken to cover."""
    return (move & 56) + lowest_bit(branch._halves >> (move & 56))


@native_raising
def child_of(branch: Branch, move: Int, covered: Int) -> Any:
    """Return the branch after a legal move. `covered` may have the bit of its half."""
    kind = type(branch)
    child: Branch = kind.__new__(kind)
    child._state, child._root = copy_of(branch._state), branch._root
    child._halves, child._rules = branch._halves, branch._rules
    if move < DRAW:
        place = move & 63
        if move < ON_DOUBLE and branch._state.ends:
            child._halves ^= covered or ONE << half_covered(branch, move)
        if place >> 3 != place & 7:
            child._halves |= TILE_AT[place] ^ (branch._state.ends != 0) * ONE << place
    make_move(child._state, move)
    return child


def root_branch(kind: Any, state: State, halves: Int, rules: object) -> Any:
    """Return a branch of this class, from which gains are counted."""
    branch: Branch = kind.__new__(kind)
    branch._state, branch._root = state, state
    branch._halves, branch._rules = halves, rules
    return branch


def rules_of(branch: Branch) -> Any:
    """Return the rules that a branch was made with."""
    state_of(branch)
    return branch._rules


def branch_after(branch: Branch, move: Int, covered: Int) -> Any:
    """Return the branch after a legal move, which covers the half with this bit if any."""
    return child_of(branch, move, covered)


def open_halves(branch: Branch) -> int | None:
    """Return the places of the open halves; None before the lead."""
    return branch._halves if state_of(branch).ends else None


def played_out(branch: Branch, player: Player) -> tuple[int, ...]:
    """Return a branch's gains once the hand is played out."""
    state: State = copy_of(state_of(branch))
    play_out(state, NO_MOVE, player)
    return gains_since(state, branch._root)
