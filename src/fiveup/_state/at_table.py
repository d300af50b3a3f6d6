"""What `Table`, `Game` and `View` have in common: all that is public."""

from __future__ import annotations

import fiveup
from fiveup._rules.checks.arguments import as_seat, as_team
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Move, MoveLike
from fiveup._rules.muggins import OpenClaim
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import seat_name, team_name
from fiveup._rules.tile_sets import NO_TILES, TileSet
from fiveup._state.gains import explain, preview
from fiveup._state.layout import Layout
from fiveup._state.moment import Moment
from fiveup._state.outcome import Outcome, outcome_after
from fiveup._state.previews import Preview
from fiveup._state.saved import Saved


class AtTable(Saved):
    """The public facts of a moment."""

    __slots__ = ()
    _now: Moment

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._now.opening.rules

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat; empty if none were given."""
        return self._now.opening.labels.names

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the game's tags, sorted by key."""
        return dict(self._now.opening.labels.tags)

    @property
    def layout(self) -> Layout:
        """The tiles on the table."""
        return self._now.layout

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this hand, in order."""
        return tuple(moment.move for moment in self._now.this_hand() if moment.move)

    @property
    def leader(self) -> int:
        """The seat that leads this hand, or that led it."""
        return self._now.opening.leader

    @property
    def in_play(self) -> bool:
        """Whether a move is due. It is not once a hand or the game has ended."""
        return self._now.standing.in_play

    @property
    def turn(self) -> int:
        """As `to_move`; but once a hand has ended, the seat that moved last.

        If the game ended in the middle of a hand and not by a move, as by a resignation,
        it is the seat that was due to move.
        """
        return self._now.turn

    @property
    def to_move(self) -> int | None:
        """The seat to move; None if no move is due, as the hand or the game has ended."""
        return self._now.turn if self._now.standing.in_play else None

    @property
    def hand_number(self) -> int:
        """Which hand this is, from 1."""
        return self._now.opening.hand_number

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        return self._now.hand_sizes

    @property
    def boneyard_size(self) -> int:
        """How many tiles are in the boneyard, with any reserve."""
        return self._now.boneyard_size

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by team."""
        return self._now.standing.scores

    @property
    def hand_result(self) -> HandResult | None:
        """This hand's result once it is settled.

        None while it is played, and if the game ended before it could be settled.
        """
        return self._now.standing.result

    @property
    def open_claim(self) -> OpenClaim | None:
        """Points that the latest play did not call, for as long as they can be claimed."""
        return self._now.standing.open_claim

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self._now.standing.winner

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended; None until it has."""
        return outcome_after(self._now.step, self._now.standing)

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self._now.standing.winner is not None

    @property
    def seq(self) -> int:
        """The number of the latest event. The first deal is 1, and it never resets."""
        return self._now.seq

    def seat_name(self, seat: int) -> str:
        """Return a player's name, or "Seat 1" if the players have none."""
        return seat_name(as_seat(seat, self.rules), self.names, capital=True)

    def team_name(self, team: int) -> str:
        """Return its players' names; or else "Team 1" with partners, and "Seat 1" without."""
        return team_name(
            as_team(team, self.rules), self.rules, self.names, capital=True
        )

    def preview(self, move: MoveLike) -> Preview:
        """Return the count and points that a move would make.

        The answer depends on no hand, so it works for any unplayed tile. Raises as
        `Table.apply`.
        """
        return preview(self._now, move, self._movers_hand())

    def explain(self, seq: int | None = None) -> fiveup.CountExplanation:
        """Return the count, and what the latest play was awarded for it and why.

        Unlike `layout.explain()` it knows the scores, and so whether a gain was dropped.
        `seq` is the event of an earlier play, or of a claim, to explain instead.

        Examples:
            >>> print(Table.new(Rules(finish="exact"), scores=(60, 0)).apply("5-5").explain())
            5-5 adds both halves, 10, while a side is open. The count is 10, which scores
            nothing: a gain of 2 would pass 61, so it is dropped.
        """
        return explain(self._now, seq)

    def scoresheet(self) -> fiveup.scoresheet.Scoresheet:
        """Return the score sheet of the game so far."""
        from fiveup.scoresheet._from_history import sheet_of

        return sheet_of(self)

    def _movers_hand(self) -> TileSet:
        """Return the tiles that the seat to move is known to hold: all of them, or none."""
        return NO_TILES

    def _repr_svg_(self) -> str:
        return fiveup.svg.table(self)  # type: ignore[arg-type]


def moment_of(state: AtTable) -> Moment:
    """Return what a table, a game or a view has in public."""
    return state._now
