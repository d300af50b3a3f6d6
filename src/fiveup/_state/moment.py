"""All that is public at one moment of a game, and the chain of moments before it.

`Table`, `Game` and `View` each hold one. The chain is walked in loops, never by
recursion, as it may be any length.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from fiveup._base.quick import quick
from fiveup._base.wording import printable
from fiveup._rules.count import count
from fiveup._rules.ends import End
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import Draw, Play
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import seat_name
from fiveup._rules.tiles import Tile
from fiveup._state.layout import Layout, layout_of
from fiveup._state.steps import Opening, Step


class Close(NamedTuple):
    """How things stand once no more moves can be made in a hand."""

    result: HandResult | None = None
    """None until the hand is settled."""
    winner: int | None = None
    """The team that has won the game, if one has."""
    awaits_claim: bool = False
    """Whether the play that went out was not called, and is not yet claimed or waived."""


UNSETTLED = Close()


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Moment:
    """Two are equal when they have the same rules and history."""

    opening: Opening
    ends: tuple[End, ...]
    """Empty before the lead, and only then."""
    spinners: tuple[Tile, ...]
    turn: int
    scores: tuple[int, ...]
    boneyard_size: int
    draws: int
    """How many tiles the seat to move has drawn in this turn."""
    passes: int
    """How many of the latest moves, in a row, are passes."""
    close: Close | None
    """None while the hand is being played."""
    step: Step
    """What led here."""
    before: Moment | None
    _layout: Layout | None

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def layout(self) -> Layout:
        """Made on first use, as a search never asks for it."""
        if self._layout:
            return self._layout
        moves = tuple([m.step for m in self.this_hand() if type(m.step) is Play])
        layout = layout_of(
            self.rules,
            self.opening.plays + moves,
            self.ends,
            self.spinners,
            count(self.ends),
        )
        object.__setattr__(self, "_layout", layout)
        return layout

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        sizes, moment = list(self.opening.hand_sizes), self
        while moment.step is not moment.opening and (before := moment.before):
            if type(moment.step) is Play:
                sizes[before.turn] -= 1
            elif type(moment.step) is Draw:
                sizes[before.turn] += 1
            moment = before
        return tuple(sizes)

    @property
    def result(self) -> HandResult | None:
        return self.close.result if self.close else None

    @property
    def winner(self) -> int | None:
        return self.close.winner if self.close else None

    @property
    def needs_settling(self) -> bool:
        return self.close == UNSETTLED

    @property
    def went_out(self) -> int | None:
        """In a hand that has ended, who went out. Only a block ends with a pass."""
        return None if self.passes else self.turn

    @property
    def seq(self) -> int:
        """The number of the latest event. The end of the game is one of its own."""
        return self.opening.seq + len(self.this_hand()) - 1 + (self.winner is not None)

    @property
    def previous(self) -> Moment:
        """The moment before this one, which must not be the first."""
        assert self.before is not None
        return self.before

    @property
    def gained(self) -> int:
        """The points that the latest step was awarded."""
        return sum(self.scores) - sum(self.previous.scores)

    def name_of(self, seat: int) -> str:
        """Return what a message calls a seat."""
        return printable(seat_name(seat, self.opening.labels.names))

    def backwards(self) -> Iterator[Moment]:
        """Yield this moment, and then each earlier one."""
        moment: Moment | None = self
        while moment is not None:
            yield moment
            moment = moment.before

    def this_hand(self) -> list[Moment]:
        """Return the moments from this hand's opening to this one."""
        moment, moments = self, [self]
        while moment.step is not moment.opening and moment.before:
            moment = moment.before
            moments.append(moment)
        return moments[::-1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moment):
            return NotImplemented
        for mine, theirs in zip(self.backwards(), other.backwards(), strict=False):
            if mine is theirs:
                return True
            if (mine.step, mine.scores) != (theirs.step, theirs.scores):
                return False
        return True

    def __hash__(self) -> int:
        hand = self.opening.hand_number
        return hash((self.layout, hand, self.turn, self.scores, self.boneyard_size))

    def __str__(self) -> str:
        if self.winner is not None:
            state = f"won by team {self.winner}"
        elif self.close:
            state = "ended" if self.result else "to be settled"
        else:
            state = f"seat {self.turn} to move, count {self.layout.count}"
        return f"hand {self.opening.hand_number}, {state}, scores {self.scores}"


moment_at = quick(Moment)
