"""The command line. It is a thin user of the library: no rule lives here."""

import errno
import sys
from collections.abc import Sequence

from fiveup import FiveUpError
from fiveup._cli.streams import aside, silence, use_utf_8
from fiveup.text import printable

_CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    use_utf_8()
    try:
        from fiveup._cli.parser import parser

        try:
            options = parser().parse_args(arguments)
            options.run(options)
        finally:
            sys.stdout.flush()
    except FiveUpError as error:
        aside(f"fiveup: {printable(str(error))}\n")
        return 2
    except KeyboardInterrupt:
        aside("\n")
        return 130
    except OSError as error:
        silence(sys.stdout)
        if error.errno in _CLOSED_PIPE:
            return 141
        aside(f"fiveup: {printable(str(error.strerror or error))}\n")
        return 2
    return 0
