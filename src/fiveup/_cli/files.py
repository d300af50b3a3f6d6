"""Reading and writing the user's files."""

import contextlib
import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from fiveup import FiveUpError

_FAR_TOO_LARGE = 16 * 2**20
# An editor may put a byte-order mark, a declaration and comments before the picture.
_SVG = rb"(?:\xef\xbb\xbf)?(?:\s*+<[?!][^>]*+>)*+\s*<svg"


class GameFiles:
    """The files that one game was loaded from or saved to, and what each held then."""

    def __init__(self) -> None:
        self._held: dict[str, bytes] = {}

    def read(self, name: str) -> bytes:
        """Return a save's bytes."""
        self._held[real(name)] = found = read(name)
        return found

    def write(self, name: str, text: str) -> None:
        """Save, but over nothing that this game did not itself read or write."""
        path = real(name)
        with _folder_locked(path):
            there = _what_is_at(name)
            if there not in (b"", text.encode(), self._held.get(path)):
                if path in self._held:
                    raise FiveUpError(
                        f"{name} has changed since this game used it, so it is not "
                        "overwritten; save under another name"
                    )
                raise FiveUpError(f"{name} already exists; choose another name")
            _write(name, text)
            self._held[path] = text.encode()

    def write_new(self, folder: str, text: str) -> str:
        """Save under a name that no file in a folder has, and return that name."""
        with _folder_locked(real(unused_name(folder))):
            name = unused_name(folder)  # again, now that no other fiveup can take it
            _write(name, text)
            self._held[real(name)] = text.encode()
        return name

    def remove(self, name: str) -> None:
        """Delete a file that this game wrote, unless something else has changed it since."""
        with contextlib.suppress(FiveUpError, OSError):  # to leave it loses nothing
            path = real(name)
            with _folder_locked(path):
                if _what_is_at(name) == self._held.pop(path, None):
                    os.remove(path)


def check_room_for_a_picture(name: str) -> None:
    """Refuse a file that holds anything but an SVG picture."""
    there = _what_is_at(name)
    if there and not re.match(_SVG, there):
        raise FiveUpError(
            f"{name} already exists, and is not a picture; choose another name"
        )


def write_picture(name: str, svg: str) -> None:
    """Write a picture, over nothing but another picture."""
    with _folder_locked(real(name)):
        check_room_for_a_picture(name)
        _write(name, svg)


def unused_name(folder: str = "") -> str:
    """Return a name for a new save, which says when it was made. "" is the current folder."""
    start = os.path.join(folder, time.strftime("fiveup-%Y-%m-%d-%H%M"))
    name = f"{start}.json"
    copies = 1
    while os.path.lexists(name):
        copies += 1
        name = f"{start}-{copies}.json"
    return name


def _what_is_at(name: str) -> bytes:
    """Return what writing would replace. A pipe or a device holds nothing."""
    return read(name) if os.path.isfile(real(name)) else b""


@contextlib.contextmanager
def _folder_locked(path: str) -> Iterator[None]:
    """Keep another fiveup from writing between a check and a write, where that can be done."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):  # the write will say what is wrong
                folder = os.open(os.path.dirname(path), os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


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


def _write(name: str, text: str) -> None:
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
        with draft.open("x", encoding="utf-8", newline="\n") as file:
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
