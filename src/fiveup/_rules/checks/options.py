"""Refuses options, and combinations of them, that cannot be played."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.checks import flag, integer, whole_number
from fiveup._base.choice import as_choice
from fiveup._base.errors import Reason, RulesError, detailed, rules_error
from fiveup._base.wording import quoted

if TYPE_CHECKING:
    from fiveup._rules.options import Rules

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
_NUMBER = r"[-+]?(\d{1,12}|[1-9]\d{0,2}([, ]\d{3}){1,3})"  # 1000, or 1,000


def with_checks(
    _: type, fields: list[attrs.Attribute[Any]]
) -> list[attrs.Attribute[Any]]:
    """Give each field of `Rules` the check that its enum or its metadata implies."""
    return [f.evolve(converter=functools.partial(_named_check, f)) for f in fields]


def read_options(
    data: object, known: Mapping[str, attrs.Attribute[Any]]
) -> dict[str, Any]:
    """Return options by name, with any that came as the text of a form read."""
    if not isinstance(data, Mapping):
        raise RulesError(f"the rules must be an object, not {type(data).__name__}")
    for name in data:
        if name not in known:
            import difflib

            typed = name[:60] if isinstance(name, str) else ""
            (nearest,) = difflib.get_close_matches(typed.lower(), known, 1, cutoff=0)
            why = f"there is no option {quoted(name)}; the nearest is {nearest!r}"
            raise rules_error(why, Reason.UNKNOWN_OPTION, field=typed or None)
    return {name: _from_text(known[name], value) for name, value in data.items()}


def _from_text(field: attrs.Attribute[Any], value: object) -> object:
    if not isinstance(value, str) or isinstance(field.default, str):
        return value
    word = value.strip().lower()
    if not {"range", "one_of"} & field.metadata.keys():
        return True if word in _YES else False if word in _NO else value
    if field.default is None and word in ("", "none", "null"):
        return None
    return int(re.sub("[, ]", "", word)) if re.fullmatch(_NUMBER, word) else value


def at_fault(why: str, reason: Reason, field: str, *others: str) -> RulesError:
    """Return the error for an option that does not go with some others."""
    return rules_error(why, reason, field=field, other_fields=others)


def check_combination(rules: Rules) -> None:
    """Refuse options that are each allowed, but not together."""
    if rules.partners and rules.players != 4:
        why = f"partners need four players, not {rules.players}; set partners=False"
        raise at_fault(why, Reason.CONFLICT, "partners", "players")
    if rules.hand_size > (most := 28 // rules.players):
        why = (
            f"{rules.players} hands of {rules.hand_size} need more than the 28 tiles;"
            f" hand_size can be {most} at most"
        )
        error = at_fault(why, Reason.OUT_OF_RANGE, "hand_size", "players")
        raise detailed(error, error.reason, minimum=1, maximum=most)
    if rules.tied_block == "split" and rules.finish != "end_of_hand":
        why = (
            "tied_block=split needs finish=end_of_hand, or two teams could win at once"
        )
        raise at_fault(why, Reason.CONFLICT, "tied_block", "finish")
    if rules.tied_block == "split" and rules.settlement == "all":
        why = "tied_block=split cannot go with settlement=all, which pays every seat's pips"
        raise at_fault(why, Reason.CONFLICT, "tied_block", "settlement")
    plain_fives = rules.scoring == "fives" and not (
        rules.least_count or rules.opening_score
    )
    if not plain_fives or rules.finish == "exact":
        from fiveup._rules.checks.winnable import check_winnable

        check_winnable(rules)


def _named_check(field: attrs.Attribute[Any], value: Any) -> Any:
    try:
        return _checked(field, value)
    except RulesError as error:
        raise detailed(
            error, error.reason or Reason.UNKNOWN_OPTION, field=field.name
        ) from None


def _checked(field: attrs.Attribute[Any], value: Any) -> Any:
    if value is None and field.default is None:
        return None
    if isinstance(field.converter, type):
        return as_choice(field.converter, value)
    if "range" in field.metadata:
        return whole_number(value, field.name, *field.metadata["range"])
    if allowed := field.metadata.get("one_of"):
        if integer(value) in allowed:
            return integer(value)
        either = " or ".join(map(str, allowed))
        raise RulesError(f"{field.name} must be {either}, not {quoted(value)}")
    return flag(value, field.name)
