"""The prompt loop that `play` and `score` share."""

from __future__ import annotations

import abc
import argparse
import contextlib
import re
import shutil
import sys
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from fiveup import FiveUpError, Game, NotationError, Table, text
from fiveup._cli.files import GameFiles
from fiveup._cli.narrate import say
from fiveup.scoresheet import Scoresheet
from fiveup.text import printable

State = TypeVar("State", bound=Game | Table | Scoresheet)


class Session(abc.ABC, Generic[State]):
    """Reads lines until the user quits. A mistake is explained, and changes nothing."""

    help: ClassVar[str]
    after_the_end: ClassVar[tuple[str, ...]] = ()
    """Its own commands that still work once the game is over."""

    def __init__(
        self, state: State, options: argparse.Namespace, files: GameFiles
    ) -> None:
        self.state: State = state
        self.options = options
        self.file: str | None = options.save or options.load
        self._files = files
        self._saved: State | None = (
            state if options.load and options.load == options.save else None
        )
        self.commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(self.help),
            "?": lambda: print(self.help),
            "hint": self.hint,
            "undo": self.undo,
        }

    def run(self) -> None:
        """Talk to the user until `quit` or the end of input."""
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing)
        if self.options.save is not None and self._saved is None:
            self._write(self.options.save)
        print("Type 'help' for the commands.")
        self.begin()
        while (line := self._read()) is not None:
            try:
                self._obey(line)
            except NotationError as error:
                say(f"{error} (or type 'help')")
            except FiveUpError as error:
                say(error)
        self.end()
        if self.options.save is not None and self._saved != self.state:
            raise FiveUpError(
                f"the latest entries were not saved to {self.options.save}"
            )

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
        word, _, rest = line.partition(" ")
        if _command(line) in self.commands:
            self.commands[_command(line)]()
        elif word.lower() == "save":
            named = re.match(r"""\s*(?:"(.*?)"|'(.*?)'|(.*?)(?:\s+#|$))""", f" {rest}")
            self._save(
                self.file
                if rest.lstrip()[:1] in "#" or not named
                else "".join(named.groups(""))
            )
        elif self.state.is_over and word.lower() not in self.after_the_end:
            print("To change anything, undo first: the game is over.")
        elif _command(line):
            self.enter(line)

    def _save(self, name: str | None) -> None:
        if name is None:
            raise FiveUpError("say where: save FILE")
        self._write(name)
        self.file = name
        print(f"Saved to {printable(name)}.")

    def _write(self, name: str) -> None:
        self._files.write(name, self.state.to_json())
        self._saved = self.state

    def keep(self, state: State) -> None:
        """Move to a new state, and save it if `--save` was given."""
        changed, self.state = state is not self.state, state
        if self.options.save is not None and changed:
            try:
                self._write(self.options.save)
            except FiveUpError as error:
                say(error)

    def standing(self, state: Table | Scoresheet) -> str:
        """Return the target and the scores."""
        scores = (f"{s} for {state.team_name(t)}" for t, s in enumerate(state.scores))
        return f"To {state.rules.target}: {', '.join(scores)}."

    def end(self) -> None:
        """Say any last words."""

    def show_table(self, table: Table) -> None:
        """Print the layout, the count, the scores and the tiles held."""
        plain = self.options.ascii or "utf" not in (sys.stdout.encoding or "").lower()
        width = shutil.get_terminal_size().columns
        print()
        if table.layout.moves:
            print(text.layout(table.layout, max(1, width - 1), ascii_only=plain))
        count = "" if table.rules.scoring == "none" else f"Count {table.layout.count}. "
        say(count + self.standing(table))
        held = ", ".join(map(str, table.hand_sizes))
        print(f"Tiles by seat: {held}. Boneyard: {table.boneyard_size}.")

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
