"""The file that holds a session's unsaved entries, in case the session is cut short.

Nothing can be relied on to run at that moment: no program catches a kill, and Windows sends
no signal when a console closes. So the file is written as the entries are made.
"""

import contextlib
import os

from fiveup import FiveUpError
from fiveup._cli.files import GameFiles, real


class Recovery:
    """An ordinary save, under a name that the user did not choose.

    Attributes:
        file: Where it is; None if there is none.
        text: What was last written there.
    """

    def __init__(self, files: GameFiles) -> None:
        self.file: str | None = None
        self.text: str | None = None
        self._files = files

    def keep(self, text: str, save: str | None) -> None:
        """Write the game as it stands. `save` is the user's own file, if there is one."""
        if text != self.text:
            self.file = self._written(text, save)
            self.text = text

    def discard(self, *, unless: str | None = None) -> None:
        """Delete the file, unless it is this one, which the user has saved to."""
        if self.file and not (unless and real(unless) == real(self.file)):
            self._files.remove(self.file)
        self.file = None
        self.text = None

    def _written(self, text: str, save: str | None) -> str:
        """Write to the same file again, or else to a new one, and return its name."""
        if self.file:
            with contextlib.suppress(FiveUpError):
                self._files.write(self.file, text)
                return self.file
        try:
            name = self._files.write_new("", text)
        except FiveUpError:
            if save is None:
                raise
            name = self._files.write_new(os.path.dirname(real(save)), text)
        self.discard()
        return name
