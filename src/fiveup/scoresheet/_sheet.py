"""The sheet itself, which turns each entry into a step."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import EllipsisType

import attrs

from fiveup._base.trail import Trail, trail
from fiveup._rules.causes import points_by_cause, with_any_drop
from fiveup._rules.checks.arguments import as_rules, as_scores, as_seat, as_team
from fiveup._rules.hand_result import pips_given
from fiveup._rules.muggins import OpenClaim
from fiveup._rules.options import Rules
from fiveup._rules.parsing import Tiles
from fiveup._rules.points import checked_result, pips_to_give
from fiveup._rules.prose.count import CountExplanation, explained
from fiveup._rules.prose.names import team_name
from fiveup._rules.prose.winning import who_resigns, who_wins
from fiveup._rules.teams import seats_of
from fiveup._state.labels import Labels, as_labels, as_note, relabelled
from fiveup._state.outcome import Outcome, outcome_after
from fiveup._state.refusals import nothing_to_undo
from fiveup._state.saved import Saved
from fiveup._state.steps.adjustment import Adjustment
from fiveup._state.steps.claim import Claim
from fiveup._state.steps.resignation import Resignation
from fiveup.scoresheet._lines import HandScore, Line, dealt
from fiveup.scoresheet._steps import Count, HandEnd, NextHand, SheetStep, take
from fiveup.scoresheet._table import text_table


@attrs.frozen(repr=False)
class Scoresheet(Saved):
    """The scores of a game, kept from counts alone. It never changes.

    Make one with `Scoresheet.new`, or take `table.scoresheet()`. `str()` gives it as a
    table. It applies the same rules as a `Game`, but sees no tiles, so it takes each
    count on trust.
    """

    rules: Rules
    """The rules that it scores by."""
    _labels: Labels
    _lines: Trail[Line]

    @classmethod
    def new(
        cls,
        rules: Rules | None = None,
        *,
        scores: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Scoresheet:
        """Start a sheet. The arguments are as in `Game.new`."""
        rules = as_rules(rules)
        first = dealt(NextHand(), 1, as_scores(scores, rules), rules)
        return cls(rules, as_labels(names, tags, rules), Trail(first, None))

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat; empty if none were given."""
        return self._labels.names

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the sheet's tags."""
        return dict(self._labels.tags)

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by team."""
        return self._lines.last.standing.scores

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self._lines.last.standing.winner

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended; None until it has."""
        return outcome_after(self._lines.last.step, self._lines.last.standing)

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self.winner is not None

    @property
    def rows(self) -> tuple[HandScore, ...]:
        """A row for each hand so far. The last may not have ended."""
        latest = {line.number: line for line in lines_of(self)}
        return tuple(line.row for line in latest.values())

    @property
    def open_claim(self) -> OpenClaim | None:
        """Points that the latest count did not call, for as long as they can be claimed."""
        return self._lines.last.standing.open_claim

    @property
    def team_going_out(self) -> int | None:
        """The team whose last tile is entered, while the hand waits for `end_hand`; else None."""
        last = self._lines.last.last_count
        waits = not (self.is_over or self._lines.last.standing.result)
        return last.team if waits and last and last.went_out else None

    def explain(self) -> CountExplanation:
        """Explain this hand's latest count, and what it gained.

        If `end_hand` added the points for going out to no count, the count is given as 0.
        """
        line = self._lines.last
        last = line.last_count or Count(0, 0)
        causes = points_by_cause(
            last.count, self.rules, went_out=last.went_out, capicu=last.capicu
        )
        causes = with_any_drop(
            causes, line.score_before, self.rules, called=last.called
        )
        return attrs.evolve(explained((), causes, self.rules), count=last.count)

    def team_name(self, team: int) -> str:
        """Return what the sheet calls a team, as `Table.team_name` does."""
        return team_name(
            as_team(team, self.rules), self.rules, self.names, capital=True
        )

    def pips_needed(self, went_out: int | None = None) -> tuple[int, ...]:
        """Return the seats whose pips `end_hand` must be given, if it ends in this way."""
        seat = None if went_out is None else as_seat(went_out, self.rules, "went_out")
        return pips_to_give(seat, self.rules)

    def count(
        self,
        team: int,
        count: int,
        *,
        called: bool = True,
        went_out: bool = False,
        capicu: bool = False,
    ) -> Scoresheet:
        """Enter the count that a team's play made. After a hand's end it starts the next.

        Counts that score nothing may be left out, unless the play was the last tile and
        the rules have an `out_bonus`.

        Args:
            team: Whose play it was.
            count: The total of the ends, not the points.
            called: With False it gains nothing, and another team may `claim` its points.
            went_out: Whether the play went out. With an `out_bonus`, give it if you can.
                Otherwise the count is scored alone until `end_hand` adds the bonus, and
                under an exact finish that can take back a win.
            capicu: Whether it went out with a capicú, which earns any `capicu_bonus`.

        Raises:
            IllegalMoveError: The game is over, or this hand waits for `end_hand`.
            RulesError: There is no such team, or the count is far out of any layout's reach.
        """
        return sheet_after(self, Count(team, count, called, went_out, capicu))

    def claim(self, team: int | None) -> Scoresheet:
        """Claim for a team the points of a count that was not called; None waives them.

        Raises:
            IllegalMoveError: There is nothing to claim, or it is not this team's to claim.
        """
        return sheet_after(self, Claim(team))

    def end_hand(
        self,
        pips: Iterable[int | Tiles | None],
        went_out: int | EllipsisType | None = ...,
        *,
        capicu: bool = False,
    ) -> Scoresheet:
        """Pay a hand. If the latest count is of the team that went out, it was the last tile's.

        Args:
            pips: Each seat's tiles or pip total, as in `settle_hand`. The sheet keeps
                only the totals.
            went_out: The seat that played its last tile; None for a block. It may be left
                out, as in `settle_hand`.
            capicu: Whether that tile was a capicú, if no count has said so.

        Raises:
            IllegalMoveError: The game was over before the last tile, or that tile's points
                were not called and are not yet claimed or waived.
            RulesError: As `settle_hand`.
            FiveUpError: A claim or an adjustment after the last tile's count no longer
                fits once the points for going out are added to that count.
        """
        due = checked_result(pips, self.rules, went_out, self.names)
        return sheet_after(self, HandEnd(pips_given(due), due.went_out, capicu))

    def next_hand(self) -> Scoresheet:
        """Start the next hand now, and not with its first count.

        That matters only to an adjustment: in Five Up, one that reaches the target wins
        at once between hands, but during a hand the hand is played out.

        Raises:
            IllegalMoveError: This hand has not ended, or the game is over.
        """
        return sheet_after(self, NextHand())

    def adjust(self, team: int, points: int, note: str = "") -> Scoresheet:
        """Add points to a team's score, or take them off. It works as `Table.adjust`."""
        return sheet_after(self, Adjustment(team, points, as_note(note)))

    def resign(self, seat: int, note: str = "") -> Scoresheet:
        """End the game at once, as `Table.resign` does."""
        return sheet_after(self, Resignation(seat, as_note(note)))

    def replace(
        self,
        *,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Scoresheet:
        """Return the same sheet with other names or tags, as `Game.replace` does."""
        return relabelled(self, self.rules, names, tags)

    def undo(self) -> Scoresheet:
        """Return the sheet before the latest entry.

        Raises:
            IllegalMoveError: Nothing has been entered.
        """
        if self._lines.before is None:
            raise nothing_to_undo()
        return attrs.evolve(self, lines=self._lines.before)

    def history(self) -> tuple[Scoresheet, ...]:
        """Return the sheet as it was at the start and after each entry."""
        sheets = [self]
        while sheets[-1]._lines.before is not None:
            sheets.append(sheets[-1].undo())
        return tuple(reversed(sheets))

    def __str__(self) -> str:
        teams = list(map(self.team_name, range(self.rules.teams)))
        rows = text_table(self.rows, teams)
        end = self.outcome
        if end is None or end.resigned is None:
            return rows
        # The scores alone would not show who won.
        resigns = who_resigns(end.resigned, end.note, self.names)
        wins = who_wins(seats_of(end.winner, self.rules), self.names)
        return f"{rows}\n{resigns}. {wins}."

    def __repr__(self) -> str:
        won = "" if self.winner is None else f"won by team {self.winner}, "
        return (
            f"<Scoresheet: hand {self._lines.last.number}, {won}scores {self.scores}>"
        )

    def _repr_svg_(self) -> str:
        from fiveup import svg

        return svg.board(self)


def sheet_after(
    sheet: Scoresheet, step: SheetStep, *, fresh_input: bool = True
) -> Scoresheet:
    """Return a sheet with one more entry. See `take` for `fresh_input`."""
    line = take(sheet._lines, step, sheet._labels.names, fresh_input=fresh_input)
    return Scoresheet(sheet.rules, sheet._labels, trail(line, sheet._lines))


def lines_of(sheet: Scoresheet) -> list[Line]:
    """Return a sheet's lines, from its first deal."""
    return list(reversed(sheet._lines))[::-1]
