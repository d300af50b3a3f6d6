"""`score --counts`: a score sheet, kept from counts alone."""

from __future__ import annotations

import re

from fiveup._cli.narrate import say
from fiveup._cli.score_session import (
    HELP,
    Pending,
    ScoreSession,
    number,
    without_uncalled,
)
from fiveup.scoresheet import Scoresheet


class CountsSession(ScoreSession[Scoresheet]):
    """Takes a team and a count for each play."""

    help = f"""\
Type a team and the count that it made: 0 15.
Add "uncalled" if it was not called, or "out" if it was the seat's last tile.
  out SEAT, or block         end the hand; the pips left are asked for
{HELP}"""
    after_the_end = ("out",)  # the point for going out may pass an exact target

    def begin(self) -> None:
        self.show()

    def prompt(self) -> str:
        return self.pips_prompt() if self.pending.seats else "Team and count> "

    def take(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        if self.pending.seats:
            self.take_pips(number(line))
        elif word == "out" or line.lower() in ("block", "blocked"):
            self._end_hand(self.only(rest, "out SEAT") if word == "out" else None)
        else:
            self._count(line)

    def _count(self, line: str) -> None:
        entry, called = without_uncalled(line)
        entry, went_out = re.subn(r"(?i)(?<=\d)\s+out$", "", entry)
        who, _, count = entry.rpartition(" ")
        usage = "TEAM COUNT, with a team's number or a player's name (or type 'help')"
        seat = self.only(who, usage, team=not went_out)
        team = self.state.rules.team_of(seat) if went_out else seat
        self.move_on(
            self.state.count(
                team, number(count), called=called, went_out=bool(went_out)
            )
        )
        if went_out and not (self.state.is_over or self.state.open_claim):
            self._end_hand(seat)

    def _end_hand(self, went_out: int | None) -> None:
        pending = Pending(self.state.pips_needed(went_out), went_out=went_out)
        if pending.seats:
            self.pending = pending
        else:
            self.settle(pending)

    def settle(self, pending: Pending) -> None:
        sheet = self.state.end_hand(self.by_seat(pending), pending.went_out)
        self.pending = Pending()
        if result := sheet.rows[-1].result:
            say(result.explain())
        self.move_on(sheet)

    def move_on(self, state: Scoresheet) -> None:
        for team, (old, new) in enumerate(
            zip(self.state.scores, state.scores, strict=True)
        ):
            if new != old:
                say(f"{new - old:+} for {state.team_name(team)}.")
        if claim := state.open_claim:
            say(f"Not called: {claim.points}. Type 'claim TEAM' or 'waive', or go on.")
        self.keep(state)
        self.show()
        self.announce_sheet()

    def show(self) -> None:
        sheet = self.state
        say(self.standing(sheet))
        if sheet.winner is not None:
            say(f"The game is won by {sheet.team_name(sheet.winner)}.")

    def hint(self) -> None:
        print(self.state.rules.describe())

    def before_loading(self) -> tuple[Scoresheet, Pending]:
        return self.state.undo(), Pending()
