"""Every option in words: for a settings page, for the manual, and as the rules in force."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from fiveup._base.public_names import published
from fiveup._base.wording import counted
from fiveup._rules.deal import undealt
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._rules.turn import left_to_draw


@published
@attrs.frozen
class Option:
    """One field of `Rules`, described. It has either `choices` or a range."""

    name: str
    """The field's name."""
    label: str
    """A few words for a form."""
    description: str
    """One sentence on what it decides."""
    default: str | int | bool | None
    """Its value in two-player Five Up. If that is None, None is allowed."""
    choices: Mapping[Any, str] = attrs.field(hash=False)
    """Each value, with a sentence that says what it means. Empty for a range."""
    minimum: int | None
    """The least of a range; None for choices."""
    maximum: int | None
    """The most of a range; None for choices."""


_ABOUT = {
    "players": ("Players", "How many people play."),
    "partners": (
        "Partners",
        "Whether four play as two pairs. With four players it is true by default.",
    ),
    "hand_size": ("Tiles in a hand", "How many tiles each player is dealt."),
    "spinners": ("Spinners", "Which doubles can be played on at their tips too."),
    "bare_tips_count": (
        "Bare tips count",
        "Whether a spinner's empty tips add to the count.",
    ),
    "reserve": ("Reserve", "How many tiles of the boneyard are never drawn."),
    "draw_limit": (
        "Draw limit",
        "The most draws in one turn. With 0 nobody draws; leave it empty for no limit.",
    ),
    "draw_at_will": ("Draw at will", "Whether a player who can play may draw instead."),
    "scoring": ("Scoring", "Which counts score."),
    "points_per_five": (
        "Points for a five",
        "Whether a five is one point or scores at face value.",
    ),
    "least_count": ("Least count", "A count below this scores nothing."),
    "opening_score": (
        "Points to get in",
        "While a team's score is 0, a gain smaller than this is dropped.",
    ),
    "out_bonus": (
        "Points for going out",
        "Points for going out. These and the last tile's points are one gain.",
    ),
    "capicu_bonus": (
        "Points for a capicú",
        "Points for going out with a tile, not a double, that matches an open end with each half.",
    ),
    "both_go_out": (
        "Both partners go out",
        "Whether a pair must play all the tiles of both partners.",
    ),
    "first_lead": ("First lead", "Who leads the first hand."),
    "later_lead": ("Later leads", "Who leads the other hands."),
    "settlement": ("Pips left", "How the pips left at the end of a hand are paid."),
    "rounding": ("Rounding", "How those pips become points."),
    "block_winner": ("Winner of a block", "Whose pips decide a block between pairs."),
    "tied_block": (
        "Tied block",
        "Who is paid when teams tie for the fewest pips in a block.",
    ),
    "target": ("Target", "The score that wins the game."),
    "finish": ("Finish", "When reaching the target ends the game."),
}

_CHOICES: dict[str, dict[Any, str]] = {
    "partners": {
        False: "Everyone plays for themselves.",
        True: "The players who sit opposite are partners.",
    },
    "spinners": {
        "all": (
            "Every double is a spinner: once both its sides are covered, its two tips"
            " can be played on."
        ),
        "first": (
            "Only the first double placed is a spinner: once both its sides are "
            "covered, its two tips can be played on."
        ),
        "none": "No double is a spinner, so the layout is one line.",
    },
    "bare_tips_count": {
        False: "A double with both sides covered adds nothing to the count.",
        True: (
            "Once both sides of a spinner are covered, each bare tip adds one half's "
            "pips to the count."
        ),
    },
    "draw_at_will": {
        False: "A player who can play must play.",
        True: "After the lead, a player who can play may draw instead.",
    },
    "scoring": {
        "fives": "A play scores if it makes the count a multiple of five.",
        "fives_and_threes": (
            "A play scores if it makes the count a multiple of five or of three, and "
            "for both if it is both."
        ),
        "none": "No count scores.",
    },
    "points_per_five": {
        1: "Each five is one point, so 10 is worth 2 points.",
        5: "A score is at face value, so 10 is worth 10 points.",
    },
    "both_go_out": {
        False: "A player who plays their last tile goes out and wins the hand.",
        True: (
            "A pair goes out and wins the hand only when both partners have played "
            "all their tiles; a player with none is skipped."
        ),
    },
    "first_lead": {
        "lot": "A player chosen by lot leads the first hand, with any tile.",
        "highest_double": (
            "The holder of the highest double must lead it in the first hand. If no "
            "double was dealt, the tile with most pips is led, and the higher half breaks "
            "a tie."
        ),
    },
    "later_lead": {
        "went_out": (
            "Whoever went out leads the next hand; after a block, the lead is decided"
            " as for the first hand."
        ),
        "rotate": "The seats take turns to lead a hand, with any tile.",
        "winner": (
            "Whoever went out leads the next hand. After a block, the winning team's "
            "player with the fewest pips leads. After a tie, the lead is decided as for "
            "the first hand."
        ),
        "as_first": "The lead of every hand is decided as for the first.",
    },
    "settlement": {
        "pooled": "The team that wins a hand gains its opponents' pips, added together.",
        "each": (
            "The team that wins a hand gains each opponent's pips, rounded one player"
            " at a time."
        ),
        "difference": (
            "The team that wins a hand gains its opponents' pips less its own, but "
            "never less than 0."
        ),
        "all": "The team that wins a hand gains the pips of every player, its own too.",
        "lose_own": "After every hand each team loses its own pips, so scores can go below 0.",
        "none": "The pips left at the end of a hand pay nothing.",
    },
    "rounding": {
        "nearest": "Pips are rounded to the nearest five.",
        "down": "Pips are rounded down to a five.",
        "up": "Pips are rounded up to a five.",
        "none": "Pips are not rounded: each is a point.",
    },
    "block_winner": {
        "team": "If nobody can play or draw, the hand is blocked, and the team with the "
        "fewest pips wins it.",
        "seat": "If nobody can play or draw, the hand is blocked, and the team of the one "
        "player with the fewest pips wins it.",
    },
    "tied_block": {
        "nobody": "If teams tie for the fewest, nobody gains.",
        "split": (
            "If teams tie for the fewest, they share equally what one of them would "
            "gain from the other teams."
        ),
    },
    "finish": {
        "end_of_hand": (
            "A team wins if, at the end of a hand, it has reached the target and has "
            "more points than any other."
        ),
        "at_once": "A team wins the moment it reaches the target, even in the middle of a hand.",
        "exact": (
            "A team wins the moment it hits the target exactly, and a gain that would"
            " pass it is dropped whole."
        ),
    },
}


def options() -> tuple[Option, ...]:
    """See `Rules.options`."""
    defaults = FIVE_UP.to_dict()
    return tuple(
        Option(
            field.name,
            *_ABOUT[field.name],
            defaults[field.name],
            dict(_CHOICES.get(field.name, {})),
            *field.metadata.get("range", (None, None)),
        )
        for field in attrs.fields(Rules)
    )


def describe(rules: Rules) -> str:
    """See `Rules.describe`."""
    return "\n".join(_in_force(rules))


def _in_force(rules: Rules) -> Iterator[str]:
    def chosen(name: str) -> str:
        return _CHOICES[name][getattr(rules, name)]

    yield f"{rules.players} play, and each is dealt {counted(rules.hand_size, 'tile')}."
    if rules.players == 4:
        yield chosen("partners")
    yield from map(chosen, ["first_lead", "later_lead", "spinners"])
    yield from _drawing(rules)
    if rules.scoring != "none":
        yield (
            "The count is the total of the open ends, in which a double with an open "
            "side adds both halves."
        )
        yield _CHOICES["bare_tips_count"][
            rules.bare_tips_count and rules.spinners != "none"
        ]
    yield chosen("scoring")
    if rules.scoring != "none" and rules.least_count:
        yield f"A count below {rules.least_count} scores nothing."
    pips_pay = rules.settlement != "none"
    if rules.scoring != "none" or (pips_pay and rules.rounding != "none"):
        yield chosen("points_per_five")
    yield _CHOICES["both_go_out"][rules.both_go_out and rules.partners]
    if rules.out_bonus:
        yield f"Going out adds {counted(rules.out_bonus, 'point')} to the last play."
    if rules.capicu_bonus:
        yield (
            "Going out with a tile that is not a double, and whose halves each match an "
            f"open end, is a capicú and adds {counted(rules.capicu_bonus, 'point')}."
        )
    yield _CHOICES["block_winner"][rules.block_winner if rules.partners else "team"]
    if rules.settlement not in ("none", "lose_own"):
        yield chosen("tied_block")
    yield from map(chosen, ["settlement", "rounding"] if pips_pay else ["settlement"])
    if rules.opening_score:
        yield f"While a team's score is 0, it drops any gain below {rules.opening_score}."
    yield f"The target is {rules.target}."
    yield chosen("finish")


def _drawing(rules: Rules) -> Iterator[str]:
    if not left_to_draw(undealt(rules), rules):
        yield "Nobody draws: a player who can play must play, and one who cannot passes."
        return
    yield _CHOICES["draw_at_will"][rules.draw_at_will]
    yield "A player who cannot play draws until they can, and passes if they may draw no more."
    if rules.draw_limit is not None:
        yield f"No more than {counted(rules.draw_limit, 'tile')} may be drawn in a turn."
    if rules.reserve:
        yield f"The boneyard keeps a reserve of {counted(rules.reserve, 'tile')}, never drawn."
