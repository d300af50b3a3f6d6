"""The table: all that is public, and the scorekeeper for real tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import EllipsisType
from typing import Any

import attrs

import fiveup
from fiveup._base.checks import flag
from fiveup._base.errors import Reason, rules_error
from fiveup._base.quick import quick
from fiveup._rules.checks.arguments import as_rules, as_scores
from fiveup._rules.lead import is_forced, is_led_as_the_first
from fiveup._rules.moves import Move, MoveLike
from fiveup._rules.options import Rules
from fiveup._rules.parsing import Tiles
from fiveup._state.labels import as_labels
from fiveup._state.moment import Moment
from fiveup._state.referee import Referee
from fiveup._state.refusals import check_not_stale, nothing_to_undo
from fiveup._state.steps import ScoreStep, take
from fiveup._state.steps.deal import NEXT_HAND, Deal, due_to_lead, first_hand
from fiveup._state.steps.move import after_move, checked_move
from fiveup._state.steps.settling import Settling, pips_needed, settled_as_entered


@attrs.frozen(repr=False, weakref_slot=False)
class Table(Referee):
    """All that is public in a game. By itself, it keeps score for a real table.

    Make one with `Table.new`, or take `game.table`. Two are equal when they have the
    same rules and history.

    Examples:
        >>> table = Table.new(leader=0).apply("5-5").apply("draw").apply("5-0")
        >>> table.scores, table.hand_sizes, table.to_move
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
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
        forced_lead: bool | None = None,
    ) -> Table:
        """Start keeping score, from nothing or from the given scores by team.

        Args:
            rules: By default, two-player Five Up.
            leader: The seat that leads this hand.
            scores: As in `Game.new`, like `names` and `tags`.
            forced_lead: Whether this hand's lead must be the highest double, in a game that
                has that rule. By default it must only if the scores are all 0, or if every
                hand is led as the first. The table takes any lead, but its views obey this.

        Raises:
            RulesError: The leader or the scores do not fit the rules, or these rules force
                no lead. If the game would end at once on reaching the target, the scores
                must be below it.
        """
        rules = as_rules(rules)
        labels = as_labels(names, tags, rules)
        scores = as_scores(scores, rules)
        if forced_lead is None:
            forced_lead = is_led_as_the_first(scores, rules)
        elif flag(forced_lead, "forced_lead") and not is_forced(rules, named=False):
            why = "forced_lead cannot be True, as these rules choose the leader by lot"
            raise rules_error(why, Reason.CONFLICT, other_fields=("first_lead",))
        return Table(first_hand(rules, labels, scores, leader, named=not forced_lead))

    @property
    def needs_settling(self) -> bool:
        """Whether the hand has ended and waits for `settle`."""
        return self._now.standing.needs_settling

    @property
    def pips_needed(self) -> tuple[int, ...]:
        """The seats whose pips `settle` must be given; none while it is too early to settle.

        It is not too early once the layout is locked, though passes are still due.
        """
        return pips_needed(self._now)

    def parse_move(self, text: str, seat: int | EllipsisType | None = ...) -> Move:
        """Return the move that `apply` would make of this text, or raise as it would.

        No hand is known, so it takes any tile that is not on the table.
        """
        return checked_move(self._now, text, None, seat)

    def apply(
        self,
        move: MoveLike,
        seat: int | EllipsisType | None = ...,
        *,
        seq: int | None = None,
        called: bool = True,
    ) -> Table:
        """Return the table after a move by the seat whose turn it is.

        No hand is known, so any tile not on the table may be played or led, and a draw
        or a pass is taken on trust; see `reneges`. With `called=False` a play gains
        nothing, and an opponent may `claim` its points. If it has none it is an ordinary
        play, but it stays uncalled should a correction make it score.

        Raises:
            IllegalMoveError: Anyone can see that it is illegal; or `seat` is given and
                is None or is not to move; or `seq` is given and is not the latest event.
            AmbiguousMoveError: A bare tile fits more than one end.
            NotationError: It is not a move.
        """
        if called is not True:
            flag(called, "called")
        return table_at(after_move(self._now, move, None, seat, seq, called))

    def settle(
        self,
        pips_by_seat: Iterable[int | Tiles | None],
        *,
        missed_draws: bool = False,
        seq: int | None = None,
    ) -> Table:
        """Pay the hand that has ended, given what each seat has left.

        A locked layout, which no unplayed tile fits while nothing can be drawn, needs no
        passes first. Any that are missing are entered here, each as an event of its own.

        Args:
            pips_by_seat: For each seat, its pip total or its tiles; None will do for a
                seat that is not in `pips_needed`. Tiles are kept for `reneges`, whatever
                the other seats give. Two digits given as text, such as "12", are
                a tile or a total, whichever the seat can hold; "12 pips" is a total.
            missed_draws: Whether draws may have gone unrecorded, so that seats hold
                more tiles than the table thinks.
            seq: Refuses a stale request, as in `apply`.

        Raises:
            IllegalMoveError: The hand can still be played, or is settled already.
            RulesError: The tiles that are not on the table cannot make these hands;
                or two digits could be either a tile or a total.
        """
        check_not_stale(self._now, "settle", seq)
        given: Any = pips_by_seat
        step = Settling(given, flag(missed_draws, "missed_draws"))
        return Table(settled_as_entered(self._now, step))

    def next_hand(self, leader: int | None = None, *, seq: int | None = None) -> Table:
        """Start the next hand.

        Args:
            leader: The seat that leads. It may be left out when the rules name one,
                but is needed when a lot or the highest double decides.
            seq: Refuses a stale request, as in `apply`.

        Raises:
            IllegalMoveError: This hand is not settled, or the game is over.
            RulesError: The leader is needed, or is not a seat.
        """
        check_not_stale(self._now, NEXT_HAND, seq)
        if leader is None:
            leader = due_to_lead(self._now)
        if leader is None:
            way = self.rules.first_lead.replace("_", " ")
            why = f"the next lead goes by {way}; say which seat leads"
            raise rules_error(why, Reason.LEADER_NEEDED)
        return Table(take(self._now, Deal(leader)))

    def correct(
        self,
        seq: int,
        entry: object,
        *,
        called: bool | None = None,
        missed_draws: bool = False,
        team: int | None = None,
        note: str | None = None,
    ) -> Table:
        """Return the table as if event `seq` had been entered otherwise.

        What came after is entered again. Later plays against a mistyped tile are made
        against the right one. A claim that no longer has any ground is taken out, and
        points that now hold up the end of a hand are waived.

        Examples:
            >>> table = Table.new().apply("6-6").apply("6-3").apply("3-1")
            >>> print(table.correct(2, "6-5").layout)
            6-5 6-3@6-5 3-1@6-3

        Args:
            seq: The number of the event.
            entry: For a move, the right move; or several as one text, such as
                "draw 6-4" for a draw that was left out. For a deal, the leader; for the
                end of a hand, what `settle` takes; for a claim, the team or None; for an
                adjustment, the points; for a resignation, the seat. None takes out a
                move, an adjustment or a resignation.
            called: For a play, whether it was called. By default, as it was entered.
            missed_draws: For the end of a hand, as in `settle`. If the hand was settled
                with it, it stays on.
            team: For an adjustment, the right team. By default, as it was entered.
            note: For an adjustment or a resignation, likewise.

        Raises:
            FiveUpError: The entry is wrong, an argument does not suit it, or a later entry
                no longer fits; the message says which.
        """
        from fiveup._state.scorekeeping.corrections import Changes, corrected

        changes = Changes(entry, called, flag(missed_draws, "missed_draws"), team, note)
        return Table(corrected(self._now, seq, changes))

    def view(self, seat: int, hand: Tiles, drawn: Tiles | None = None) -> fiveup.View:
        """Return the view of a seat that now holds these tiles, with all that the table has shown.

        With it a bot plays as well as with `Game.view`. A draw, a pass or a forced lead that
        proves false is not believed, and the rest still is. The view does not know what the
        seat held in earlier hands.

        Examples:
            >>> table = Table.new().apply("6-6").apply("draw").apply("6-1")
            >>> table.view(0, "6-4 2-2 3-0 5-0").legal_moves()
            (Play('6-4', on='6-6'),)

        Args:
            seat: Whose view. It need not be the seat to move.
            hand: The tiles that it holds now.
            drawn: What it has drawn in this hand, in order. No choice of a move depends on
                it. Without it, a view of a seat that drew does not say which tiles were
                dealt and which drawn, and cannot be reviewed.

        Raises:
            RulesError: The hand is of the wrong size, has a tile that is on the table, or is
                not what the seat was settled with; or `drawn` does not fit the seat's moves.
        """
        from fiveup._state.scorekeeping.table_view import view_of

        return view_of(self._now, seat, hand, drawn)

    def snapshot(
        self,
        *,
        geometry: bool = False,
        max_width: int | None = None,
        choices: Mapping[Any, int | str] | None = None,
    ) -> dict[str, Any]:
        """Return the present as plain JSON data, as `View.snapshot` does, with no hand."""
        from fiveup._formats.snapshots import snapshot_of

        return snapshot_of(self, geometry, max_width, choices)

    def reneges(self) -> tuple[fiveup.Renege, ...]:
        """Return this hand's draws and passes that the tiles have proved false.

        Examples:
            >>> table = Table.new().apply("6-6").apply("draw").apply("6-1").apply("6-2")
            >>> print(table.apply("6-3").reneges()[0])
            Seat 1 could have played at event 3: the 6-3 at event 6 proves it.
        """
        from fiveup._inference.reneges import find_reneges

        return find_reneges(self._now)

    def events(self, since: int = 0) -> tuple[fiveup.events.AnyEvent, ...]:
        """Return a spectator's events that are numbered above `since`, in order."""
        from fiveup._formats.events_from_history import events_of

        return events_of(self._now, since)

    def undo(self, *, seq: int | None = None) -> Table:
        """Return the table before the latest entry of any kind.

        Raises:
            IllegalMoveError: The game is at its first deal, or `seq` is not the latest event.
        """
        check_not_stale(self._now, "undo", seq)
        if self._now.before is None:
            raise nothing_to_undo()
        return Table(self._now.before)

    def history(self) -> tuple[Table, ...]:
        """Return every state from the first deal to this one."""
        return tuple(map(Table, self._now.from_the_start()))

    def _take(self, step: ScoreStep) -> Table:
        return Table(take(self._now, step))

    def __repr__(self) -> str:
        return f"<Table: {self._now}>"


table_at = quick(Table)
