"""What `Table`, `Game` and `View` have in common: all that is public."""

from __future__ import annotations

import attrs

import fiveup
from fiveup._rules.checks.tiles_and_moves import as_request
from fiveup._rules.count import count
from fiveup._rules.hand_result import HandResult
from fiveup._rules.moves import MoveLike, Play
from fiveup._rules.muggins import OpenClaim
from fiveup._rules.options import Rules
from fiveup._rules.prose.gains import why_it_scores
from fiveup._rules.teams import team_of
from fiveup._state.layout import Layout
from fiveup._state.moment import Moment
from fiveup._state.saved import Saved
from fiveup._state.steps import take
from fiveup._state.steps.move import missed_points, play_went_out


@attrs.frozen
class Preview:
    """What a move would make, before any hand-end bonus."""

    count: int
    """The count after it."""
    points: int
    """The points that it would be awarded."""
    why: str = attrs.field(default="", eq=False, repr=False, kw_only=True)
    """The working behind `points`, where there is more to it than counting fives."""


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
        """A copy of the tags that the game was started with, sorted by key."""
        return dict(self._now.opening.labels.tags)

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
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self._now.standing.winner is not None

    @property
    def seq(self) -> int:
        """The number of the latest event. The first deal is 1, and it never resets."""
        return self._now.seq

    def preview(self, move: MoveLike) -> Preview:
        """Return the count and points that a move would make.

        No hand is consulted, so it works for any unplayed tile. Raises as `Table.apply`.
        """
        after = take(self._now, as_request(move))
        why = _why_it_gained(after) if type(after.move) is Play else ""
        return Preview(count(after.ends), after.gained, why=why)

    def explain(self) -> fiveup.CountExplanation:
        """Return the count, and what the latest play was awarded for it and why.

        Unlike `layout.explain()` it knows the scores, and so whether a gain was dropped.

        Examples:
            >>> print(Table.new(Rules(finish="exact"), scores=(60, 0)).apply("5-5").explain())
            5-5 adds both halves, 10, while a side is open. The count is 10, which scores
            nothing: a gain of 2 would pass 61, so it is dropped.
        """
        plays = [m for m in self._now.this_hand() if type(m.move) is Play]
        points, why = 0, "the layout was set up, not played"
        if plays:
            points, why = plays[-1].gained, _why_it_gained(plays[-1])
        return fiveup.CountExplanation(
            self.layout.count, points, self.layout.ends, why=why
        )

    def scoresheet(self) -> fiveup.scoresheet.Scoresheet:
        """Return the score sheet of the game so far."""
        from fiveup.scoresheet._from_history import sheet_of

        return sheet_of(self)


def moment_of(state: AtTable) -> Moment:
    """Return what a table, a game or a view has in public."""
    return state._now


def _why_it_gained(after: Moment) -> str:
    rules, before = after.rules, after.previous
    if missed := missed_points(after):
        return f"a gain of {missed} was not called"
    return why_it_scores(
        count(after.ends),
        rules,
        went_out=play_went_out(after),
        score=before.scores[team_of(before.turn, rules)],
    )
