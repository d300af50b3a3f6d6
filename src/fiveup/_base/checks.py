"""Checks on plain values that come from a caller."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, TypeVar, get_args

from fiveup._base.errors import (
    FiveUpError,
    NotationError,
    Reason,
    RulesError,
    detailed,
    rules_error,
    unreadable,
)
from fiveup._base.wording import quoted

T = TypeVar("T")

# Fits a 32-bit integer, so that clients in any language can read a save.
LARGEST = 2**31 - 1
_NOT_LISTS = str, bytes, Mapping, Set


def integer(value: Any) -> int | None:
    """Return `value` as an int; None for a bool, a float, text or anything else."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole_number(
    value: Any,
    name: str,
    least: int = 0,
    most: int = LARGEST,
    error: type[FiveUpError] = RulesError,
) -> int:
    """Return `value` as an int in the range."""
    number = value if type(value) is int else integer(value)
    if number is None or not least <= number <= most:
        why = (
            f"{name} must be a whole number from {least} to {most}, not {quoted(value)}"
        )
        if error is NotationError:
            raise unreadable(why, Reason.BAD_TILE, quoted(value))
        raise detailed(error(why), Reason.OUT_OF_RANGE, minimum=least, maximum=most)
    return number


def listed(
    values: Iterable[T], name: str, length: int | None = None, *, most: int = 100_000
) -> tuple[T, ...]:
    """Return an ordered collection as a tuple, of the given length if there is one.

    Anything but a list or a tuple may be endless, so it is refused past `most` entries.
    """
    try:
        is_plain = type(values) in (list, tuple)
        each = iter(values) if is_plain or not isinstance(values, _NOT_LISTS) else None
    except TypeError:
        each = None
    if each is None:
        raise RulesError(f"{name} must be a list, not {type(values).__name__}")
    items = tuple(each if is_plain else itertools.islice(each, most + 1))
    if not is_plain and len(items) > most:
        why = f"{name} cannot have more than {length or most} entries"
        raise rules_error(why, Reason.TOO_LONG, minimum=0, maximum=length or most)
    if length is not None and len(items) != length:
        why = f"{name} must have {length} entries, not {len(items)}"
        raise rules_error(why, Reason.WRONG_LENGTH, minimum=length, maximum=length)
    return items


def instance(value: T, kind: Any, name: str) -> T:
    """Return `value`, which must be of the given class, or of one in a union of classes."""
    if not isinstance(value, kind):
        names = [each.__name__ for each in get_args(kind) or [kind]]
        wanted = " or ".join(f"{'an' if n[0] in 'AEIOU' else 'a'} {n}" for n in names)
        raise FiveUpError(f"{name} must be {wanted}, not {type(value).__name__}")
    return value


def flag(value: Any, name: str) -> bool:
    """Return `value`, which must be True or False."""
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be True or False, not {quoted(value)}")
    return value


def short_text(value: str, what: str, longest: int) -> str:
    """Return `value`, which must be text of at most so many characters."""
    if not isinstance(value, str):
        raise RulesError(f"{what} must be text, not {quoted(value)}")
    if len(value) > longest:
        why = f"{what} can have {longest} characters, and this has {len(value)}"
        raise rules_error(why, Reason.TOO_LONG, minimum=0, maximum=longest)
    return str(value)


def one_of(value: Any, name: str, choices: Sequence[str]) -> str:
    """Return `value`, which must be one of these words."""
    if not isinstance(value, str) or value not in choices:
        *first, last = map(repr, choices)
        raise FiveUpError(
            f"{name} must be {', '.join(first)} or {last}, not {quoted(value)}"
        )
    return value
