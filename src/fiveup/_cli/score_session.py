"""What the two kinds of `score` session share: pips, claims, adjustments and undo."""

import abc
import argparse
from typing import Any, NamedTuple, TypeVar

from fiveup import RulesError, Table
from fiveup._cli.files import GameFiles
from fiveup._cli.narrate import say
from fiveup._cli.session import Session
from fiveup._cli.typed import named, number, only, tidy
from fiveup.scoresheet import Scoresheet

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


class Pending(NamedTuple):
    """The end of a hand, as far as it has been typed."""

    seats: tuple[int, ...] = ()
    """The seats whose pips are needed."""
    left: tuple[int | str, ...] = ()
    went_out: int | None = None
    capicu: bool = False
    missed_draws: bool = False
    lines: tuple[str, ...] = ()
    """What was typed for it. A save cannot hold half the end of a hand."""


class ScoreSession(Session[Scores]):
    """Keeps score. Every line that changes anything is one step to undo."""

    def __init__(
        self, state: Scores, options: argparse.Namespace, files: GameFiles
    ) -> None:
        super().__init__(state, options, files)  # type: ignore[arg-type]
        self.pending = Pending()
        self._earlier: list[tuple[str, Scores, Pending]] = []
        self.commands["sheet"] = self._print_sheet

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
        if self.state is before[1] and self.pending.seats:
            self.pending = self.pending._replace(lines=(*self.pending.lines, line))
        self._earlier.append(before)

    def not_in_the_save(self) -> tuple[str, ...]:
        return self.pending.lines

    def undo(self) -> None:
        if self._earlier:
            line, state, self.pending = self._earlier.pop()
            say(f"Took back: {line}")
        else:
            state, self.pending = self.before_loading()
            say("Took back the last entry of the save.")
        if state is not self.state:
            self.keep(state)
            self.show()

    def end(self) -> None:
        if (self._earlier or any(self.state.scores)) and not self.state.is_over:
            self._print_sheet()

    def pips_prompt(self) -> str:
        """Ask for the next seat's pips."""
        seat, names = self.pending.seats[len(self.pending.left)], self.state.names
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
            raise RulesError(
                str(error) + " ('undo' goes back a seat)" * bool(self.pending.left)
            ) from None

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
