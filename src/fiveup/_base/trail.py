"""An immutable list that grows at its end and shares its past."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import attrs

from fiveup._base.quick import quick

T = TypeVar("T")


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Trail(Generic[T]):
    """A list of one or more items. Nothing here recurses, so it may be any length."""

    last: T
    before: Trail[T] | None

    def __reversed__(self) -> Iterator[T]:
        node: Trail[T] | None = self
        while node is not None:
            yield node.last
            node = node.before

    def shortened(self) -> Trail[T]:
        """Return the trail without its last item, which must not be the only one."""
        assert self.before is not None
        return self.before

    def __eq__(self, other: object) -> bool:
        mine: Trail[T] | None = self
        while mine is not other:
            if mine is None or not isinstance(other, Trail) or mine.last != other.last:
                return False
            mine = mine.before
            other = other.before
        return True

    def __hash__(self) -> int:
        return hash(self.last)


class LazyTrail(Trail[T]):
    """A trail that is made only if it is read."""

    __slots__ = ("_make", "_trail")
    _make: Callable[[], Trail[T]]
    _trail: Trail[T] | None

    def __init__(self, make: Callable[[], Trail[T] | None]) -> None:
        object.__setattr__(self, "_make", make)
        object.__setattr__(self, "_trail", None)

    def _made(self) -> Trail[T]:
        made = self._trail or self._make()
        object.__setattr__(self, "_trail", made)
        return made

    @property
    def last(self) -> T:
        return self._made().last

    @property
    def before(self) -> Trail[T] | None:
        return self._made().before


trail: Callable[[Any, Trail[Any] | None], Trail[Any]] = quick(Trail)
