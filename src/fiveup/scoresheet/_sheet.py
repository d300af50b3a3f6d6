"""The sheet itself: it checks each entry, and keeps the lines."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from fiveup._base.checks import flag, instance, whole_number
from fiveup._base.errors import IllegalMoveError, Reason, RulesError
from fiveup._base.trail import Trail
from fiveup._rules.checks.arguments import as_rules, as_scores, as_seat, as_team
from fiveup._rules.checks.lookups import pips_to_give, settle_hand
from fiveup._rules.hand_result import pips_given
from fiveup._rules.muggins import claimants
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import team_name
from fiveup._rules.scoring import HIGHEST_COUNT
from fiveup._rules.tiles import TILES, pips_of
from fiveup._state.calls import OpenClaim
from fiveup._state.labels import Labels, as_labels
from fiveup._state.refusals import adjustment_of, cannot, claiming_team
from fiveup._state.saved import Saved
from fiveup._state.steps import Claim, Resignation
from fiveup.scoresheet._lines import (
    Count,
    Entry,
    HandEnd,
    HandScore,
    Line,
    after,
    dealt,
)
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
        first = dealt(1, as_scores(scores, rules))
        return cls(rules, as_labels(names, tags, rules), Trail(first, None))

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat; empty if none were given."""
        return self._labels.names

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags that the sheet was started with."""
        return dict(self._labels.tags)

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by team."""
        return self._lines.last.row.totals

    @property
    def winner(self) -> int | None:
        """The team that has won the game, if one has."""
        return self._lines.last.winner

    @property
    def is_over(self) -> bool:
        """Whether the game has a winner."""
        return self.winner is not None

    @property
    def rows(self) -> tuple[HandScore, ...]:
        """A row for each hand so far. The last may not have ended."""
        lines = list(reversed(self._lines))[::-1]
        return tuple({line.row.number: line.row for line in lines}.values())

    @property
    def open_claim(self) -> OpenClaim | None:
        """Points that the latest count did not call, for as long as they can be claimed."""
        line = self._lines.last
        if self.is_over or not (line.missed and line.last_count):
            return None
        team = line.last_count.team
        return OpenClaim(team, line.missed, claimants(team, self.rules))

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
        self, team: int, count: int, *, called: bool = True, went_out: bool = False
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

        Raises:
            IllegalMoveError: The game is over, or this hand waits for `end_hand`.
            RulesError: There is no such team, or no layout has that count.
        """
        self._check_goes_on("enter a count")
        line = self._lines.last
        if line.last_count and line.last_count.went_out and not line.row.result:
            raise cannot("enter a count", Reason.HAND_OVER, "the hand is over; end it")
        team, count = (
            as_team(team, self.rules),
            whole_number(count, "a count", 0, HIGHEST_COUNT),
        )
        return self._with(
            Count(team, count, flag(called, "called"), flag(went_out, "went_out"))
        )

    def claim(self, team: int | None) -> Scoresheet:
        """Claim for a team the points of a count that was not called; None waives them.

        Raises:
            IllegalMoveError: There is nothing to claim, or it is not this team's to claim.
        """
        self._check_goes_on("claim")
        allowed = self.open_claim.teams if self.open_claim else ()
        return self._with(Claim(claiming_team(team, allowed, self.rules)))

    def end_hand(
        self, pips: Iterable[int | None], went_out: int | None = None
    ) -> Scoresheet:
        """Pay a hand. If the latest count is of the team that went out, it was the last tile's.

        Args:
            pips: The pips left, by seat. None will do for pips that count for nobody.
            went_out: The seat that played its last tile; None for a block.

        Raises:
            IllegalMoveError: The game was over before the last tile, or that tile's points
                were not called and are not yet claimed or waived.
            RulesError: The pips do not fit the rules.
        """
        due = settle_hand(pips, self.rules, went_out=went_out)
        if sum(due.pips) > pips_of(TILES):
            raise RulesError(
                f"the hands cannot have {sum(due.pips)} pips: the set has 168"
            )
        end = HandEnd(pips_given(due), due.went_out)
        line = self._lines.last
        last = None if line.row.result else line.last_count
        team = None if due.went_out is None else due.winner
        if last and last.went_out and last.team != team:
            raise RulesError(f"the latest count says that team {last.team} went out")
        if line.missed and last and last.team == team:
            why = "the latest count was not called, so claim or waive its points first"
            raise cannot("end the hand", Reason.CLAIM_OPEN, why)
        if team is not None and self.rules.out_bonus and not (last and last.went_out):
            line = self._as_if_out(team)
            if (
                line.winner is not None
            ):  # a play won the game, so the hand is not settled
                return self._at(attrs.evolve(line, entry=end))
        else:
            self._check_goes_on("end the hand")
        return self._at(after(line, end, self.rules, self.names))

    def _as_if_out(self, team: int) -> Line:
        """Return the latest line as it would be had the last tile's count been marked.

        Its points and the `out_bonus` are one gain, which may be dropped as a whole.
        """
        lines, line = self._lines, self._lines.last
        last = None if line.row.result else line.last_count
        if (
            isinstance(line.entry, HandEnd | Resignation)
            or not last
            or last.team != team
        ):
            self._check_goes_on("end the hand")
            return after(
                line, Count(team, 0, True, went_out=True), self.rules, self.names
            )
        since: list[Entry] = []
        while lines.last.entry is not last:
            since.append(lines.last.entry)
            lines = lines.shortened()
        line = lines.shortened().last
        for entry in attrs.evolve(last, went_out=True), *reversed(since):
            if line.winner is None:
                line = after(line, entry, self.rules, self.names)
        return line

    def next_hand(self) -> Scoresheet:
        """Start the next hand now, and not with its first count.

        That matters only to an adjustment: in Five Up, one that reaches the target wins
        at once between hands, but during a hand the hand is played out.

        Raises:
            IllegalMoveError: This hand has not ended, or the game is over.
        """
        self._check_goes_on("start the next hand")
        if not self._lines.last.row.result:
            raise cannot(
                "start the next hand", Reason.HAND_NOT_OVER, "this one has not ended"
            )
        return self._with(None)

    def adjust(self, team: int, points: int, note: str = "") -> Scoresheet:
        """Add points to a team's score, or take them off. It works as `Table.adjust`."""
        self._check_goes_on("adjust")
        return self._with(adjustment_of(team, points, note, self.scores, self.rules))

    def resign(self, seat: int, note: str = "") -> Scoresheet:
        """End the game at once, as `Table.resign` does."""
        self._check_goes_on("resign")
        return self._with(
            Resignation(as_seat(seat, self.rules), instance(note, str, "the note"))
        )

    def undo(self) -> Scoresheet:
        """Return the sheet before the latest entry.

        Raises:
            IllegalMoveError: Nothing has been entered.
        """
        if self._lines.before is None:
            raise IllegalMoveError("there is nothing to undo", Reason.NOTHING_TO_UNDO)
        return attrs.evolve(self, lines=self._lines.before)

    def history(self) -> tuple[Scoresheet, ...]:
        """Return the sheet as it was at the start and after each entry."""
        sheets = [self]
        while sheets[-1]._lines.before is not None:
            sheets.append(sheets[-1].undo())
        return tuple(reversed(sheets))

    def to_dict(self) -> dict[str, Any]:
        """Return the save as plain dicts, lists, text and numbers."""
        from fiveup.scoresheet._saves import sheet_record

        return sheet_record(self.rules, self._labels, list(reversed(self._lines))[::-1])

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Scoresheet:
        """Replay and check what `to_dict` gave.

        Raises:
            RecordError: It is damaged, illegal, of another kind or of a later version.
        """
        from fiveup.scoresheet._saves import read_sheet

        return read_sheet(data)

    def _with(self, entry: Entry) -> Scoresheet:
        return self._at(after(self._lines.last, entry, self.rules, self.names))

    def _at(self, line: Line) -> Scoresheet:
        return Scoresheet(self.rules, self._labels, Trail(line, self._lines))

    def _check_goes_on(self, action: str) -> None:
        if self.is_over:
            raise cannot(action, Reason.GAME_OVER, "the game is over")

    def __str__(self) -> str:
        return text_table(self.rows, list(map(self.team_name, range(self.rules.teams))))

    def __repr__(self) -> str:
        won = "" if self.winner is None else f"won by team {self.winner}, "
        return f"<Scoresheet: hand {self._lines.last.row.number}, {won}scores {self.scores}>"

    def _repr_svg_(self) -> str:
        from fiveup import svg

        return svg.board(self)
