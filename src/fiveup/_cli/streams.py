"""Standard streams that may be closed or full."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import TextIO


def aside(text: str) -> None:
    """Write to stderr if that can be done. Nothing depends on it."""
    try:
        print(end=text, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Give up on a stream. Python flushes it again as it exits, and would complain."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
