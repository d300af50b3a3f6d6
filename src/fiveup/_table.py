"""All that is public: whose turn it is, when a hand ends, and the scores."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import attrs

from fiveup._checks import LARGEST, instance, listed, whole
from fiveup._errors import IllegalMoveError, Reason, RulesError
from fiveup._layout import Layout, empty_layout
from fiveup._leftovers import checked_leftovers
from fiveup._legality import checked_move, stopped
from fiveup._moves import Draw, Move, Pass, Play
from fiveup._quick import quick
from fiveup._rules import Finish, FirstLead, LaterLead, Rules, as_rules, as_seat
from fiveup._saved import Saved
from fiveup._scoring import awarded, count_points, game_winner
from fiveup._settlement import HandResult, settle
from fiveup._steps import Adjustment, Preview, Stage, Step, stage_of
from fiveup._tile import Tile, pips_of, tiles_in

if TYPE_CHECKING:
    from fiveup._reneges import Renege
    from fiveup.events import Event

# Keeps the work for each step of a save bounded, so that loading stays linear.
MOST_ADJUSTMENTS = 100

# The hand sizes are kept as one number, five bits a seat.
_ONE_TILE = tuple(1 << 5 * seat for seat in range(4))
_ALL_TILES = tuple(31 * one for one in _ONE_TILE)


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Table(Saved):
    """All that is public in a game. By itself, it keeps score for a real table.

    Make one with `Table.new`, or take `game.table`. Two are equal when they have the
    same rules and history.

    Examples:
        >>> table = Table.new(leader=0).apply("5-5").apply("draw").apply("5-0")
        >>> table.scores, table.hand_sizes, table.turn
        ((2, 2), (4, 5), 0)
    """

    layout: Layout
    """The tiles on the table."""
    turn: int
    """The seat to move. Once a hand has ended, the seat that moved last."""
    scores: tuple[int, ...]
    """The scores, by team."""
    boneyard_size: int
    """How many tiles are in the boneyard, with any reserve."""
    _sizes: int
    _stage: Stage
    _step: Step
    _before: Table | None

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
        return cls._first(rules, as_seat(leader, rules, "leader"), scores)

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self.layout.rules

    @property
    def hand_number(self) -> int:
        """Which hand this is, from 1."""
        return self._stage.number

    @property
    def leader(self) -> int:
        """The seat that leads this hand."""
        return self._stage.leader

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this hand, in order."""
        steps = (state._step for state in self._this_hand())
        return tuple(step for step in steps if isinstance(step, Play | Draw | Pass))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        return tuple(self._sizes // one % 32 for one in _ONE_TILE[: self.rules.players])

    @property
    def needs_settling(self) -> bool:
        """Whether the hand has ended and waits for `settle`."""
        stage = self._stage
        return stage.ended and stage.result is None and stage.winner is None

    @property
    def hand_result(self) -> HandResult | None:
        """This hand's result once it is settled, and None until then."""
        return self._stage.result

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self._stage.winner

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self._stage.winner is not None

    @property
    def seq(self) -> int:
        """The number of the latest event. The first deal is 1, and it never resets."""
        return self._stage.first_seq + len(self._this_hand()) - 1 + self.is_over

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
        return self._after(checked_move(self, move, None, seat))

    def preview(self, move: Move | Tile | str) -> Preview:
        """Return the count and points that a move would make. Raises as `apply`."""
        after = self.apply(move)
        return Preview(after.layout.count, after._gained())

    def settle(self, pips_by_seat: Iterable[int | str | Iterable[Tile | str]]) -> Table:
        """Pay the hand that has ended, given what each seat has left.

        Args:
            pips_by_seat: For each seat, its pip total as an int, or its tiles as a
                list or as text. The seat that went out has 0.

        Raises:
            IllegalMoveError: The hand does not wait to be settled.
            RulesError: The tiles that are not on the table cannot make these hands.
        """
        if not self._stage.ended:
            raise IllegalMoveError(
                "cannot settle: the hand is still being played", Reason.HAND_NOT_OVER
            )
        if not self.needs_settling:
            reason, why = stopped(self)
            raise IllegalMoveError(f"cannot settle: {why}", reason)
        unseen = self.layout._unplayed()
        return self._settled(*checked_leftovers(pips_by_seat, self.hand_sizes, unseen))

    def next_hand(self, leader: int | None = None) -> Table:
        """Start the next hand.

        Args:
            leader: The seat that leads. It may be left out when the rules name one,
                but is needed when a lot or the highest double decides.

        Raises:
            IllegalMoveError: This hand is not settled, or the game is over.
            RulesError: The leader is needed, or is not a seat.
        """
        self._check_can_deal()
        if leader is None:
            leader = self._next_leader()
        if leader is None:
            way = self.rules.first_lead.replace("_", " ")
            raise RulesError(
                f"after a block the lead goes by {way}; say which seat leads"
            )
        return self._next(as_seat(leader, self.rules, "leader"))

    def adjust(self, team: int, points: int, note: str = "") -> Table:
        """Add points to a team's score, or take them off: a penalty, a muggins claim.

        Reaching the target wins as the rules' `finish` says: by default at once between
        hands, and otherwise when the hand is settled. A hand takes up to 100 adjustments.

        Raises:
            IllegalMoveError: The game is over.
            RulesError: There is no such team, or it would pass an exact target.
        """
        if self.is_over:
            raise IllegalMoveError("cannot adjust: the game is over", Reason.GAME_OVER)
        team = whole(team, "team", 0, self.rules.teams - 1)
        points = whole(points, "points", -10_000, 10_000)
        step = Adjustment(team, points, instance(note, str, "the note"))
        if awarded(points, self.scores[team], self.rules) != points:
            raise RulesError(
                f"{points} would pass the exact target, {self.rules.target}"
            )
        if (
            sum(type(s._step) is Adjustment for s in self._this_hand())
            >= MOST_ADJUSTMENTS
        ):
            raise RulesError(f"a hand takes at most {MOST_ADJUSTMENTS} adjustments")
        return self._scored(step, *self._credited(team, points))

    def reneges(self) -> tuple[Renege, ...]:
        """Return this hand's draws and passes that later tiles have proved false.

        Examples:
            >>> table = Table.new().apply("6-6").apply("draw").apply("6-1").apply("6-2")
            >>> print(table.apply("6-3").reneges()[0])
            Seat 1 could have played at event 3: its 6-3 at event 6 proves it.
        """
        from fiveup._reneges import find_reneges

        return find_reneges(self)

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """Return a spectator's events that are numbered above `since`, in order."""
        from fiveup._chronicle import events_of

        return events_of(self, since)

    def undo(self) -> Table:
        """Return the table before the last move, settlement, adjustment or deal.

        Raises:
            IllegalMoveError: The game is at its first deal.
        """
        if self._before is None:
            raise IllegalMoveError("there is nothing to undo", Reason.NOTHING_TO_UNDO)
        return self._before

    def history(self) -> tuple[Table, ...]:
        """Return every state from the first deal to this one."""
        return tuple(self._backwards())[::-1]

    # The rules of the turn. These trust their arguments.

    @classmethod
    def _first(
        cls,
        rules: Rules,
        leader: int,
        scores: Iterable[int] | None,
        *,
        any_lead: bool = False,
    ) -> Table:
        forced = rules.first_lead is FirstLead.HIGHEST_DOUBLE and not any_lead
        start = (0,) * rules.teams
        if scores is not None:
            given = listed(scores, "scores (one for each team)", rules.teams)
            most = LARGEST // 2
            start = tuple(whole(score, "a score", -most, most) for score in given)
            if max(start) >= rules.target and rules.finish is not Finish.END_OF_HAND:
                raise RulesError(f"scores must start below the target, {rules.target}")
        return _dealt(
            rules, start, stage_of(1, leader, forced, 1, False, None, None), None
        )

    def _next(self, leader: int) -> Table:
        rules = self.rules
        forced = (
            rules.first_lead is FirstLead.HIGHEST_DOUBLE and self._next_leader() is None
        )
        stage = stage_of(
            self.hand_number + 1, leader, forced, self.seq + 1, False, None, None
        )
        return _dealt(rules, self.scores, stage, self)

    def _next_leader(self) -> int | None:
        """Return who leads the next hand; None if it goes as for the first hand."""
        if self.rules.later_lead is LaterLead.ROTATE:
            return (self.leader + 1) % self.rules.players
        return self._went_out()

    def _after(self, move: Move) -> Table:
        layout, seat, scores = self.layout, self.turn, self.scores
        boneyard, sizes, stage = self.boneyard_size, self._sizes, self._stage
        rules = layout.rules
        turn = (seat + 1) % rules.players
        if type(move) is Play:
            layout = layout._after(move)
            sizes -= _ONE_TILE[seat]
            if points := count_points(layout.count, rules):
                scores, stage = self._credited(seat % len(scores), points)
            ended = not sizes & _ALL_TILES[seat] or stage.ended
        elif type(move) is Draw:
            boneyard -= 1
            sizes += _ONE_TILE[seat]
            turn, ended = seat, False
        else:
            ended = self._pass_would_block()
        if ended:
            turn, stage = seat, stage.closed(None, stage.winner)
        return _table(layout, turn, scores, boneyard, sizes, stage, move, self)

    def _scored(self, step: Step, scores: tuple[int, ...], stage: Stage) -> Table:
        """Return the table after a step that moves no tile."""
        return _table(
            self.layout,
            self.turn,
            scores,
            self.boneyard_size,
            self._sizes,
            stage,
            step,
            self,
        )

    def _credited(self, team: int, points: int) -> tuple[tuple[int, ...], Stage]:
        """Return the scores after a gain, and the stage, which it may have ended."""
        rules, stage, totals = self.layout.rules, self._stage, [*self.scores]
        totals[team] += awarded(points, totals[team], rules)
        scores = tuple(totals)
        if points < 0 or scores[team] >= rules.target:
            winner = game_winner(scores, rules, settled=stage.result is not None)
            if winner is not None:
                stage = stage.closed(stage.result, winner)
        return scores, stage

    def _gained(self) -> int:
        """Return the points that the move which led here was awarded."""
        return sum(self.scores) - sum(self.undo().scores)

    def _stock_is_open(self) -> bool:
        """Return whether a tile could be drawn, in this turn or a later one."""
        rules = self.layout.rules
        return self.boneyard_size > rules.reserve and rules.draw_limit != 0

    def _may_draw(self) -> bool:
        """Return whether the seat to move draws, rather than passes, if it is stuck."""
        limit = self.layout.rules.draw_limit
        return self._stock_is_open() and (limit is None or self._run_of(Draw) < limit)

    def _pass_would_block(self) -> bool:
        # While the stock is open a seat must draw before it passes, and that starts the
        # run again. So a whole round of passes has nothing left to draw.
        return self._run_of(Pass) == self.layout.rules.players - 1

    def _run_of(self, kind: type[Move]) -> int:
        """Return how many of the latest moves, in a row, are of this kind."""
        run, state = 0, self
        while type(state._step) in (kind, Adjustment):
            run += type(state._step) is kind
            state = state.undo()
        return run

    def _went_out(self) -> int | None:
        return None if self._sizes & _ALL_TILES[self.turn] else self.turn

    def _shown(self, held: Iterable[int]) -> Table:
        """Settle with a mask of tiles for each seat."""
        hands = tuple(map(tiles_in, held))
        return self._settled(tuple(map(pips_of, hands)), hands)

    def _settled(
        self, pips: tuple[int, ...], tiles: tuple[tuple[Tile, ...], ...] | None
    ) -> Table:
        rules = self.rules
        result = settle(pips, self._went_out(), rules, self.scores, tiles)
        scores = tuple(map(operator.add, self.scores, result.points))
        winner = game_winner(scores, rules, settled=True)
        return self._scored(result, scores, self._stage.closed(result, winner))

    def _check_can_deal(self) -> None:
        if self.is_over:
            reason, why = stopped(self)
        elif self.needs_settling:
            reason, why = Reason.NOT_SETTLED, "this one must be settled first"
        elif self.hand_result is None:
            reason, why = Reason.HAND_NOT_OVER, "this one is still being played"
        else:
            return
        raise IllegalMoveError(f"cannot start the next hand: {why}", reason)

    # History. It is walked in loops, never by recursion, as it may be any length.

    def _backwards(self) -> Iterator[Table]:
        state: Table | None = self
        while state is not None:
            yield state
            state = state._before

    def _this_hand(self) -> list[Table]:
        """Return the states from this hand's deal to this one."""
        states = []
        for state in self._backwards():
            states.append(state)
            if state._step is None:
                break
        return states[::-1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        for mine, theirs in zip(self._backwards(), other._backwards(), strict=False):
            if mine is theirs:
                return True
            if mine._step != theirs._step:
                return False
            if mine._step is None and (
                mine._stage != theirs._stage or mine.scores != theirs.scores
            ):
                return False
        return self.rules == other.rules

    def __hash__(self) -> int:
        return hash(
            (self.layout, self.hand_number, self.turn, self.scores, self._sizes)
        )

    def _summary(self) -> str:
        if self.is_over:
            state = f"won by team {self.winner}"
        elif self._stage.ended:
            state = "to be settled" if self.needs_settling else "ended"
        else:
            state = f"seat {self.turn} to move, count {self.layout.count}"
        return f"hand {self.hand_number}, {state}, scores {self.scores}"

    def __repr__(self) -> str:
        return f"<Table: {self._summary()}>"

    def _repr_svg_(self) -> str:
        from fiveup.svg._scenes import scene

        return scene(self, {})


def _dealt(
    rules: Rules, scores: tuple[int, ...], stage: Stage, before: Table | None
) -> Table:
    boneyard = 28 - rules.hand_size * rules.players
    sizes = rules.hand_size * sum(_ONE_TILE[: rules.players])
    return _table(
        empty_layout(rules), stage.leader, scores, boneyard, sizes, stage, None, before
    )


_table = quick(Table)
