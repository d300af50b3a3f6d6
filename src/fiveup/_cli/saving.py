"""Where a session's game is saved, and whether all of it is."""

import argparse
import re
from collections.abc import Callable

from fiveup import FiveUpError
from fiveup._cli.files import GameFiles, unused_name
from fiveup._cli.narrate import say
from fiveup.text import printable

# Someone who types `quit` again has not named a file, nor said no.
_YES = r"(?i)^(?:(?:y|yes|ok|q|quit|exit)$|save(?:\s+|$))"
_NO = r"(?i)(?:n|no)(?:,? thanks| thank you)?[.!]?"


class Saving:
    """Keeps a session's file up to date, and asks before any entry is left behind.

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
    ) -> None:
        """`start` is the game as it was loaded or begun, and `text` gives it as it stands."""
        self.is_automatic = options.save is not None
        self.file: str | None = options.save if self.is_automatic else options.load
        self.entries: list[str] = []
        self._saved = start
        self._text = text
        self._files = files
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

    def keep_up(self) -> None:
        """Save any change, if each is to be saved. A failure does not stop the game."""
        if self.is_automatic and self._text() != self._saved:
            try:
                self.write()
            except FiveUpError as error:
                say(error)

    def ask_before_leaving(self) -> bool:
        """Ask at a terminal whether to save. Return False if the user would stay after all."""
        # A file that every save should have gone to has failed already.
        offered = unused_name() if self.is_automatic or not self.file else self.file
        while True:
            # Some terminals show only the end of a long prompt.
            print(printable(f"Save to {offered}?"))
            prompt = "Press Enter, or type a name, 'no' or 'cancel'> "
            try:
                answer = input(prompt).strip()
            except EOFError:  # no answer, so nothing is dropped and nothing replaced
                print()
                self._try(unused_name())
                return True
            words = answer.partition("#")[0].strip()
            if words.lower() == "cancel":
                return False
            if re.fullmatch(_NO, words):
                self.entries = []
                return True
            if self._try(file_named(re.sub(_YES, "", answer)) or offered):
                return True
            offered = unused_name()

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
