"""The options that make one variant differ from another, and the presets."""

from __future__ import annotations

import enum
import re
from typing import Any, Self

import attrs

from fiveup._checks import quoted, whole
from fiveup._errors import RulesError


class _Option(enum.StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str):
            tidy = re.sub("[ -]", "_", value.strip().upper())
            if tidy in cls.__members__:
                return cls[tidy]
        field = re.sub("(?<=[a-z])(?=[A-Z])", "_", cls.__name__).lower()
        raise RulesError(
            f"{field} must be one of {', '.join(cls)}, not {quoted(value)}"
        )


class Spinners(_Option):
    """Which doubles can be played on at their tips."""

    ALL = "all"
    """Every double."""
    FIRST = "first"
    """The first double placed, led or not."""
    NONE = "none"
    """No double. They still lie crosswise and count both halves."""


class FirstLead(_Option):
    """Who leads the first hand."""

    LOT = "lot"
    """A seat chosen by lot, with any tile."""
    HIGHEST_DOUBLE = "highest_double"
    """The holder of the highest double, or else the heaviest tile, with that tile."""


class LaterLead(_Option):
    """Who leads the other hands."""

    WENT_OUT = "went_out"
    """The seat that went out; after a block, as for the first hand."""
    ROTATE = "rotate"
    """The seat after the last leader, with any tile."""


class Settlement(_Option):
    """How the pips left at the end of a hand are paid."""

    POOLED = "pooled"
    """The winner gains the opponents' pips, added and then rounded."""
    EACH = "each"
    """The winner gains each opposing seat's pips, rounded and then added."""
    DIFFERENCE = "difference"
    """The winner gains the opponents' pips less its own, not below 0, rounded."""
    LOSE_OWN = "lose_own"
    """Nobody gains: every team loses its own pips, rounded."""


class Rounding(_Option):
    """How pips become fives."""

    NEAREST = "nearest"
    """To the nearest five: 3 to 7 pips are one five."""
    DOWN = "down"
    """To the five below: 5 to 9 pips are one five."""


class Finish(_Option):
    """When reaching the target ends the game."""

    END_OF_HAND = "end_of_hand"
    """After the hand, if one team is alone in the lead."""
    AT_ONCE = "at_once"
    """That moment. If a play does it, the hand is not settled."""
    EXACT = "exact"
    """That moment, and a gain that would pass the target is dropped whole."""


def _players(value: int) -> int:
    return whole(value, "players", 2, 4)


def _hand_size(value: int) -> int:
    return whole(value, "hand_size", 1, 14)


def _reserve(value: int) -> int:
    return whole(value, "reserve")


def _draw_limit(value: int | None) -> int | None:
    return None if value is None else whole(value, "draw_limit")


def _points_per_five(value: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value not in (1, 5):
        raise RulesError(f"points_per_five must be 1 or 5, not {quoted(value)}")
    return int(value)


def _target(value: int) -> int:
    return whole(value, "target", 1, 10_000)


def _flag(_rules: object, field: attrs.Attribute[Any], value: object) -> None:
    if not isinstance(value, bool):
        raise RulesError(f"{field.name} must be True or False, not {quoted(value)}")


@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """A variant. `Rules()` is two-player Five Up.

    Start from a preset and make house rules with `attrs.evolve`. An option may be an
    enum member or its text. Give the number of players to the preset: `evolve` changes
    only the fields that it is given, so it would not turn on `partners`.

    Examples:
        >>> import attrs
        >>> attrs.evolve(Rules.five_up(players=4), spinners="first")
        Rules(players=4, spinners='first')

    Raises:
        RulesError: A value is unknown, or the combination cannot be played.
    """

    players: int = attrs.field(default=2, converter=_players)
    """2, 3 or 4."""
    partners: bool = attrs.field(validator=_flag)
    """Whether seats 0 and 2 play against 1 and 3. By default, true with four."""
    hand_size: int = attrs.field(default=5, converter=_hand_size)
    """The tiles dealt to each seat."""
    spinners: Spinners = attrs.field(default=Spinners.ALL, converter=Spinners)
    """Which doubles spin."""
    bare_tips_count: bool = attrs.field(default=False, validator=_flag)
    """Whether each bare tip of a spinner with both sides covered adds one half."""
    reserve: int = attrs.field(default=0, converter=_reserve)
    """The boneyard tiles that are never drawn."""
    draw_limit: int | None = attrs.field(default=None, converter=_draw_limit)
    """The most draws in a turn; 0 is a block game, and None no limit."""
    points_per_five: int = attrs.field(default=1, converter=_points_per_five)
    """1, or 5 to score at face value."""
    first_lead: FirstLead = attrs.field(default=FirstLead.LOT, converter=FirstLead)
    """Who leads the first hand."""
    later_lead: LaterLead = attrs.field(default=LaterLead.WENT_OUT, converter=LaterLead)
    """Who leads the other hands."""
    settlement: Settlement = attrs.field(
        default=Settlement.POOLED, converter=Settlement
    )
    """How the pips left at the end of a hand are paid."""
    rounding: Rounding = attrs.field(default=Rounding.NEAREST, converter=Rounding)
    """How those pips become fives."""
    target: int = attrs.field(default=61, converter=_target)
    """The score that wins, from 1 to 10,000."""
    finish: Finish = attrs.field(default=Finish.END_OF_HAND, converter=Finish)
    """When reaching the target ends the game."""

    @partners.default
    def _four_play_as_pairs(self) -> bool:
        return self.players == 4

    def __attrs_post_init__(self) -> None:
        if self.partners and self.players != 4:
            raise RulesError(
                f"partners need four players, not {self.players}; set partners=False"
            )
        if self.players * self.hand_size > 28:
            raise RulesError(
                f"{self.players} hands of {self.hand_size} need more than the 28 tiles;"
                f" hand_size can be {28 // self.players} at most"
            )
        if self.finish is Finish.EXACT and self.target % self.points_per_five:
            raise RulesError(
                f"scores that move in fives cannot hit {self.target} exactly;"
                " choose a target that is a multiple of 5"
            )

    @classmethod
    def five_up(cls, players: int = 2) -> Rules:
        """Five Up: five tiles, every double spins, a point for each five, to 61."""
        return cls(players=players)

    @classmethod
    def all_fives(cls, players: int = 2) -> Rules:
        """All Fives: only the first double spins; face value, to 250 or 200."""
        return cls(
            players=players,
            hand_size=7 if players == 2 else 5,
            spinners=Spinners.FIRST,
            points_per_five=5,
            target=250 if players == 2 else 200,
        )

    @classmethod
    def muggins(cls, players: int = 2) -> Rules:
        """Muggins: no spinner, the highest double leads; face value, to 200 or 150."""
        return attrs.evolve(
            cls.all_fives(players),
            spinners=Spinners.NONE,
            first_lead=FirstLead.HIGHEST_DOUBLE,
            settlement=Settlement.EACH,
            target=200 if players == 2 else 150,
        )

    @classmethod
    def sniff(cls, players: int = 2) -> Rules:
        """American Sniff: All Fives in which the spinner's bare tips count."""
        return attrs.evolve(
            cls.all_fives(players),
            hand_size={2: 7, 3: 6, 4: 5}[_players(players)],
            bare_tips_count=True,
        )

    @property
    def teams(self) -> int:
        """How many teams there are. Without partners, each seat is one."""
        return 2 if self.partners else self.players

    def team_of(self, seat: int) -> int:
        """Return a seat's team, which is its place in the scores."""
        return as_seat(seat, self) % self.teams

    def __repr__(self) -> str:
        usual = plain_fields(Rules(players=self.players)) | {"players": 2}
        changed = (f"{k}={v!r}" for k, v in plain_fields(self).items() if v != usual[k])
        return f"Rules({', '.join(changed)})"


FIVE_UP = Rules()
PRESETS = ("five_up", "all_fives", "muggins", "sniff")


def plain_fields(rules: Rules) -> dict[str, Any]:
    """Return every option by name, with text in place of enum members."""
    return {
        name: value.value if isinstance(value, enum.Enum) else value
        for name, value in attrs.asdict(rules).items()
    }


def as_rules(rules: Rules | None) -> Rules:
    """Return the rules that a caller gave, or two-player Five Up for None."""
    if rules is None:
        return FIVE_UP
    if not isinstance(rules, Rules):
        raise RulesError(
            f"rules must be a Rules, such as Rules.five_up(), not {quoted(rules)}"
        )
    return rules


def as_seat(seat: int, rules: Rules, name: str = "seat") -> int:
    """Return `seat`, which must be one at this table."""
    return whole(seat, name, 0, rules.players - 1)


def seats_of(team: int, rules: Rules) -> tuple[int, ...]:
    """Return a team's seats."""
    return tuple(range(team, rules.players, rules.teams))


def team_name(team: int, rules: Rules) -> str:
    """Return what sentences call a team."""
    return f"team {team}" if rules.partners else f"seat {team}"
