"""The command line. It is a thin user of the library: no rule lives here."""

import contextlib
import errno
import signal
import sys
from collections.abc import Iterator, Sequence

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
            with _signals_as_exits():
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


@contextlib.contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Let a command save and tidy up when it is told to end.

    Only the first signal counts. A window that closes sends two, and people press Ctrl-C twice.
    """
    is_ending = False

    def end(number: int, _: object) -> None:
        nonlocal is_ending
        if not is_ending:
            is_ending = True
            raise (
                KeyboardInterrupt
                if number == signal.SIGINT
                else SystemExit(128 + number)
            )

    with contextlib.ExitStack() as stack:
        for name in "SIGINT", "SIGTERM", "SIGHUP":
            number = getattr(signal, name, None)
            usual = number and signal.getsignal(number)
            if number and usual in (signal.SIG_DFL, signal.default_int_handler):
                with contextlib.suppress(ValueError):  # only the main thread may
                    signal.signal(number, end)
                    stack.callback(signal.signal, number, usual)
        yield
