"""What can be proved of counts and pips when no tile is known."""

from __future__ import annotations

import functools
import itertools

from fiveup._base.errors import Reason, rules_error
from fiveup._rules.checks.totals import Holding, why_impossible
from fiveup._rules.deal import undealt
from fiveup._rules.going_out import has_gone_out, seats_out
from fiveup._rules.hand_result import HandResult
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import Names
from fiveup._rules.tiles import TILES
from fiveup._rules.turn import left_to_draw


@functools.cache
def possible_counts(spinners: str) -> frozenset[int]:
    """Return every count that a layout can have, and with spinners some that none has.

    A line has two ends, and each spinner that is covered makes two more. An end adds up to
    six, unless it is a double with an open side.
    """
    most_spinners = {"none": 0, "first": 1, "all": 7}[spinners]
    counts = set[int]()
    for number in range(8):
        others = 2 + 2 * min(most_spinners, 7 - number) - number
        for doubles in itertools.combinations(range(0, 13, 2), number):
            counts.update(range(sum(doubles), sum(doubles) + 6 * others + 1))
    return frozenset(counts)


def check_count(count: int, rules: Rules) -> None:
    """Refuse a count that no layout can have."""
    if count not in (counts := possible_counts(rules.spinners)):
        most = max(counts)
        why = (
            f"no layout counts {f'over {most}' if count > most else count} in this game"
        )
        raise rules_error(why, Reason.IMPOSSIBLE_COUNT, minimum=0, maximum=most)


def check_pips(result: HandResult, names: Names) -> None:
    """Refuse totals that no hands could hold at once, whatever was played or drawn."""
    rules = result.rules
    has_tiles = [
        s not in seats_out(result.went_out, rules) for s in range(rules.players)
    ]
    for seat, pips in enumerate(result.pips):
        # Where both partners must go out, one of them may have done so already.
        without = [has and other != seat for other, has in enumerate(has_tiles)]
        if not (pips or seat in result.uncounted or has_gone_out(seat, without, rules)):
            has_tiles = without
    holdings = [
        Holding(seat, pips, 1, rules.hand_size)
        for seat, pips in enumerate(result.pips)
        if has_tiles[seat] and seat not in result.uncounted
    ]
    draws = left_to_draw(undealt(rules), rules)
    if error := why_impossible(holdings, _HEAVIEST_FIRST, names, draws):
        raise error


_HEAVIEST_FIRST = tuple(sorted((tile.pips for tile in TILES), reverse=True))
