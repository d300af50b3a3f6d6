"""All that is public at one moment of a game, and the chain of moments before it.

`Table`, `Game` and `View` each hold one. The chain is walked in loops, never by
recursion, as it may be any length.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.quick import quick
from fiveup._base.wording import printable
from fiveup._rules.count import count
from fiveup._rules.ends import End
from fiveup._rules.moves import Draw, Move, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import seat_name
from fiveup._rules.standing import Standing, added
from fiveup._rules.tile_sets import ALL_TILES, TileSet, minus, tile_set
from fiveup._rules.tiles import Tile
from fiveup._state.labels import Labels
from fiveup._state.layout import Layout, layout_of
from fiveup._state.previews import Preview

if TYPE_CHECKING:
    from fiveup._state.positions import Position
    from fiveup._state.steps import Step

TilesLeft = tuple[tuple[int, ...], TileSet]
"""How many tiles each seat holds, and which tiles are not on the table."""
_NEITHER = None, None


@attrs.frozen(repr=False, weakref_slot=False)
class Opening:
    """What holds for all the moments of one hand."""

    rules: Rules
    labels: Labels
    hand_number: int
    seq: int
    """The number of the deal's event."""
    leader: int
    """Who leads; or who led, before a position was set up."""
    forced_lead: bool
    position: Position | None
    """Where a first hand was set up, not dealt."""
    previews: tuple[Preview, ...] = attrs.field(eq=False)
    """What each count scores, and why. Every play looks it up, so it is stored here."""
    sheet: Any = attrs.field(default=None, init=False, eq=False)
    """The score sheet as it was at the deal, once that has been asked for."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        if self.position:
            return self.position.hand_sizes
        return (self.rules.hand_size,) * self.rules.players

    @property
    def plays(self) -> tuple[Play, ...]:
        """The plays that were already on the table."""
        return self.position.layout.moves if self.position else ()

    def remember_sheet(self, sheet: Any) -> None:
        """Keep `sheet`, so that the earlier hands need not be added up again."""
        object.__setattr__(self, "sheet", sheet)


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Moment:
    """Two are equal when they have the same start and the same steps.

    A play that would have gained nothing is the same step, whether called or not.
    """

    opening: Opening
    standing: Standing
    ends: tuple[End, ...]
    """Empty before the lead, and only then."""
    spinners: tuple[Tile, ...]
    turn: int
    boneyard_size: int
    draws: int
    """How many tiles the seat to move has drawn in this turn."""
    passes: int
    """How many of the latest moves, in a row, are passes."""
    step: Step
    """What led here."""
    steps: int
    """How many steps have followed this hand's deal."""
    before: Moment | None
    _known: tuple[TilesLeft | None, Layout | None] | None = attrs.field(
        default=None, init=False
    )
    """Worked out on first use, as a search never asks for them."""

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def move(self) -> Move | None:
        """The move, called or not, if the step was one."""
        step = self.step
        if type(step) is Play or type(step) is Draw or type(step) is Pass:
            return step
        return getattr(step, "move", None)  # only an uncalled play has one

    @property
    def layout(self) -> Layout:
        """The tiles on the table, from the latest moment that knows its own."""
        left, layout = self._known or _NEITHER
        if layout:
            return layout
        moment = self
        plays: tuple[Play, ...] = ()
        while moment.before and moment.steps and not layout:
            if type(move := moment.move) is Play:
                plays = (move, *plays)
            moment = moment.before
            layout = (moment._known or _NEITHER)[1]
        plays = (layout.moves if layout else self.opening.plays) + plays
        ends = self.ends
        layout = layout_of(self.opening.rules, plays, ends, self.spinners, count(ends))
        object.__setattr__(self, "_known", (left, layout))
        return layout

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        return self.tiles_left()[0]

    @property
    def unplayed(self) -> TileSet:
        """The tiles that are not on the table."""
        return self.tiles_left()[1]

    def tiles_left(self) -> TilesLeft:
        """Return both of those, from the latest moment that knows them."""
        if self._known and (left := self._known[0]):
            return left
        moment = self
        moves = []
        left = None
        while moment.before and moment.steps and not left:
            moves.append((moment.before.turn, moment.move))
            moment = moment.before
            left = (moment._known or _NEITHER)[0]
        if not left:
            laid = tile_set([play.tile for play in self.opening.plays])
            left = self.opening.hand_sizes, ALL_TILES & ~laid
        for seat, move in moves:
            left = left_after(left, seat, move)
        self.remember_tiles_left(left)
        return left

    def remember_tiles_left(self, left: TilesLeft) -> Moment:
        """Remember what `tiles_left` gives, and return this same moment."""
        object.__setattr__(self, "_known", (left, (self._known or _NEITHER)[1]))
        return self

    @property
    def went_out(self) -> int | None:
        """In a hand that has ended, who went out. Only a block ends with a pass."""
        return None if self.passes else self.turn

    @property
    def seq(self) -> int:
        """The number of the latest event. The end of the game is one of its own."""
        return self.opening.seq + self.steps + (self.standing.winner is not None)

    @property
    def previous(self) -> Moment:
        """The moment before this one, which must not be the first."""
        assert self.before is not None
        return self.before

    @property
    def gained(self) -> int:
        """The points that the latest step was awarded."""
        before = self.previous.standing
        return 0 if before is self.standing else sum(self.scores) - sum(before.scores)

    def then(self, step: Step, standing: Standing) -> Moment:
        """Return the moment after a step that moves no tile."""
        return moment_at(
            self.opening,
            standing,
            ends=self.ends,
            spinners=self.spinners,
            turn=self.turn,
            boneyard_size=self.boneyard_size,
            draws=self.draws,
            passes=self.passes,
            step=step,
            steps=self.steps + 1,
            before=self,
        )

    def name_of(self, seat: int) -> str:
        """Return what a message calls a seat."""
        return printable(seat_name(seat, self.opening.labels.names))

    def backwards(self) -> Iterator[Moment]:
        """Yield this moment, and then each earlier one."""
        moment: Moment | None = self
        while moment is not None:
            yield moment
            moment = moment.before

    def from_the_start(self) -> list[Moment]:
        """Return the moments from the first deal to this one."""
        return list(self.backwards())[::-1]

    def this_hand(self) -> list[Moment]:
        """Return the moments from this hand's deal to this one."""
        moment = self
        moments = [self]
        while moment.steps and (before := moment.before):
            moment = before
            moments.append(moment)
        return moments[::-1]

    def end_of_last_hand(self) -> Moment | None:
        """Return the moment before this hand's deal; None in the first hand."""
        return self.this_hand()[0].before

    def drawers(self) -> list[int]:
        """Return the seat that made each draw of this hand, in order."""
        return [m.turn for m in self.this_hand() if type(m.step) is Draw]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moment):
            return NotImplemented
        mine, theirs = self, other
        while mine is not theirs:
            if mine.before is None or theirs.before is None:
                return (mine.before, mine.opening, mine.scores, mine.turn) == (
                    theirs.before,
                    theirs.opening,
                    theirs.scores,
                    theirs.turn,
                )
            if mine.step != theirs.step and (
                mine.move is None
                or mine.move != theirs.move
                or mine.standing.open_claim != theirs.standing.open_claim
            ):
                return False
            mine, theirs = mine.before, theirs.before
        return True

    def __hash__(self) -> int:
        hand = self.opening.hand_number
        return hash((self.layout, hand, self.turn, self.scores, self.boneyard_size))

    def __str__(self) -> str:
        standing = self.standing
        if standing.winner is not None:
            state = f"won by team {standing.winner}"
        elif standing.in_play:
            state = f"seat {self.turn} to move, count {count(self.ends)}"
        else:
            state = "ended" if standing.result else "to be settled"
        return f"hand {self.opening.hand_number}, {state}, scores {self.scores}"


opening_of = quick(Opening)
moment_at = quick(Moment)


def left_after(left: TilesLeft, seat: int, move: Move | None) -> TilesLeft:
    """Return what is left after a seat's move."""
    sizes, unplayed = left
    if type(move) is Play:
        return added(sizes, seat, -1), minus(unplayed, move.tile)
    return (added(sizes, seat, 1), unplayed) if type(move) is Draw else left
