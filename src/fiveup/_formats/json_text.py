"""JSON text to plain data and back, within limits."""

from __future__ import annotations

import itertools
import json
import re
from typing import Any

from fiveup._base.errors import RecordError
from fiveup._base.wording import quoted
from fiveup._formats.fields import MOST_DEPTH

MOST_BYTES = 4 * 1024 * 1024

# The closing quote is optional so that a string with no end is scanned only once.
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}


def dumps(record: dict[str, Any]) -> str:
    """Return a save as text, with a line for each field and for each hand."""

    def written(key: str, value: Any) -> str:
        if key != "hands":
            return json.dumps(value)
        return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"

    lines = (f'  "{key}": {written(key, value)}' for key, value in record.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MOST_BYTES:
        raise RecordError("this save would pass the limit of 4 MiB; use to_dict()")
    return text


def loads(given: str | bytes) -> Any:
    """Return the data in JSON text or bytes."""
    if not isinstance(given, str | bytes | bytearray):
        raise RecordError(f"JSON must be text or bytes, not {type(given).__name__}")
    if isinstance(given, str):
        # The limit is in bytes, and only in bytes does `json` allow a byte-order mark.
        given = given[: MOST_BYTES + 1].encode(errors="surrogatepass")
    if len(given) > MOST_BYTES:
        raise RecordError("the record is larger than the limit of 4 MiB")
    try:
        return json.loads(given, cls=_Shallow, object_pairs_hook=_without_repeats)
    except RecordError:
        raise
    except UnicodeDecodeError as error:
        raise RecordError(
            f"the record is not {error.encoding} text: byte {error.start} is wrong"
        ) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("the record is empty") from None
        raise RecordError(f"the record is not JSON, or is cut short: {error}") from None
    except ValueError:
        raise RecordError("the record has a number that is too long to read") from None


class _Shallow(json.JSONDecoder):
    """Refuses deep nesting before the parser, which recurses, can meet it."""

    def decode(self, s: str, *_: object) -> Any:
        steps = map(_DEEPER.__getitem__, _NOT_BRACKETS.sub("", s))
        if max(itertools.accumulate(steps, initial=0)) > MOST_DEPTH:
            raise RecordError(f"the record nests deeper than the limit of {MOST_DEPTH}")
        return super().decode(s)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"the record gives the field {quoted(key)} twice")
        found[key] = value
    return found
