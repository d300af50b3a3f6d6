"""Refuses options, and combinations of them, that cannot be played."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.checks import flag, integer, whole_number
from fiveup._base.choice import as_choice
from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted

if TYPE_CHECKING:
    from fiveup._rules.options import Rules


def with_checks(
    _: type, fields: list[attrs.Attribute[Any]]
) -> list[attrs.Attribute[Any]]:
    """Give each field of `Rules` the check that its enum or its metadata implies."""
    return [f.evolve(converter=functools.partial(_named_check, f)) for f in fields]


def check_names(data: object, known: list[str]) -> None:
    """Refuse anything but a mapping from the names of options."""
    if not isinstance(data, Mapping):
        raise RulesError(f"the rules must be an object, not {type(data).__name__}")
    for name in data:
        if name not in known:
            import difflib

            typed = name[:60] if isinstance(name, str) else ""
            (nearest,) = difflib.get_close_matches(typed.lower(), known, 1, cutoff=0)
            why = f"there is no option {quoted(name)}; the nearest is {nearest!r}"
            raise RulesError(why, typed or None)


def check_combination(rules: Rules) -> None:
    """Refuse options that are each allowed, but not together."""
    if rules.partners and rules.players != 4:
        raise RulesError(
            f"partners need four players, not {rules.players}; set partners=False",
            "partners",
        )
    if rules.players * rules.hand_size > 28:
        raise RulesError(
            f"{rules.players} hands of {rules.hand_size} need more than the 28 tiles;"
            f" hand_size can be {28 // rules.players} at most",
            "hand_size",
        )
    if rules.tied_block == "split" and rules.finish != "end_of_hand":
        raise RulesError(
            "tied_block=split needs finish=end_of_hand, or two teams could win at once",
            "tied_block",
        )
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
        raise RulesError(str(error), field.name) from None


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
