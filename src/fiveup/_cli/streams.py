"""Standard streams that may be closed or full."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

_CTRL_D = "\x04"


def use_utf_8() -> None:
    """Set up the three streams. Bytes that are not UTF-8 are kept, for a session to refuse."""
    # Python gives None for a stream that was closed before it started.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(
            encoding="utf-8-sig", errors="surrogateescape", newline=None
        )
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def typed_line(prompt: str) -> str:
    """Return the next line of input. Raises `EOFError` at its end, or on Ctrl-D."""
    line = input(prompt).strip()
    if line == _CTRL_D and sys.stdin.isatty():  # Windows takes it for a character
        raise EOFError
    return line


def aside(text: str) -> None:
    """Write to stderr if that can be done. Nothing depends on it."""
    try:
        print(end=text, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


@contextlib.contextmanager
def progress_line() -> Iterator[Callable[[int, int, str], None]]:
    """Give a function that shows, on stderr, how much of how much is done, and its words.

    A terminal has one line, which is wiped at the end. Elsewhere there are about ten.
    """

    widths = [0]

    def show(done: int, total: int, words: str) -> None:
        if sys.stderr.isatty():
            line = f"\r{done} of {total} {words}"
            aside(line)
            widths.append(len(line))
        elif done % max(1, total // 10) == 0:
            aside(f"{done} of {total} {words}\n")

    try:
        yield show
    finally:
        if sys.stderr.isatty():
            aside(f"\r{' ' * max(widths)}\r")  # Windows's console may take no escapes


def silence(stream: TextIO) -> None:
    """Give up on a stream. Python flushes it again as it exits, and would complain."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
