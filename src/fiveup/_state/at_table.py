"""What `Table`, `Game` and `View` have in common: all that is public."""

from __future__ import annotations

import attrs

from fiveup._rules.count import count
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Move
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.layout import Layout
from fiveup._state.moment import Moment
from fiveup._state.refusals import checked_move
from fiveup._state.saved import Saved


@attrs.frozen
class Preview:
    """What a move would make, before any hand-end bonus."""

    count: int
    """The count after it."""
    points: int
    """The points that it would be awarded."""


class AtTable(Saved):
    """The public facts of a moment."""

    __slots__ = ()
    _now: Moment

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._now.opening.rules

    @property
    def layout(self) -> Layout:
        """The tiles on the table."""
        return self._now.layout

    @property
    def turn(self) -> int:
        """The seat to move. Once a hand has ended, the seat that moved last."""
        return self._now.turn

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by team."""
        return self._now.scores

    @property
    def hand_result(self) -> HandResult | None:
        """This hand's result once it is settled.

        None while it is played, and if the game ended before it could be settled.
        """
        return self._now.result

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self._now.winner

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self._now.winner is not None

    @property
    def seq(self) -> int:
        """The number of the latest event. The first deal is 1, and it never resets."""
        return self._now.seq

    def preview(self, move: Move | Tile | str) -> Preview:
        """Return the count and points that a move would make.

        No hand is consulted, so it works for any unplayed tile. Raises as `Table.apply`.
        """
        after = advance.moved_unseen(self._now, checked_move(self._now, move, None))
        return Preview(count(after.ends), after.gained)


def moment_of(state: AtTable) -> Moment:
    """Return what a table, a game or a view has in public."""
    return state._now
