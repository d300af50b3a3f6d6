"""A second process without the compiled kernel, so that one run can time both forms."""

import contextlib
import subprocess
import sys
from pathlib import Path


@contextlib.contextmanager
def uncompiled(script):
    """Yield a function that gives the number that an expression has in that script, uncompiled."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, __file__, Path(script).stem], **pipes
    ) as other:

        def ask(expression):
            print(expression, file=other.stdin, flush=True)
            return float(other.stdout.readline())

        yield ask


if __name__ == "__main__":
    sys.modules["fiveup.sim._native"] = None
    names = vars(__import__(sys.argv[1]))
    for line in sys.stdin:
        print(eval(line, names), flush=True)
