"""A state for searches, which is quick to branch from."""

from __future__ import annotations

import hashlib
import math
import operator
import random
from typing import TYPE_CHECKING, Any, Self

import fiveup
from fiveup._base.checks import flag, instance, integer
from fiveup._base.errors import FiveUpError, IllegalMoveError, Reason, RecordError
from fiveup._base.wording import printable, quoted
from fiveup._inference.sampler import as_rng
from fiveup._rules.ends import End
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.parsing import parse_move
from fiveup._rules.tiles import Tile
from fiveup._rules.winning import game_winner
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.steps.deal import due_to_lead
from fiveup._state.view import View, sampler_of
from fiveup.sim._bridge import kernel_seed, move_code, options_of, state_of
from fiveup.sim._engine import kernel
from fiveup.sim._hidden import hidden_of
from fiveup.sim._kernel.boards import ON_DOUBLE
from fiveup.sim._kernel.likelihood import TEMPERATURE
from fiveup.sim._kernel.state import NOBODY
from fiveup.sim._nets import net_for
from fiveup.sim._policies import Policy, player_for
from fiveup.sim._values import root_of


class Node(kernel.Branch):
    """The rest of one hand, with every tile known. It never changes, and has no history.

    Its moves are *codes*: integers from 0 to 121. A code means the same in every node of
    one release. Plays of a tile on open halves of one suit come to the same, and so share
    a code. Make a node with `Node.of` or `Node.sample`. It can be pickled for another
    process that has the same release, which refuses the pickle if it is damaged.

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
        # The kernel knows nothing of resigning, or of a claim that is still open.
        due = due_to_lead(now) if game.hand_result and not game.is_over else None
        ended = None if now.standing.in_play else (game.winner, due)
        root = root_of(now.rules, now.scores, now.ends, ended)
        node: Self = kernel.root_branch(cls, state_of(game), root)
        return node

    @classmethod
    def sample(
        cls, view: View, rng: random.Random | int, *, weighted: bool = False
    ) -> Self:
        """Return a node with a guess at the hidden tiles, drawn as by `view.sample`.

        Args:
            view: What one seat knows.
            rng: A generator, or a seed for one.
            weighted: Whether to favour, as `SearchBot` does, the guesses with which a
                good player would have made the others' plays. It is an estimate.
        """
        now = moment_of(instance(view, View, "view"))
        rng = as_rng(rng)
        if not now.standing.in_play:
            return cls.of(view.sample(rng))
        hidden = hidden_of(sampler_of(view))
        if weighted is not False and flag(weighted, "weighted"):
            player = player_for("learned", now.rules, kernel_seed(rng))
            state = kernel.likely_deal(
                hidden.table, hidden.dealer, hidden.clues[1], view.seat, player
            )
        else:
            state = kernel.dealt(hidden.table, hidden.dealer, kernel_seed(rng))
        node: Self = kernel.root_branch(cls, state, hidden.root)
        return node

    if TYPE_CHECKING:  # the kernel cannot name the core's types

        def move(self, code: int) -> Move: ...
        @property
        def hands(self) -> tuple[tuple[Tile, ...], ...]: ...
        @property
        def ends(self) -> tuple[End, ...]: ...

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        _, rules, ended, _ = kernel.parts_of(self)
        return ended[0] if ended else game_winner(self.scores, rules, self.is_over)

    @property
    def next_leader(self) -> int | None:
        """The seat that leads the next hand, once this one is over.

        It stays None if the game is over, or if the lead is decided as for the first hand.
        """
        _, _, ended, seat = kernel.parts_of(self)
        is_known = self.is_over and self.winner is None and seat != NOBODY
        return ended[1] if ended else seat if is_known else None

    def code(self, move: Move | str) -> int:
        """Return the code for a real move, or for its full text, such as "5-2@5-5".

        Where plays share a code, `after` may make another of them. So to follow a real
        game, make a new node after each of its moves.

        Raises:
            IllegalMoveError: It is not one of this node's moves.
            NotationError: It is not a move.
        """
        if not isinstance(move, Play | Draw | Pass):
            move = parse_move(move)
        code = move_code(move)
        if code not in self.moves():
            raise self._refusal(str(move))
        if isinstance(move, Play) and move != self.move(code):
            end = move.on, code % ON_DOUBLE // 8
            if end not in [(end.tile, end.suit) for end in self.ends]:
                raise self._refusal(str(move))
        return code

    def preferences(self) -> dict[int, float]:
        """Return how likely the learned policy takes each code to be chosen, best first.

        They add up to 1. It sees only the mover's tiles, and gives 0 to a draw at will.
        """
        codes = self.moves()
        if len(codes) < 2:
            return dict.fromkeys(codes, 1.0)
        worths = kernel.judged_plays(self, net_for(self._rules))
        best = max(worths.values())
        odds = {
            c: math.exp((worth - best) / TEMPERATURE) for c, worth in worths.items()
        }
        total = sum(odds.values())
        ranked = sorted(codes, key=lambda c: -odds.get(c, 0))
        return {code: odds.get(code, 0) / total for code in ranked}

    def playout(
        self, rng: random.Random | int, policy: Policy = "random"
    ) -> tuple[int, ...]:
        """Play to the end of the hand, and return the `gains` there.

        `rng` is a generator, or a seed for one. The policies are those of `playouts`.
        """
        player = player_for(policy, self._rules, kernel_seed(as_rng(rng)))
        return kernel.played_out(self, player)

    @property
    def _rules(self) -> Rules:
        rules: Rules = kernel.parts_of(self)[1]
        return rules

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
        return IllegalMoveError(
            f"{what} is not one of this node's moves()",
            Reason.NOT_LISTED,
            alternatives=tuple(map(self.move, self.moves())),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.key)

    def _identity(self) -> tuple[object, ...]:
        leader = self.next_leader if self.is_over else kernel.parts_of(self)[3]
        return self.key, self.gains, self._rules, self.winner, leader

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        state, rules, ended, _ = kernel.parts_of(self)
        start = tuple(map(operator.sub, self.scores, self.gains))
        numbers = kernel.numbers_of(state)
        parts = (rules, start, self.ends, ended)
        numbers.append(_checksum(numbers, parts))
        return type(self)._unpickle, (fiveup.__version__, numbers, *parts)

    @classmethod
    def _unpickle(cls, release: str, numbers: Any, *parts: Any) -> Self:
        if release != fiveup.__version__:
            raise RecordError(
                f"this node was pickled by fiveup {printable(str(release))}, and only that "
                "release can open it; to keep a position, save the Game"
            )
        # The kernel trusts its numbers, so they must be the very ones that it gave.
        if type(numbers) is not list or numbers[-1:] != [
            _checksum(numbers[:-1], parts)
        ]:
            raise RecordError("this pickled node is damaged")
        state = kernel.state_from(options_of(parts[0]), numbers[:-1])
        node: Self = kernel.root_branch(cls, state, root_of(*parts))
        return node

    def __repr__(self) -> str:
        state = "ended" if self.is_over else f"seat {self.turn} to move"
        return f"<Node: {state}, gains {self.gains}>"


def _checksum(*parts: object) -> int:
    return int.from_bytes(
        hashlib.blake2s(ascii(parts).encode(), digest_size=8).digest()
    )


def _half_under(move: Move, code: int) -> int:
    """Return the bit of the open half that a move needs; 0 if it is not laid on one."""
    suit = code // 8
    if not isinstance(move, Play) or move.on is None or suit not in move.on:
        return 0
    return 1 << 8 * suit + move.on.pips - suit
