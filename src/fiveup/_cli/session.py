"""The prompt loop that `play` and `score` share."""

import abc
import argparse
import contextlib
import re
import sys
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from fiveup import FiveUpError, Game, NotationError, Table
from fiveup._cli.files import GameFiles
from fiveup._cli.narrate import say, show_table
from fiveup._cli.saving import Saving, file_named
from fiveup._cli.streams import aside, typed_line
from fiveup.scoresheet import Scoresheet
from fiveup.text import printable

State = TypeVar("State", bound=Game | Table | Scoresheet)


class Session(abc.ABC, Generic[State]):
    """Reads lines until the user quits. A mistake is explained, and changes nothing."""

    help: ClassVar[str]
    unsaved: ClassVar[str] = "these entries were not saved: {}"
    after_the_end: ClassVar[tuple[str, ...]] = ()
    """Its own commands that still work once the game is over."""

    def __init__(
        self, state: State, options: argparse.Namespace, files: GameFiles
    ) -> None:
        self.state: State = state
        self.options = options
        self._at_terminal = sys.stdin.isatty()  # a terminal that has hung up says no
        self._saving = Saving(
            state.to_json(), self.as_json, files, options, at_terminal=self._at_terminal
        )
        self._refused = 0
        self.commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(self.help),
            "?": lambda: print(self.help),
            "hint": self.hint,
        }
        self.questions: dict[str, Callable[[str], None]] = {}
        """Commands that are given the rest of their line, and change nothing."""

    def run(self) -> None:
        """Talk to the user until `quit` or the end of input."""
        if self._at_terminal:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing)
        print("Type 'help' for the commands.")
        self.begin()
        self.keep_up()
        try:
            self._talk()
        except KeyboardInterrupt:
            self._cut_short()
            raise
        self.end()
        if self._saving.has_unsaved():
            if self._saving.is_automatic or self._at_terminal:
                raise FiveUpError(self._what_is_unsaved())
            aside(f"fiveup: {printable(self._what_is_unsaved())}\n")
        if self._refused and not self._at_terminal:
            raise FiveUpError(
                f"{self._refused} of the lines that were piped in could not be taken"
            )

    def _talk(self) -> None:
        try:
            while True:
                line = self._read()
                if line is not None:
                    self._try(line)
                elif self._may_leave():
                    return
        except Exception:
            if self._at_terminal:
                self._cut_short()
            elif self._saving.has_unsaved():
                self._saving.drop_recovery_file()
                aside(f"fiveup: {printable(self._what_is_unsaved())}\n")
            raise

    def _may_leave(self) -> bool:
        if not self._at_terminal:
            self._saving.drop_recovery_file()
        elif self._saving.has_unsaved():
            return self._saving.ask_before_leaving()
        return True

    def _cut_short(self) -> None:
        """Say where the entries are, if there is still a terminal to say it on."""
        with contextlib.suppress(OSError):
            self.keep_up()  # Ctrl-C may have come in the middle of a write
            print()
            self.end()
        if file := self._saving.recovery_file():
            words = f"the entries are saved; to go on, use --load {file}"
            aside(f"fiveup: {printable(words)}\n")
        elif self._saving.has_unsaved():
            aside(f"fiveup: {printable(self._what_is_unsaved())}\n")

    def _try(self, line: str) -> None:
        try:
            self._obey(line)
        except FiveUpError as error:
            self._refused += 1
            say(
                f"{error} (or type 'help')"
                if isinstance(error, NotationError)
                else error
            )

    def _what_is_unsaved(self) -> str:
        entries = self._saving.entries
        if len(entries) > 8:
            entries = [*entries[:3], "...", *entries[-3:]]
        advice = "to save, type 'save FILE' before leaving, or start with --save FILE"
        if self._saving.is_automatic:
            advice = f"{self._saving.file} could not be written"
        return f"{self.unsaved.format('; '.join(entries))} ({advice})"

    def _read(self) -> str | None:
        """Return the next line without its comment; None if the user has left."""
        still = ", ".join(["undo", *self.after_the_end, "save"])
        over = f"The game is over: {still} or quit> "
        try:
            line = typed_line(printable(over if self.state.is_over else self.prompt()))
        except EOFError:
            print()
            return None
        if not self._at_terminal:
            print(printable(line))
        # A file's name or a note may have a "#", in quotes or with no space after it.
        line = re.sub(r"""("[^"]*"|'[^']*')|(^|\s)#(\s.*|$)""", r"\1", line).strip()
        return None if _command(line) in ("quit", "exit", "q") else line

    def _obey(self, line: str) -> None:
        if re.search("[\udc80-\udcff]", line):
            raise FiveUpError("this line is not UTF-8 text")
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        if _command(line) == "undo":
            self._change(line, self.undo)
        elif _command(line) in self.commands:
            self.commands[_command(line)]()
        elif word.lower() in self.questions:
            self.questions[word.lower()](rest.partition("#")[0])
        elif word.lower() == "save":
            self._saving.write(file_named(rest))
            print(printable(f"Saved to {self._saving.file}."))
        elif self.state.is_over and word.lower() not in self.after_the_end:
            raise FiveUpError("To change anything, undo first: the game is over.")
        elif _command(line):
            self._change(line, lambda: self.enter(line))

    def _change(self, line: str, action: Callable[[], None]) -> None:
        # Noted first, so that it is told of even if the session ends part of the way in.
        earlier = self._saving.entries
        self._saving.entries = [*earlier, line]
        try:
            action()
        except FiveUpError:
            self._saving.entries = earlier
            raise
        finally:
            self.keep_up()

    def keep_up(self) -> None:
        """Put what has been entered in a file."""
        self._saving.keep_up()

    def as_json(self) -> str:
        """Return the text of a save of all that has been entered."""
        return self.state.to_json()

    def end(self) -> None:
        """Say any last words."""

    def show_table(self, table: Table) -> None:
        """Print the layout, the count, the scores and the tiles held."""
        print()
        show_table(table, ascii_only=self.options.ascii)

    @abc.abstractmethod
    def begin(self) -> None:
        """Show the first state."""

    @abc.abstractmethod
    def prompt(self) -> str:
        """Return the prompt for the next line of a game that is not over."""

    @abc.abstractmethod
    def enter(self, line: str) -> None:
        """Take a line that is not a shared command."""

    @abc.abstractmethod
    def hint(self) -> None:
        """Give advice."""

    @abc.abstractmethod
    def undo(self) -> None:
        """Take back the user's last entry."""


def _command(line: str) -> str:
    return line.partition("#")[0].strip().lower()


def check_loading(options: argparse.Namespace, *flags: str) -> None:
    """Refuse flags that a loaded save would overrule."""
    for flag in ("players", "game", "rule", "names", *flags):
        if getattr(options, flag) is not None:
            raise FiveUpError(f"--{flag} cannot go with --load: the save decides it")
