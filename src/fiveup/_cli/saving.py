"""Where a session's game is saved, and whether all of it is."""

import argparse
import re
from collections.abc import Callable

from fiveup import FiveUpError
from fiveup._cli.files import GameFiles, unused_name
from fiveup._cli.narrate import say
from fiveup._cli.recovery import Recovery
from fiveup._cli.streams import typed_line
from fiveup.text import printable

# Someone who types `quit` again has not named a file, nor said no.
_YES = r"(?i)^(?:(?:y|yes|ok|q|quit|exit)$|save(?:\s+|$))"
_NO = r"(?i)(?:n|no)(?:,? thanks| thank you)?[.!]?"


class Saving:
    """Keeps each entry in a file from when it is made, and asks before any is left behind.

    Attributes:
        file: Where `save` writes if it is given no name.
        is_automatic: Whether each change is saved there at once, as `--save` asks.
        entries: What has been typed since the last save.
    """

    def __init__(
        self,
        start: str,
        text: Callable[[], str],
        files: GameFiles,
        options: argparse.Namespace,
        *,
        at_terminal: bool,
    ) -> None:
        """`start` is the game as it was loaded or begun, and `text` gives it as it stands."""
        self.is_automatic = options.save is not None
        self.file: str | None = options.save if self.is_automatic else options.load
        self.entries: list[str] = []
        self._saved = start
        self._text = text
        self._files = files
        self._recovery = Recovery(files)
        self._should_warn = at_terminal
        if options.save not in (None, options.load):
            files.write(options.save, start)

    def has_unsaved(self) -> bool:
        """Return whether leaving now would lose something that was entered."""
        return bool(self.entries) and self._text() != self._saved

    def write(self, name: str | None = None) -> None:
        """Save now, and send later saves to the same file."""
        name = self.file if name is None else name
        if name is None:
            raise FiveUpError("say where: save FILE")
        text = self._text()
        self._files.write(name, text)
        self.file = name
        self._saved = text
        self.entries = []
        self._recovery.discard(unless=name)

    def keep_up(self) -> None:
        """Put any change in the save, if each is to be saved, or else in the recovery file.

        A failure does not stop the game.
        """
        text = self._text()
        failure = None
        if self.is_automatic and text != self._saved:
            try:
                self.write()
            except FiveUpError as error:
                failure = error
        if self.entries and text != self._saved:
            self._keep_for_recovery(text)
        else:
            self._recovery.discard()
        if failure:  # last, as printing fails once the terminal has closed
            say(failure)

    def _keep_for_recovery(self, text: str) -> None:
        try:
            self._recovery.keep(text, self.file)
        except FiveUpError as error:
            if self._should_warn:
                self._should_warn = False
                say(
                    f"Warning: {error}. The entries will be lost if this window closes. "
                    "To keep them, type 'save FILE' with a folder that can be written."
                )

    def recovery_file(self) -> str | None:
        """Return the file that has all the unsaved entries, if one has."""
        return self._recovery.file if self._recovery.text == self._text() else None

    def drop_recovery_file(self) -> None:
        """Leave the unsaved entries in no file."""
        self._recovery.discard()

    def ask_before_leaving(self) -> bool:
        """Ask at a terminal whether to save. Return False if the user would stay after all."""
        # A file that every save should have gone to has failed already.
        offered = self._new_name() if self.is_automatic or not self.file else self.file
        while True:
            # Some terminals show only the end of a long prompt.
            print(printable(f"Save to {offered}?"))
            prompt = "Press Enter, or type a name, 'no' or 'cancel'> "
            try:
                answer = typed_line(prompt)
            except EOFError:  # no answer, so nothing is dropped and nothing replaced
                print()
                self._try(self._new_name())
                return True
            words = answer.partition("#")[0].strip()
            if words.lower() == "cancel":
                return False
            if re.fullmatch(_NO, words):
                self.entries = []
                self.drop_recovery_file()
                return True
            if self._try(file_named(re.sub(_YES, "", answer)) or offered):
                return True
            offered = self._new_name()

    def _new_name(self) -> str:
        return self.recovery_file() or unused_name()

    def _try(self, name: str) -> bool:
        try:
            self.write(name)
        except FiveUpError as error:
            say(error)
            return False
        say(f"Saved to {name}.")
        return True


def file_named(typed: str) -> str | None:
    """Return the name that was typed, without its quotes or a comment; None if there is none."""
    named = re.match(r"""\s*(?:"(.*?)"|'(.*?)'|(.*?)(?:\s+#|$))""", f" {typed}")
    if named is None or typed.lstrip()[:1] in ("", "#"):
        return None
    return "".join(named.groups(""))
