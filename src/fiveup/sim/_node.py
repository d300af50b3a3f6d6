"""A state for searches, which is quick to branch from."""

from __future__ import annotations

import random
from typing import Any, NoReturn, Self

from fiveup._base.checks import instance, integer
from fiveup._base.errors import FiveUpError, IllegalMoveError, Reason
from fiveup._base.wording import quoted, spelled
from fiveup._inference.sampler import as_rng
from fiveup._rules import moves
from fiveup._rules.checks.tiles_and_moves import parse_move
from fiveup._rules.ends import End
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.tiles import Tile
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.view import View, sampler_of
from fiveup.sim._bridge import kernel_seed, move_code, state_of
from fiveup.sim._engine import kernel
from fiveup.sim._hidden import hidden_of
from fiveup.sim._kernel.boards import DRAW, ON_DOUBLE, PASS
from fiveup.sim._policies import Policy, player_for


class Node(kernel.Branch):
    """The rest of one hand, with every tile known. It never changes, and has no history.

    Its moves are *codes*: integers from 0 to 121. A code means the same in every node of
    one release. Plays of a tile on open halves of one suit come to the same, and so share
    a code. Make a node with `Node.of` or `Node.sample`.

    Examples:
        >>> node = Node.of(Game.new(seed=7))
        >>> while not node.is_over:
        ...     node = node.after(node.moves()[0])
        >>> len(node.gains)
        2
    """

    __slots__ = ()

    def __init__(self, *_: Any, **__: Any) -> None:
        raise TypeError("make a Node with Node.of or Node.sample")

    @classmethod
    def of(cls, game: Game) -> Self:
        """Return the node for a game, with its real hands and boneyard."""
        now = moment_of(instance(game, Game, "game"))
        node: Self = kernel.root_branch(
            cls, state_of(game), _halves(now.ends), now.rules
        )
        return node

    @classmethod
    def sample(cls, view: View, rng: random.Random | int) -> Self:
        """Return a node with a guess at the hidden tiles, drawn as by `view.sample`.

        `rng` is a generator, or a seed for one.
        """
        now, rng = moment_of(instance(view, View, "view")), as_rng(rng)
        if not now.standing.in_play:
            return cls.of(view.sample(rng))
        hidden = hidden_of(sampler_of(view))
        state = kernel.dealt(hidden.table, hidden.guess(rng), kernel_seed(rng))
        node: Self = kernel.root_branch(cls, state, _halves(now.ends), now.rules)
        return node

    def move(self, code: int) -> Move:
        """Return a real move for a code: of several that share it, always the same one.

        Raises:
            IllegalMoveError: It is not one of this node's moves.
        """
        code, halves = self._checked(code), kernel.open_halves(self)
        if code >= DRAW:
            return moves.PASS if code == PASS else moves.DRAW
        suit, other = divmod(code % ON_DOUBLE, 8)
        if halves is None:
            return Play(Tile(suit, other))
        if code >= ON_DOUBLE:
            return Play(Tile(suit, other), Tile(suit, suit))
        behind = next(half for half in range(7) if halves >> 8 * suit + half & 1)
        return Play(Tile(suit, other), Tile(suit, behind))

    def code(self, move: Move | str) -> int:
        """Return the code for a real move, or for its full text, such as "5-2@5-5".

        Raises:
            IllegalMoveError: It is not one of this node's moves.
            NotationError: It is not a move.
        """
        if not isinstance(move, Play | Draw | Pass):
            move = parse_move(move)
        code, halves = move_code(move), kernel.open_halves(self)
        if code not in self.moves():
            raise self._refusal(str(move))
        half = _half_under(move, code)
        if not (half & (halves or 0) if half else self.move(code) == move):
            raise self._refusal(str(move))
        return code

    def playout(
        self, rng: random.Random | int, policy: Policy = "random"
    ) -> tuple[int, ...]:
        """Play to the end of the hand, and return the `gains` there.

        `rng` is a generator, or a seed for one. The policies are those of `playouts`.
        """
        player = player_for(policy, kernel.rules_of(self), kernel_seed(as_rng(rng)))
        return kernel.played_out(self, player)

    def _after_other(self, move: Any) -> Self:
        if isinstance(move, str):
            move = parse_move(move)
        if not isinstance(move, Play | Draw | Pass):
            return self.after(self._checked(move))
        code = self.code(move)
        node: Self = kernel.branch_after(self, code, _half_under(move, code))
        return node

    def _checked(self, code: Any) -> int:
        number = integer(code)
        if number is None or number not in self.moves():
            raise self._refusal(quoted(code))
        return number

    def _refusal(self, what: str) -> FiveUpError:
        if self.is_over:
            return IllegalMoveError(
                f"{what} is not legal: the hand is over", Reason.HAND_OVER
            )
        legal = spelled(f"{code} ({self.move(code)})" for code in self.moves())
        return IllegalMoveError(
            f"{what} is not one of this node's moves: {legal}", Reason.NOT_LISTED
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.key)

    def _identity(self) -> tuple[object, ...]:
        return self.key, self.gains, kernel.rules_of(self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Node cannot be pickled; send the Game or the View instead")

    def __repr__(self) -> str:
        state = "ended" if self.is_over else f"seat {self.turn} to move"
        return f"<Node: {state}, gains {self.gains}>"


def _halves(ends: tuple[End, ...]) -> int:
    """Return the kernel's places for the open halves."""
    places = 0
    for end in ends:
        if not end.tile.is_double:
            places |= 1 << 8 * end.suit + end.tile.pips - end.suit
    return places


def _half_under(move: Move, code: int) -> int:
    """Return the bit of the open half that a move needs; 0 if it is not laid on one."""
    suit = code // 8
    if not isinstance(move, Play) or move.on is None or suit not in move.on:
        return 0
    return 1 << 8 * suit + move.on.pips - suit
