"""The public facts that a `Game` and a `View` both read from their table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fiveup._saved import Saved

if TYPE_CHECKING:
    from fiveup._layout import Layout
    from fiveup._moves import Move
    from fiveup._rules import Rules
    from fiveup._settlement import HandResult
    from fiveup._steps import Preview
    from fiveup._table import Table
    from fiveup._tile import Tile


class AtTable(Saved):
    """Shortcuts to `self.table`."""

    __slots__ = ()
    table: Table

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self.table.layout.rules

    @property
    def layout(self) -> Layout:
        """The tiles on the table."""
        return self.table.layout

    @property
    def turn(self) -> int:
        """The seat to move. Once a hand has ended, the seat that moved last."""
        return self.table.turn

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by team."""
        return self.table.scores

    @property
    def hand_result(self) -> HandResult | None:
        """This hand's result; None in play, or if a play ended the game at once."""
        return self.table._stage.result

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self.table.winner

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self.table.is_over

    @property
    def seq(self) -> int:
        """The number of the latest event. The first deal is 1, and it never resets."""
        return self.table.seq

    def preview(self, move: Move | Tile | str) -> Preview:
        """Return the count and points that a move would make.

        No hand is consulted, so it works for any unplayed tile. Raises as `Table.apply`.
        """
        return self.table.preview(move)
