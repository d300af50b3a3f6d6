"""A dict that can be shared."""

from __future__ import annotations

from typing import Any, NoReturn


class ReadOnlyDict(dict[Any, Any]):
    """Unlike a `MappingProxyType`, `json` and `pickle` take it. Any copy is a plain dict."""

    __slots__ = ()

    def _refuse(self, *arguments: Any, **options: Any) -> NoReturn:
        raise TypeError("this dict is shared, so it cannot be changed; change a copy")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)
