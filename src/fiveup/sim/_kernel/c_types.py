"""What the kernel borrows from C, as plain Python.

The compiled kernel has `c_types.pxi` in place of this file, and the two must give the
same answers. An `Int` has 64 bits there, so shift `ONE` and not `1`, divide nothing that
is negative, and let no result leave that range, as C does not say what then happens.
"""

from __future__ import annotations

import array
import contextlib
from collections.abc import Callable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

INTERPRETED = True
"""A C array exists with its owner, but a list must be made."""

Int: TypeAlias = int
Four: TypeAlias = list[int]
Pile: TypeAlias = list[int]
"""32 bytes."""
Codes: TypeAlias = list[int]
"""128 bytes."""
Row: TypeAlias = list[int]
"""192 numbers."""
Column: TypeAlias = list[int]
"""2,048 numbers."""
Table: TypeAlias = list[int]
"""Any number of numbers that are only read, such as a constant of a module."""
Groups: TypeAlias = list[int]
"""64 numbers."""


def native(definition: T) -> T:
    """Mark a class with C fields, or a C function that cannot raise and needs no GIL."""
    return definition


def native_long(function: T) -> T:
    """Mark a C function that needs no GIL, but may raise through `heed_signals` or `ask`."""
    return function


def native_base(definition: T) -> T:
    """Mark a class with C fields that Python may subclass."""
    return definition


def native_raising(function: T) -> T:
    """Mark a C function that makes Python objects, and so may raise."""
    return function


nogil = contextlib.nullcontext()
"""`with nogil:` lets other threads run. It may change only what this thread has made."""

bit_count = int.bit_count


def lowest_bit(bits: Int) -> Int:
    """Return the place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def running_totals(rows: Int) -> Int:
    """Add to each of seven bytes those below it. The last total must fit a byte."""
    return rows * 0x01_01_01_01_01_01_01 & (1 << 56) - 1


def copy_array(target: list[int], source: list[int]) -> None:
    """Make one array like another of its type."""
    target[:] = source


def packed(numbers: Row, size: Int) -> bytes:
    """Return the first `size` numbers as bytes."""
    return array.array("q", numbers[:size]).tobytes()


def unpacked(data: bytes) -> Table:
    """Return the numbers in some bytes. The bytes must be kept as long as they are."""
    return array.array("q", data).tolist()


def zeros() -> Groups:
    """Return what a new `Groups` starts as."""
    return [0] * 64


def heed_signals() -> None:
    """Let Ctrl-C through, as the interpreter does unasked."""


def ask(function: Callable[[int], int], number: Int) -> Int:
    """Call a Python function, from code that may have let go of the GIL."""
    return function(number)


Memory = dict[tuple[int, ...], int]
"""A number other than 0 for each key, which is the first six numbers of a row."""


def recalled(memory: Memory, key: Row) -> Int:
    """Return a key's number, or 0 if it has none."""
    return memory.get(tuple(key[:6]), 0)


def remember(memory: Memory, key: Row, number: Int) -> None:
    """Give a key its number. A memory that is full first forgets everything."""
    if len(memory) >= 750_000:
        memory.clear()
    memory[tuple(key[:6])] = number


Lanes: TypeAlias = int
"""64 small numbers that are added all at once: here, 24 bits each of one integer."""
Layer: TypeAlias = list[int]
"""Up to 512 `Lanes`."""

_SIGNS = sum(1 << 24 * lane + 23 for lane in range(64))
_FIRST_HALF = (1 << 24 * 32) - 1


def lanes_at(weights: bytes, start: Int) -> Lanes:
    """Read 64 signed bytes."""
    signed = array.array("b", weights[start : start + 64])
    return sum(weight << 24 * lane for lane, weight in enumerate(signed))


def lanes_added(start: Lanes, layer: Layer, places: Row, size: Int) -> Lanes:
    """Add to `start` what the layer has at each of the first `size` places."""
    return sum(map(layer.__getitem__, places[:size]), start)


def lanes_balance(lanes: Lanes) -> Int:
    """Return the positive numbers among the first 32, less those among the last 32."""
    raised = lanes + _SIGNS
    signs = raised & _SIGNS
    positive = raised & signs - (signs >> 23)
    # As with casting out nines, the remainder is the sum of the digits.
    return (positive & _FIRST_HALF) % 0xFFFFFF - (positive >> 24 * 32) % 0xFFFFFF
