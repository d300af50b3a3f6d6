"""The players' names, the app's own tags, and notes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from fiveup._base.checks import listed, short_text
from fiveup._base.errors import Reason, RulesError, rules_error
from fiveup._base.wording import quoted
from fiveup._rules.options import Rules
from fiveup._state.saved import Saved

S = TypeVar("S", bound=Saved)

LONGEST_NAME = 64
MOST_TAGS = 64
LONGEST_TAG_VALUE = 1000
LONGEST_NOTE = 10_000


class Labels(NamedTuple):
    """Both are empty unless a caller gave them. The tags are sorted."""

    names: tuple[str, ...] = ()
    tags: tuple[tuple[str, str], ...] = ()


NO_LABELS = Labels()


def as_labels(
    names: Iterable[str] | None, tags: Mapping[str, str] | None, rules: Rules
) -> Labels:
    """Return the names and tags that a caller gave."""
    if names is None and tags is None:
        return NO_LABELS
    checked = as_names(() if names is None else names)
    if checked:
        listed(checked, "names (one for each seat)", rules.players)
    return Labels(checked, as_tags({} if tags is None else tags))


def relabelled(
    state: S, rules: Rules, names: Iterable[str] | None, tags: Mapping[str, str] | None
) -> S:
    """See `Game.replace`. A save has them once, so loading it puts them everywhere."""
    labels = as_labels(names, tags, rules)
    save = state.to_dict()
    if names is not None:
        save["names"] = list(labels.names)
    if tags is not None:
        save["tags"] = dict(labels.tags)
    return state.from_dict(save)


def as_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return a list of names."""
    return tuple(_word(name, "a name") for name in listed(names, "names"))


def as_tags(tags: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Return a mapping of tags as sorted pairs."""
    if not isinstance(tags, Mapping):
        raise RulesError(f"tags must map text to text, not be a {type(tags).__name__}")
    if len(tags) > MOST_TAGS:
        raise rules_error(
            f"a game takes at most {MOST_TAGS} tags, not {len(tags)}",
            Reason.TOO_LONG,
            minimum=0,
            maximum=MOST_TAGS,
        )
    pairs = (
        (
            _word(key, "a tag's key"),
            short_text(value, f"the tag {quoted(key)}", LONGEST_TAG_VALUE),
        )
        for key, value in tags.items()
    )
    return tuple(sorted(pairs))


def as_note(note: str) -> str:
    """Return the note that a caller gave. A stored one may be longer, as 1.1.0 had no limit."""
    return short_text(note, "a note", LONGEST_NOTE)


def _word(value: str, what: str) -> str:
    if not short_text(value, what, LONGEST_NAME).strip():
        raise rules_error(f"{what} cannot be blank", Reason.EMPTY_NAME)
    return str(value)
