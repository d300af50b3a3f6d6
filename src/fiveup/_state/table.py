"""The table: all that is public, and the scorekeeper for real tiles."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from fiveup._base.errors import RulesError
from fiveup._rules import lead
from fiveup._rules.checks.arguments import as_rules, as_scores, as_seat, as_team
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import team_name
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.at_table import AtTable
from fiveup._state.layout import unplayed
from fiveup._state.leftovers import checked_leftovers
from fiveup._state.moment import Moment
from fiveup._state.refusals import (
    check_can_deal,
    check_can_settle,
    checked_adjustment,
    checked_move,
    checked_undo,
)

if TYPE_CHECKING:
    from fiveup._formats.event_kinds import Event
    from fiveup._inference.reneges import Renege


@attrs.frozen(repr=False, weakref_slot=False)
class Table(AtTable):
    """All that is public in a game. By itself, it keeps score for a real table.

    Make one with `Table.new`, or take `game.table`. Two are equal when they have the
    same rules and history.

    Examples:
        >>> table = Table.new(leader=0).apply("5-5").apply("draw").apply("5-0")
        >>> table.scores, table.hand_sizes, table.turn
        ((2, 2), (4, 5), 0)
    """

    _now: Moment

    @classmethod
    def new(
        cls,
        rules: Rules | None = None,
        leader: int = 0,
        *,
        scores: Iterable[int] | None = None,
    ) -> Table:
        """Start keeping score, from nothing or from the given scores by team.

        Raises:
            RulesError: The leader or the scores do not fit the rules. If the game would
                end at once on reaching the target, they must be below it.
        """
        rules = as_rules(rules)
        leader, start = as_seat(leader, rules, "leader"), as_scores(scores, rules)
        forced = lead.is_forced(None, rules)
        return Table(advance.first_hand(rules, leader, start, forced_lead=forced))

    @property
    def hand_number(self) -> int:
        """Which hand this is, from 1."""
        return self._now.opening.hand_number

    @property
    def leader(self) -> int:
        """The seat that leads this hand."""
        return self._now.opening.leader

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this hand, in order."""
        steps = (moment.step for moment in self._now.this_hand())
        return tuple(step for step in steps if isinstance(step, Play | Draw | Pass))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        return self._now.hand_sizes

    @property
    def boneyard_size(self) -> int:
        """How many tiles are in the boneyard, with any reserve."""
        return self._now.boneyard_size

    @property
    def in_play(self) -> bool:
        """Whether a move is due. It is not once a hand or the game has ended."""
        return self._now.close is None

    @property
    def needs_settling(self) -> bool:
        """Whether the hand has ended and waits for `settle`."""
        return self._now.needs_settling

    def team_name(self, team: int) -> str:
        """Return what sentences call a team: "team 1" with partners, else "seat 1"."""
        return team_name(as_team(team, self.rules), self.rules)

    def apply(self, move: Move | Tile | str, seat: int | None = None) -> Table:
        """Return the table after a move by the seat whose turn it is.

        No hand is known, so any tile not on the table may be played or led, and a draw
        or a pass is taken on trust; see `reneges`.

        Raises:
            IllegalMoveError: Anyone can see that it is illegal, or `seat` is given and
                it is not that seat's turn.
            AmbiguousMoveError: A bare tile fits more than one end.
            NotationError: It is not a move.
        """
        return Table(
            advance.moved_unseen(self._now, checked_move(self._now, move, None, seat))
        )

    def settle(self, pips_by_seat: Iterable[int | str | Iterable[Tile | str]]) -> Table:
        """Pay the hand that has ended, given what each seat has left.

        Args:
            pips_by_seat: For each seat, its pip total as an int, or its tiles as a
                list or as text. The seat that went out has 0.

        Raises:
            IllegalMoveError: The hand does not wait to be settled.
            RulesError: The tiles that are not on the table cannot make these hands.
        """
        check_can_settle(self._now)
        left = checked_leftovers(pips_by_seat, self.hand_sizes, unplayed(self.layout))
        return Table(advance.settled(self._now, *left))

    def next_hand(self, leader: int | None = None) -> Table:
        """Start the next hand.

        Args:
            leader: The seat that leads. It may be left out when the rules name one,
                but is needed when a lot or the highest double decides.

        Raises:
            IllegalMoveError: This hand is not settled, or the game is over.
            RulesError: The leader is needed, or is not a seat.
        """
        check_can_deal(self._now)
        if leader is None:
            leader = advance.due_to_lead(self._now)
        if leader is None:
            way = self.rules.first_lead.replace("_", " ")
            raise RulesError(f"the next lead goes by {way}; say which seat leads")
        return Table(
            advance.next_hand(self._now, as_seat(leader, self.rules, "leader"))
        )

    def adjust(self, team: int, points: int, note: str = "") -> Table:
        """Add points to a team's score, or take them off: a penalty, a muggins claim.

        Reaching the target wins as the rules' `finish` says: by default at once between
        hands, and otherwise when the hand is settled. A hand takes up to 100 adjustments.

        Raises:
            IllegalMoveError: The game is over.
            RulesError: There is no such team, or it would pass an exact target.
        """
        step = checked_adjustment(self._now, team, points, note)
        return Table(advance.adjusted(self._now, step))

    def reneges(self) -> tuple[Renege, ...]:
        """Return this hand's draws and passes that later tiles have proved false.

        Examples:
            >>> table = Table.new().apply("6-6").apply("draw").apply("6-1").apply("6-2")
            >>> print(table.apply("6-3").reneges()[0])
            Seat 1 could have played at event 3: its 6-3 at event 6 proves it.
        """
        from fiveup._inference.reneges import find_reneges

        return find_reneges(self._now)

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """Return a spectator's events that are numbered above `since`, in order."""
        from fiveup._formats.events_from_history import events_of

        return events_of(self._now, since)

    def undo(self) -> Table:
        """Return the table before the last move, settlement, adjustment or deal.

        Raises:
            IllegalMoveError: The game is at its first deal.
        """
        return Table(checked_undo(self._now))

    def history(self) -> tuple[Table, ...]:
        """Return every state from the first deal to this one."""
        return tuple(map(Table, self._now.backwards()))[::-1]

    def __repr__(self) -> str:
        return f"<Table: {self._now}>"

    def _repr_svg_(self) -> str:
        from fiveup.svg._scenes import scene

        return scene(self, {})
