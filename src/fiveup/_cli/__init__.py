"""The command line. It is a thin user of the library: no rule lives here."""

import contextlib
import errno
import io
import signal
import sys
from collections.abc import Iterator, Sequence

from fiveup import FiveUpError
from fiveup._cli.streams import aside, silence
from fiveup.text import printable


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    # Python gives None for a stream that was closed before it started.
    sys.stdin, sys.stdout, sys.stderr = (
        stream or io.StringIO() for stream in (sys.stdin, sys.stdout, sys.stderr)
    )
    if isinstance(sys.stdin, io.TextIOWrapper):
        piped = None if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=piped, errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        piped = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=piped, errors="backslashreplace")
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
        if error.errno in (
            errno.EPIPE,
            errno.EINVAL,
        ):  # the second is Windows's closed pipe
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
