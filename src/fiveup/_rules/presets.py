"""The named games, each as its differences from Five Up.

Three values in a row are for two, three and four players.
"""

from typing import Any, TypedDict

from fiveup._rules import choices


class Changes(TypedDict, total=False):
    """Any options of `Rules` but `players`, as keyword arguments that an editor can offer."""

    partners: bool
    hand_size: int
    spinners: choices.Spinners | str
    bare_tips_count: bool
    reserve: int
    draw_limit: int | None
    draw_at_will: bool
    scoring: choices.Scoring | str
    points_per_five: int
    least_count: int
    opening_score: int
    out_bonus: int
    capicu_bonus: int
    both_go_out: bool
    first_lead: choices.FirstLead | str
    later_lead: choices.LaterLead | str
    settlement: choices.Settlement | str
    rounding: choices.Rounding | str
    block_winner: choices.BlockWinner | str
    tied_block: choices.TiedBlock | str
    target: int
    finish: choices.Finish | str


_DRAW: dict[str, Any] = {
    "hand_size": (7, 5, 5),
    "spinners": "none",
    "scoring": "none",
    "later_lead": "rotate",
    "settlement": "difference",
    "rounding": "none",
    "target": (100, 61, 100),
}

PRESETS: dict[str, dict[str, Any]] = {
    "five_up": {},
    "all_fives": {
        "hand_size": (7, 5, 5),
        "spinners": "first",
        "points_per_five": 5,
        "target": (250, 200, 200),
    },
    "muggins": {
        "hand_size": (7, 5, 5),
        "spinners": "none",
        "points_per_five": 5,
        "first_lead": "highest_double",
        "settlement": "each",
        "target": (200, 150, 150),
    },
    "sniff": {
        "hand_size": (7, 6, 5),
        "spinners": "first",
        "bare_tips_count": True,
        "points_per_five": 5,
        "target": (250, 200, 200),
    },
    "fives_and_threes": {
        "hand_size": (7, 5, 5),
        "spinners": "none",
        "draw_limit": 0,
        "scoring": "fives_and_threes",
        "out_bonus": 1,
        "both_go_out": (False, False, True),
        "later_lead": "rotate",
        "settlement": "none",
        "finish": "exact",
    },
    "block": _DRAW | {"draw_limit": 0},
    "draw": _DRAW,
}


def changes(name: str, players: int) -> dict[str, Any]:
    """Return how a game for so many players differs from Five Up."""
    return {
        option: value[players - 2] if isinstance(value, tuple) else value
        for option, value in PRESETS[name].items()
    }
