"""The command line. It is a thin user of the library: no rule lives here."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence

from fiveup import FiveUpError
from fiveup.text import printable


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    # Python gives None for a stream that was closed before it started.
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        from fiveup._cli.parser import parser

        try:
            options = parser().parse_args(arguments)
            options.run(options)
        finally:
            sys.stdout.flush()
    except FiveUpError as error:
        print(f"fiveup: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0
