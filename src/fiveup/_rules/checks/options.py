"""Refuses options, and combinations of them, that cannot be played."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs

from fiveup._base.checks import integer, whole
from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted

if TYPE_CHECKING:
    from fiveup._rules.options import Rules


def check_options(rules: Rules) -> None:
    """Check rules that are being made, and make each number a plain int."""
    for field in attrs.fields(type(rules)):
        object.__setattr__(
            rules, field.name, _checked(field, getattr(rules, field.name))
        )
    if rules.partners and rules.players != 4:
        raise RulesError(
            f"partners need four players, not {rules.players}; set partners=False"
        )
    if rules.players * rules.hand_size > 28:
        raise RulesError(
            f"{rules.players} hands of {rules.hand_size} need more than the 28 tiles;"
            f" hand_size can be {28 // rules.players} at most"
        )
    if rules.finish == "exact" and rules.target % rules.points_per_five:
        raise RulesError(
            f"scores that move in fives cannot hit {rules.target} exactly;"
            " choose a target that is a multiple of 5"
        )


def _checked(field: attrs.Attribute[Any], value: Any) -> Any:
    if value is None and field.default is None:
        return None
    if "range" in field.metadata:
        return whole(value, field.name, *field.metadata["range"])
    if allowed := field.metadata.get("one_of"):
        if integer(value) in allowed:
            return integer(value)
        either = " or ".join(map(str, allowed))
        raise RulesError(f"{field.name} must be {either}, not {quoted(value)}")
    if field.converter is None and not isinstance(value, bool):
        raise RulesError(f"{field.name} must be True or False, not {quoted(value)}")
    return value
