"""`score --counts`: a score sheet, kept from counts alone."""

from __future__ import annotations

from fiveup._cli.keeping import HELP, Keeping, Pending, number, without_uncalled
from fiveup._cli.narrate import say
from fiveup.scoresheet import Scoresheet


class CountsSession(Keeping[Scoresheet]):
    """Takes a team and a count for each play."""

    help = f"""\
Type a team and the count that it made: 0 15. Add "uncalled" if it was not called.
  out SEAT, or block         end the hand; the pips left are asked for
{HELP}"""

    def begin(self) -> None:
        self.show()

    def prompt(self) -> str:
        return self.pips_prompt() if self.pending.seats else "Team and count> "

    def take(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        if self.pending.seats:
            self.take_pips(number(line))
        elif word == "out" or line.lower() in ("block", "blocked"):
            went_out = self.only(rest, "out SEAT") if word == "out" else None
            pending = Pending(self.state.pips_needed(went_out), went_out=went_out)
            if pending.seats:
                self.pending = pending
            else:
                self.settle(pending)
        else:
            entry, called = without_uncalled(line)
            who, _, count = entry.rpartition(" ")
            team = self.only(
                who, "TEAM COUNT, such as 0 15 (or type 'help')", team=True
            )
            self.move_on(self.state.count(team, number(count), called=called))

    def settle(self, pending: Pending) -> None:
        sheet = self.state.end_hand(self.by_seat(pending), pending.went_out)
        self.pending = Pending()
        if result := sheet.hands[-1].result:
            say(result.explain())
        self.move_on(sheet)

    def move_on(self, state: Scoresheet) -> None:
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
