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
from fiveup._cli.streams import aside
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
        self.file: str | None = options.save or options.load
        self._files = files
        self._autosave: str | None = options.save
        self._saved: State | None = state if options.load else None
        self._unsaved: list[str] = []  # what has been typed since
        self._refused = 0
        self.commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(self.help),
            "?": lambda: print(self.help),
            "hint": self.hint,
        }

    def run(self) -> None:
        """Talk to the user until `quit` or the end of input."""
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing)
        if self._autosave not in (None, self.options.load):
            self._write(self.options.save)
        try:
            print("Type 'help' for the commands.")
            self.begin()
            while (line := self._read()) is not None:
                self._try(line)
        except BaseException:  # Ctrl-C, a signal or a closed pipe
            with contextlib.suppress(OSError):
                print()
                self.end()
            if lost := self._what_is_unsaved():
                aside(f"fiveup: {printable(lost)}\n")
            raise
        lost = self._what_is_unsaved()
        if lost and self._autosave is None:
            aside(f"fiveup: {printable(lost)}\n")
        self.end()
        if lost and self._autosave is not None:
            raise FiveUpError(lost)
        if self._refused and not sys.stdin.isatty():
            raise FiveUpError(
                f"{self._refused} of the lines that were piped in could not be taken"
            )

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

    def _what_is_unsaved(self) -> str | None:
        lines = list(self.not_in_the_save())
        advice = "the end of a hand is saved only once all its pips are typed"
        # As data, since two equal tables can differ in which plays were called.
        is_saved = self._saved and self._saved.to_dict() == self.state.to_dict()
        if not is_saved and (self._unsaved or self._autosave is not None):
            lines = self._unsaved or ["the start of the game"]
            advice = f"{self._autosave} could not be written"
            if self._autosave is None:
                advice = "to save, type 'save FILE' before leaving, or start with --save FILE"
        if not lines:
            return None
        shown = "; ".join(
            lines if len(lines) <= 8 else [*lines[:3], "...", *lines[-3:]]
        )
        return f"{self.unsaved.format(shown)} ({advice})"

    def _read(self) -> str | None:
        """Return the next line without its comment; None if the user has left."""
        still = ", ".join(["undo", *self.after_the_end, "save"])
        over = f"The game is over: {still} or quit> "
        try:
            line = input(
                printable(over if self.state.is_over else self.prompt())
            ).strip()
        except EOFError:
            print()
            return None
        if not sys.stdin.isatty():
            print(printable(line))
        # A file's name or a note may have a "#", in quotes or with no space after it.
        line = re.sub(
            r"""("[^"]*"|'[^']*')|(^|\s)#(\s.*|$)""", r"\1", line.lstrip("\ufeff")
        ).strip()
        return None if _command(line) in ("quit", "exit", "q") else line

    def _obey(self, line: str) -> None:
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        if _command(line) == "undo":
            self._change(line, self.undo)
        elif _command(line) in self.commands:
            self.commands[_command(line)]()
        elif word.lower() == "save":
            named = re.match(r"""\s*(?:"(.*?)"|'(.*?)'|(.*?)(?:\s+#|$))""", f" {rest}")
            self._save(
                self.file
                if rest.lstrip()[:1] in "#" or not named
                else "".join(named.groups(""))
            )
        elif self.state.is_over and word.lower() not in self.after_the_end:
            raise FiveUpError("To change anything, undo first: the game is over.")
        elif _command(line):
            self._change(line, lambda: self.enter(line))

    def _change(self, line: str, action: Callable[[], None]) -> None:
        # Noted first, so that it is told of even if the session ends part of the way in.
        self._unsaved.append(line)
        try:
            action()
        except FiveUpError:
            del self._unsaved[-1:]
            raise

    def _save(self, name: str | None) -> None:
        if name is None:
            raise FiveUpError("say where: save FILE")
        self._write(name)
        self.file = name
        if self._autosave is not None:
            self._autosave = name
        print(f"Saved to {printable(name)}.")

    def _write(self, name: str) -> None:
        self._files.write(name, self.state.to_json())
        self._saved, self._unsaved = self.state, []

    def keep(self, state: State) -> None:
        """Move to a new state, and save it if `--save` was given."""
        changed, self.state = state is not self.state, state
        if self._autosave is not None and changed:
            try:
                self._write(self._autosave)
            except FiveUpError as error:
                say(error)

    def not_in_the_save(self) -> tuple[str, ...]:
        """Return what has been typed, and is not yet part of the state."""
        return ()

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
