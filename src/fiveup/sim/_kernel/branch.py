"""The part of `sim.Node` that must be fast."""

from typing import Any, Self

from fiveup.sim._kernel.boards import (
    DRAW,
    NO_MOVE,
    ON_DOUBLE,
    ONCE_EACH,
    ONE,
)
from fiveup.sim._kernel.c_types import (
    INTERPRETED,
    Int,
    Pile,
    copy_array,
    lowest_bit,
    native,
    native_base,
    native_raising,
)
from fiveup.sim._kernel.net import Judge, Net, judge_plays
from fiveup.sim._kernel.paying import next_leader
from fiveup.sim._kernel.playing_out import Player, play_out
from fiveup.sim._kernel.state import NOBODY, State, copy_of, key_of
from fiveup.sim._kernel.turns import Moves, is_legal, list_moves, list_plays, make_move


@native
class Root:
    """What the branches of one tree share: the core's values, and how the tree starts."""

    rules: Any
    scores: tuple[int, ...]
    places: list[int]  # of the ends that are open
    ended: Any  # if the hand was already over, the winner and the next leader
    tiles: tuple[Any, ...]  # by place
    ends: tuple[Any, ...]  # by 64 * stage + place
    moves: tuple[Any, ...]  # by 8 * code + the far half of the tile covered; 7 for none

    def __init__(
        self,
        rules: Any,
        scores: tuple[int, ...],
        places: list[int],
        ended: Any,
        values: Any,
    ) -> None:
        self.rules = rules
        self.scores = scores
        self.places = places
        self.ended = ended
        self.tiles, self.ends, self.moves = values


@native_base
class Branch:
    """A state that never changes, and that checks every move it is given."""

    _state: State
    _root: Root
    _halves: Int  # for each open half, the tile's place under that half
    _opened: Pile  # in order, the place of each half or double that has been an end
    _size: Int  # of that

    def moves(self) -> list[int]:
        """Return the legal moves, in rising order; none once the hand is over."""
        moves: Moves = Moves() if INTERPRETED else Moves.__new__(Moves)
        list_moves(state_of(self), moves)
        return [moves.codes[index] for index in range(moves.size)]

    def after(self, code: Any) -> Self:
        """Return the node after a move, given as its code or as a real `Move`.

        Raises:
            IllegalMoveError: It is not one of this node's moves.
        """
        if is_plain_code(self, code):
            return child_of(self, code, 0)  # type: ignore[no-any-return]
        return self._after_other(code)

    def move(self, code: Any) -> Any:
        """Return a real move for a code: of several that share it, always the same one.

        Raises:
            IllegalMoveError: It is not one of this node's moves.
        """
        move: Int = code if is_plain_code(self, code) else self._checked(code)
        if move >= DRAW or not self._state.ends:
            return self._root.moves[8 * move + 7]
        covered = move >> 3 if move >= ON_DOUBLE else half_covered(self, move)
        return self._root.moves[8 * move + (covered & 7)]

    def _after_other(self, move: Any) -> Self:
        raise NotImplementedError

    def _checked(self, code: Any) -> int:
        raise NotImplementedError

    @property
    def key(self) -> bytes:
        """Equal for the same position, however it was reached, and otherwise different.

        It covers the hands, the boneyard in order, the open ends, the turn and the
        scores, but not who led. So compare keys only within one hand, and on one machine.
        """
        return key_of(state_of(self))

    @property
    def turn(self) -> int:
        """The seat to move. Once the hand is over, it is what `Game.turn` would be."""
        return state_of(self).turn

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return not state_of(self).in_play

    @property
    def went_out(self) -> int | None:
        """The seat that went out. None during the hand, and after a block."""
        seat = state_of(self).went_out
        return None if seat == NOBODY else seat

    @property
    def count(self) -> int:
        """The total of the ends that count."""
        return state_of(self).count

    @property
    def boneyard_size(self) -> int:
        """How many tiles the boneyard has, with any reserve."""
        return state_of(self).stock

    @property
    def scores(self) -> tuple[int, ...]:
        """Each team's score, with any hand-end points."""
        state: State = state_of(self)
        if state.options.teams == 2:
            return state.scores[0], state.scores[1]
        if state.options.teams == 3:
            return state.scores[0], state.scores[1], state.scores[2]
        return state.scores[0], state.scores[1], state.scores[2], state.scores[3]

    @property
    def gains(self) -> tuple[int, ...]:
        """What each team has gained since `of` or `sample`, with any hand-end points."""
        return gains_since(state_of(self), self._root)

    @property
    def hands(self) -> tuple[tuple[Any, ...], ...]:
        """Each seat's tiles, sorted, as in `Game.hands`."""
        state: State = state_of(self)
        hands = []
        for seat in range(state.options.players):
            places = state.hands[seat] & ONCE_EACH
            tiles = []
            while places:
                tiles.append(self._root.tiles[lowest_bit(places)])
                places &= places - 1
            hands.append(tuple(tiles))
        return tuple(hands)

    @property
    def ends(self) -> tuple[Any, ...]:
        """The open ends, as in `Layout.ends`."""
        doubles = state_of(self).doubles
        ends = []
        for index in range(self._size):
            place: Int = self._opened[index]
            stage = doubles >> (place & 56) & 15 if place >> 3 == place & 7 else 0
            if stage or self._halves >> place & 1:
                ends.append(self._root.ends[64 * stage + place])
        return tuple(ends)


@native_raising
def state_of(branch: Branch) -> State:
    """Return a branch's state, which compiled code must not take on trust."""
    if branch._state is None:
        raise TypeError("make a Node with Node.of or Node.sample")
    return branch._state


@native_raising
def is_plain_code(branch: Branch, code: Any) -> Int:
    """Return whether something is an `int` that is one of a branch's moves."""
    state: State = state_of(branch)
    return type(code) is int and 0 <= code < NO_MOVE and is_legal(state, code)


@native_raising
def gains_since(state: State, root: Root) -> tuple[int, ...]:
    """Return what each team has gained."""
    teams = state.options.teams
    return tuple([state.scores[team] - root.scores[team] for team in range(teams)])


@native
def half_covered(branch: Branch, move: Int) -> Int:
    """Return the place of the open half that a play on a half is taken to cover."""
    return (move & 56) + lowest_bit(branch._halves >> (move & 56))


@native
def open_end(branch: Branch, place: Int) -> None:
    """Note a new end, by its tile's place under the half that is open."""
    branch._opened[branch._size] = place
    branch._size += 1
    if place >> 3 != place & 7:
        branch._halves |= ONE << place


@native_raising
def new_branch(kind: type, state: State, root: Root) -> Branch:
    """Return a branch of this class, with no ends."""
    branch: Branch = kind.__new__(kind)  # type: ignore[call-overload]
    branch._state = state
    branch._root = root
    if INTERPRETED:
        branch._halves = 0
        branch._opened = [0] * 32
        branch._size = 0
    return branch


@native_raising
def child_of(branch: Branch, move: Int, covered: Int) -> Any:
    """Return the branch after a legal move. `covered` may have the bit of its half."""
    child: Branch = new_branch(type(branch), copy_of(branch._state), branch._root)
    child._halves = branch._halves
    child._size = branch._size
    copy_array(child._opened, branch._opened)
    if move < DRAW:
        suit = move >> 3 & 7
        other = move & 7
        if not branch._state.ends:
            if suit != other:
                open_end(child, move)
        elif move < ON_DOUBLE:
            child._halves ^= covered or ONE << half_covered(branch, move)
        open_end(child, 8 * other + suit)
    make_move(child._state, move)
    return child


def root_branch(kind: Any, state: State, root: Root) -> Any:
    """Return the first branch of a tree, of this class."""
    branch: Branch = new_branch(kind, state, root)
    for place in root.places:
        open_end(branch, place)
    return branch


def branch_after(branch: Branch, move: Int, covered: Int) -> Any:
    """Return the branch after a legal move, which covers the half with this bit if any."""
    return child_of(branch, move, covered)


def parts_of(branch: Branch) -> tuple[State, Any, Any, int]:
    """Return a branch's state, which must not be changed, its root's `rules` and `ended`,
    and the `next_leader` if the hand ended here."""
    state: State = state_of(branch)
    return state, branch._root.rules, branch._root.ended, next_leader(state)


def played_out(branch: Branch, player: Player) -> tuple[int, ...]:
    """Return a branch's gains once the hand is played out."""
    state: State = copy_of(state_of(branch))
    play_out(state, NO_MOVE, player)
    return gains_since(state, branch._root)


def judged_plays(branch: Branch, net: Net) -> dict[int, int]:
    """Return what a net takes each play to be worth."""
    state: State = copy_of(state_of(branch))
    judge: Judge = Judge(net)
    plays: Moves = Moves()
    list_plays(state, plays)
    judge_plays(judge, state, plays)
    return {plays.codes[index]: judge.values[index] for index in range(plays.size)}
