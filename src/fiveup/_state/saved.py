"""The methods of a value that can be saved."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

from fiveup._base.model_field import ModelField


class Saved(ModelField):
    """JSON, dicts and pickles. The code that does the work loads on first use."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Return the save as plain dicts, lists, text and numbers."""
        from fiveup._formats.save_writer import record_of

        return record_of(self)

    def to_json(self) -> str:
        """Return the save as JSON text.

        A `Game`'s save is secret: it has every hand, the boneyard and the seed. A
        `View`'s has only what its seat knows, and a `Table`'s only what is public.

        Raises:
            RecordError: It would pass the 4 MiB that `from_json` reads, which takes
                thousands of hands. `to_dict` has no limit.
        """
        from fiveup._formats.json_text import dumps

        return dumps(self.to_dict())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Replay and check what `to_dict` gave.

        Raises:
            RecordError: It is damaged, illegal, of another kind or of a later version.
        """
        from fiveup._formats.save_reader import replay

        return cast(Self, replay(data, cls.__name__.lower()))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Replay and check what `to_json` gave. Bytes may be UTF-8, -16 or -32.

        Raises:
            RecordError: As `from_dict`; or it is not JSON, or is over 4 MiB.
        """
        from fiveup._formats.json_text import loads

        return cls.from_dict(loads(text))

    def __reduce__(self) -> tuple[object, ...]:
        # Through the save: it needs no recursion, later releases can read it, and its
        # bytes cannot betray a secret by which objects are shared.
        import json

        return type(self)._unpickle, (json.dumps(self.to_dict()),)

    @classmethod
    def _unpickle(cls, text: str) -> Self:
        # Pickles name this method, so it cannot be renamed.
        import json

        return cls.from_dict(json.loads(text))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        # Or Hypothesis would print the fields, and so the whole history.
        printer.text(repr(self))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self
