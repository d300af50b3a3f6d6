"""The block: a hand that ends because nobody can play."""

from __future__ import annotations

from fiveup._rules.ends import End
from fiveup._rules.going_out import Held
from fiveup._rules.matching import tiles_that_fit
from fiveup._rules.options import Rules
from fiveup._rules.teams import seats_of, team_pips
from fiveup._rules.tile_sets import TileSet
from fiveup._rules.turn import left_to_draw


def is_blocked(passes_in_a_row: int, held: Held) -> bool:
    """The hand is blocked when every seat that has tiles has passed in a row.

    By then there is nothing left to draw. While there is, each seat must draw before it
    may pass, and a draw starts the run of passes again.
    """
    seats_with_tiles = [tiles for tiles in held if tiles]
    return passes_in_a_row == len(seats_with_tiles)


def is_locked(
    ends: tuple[End, ...], unplayed: TileSet, boneyard_size: int, rules: Rules
) -> bool:
    """A layout is locked when no unplayed tile fits it, and nothing can be drawn.

    Only passes are left, and people do not bother to make them.
    """
    if not ends or left_to_draw(boneyard_size, rules):
        return False
    return not unplayed & tiles_that_fit(ends)


def pips_in_a_block(pips: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """A team is judged by all its pips, or at some tables by those of its lighter seat."""
    if rules.block_winner == "team":
        return team_pips(pips, rules)
    return tuple(
        min(pips[seat] for seat in seats_of(team, rules)) for team in range(rules.teams)
    )


def fewest_pips(pips: tuple[int, ...], rules: Rules) -> list[int]:
    """Return the teams with the fewest pips, before rounding. One alone wins the block."""
    totals = pips_in_a_block(pips, rules)
    return [team for team, total in enumerate(totals) if total == min(totals)]
