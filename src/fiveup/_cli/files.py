"""Reading and writing the user's files."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from pathlib import Path

from fiveup import FiveUpError

_FAR_TOO_LARGE = 16 * 2**20


def real(name: str) -> str:
    """Return the one path that every name of a file comes to."""
    try:
        return os.path.realpath(os.path.expanduser(name))
    except (OSError, ValueError) as error:
        raise _failure("find", name, error) from None


def read(name: str) -> bytes:
    """Return a save's bytes; of a huge file, only enough for it to be refused."""
    try:
        with open(os.path.expanduser(name), "rb") as file:
            return file.read(_FAR_TOO_LARGE)
    except (OSError, ValueError) as error:
        raise _failure("read", name, error) from None


def write(name: str, text: str) -> None:
    """Write a whole file, or leave what was there untouched."""
    try:
        path = Path(os.path.expanduser(name))
        # A pipe or a device cannot be replaced.
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")
        else:
            _replace(Path(real(name)), text)
    except (OSError, ValueError) as error:
        raise _failure("write", name, error) from None


def _replace(path: Path, text: str) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".fiveup-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _failure(verb: str, name: str, error: Exception) -> FiveUpError:
    return FiveUpError(f"cannot {verb} {name}: {getattr(error, 'strerror', error)}")
