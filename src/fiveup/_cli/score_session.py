"""What the two kinds of `score` session share: pips, claims, adjustments and undo."""

import abc
import argparse
import contextlib
from typing import Any, NamedTuple, TypeVar

from fiveup import FiveUpError, Reason, RulesError, Table
from fiveup._cli.files import GameFiles
from fiveup._cli.narrate import say
from fiveup._cli.session import Session
from fiveup._cli.streams import aside
from fiveup._cli.typed import named, number, only, tidy
from fiveup.scoresheet import Scoresheet
from fiveup.text import printable

Scores = TypeVar("Scores", Table, Scoresheet)

HELP = """\
  claim TEAM                 claim points that were not called; or: waive
  adjust TEAM POINTS [NOTE]  add points, or take them off: adjust 1 -2 misplay
  resign SEAT                end the game
  sheet                      show the score sheet
  undo                       take back the last entry that was accepted
  save [FILE]                save the scores; resume with --load FILE
  quit                       leave
A team or a seat is its number, or a player's name."""

# A table or a sheet takes the end of a hand whole, so a save keeps part of one in this tag.
_TYPED_SO_FAR = "fiveup score: typed so far"


class Pending(NamedTuple):
    """The end of a hand, as far as it has been typed."""

    seats: tuple[int, ...] = ()
    """The seats whose pips are needed."""
    left: tuple[int | str, ...] = ()
    went_out: int | None = None
    capicu: bool = False
    missed_draws: bool = False
    lines: tuple[str, ...] = ()
    """What was typed for it."""
    begun: tuple[str, ...] = ()
    """The line that says who went out, if that was typed along with a count."""


class ScoreSession(Session[Scores]):
    """Keeps score. Every line that changes anything is one step to undo."""

    def __init__(
        self, state: Scores, options: argparse.Namespace, files: GameFiles
    ) -> None:
        self._to_enter_again = state.tags.get(_TYPED_SO_FAR, "").splitlines()
        super().__init__(state, options, files)  # type: ignore[arg-type]
        self.state = _with_lines(state, ())
        self.pending = Pending()
        self._earlier: list[tuple[str, Scores, Pending]] = []
        self.commands["sheet"] = self._print_sheet

    def begin(self) -> None:
        self.show_start()
        for line in self._to_enter_again:
            say(f"{self.prompt()}{line}")
            try:
                self._enter_again(line)
            except FiveUpError as error:  # the save itself is good
                say(error)
                break

    def _enter_again(self, line: str) -> None:
        try:
            self.enter(line)
        except RulesError as error:
            if error.reason is not Reason.AMBIGUOUS:
                raise
            self.enter(f"{line} pips")  # in a save from 2.0.0, a number is a total

    def enter(self, line: str) -> None:
        line = tidy(line)
        before = line, self.state, self.pending
        word, _, rest = line.partition(" ")
        if word.lower() == "adjust":
            team, rest = named(rest, self.state, "adjust TEAM POINTS [NOTE]", team=True)
            points, _, note = rest.partition(" ")
            self.move_on(self.state.adjust(team, number(points), note.strip()))
        elif word.lower() in ("claim", "muggins"):
            self.move_on(
                self.state.claim(only(rest, self.state, "claim TEAM", team=True))
            )
        elif line.lower() == "waive":
            self.move_on(self.state.claim(None))
        elif word.lower() == "resign":
            self.move_on(self.state.resign(*named(rest, self.state, "resign SEAT")))
        else:
            self.take(line.partition("#")[0].strip())
        if self.state is not before[1] and self.state.is_over:
            self.pending = self.pending._replace(left=(), lines=(), begun=())
        elif self.state is before[1] and self.pending.seats:
            typed = line.partition("#")[0].strip()
            self.pending = self.pending._replace(lines=(*self.pending.lines, typed))
        self._earlier.append(before)

    def as_json(self) -> str:
        if lines := self.pending.begun + self.pending.lines:
            # If there is no room for the tag, the rest is still saved.
            with contextlib.suppress(FiveUpError):
                return _with_lines(self.state, lines).to_json()
        return self.state.to_json()

    def undo(self) -> None:
        if self._earlier:
            line, state, self.pending = self._earlier.pop()
            say(f"Took back: {line}")
        else:
            state, self.pending = self.before_loading()
            say("Took back the last entry of the save.")
        if state is not self.state:
            self.state = state
            self.show()

    def end(self) -> None:
        if (self._earlier or any(self.state.scores)) and not self.state.is_over:
            self._print_sheet()
        if self.pending.lines:
            typed = printable("; ".join(self.pending.lines))
            aside(f"fiveup: the end of the hand is only partly typed: {typed}\n")

    def pips_prompt(self) -> str:
        """Ask for the next seat's pips."""
        seat = self.pending.seats[len(self.pending.left)]
        names = self.state.names
        return f"Pips left for {names[seat] if names else f'seat {seat}'}> "

    def take_pips(self, typed: int | str) -> None:
        """Note one seat's pips, and settle the hand if they are the last."""
        pending = self.pending._replace(left=(*self.pending.left, typed))
        if len(pending.left) < len(pending.seats):
            self.pending = pending
            return
        try:
            self.settle(pending)
        except RulesError as error:
            if not self.pending.left:
                raise
            raise RulesError(f"{error} ('undo' goes back a seat)") from None

    def by_seat(self, pending: Pending) -> list[Any]:
        """Return what was typed for each seat; None where nothing was needed."""
        left = dict(zip(pending.seats, pending.left, strict=True))
        return [left.get(seat) for seat in range(self.state.rules.players)]

    def announce_sheet(self) -> None:
        """Print the sheet if the game has just ended."""
        if self.state.is_over:
            self._print_sheet()

    def _print_sheet(self) -> None:
        state = self.state
        print(f"\n{state if isinstance(state, Scoresheet) else state.scoresheet()}")

    @abc.abstractmethod
    def show_start(self) -> None:
        """Show the state that the session starts from."""

    @abc.abstractmethod
    def take(self, line: str) -> None:
        """Take a line that is not a shared command."""

    @abc.abstractmethod
    def move_on(self, state: Scores) -> None:
        """Keep and show the state after an entry."""

    @abc.abstractmethod
    def settle(self, pending: Pending) -> None:
        """Pay a hand whose pips have all been typed."""

    @abc.abstractmethod
    def show(self) -> None:
        """Print how things stand."""

    @abc.abstractmethod
    def before_loading(self) -> tuple[Scores, Pending]:
        """Return the state before the latest entry, which came from a save."""


def _with_lines(state: Scores, lines: tuple[str, ...]) -> Scores:
    """Return a state whose tags have these lines of the end of a hand, and no others."""
    tags = {key: text for key, text in state.tags.items() if key != _TYPED_SO_FAR}
    if lines:
        tags[_TYPED_SO_FAR] = "\n".join(lines)
    return state if tags == state.tags else state.replace(tags=tags)
