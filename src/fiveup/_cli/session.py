"""The prompt loop that `play` and `score` share."""

from __future__ import annotations

import abc
import argparse
import contextlib
import os
import shutil
import sys
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from fiveup import FiveUpError, Game, NotationError, Table, text
from fiveup._cli import files
from fiveup._cli.narrate import say
from fiveup.text import printable

State = TypeVar("State", Game, Table)

_OVER = "The game is over: undo, save or quit> "


class Session(abc.ABC, Generic[State]):
    """Reads lines until the user quits. A mistake is explained, and changes nothing."""

    help: ClassVar[str]

    def __init__(self, state: State, options: argparse.Namespace) -> None:
        self.state: State = state
        self.options = options
        self.file: str | None = options.save or options.load
        self.own_files = set() if options.load is None else {files.real(options.load)}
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
        if self.options.save is not None:
            self._write(self.options.save)
        print("Type 'help' for the commands.")
        self.begin()
        while True:
            prompt = _OVER if self.state.is_over else self.prompt()
            try:
                line = input(prompt).lstrip("\ufeff").strip()
            except EOFError:
                print()
                return
            if not sys.stdin.isatty():
                print(printable(line))
            if line.lower() in ("quit", "exit", "q"):
                return
            try:
                self._obey(line)
            except NotationError as error:
                say(f"{error} (or type 'help')")
            except FiveUpError as error:
                say(error)

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if line.lower() in self.commands:
            self.commands[line.lower()]()
        elif word.lower() == "save":
            self._save(rest.strip().strip("\"'") or self.file)
        elif self.state.is_over:
            print("To change anything, undo first: the game is over.")
        elif line.partition("#")[0]:
            self.enter(line)

    def _save(self, name: str | None) -> None:
        if name is None:
            raise FiveUpError("say where: save FILE")
        self._write(name)
        self.file = name
        print(f"Saved to {printable(name)}.")

    def _write(self, name: str) -> None:
        """Save, but not over a file that this game was neither loaded from nor saved to."""
        path = files.real(name)
        if (
            path not in self.own_files
            and os.path.isfile(path)
            and os.path.getsize(path)
        ):
            raise FiveUpError(
                f"{name} already exists; choose another name, or --load it"
            )
        files.write(name, self.state.to_json())
        self.own_files.add(path)

    def keep(self, state: State) -> None:
        """Move to a new state, and save it if `--save` was given."""
        self.state = state
        if self.options.save is not None:
            try:
                files.write(self.options.save, state.to_json())
            except FiveUpError as error:
                say(error)

    def show_table(self, table: Table) -> None:
        """Print the layout, the count, the scores and the tiles held."""
        plain = self.options.ascii or "utf" not in (sys.stdout.encoding or "").lower()
        width = shutil.get_terminal_size().columns
        print()
        if table.layout.moves:
            print(text.layout(table.layout, max(1, width - 1), ascii_only=plain))
        scores = (f"{table.team_name(t)} has {s}" for t, s in enumerate(table.scores))
        print(
            f"Count {table.layout.count}. To {table.rules.target}: {', '.join(scores)}."
        )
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


def check_loading(options: argparse.Namespace, *flags: str) -> None:
    """Refuse flags that a loaded save would overrule."""
    for flag in ("players", "game", "rule", *flags):
        if getattr(options, flag) is not None:
            raise FiveUpError(f"--{flag} cannot go with --load: the save decides it")
