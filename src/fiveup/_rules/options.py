"""`Rules`: the options that make one game of the family differ from another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack

import attrs

import fiveup
from fiveup._base.checks import LARGEST, whole_number
from fiveup._base.model_field import ModelField
from fiveup._rules import presets, teams
from fiveup._rules.checks.options import check_combination, read_options, with_checks
from fiveup._rules.choices import (
    BlockWinner,
    Finish,
    FirstLead,
    LaterLead,
    Rounding,
    Scoring,
    Settlement,
    Spinners,
    TiedBlock,
)
from fiveup._rules.presets import Changes

_WITH_FOUR = attrs.Factory(lambda rules: rules.players == 4, takes_self=True)


def _between(least: int, most: int) -> dict[str, Any]:
    return {"range": (least, most)}


@attrs.frozen(kw_only=True, repr=False, cache_hash=True, field_transformer=with_checks)
class Rules(ModelField):
    """A variant. `Rules()` is two-player Five Up.

    Start from a preset, and give it the number of players and any house rules. An option
    may be an enum member or its text. `str()` names the nearest preset and the changes to it.

    Examples:
        >>> Rules.five_up(players=4, spinners="first")
        Rules(players=4, spinners='first')

    Raises:
        RulesError: A value is unknown, or the combination cannot be played. Its
            `field` is the option at fault.
    """

    players: int = attrs.field(default=2, metadata=_between(2, 4))
    """2, 3 or 4."""
    partners: bool = attrs.field(default=_WITH_FOUR)
    """Whether seats 0 and 2 play against 1 and 3. By default, true with four."""
    hand_size: int = attrs.field(default=5, metadata=_between(1, 14))
    """The tiles dealt to each seat."""
    spinners: Spinners = attrs.field(default=Spinners.ALL, converter=Spinners)
    """Which doubles spin."""
    bare_tips_count: bool = False
    """Whether each bare tip of a spinner with both sides covered adds one half."""
    reserve: int = attrs.field(default=0, metadata=_between(0, LARGEST))
    """The boneyard tiles that are never drawn."""
    draw_limit: int | None = attrs.field(default=None, metadata=_between(0, LARGEST))
    """The most draws in a turn; 0 is a block game, and None no limit."""
    draw_at_will: bool = False
    """Whether, after the lead, a seat that can play may draw instead."""
    scoring: Scoring = attrs.field(default=Scoring.FIVES, converter=Scoring)
    """Which counts score."""
    points_per_five: int = attrs.field(default=1, metadata={"one_of": (1, 5)})
    """1, or 5 to score at face value."""
    least_count: int = attrs.field(default=0, metadata=_between(0, 10_000))
    """A count below this scores nothing."""
    opening_score: int = attrs.field(default=0, metadata=_between(0, 10_000))
    """While a team's score is 0, a gain smaller than this is dropped."""
    out_bonus: int = attrs.field(default=0, metadata=_between(0, 10_000))
    """Points for going out. With the last play's points, they are one gain."""
    capicu_bonus: int = attrs.field(default=0, metadata=_between(0, 10_000))
    """More points for going out with a tile, not a double, that matches at both halves."""
    both_go_out: bool = False
    """Whether a pair has gone out only when both partners have no tiles."""
    first_lead: FirstLead = attrs.field(default=FirstLead.LOT, converter=FirstLead)
    """Who leads the first hand."""
    later_lead: LaterLead = attrs.field(default=LaterLead.WENT_OUT, converter=LaterLead)
    """Who leads the other hands."""
    settlement: Settlement = attrs.field(
        default=Settlement.POOLED, converter=Settlement
    )
    """How the pips left at the end of a hand are paid."""
    rounding: Rounding = attrs.field(default=Rounding.NEAREST, converter=Rounding)
    """How those pips become points."""
    block_winner: BlockWinner = attrs.field(
        default=BlockWinner.TEAM, converter=BlockWinner
    )
    """Whether a block goes to the lightest team, or to the team of the lightest seat."""
    tied_block: TiedBlock = attrs.field(default=TiedBlock.NOBODY, converter=TiedBlock)
    """Who is paid when teams tie for the fewest pips in a block."""
    target: int = attrs.field(default=61, metadata=_between(1, 10_000))
    """The score that wins, from 1 to 10,000."""
    finish: Finish = attrs.field(default=Finish.END_OF_HAND, converter=Finish)
    """When reaching the target ends the game."""

    def __attrs_post_init__(self) -> None:
        check_combination(self)

    @classmethod
    def five_up(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """Five Up: five tiles, every double spins, a point for each five, to 61."""
        return cls._preset("five_up", players, changes)

    @classmethod
    def all_fives(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """All Fives: only the first double spins; face value, to 250 or 200."""
        return cls._preset("all_fives", players, changes)

    @classmethod
    def muggins(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """Muggins: no spinner, the highest double leads; face value, to 200 or 150."""
        return cls._preset("muggins", players, changes)

    @classmethod
    def sniff(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """American Sniff: All Fives in which the spinner's bare tips count."""
        return cls._preset("sniff", players, changes)

    @classmethod
    def fives_and_threes(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """Fives and Threes: no draws or spinners; threes score too, to exactly 61."""
        return cls._preset("fives_and_threes", players, changes)

    @classmethod
    def block(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """Block: no draws or spinners, and only the pips left score, to 100 or 61."""
        return cls._preset("block", players, changes)

    @classmethod
    def draw(cls, players: int = 2, **changes: Unpack[Changes]) -> Rules:
        """Draw: Block in which a seat that cannot play draws until it can."""
        return cls._preset("draw", players, changes)

    @classmethod
    def presets(cls, players: int = 2) -> dict[str, Rules]:
        """Return every preset by the name of its method, Five Up first."""
        return {name: cls._preset(name, players, {}) for name in presets.PRESETS}

    @classmethod
    def options(cls) -> tuple[fiveup.Option, ...]:
        """Describe every option, for a lobby or a settings page."""
        from fiveup._rules.prose.options import options

        return options()

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read a preset's name and then any changes, as `str(rules)` writes them.

        Two play unless the text says otherwise. Case does not matter, a name may have
        spaces or dashes, values are as in `from_dict`, and `#` starts a comment.

        Examples:
            >>> print(Rules.parse("All Fives, target=100, players=4"))
            all_fives players=4 target=100

        Raises:
            NotationError: It begins with no preset, or a change has no value or two.
            RulesError: As `from_dict`; or it has over 2,000 characters.
        """
        from fiveup._rules.options_text import read_rules

        return read_rules(text)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Rules:
        """Read what `to_dict` gave. An option that is left out takes its default.

        Values may be text, as a web form sends them: "100", "true" or "on", "false" or
        "off", and "" for no `draw_limit`.

        Raises:
            RulesError: An option or a value is unknown, or they cannot be played.
        """
        return cls(**read_options(data, attrs.fields_dict(cls)))

    @classmethod
    def _preset(cls, name: str, players: int, changes: Changes) -> Rules:
        players = cls(players=players).players
        return cls.from_dict(
            {"players": players, **presets.changes(name, players), **changes}
        )

    @property
    def teams(self) -> int:
        """How many teams there are. Without partners, each seat is one."""
        return 2 if self.partners else self.players

    def team_of(self, seat: int) -> int:
        """Return a seat's team, which is its place in the scores."""
        return teams.team_of(whole_number(seat, "seat", 0, self.players - 1), self)

    def to_dict(self) -> dict[str, Any]:
        """Return every option by name, as plain data."""
        return {
            name: str(value) if isinstance(value, str) else value
            for name, value in attrs.asdict(self, recurse=False).items()
        }

    def describe(self) -> str:
        """Return the rules in force as plain sentences, one to a line."""
        from fiveup._rules.prose.options import describe

        return describe(self)

    def __str__(self) -> str:
        from fiveup._rules.options_text import nearest_preset

        name, *changes = nearest_preset(self)
        return " ".join([name, f"players={self.players}", *changes])

    def __repr__(self) -> str:
        usual = Rules(players=self.players).to_dict() | {"players": 2}
        changed = (f"{k}={v!r}" for k, v in self.to_dict().items() if v != usual[k])
        return f"Rules({', '.join(changed)})"


FIVE_UP = Rules()
