"""`score --counts`: a score sheet, kept from counts alone."""

import operator
import re

from fiveup import Cause, FiveUpError
from fiveup._cli.narrate import say, standing
from fiveup._cli.score_session import (
    HELP,
    Pending,
    ScoreSession,
)
from fiveup._cli.typed import number, only, with_call
from fiveup.scoresheet import Scoresheet


class CountsSession(ScoreSession[Scoresheet]):
    """Takes a team and a count for each play."""

    help = f"""\
Type a team and the count that it made: 0 15.
Add "uncalled" if it was not called, or "out" if it was the seat's last tile.
  out SEAT, or block         end the hand; the pips left are asked for
  out SEAT capicu            the last tile matched at both its halves
{HELP}"""
    after_the_end = ("out",)  # the point for going out may pass an exact target

    def show_start(self) -> None:
        self.questions["hint"] = self._advise
        self.show()
        self._ask_for_the_pips()

    def prompt(self) -> str:
        if self.pending.seats:
            return self.pips_prompt()
        if self._team_out() is not None:
            return "Who went out?> "
        counts = self.state.rules.scoring != "none"
        return (
            "Team and count> "
            if counts
            else "How did the hand end? (out SEAT, or block)> "
        )

    def take(self, line: str) -> None:
        line, capicu = re.subn("(?i) capic[uú]a?$", "", line)
        word, _, rest = line.lower().partition(" ")
        ends = word == "out" or line.lower() in ("block", "blocked")
        if ends and not self.pending.left:
            self._end_hand(
                only(rest, self.state, "out SEAT") if word == "out" else None,
                bool(capicu),
            )
        elif self.pending.seats:
            self.take_pips(number(line))
        elif self._team_out() is not None:
            self._end_hand(
                only(line, self.state, "the seat that went out"), bool(capicu)
            )
        else:
            self._count(line, bool(capicu))

    def _count(self, line: str, capicu: bool) -> None:
        entry, called = with_call(line)
        entry, went_out = re.subn(r"(?i)(?<=\d)\s+out$", "", entry)
        went_out = went_out or capicu
        who, _, count = entry.rpartition(" ")
        usage = "TEAM COUNT, with a team's number or a player's name (or type 'help')"
        seat = only(who, self.state, usage, team=not went_out)
        team = self.state.rules.team_of(seat) if went_out else seat
        sheet = self.state.count(
            team,
            number(count),
            called=called is not False,
            went_out=bool(went_out),
            capicu=capicu,
        )
        made = sheet.explain()
        say(
            made
            if made.count or made.causes
            else "The count is 0, which scores nothing."
        )
        if not (made.causes or went_out):
            say(
                "To end the hand, type 'out SEAT' or 'block'. "
                "To give points, type 'adjust TEAM POINTS'."
            )
        self.move_on(sheet)
        if self._team_out() is not None and not self.pending.seats:
            self._end_hand(seat, begun=(f"out {who}",))

    def _team_out(self) -> int | None:
        """Return the team whose last tile is entered, if the hand waits only for its pips."""
        return None if self.state.open_claim else self.state.team_going_out

    def _ask_for_the_pips(self) -> None:
        # A sheet does not keep which of two partners played the last tile.
        if (
            not (self.pending.seats or self.state.rules.partners)
            and (seat := self._team_out()) is not None
        ):
            self._end_hand(seat)

    def _end_hand(
        self, went_out: int | None, capicu: bool = False, begun: tuple[str, ...] = ()
    ) -> None:
        seats = self.state.pips_needed(went_out)
        pending = Pending(seats, went_out=went_out, capicu=capicu, begun=begun)
        if not seats:
            self.settle(pending)
            return
        # Any seat can hold 6 pips, so this finds every other fault before the pips are typed.
        self._ended(pending._replace(left=(6,) * len(seats)))
        self.pending = pending

    def _ended(self, pending: Pending) -> Scoresheet:
        return self.state.end_hand(
            self.by_seat(pending), pending.went_out, capicu=pending.capicu
        )

    def settle(self, pending: Pending) -> None:
        sheet = self._ended(pending)
        self.pending = Pending()
        made = sheet.explain()
        if made.causes.keys() & {Cause.WENT_OUT, Cause.CAPICU}:
            say(f"For the last tile: {made.why}.")
        if result := sheet.rows[-1].result:
            say(result.explain())
        self.move_on(sheet)

    def move_on(self, state: Scoresheet) -> None:
        gains = enumerate(map(operator.sub, state.scores, self.state.scores))
        changes = (f"{n:+} for {state.team_name(team)}." for team, n in gains if n)
        say(" ".join(changes) or "No score changes.")
        if claim := state.open_claim:
            say(f"Not called: {claim.points}. Type 'claim TEAM' or 'waive', or go on.")
        self.state = state
        self.show()
        self.announce_sheet()
        self._ask_for_the_pips()

    def show(self) -> None:
        sheet = self.state
        say(standing(sheet))
        if sheet.winner is not None:
            say(f"The game is won by {sheet.team_name(sheet.winner)}.")

    def hint(self) -> None:
        print(self.state.rules.describe())

    def _advise(self, tiles: str) -> None:
        raise FiveUpError(
            "a hint needs the tiles that were played, and --counts does not keep them"
        )

    def before_loading(self) -> tuple[Scoresheet, Pending]:
        return self.state.undo(), Pending()
