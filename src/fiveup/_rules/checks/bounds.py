"""What can be proved of counts and pips when no tile is known."""

from __future__ import annotations

import functools
import itertools

from fiveup._base.errors import Reason, rules_error
from fiveup._base.wording import printable
from fiveup._rules.deal import undealt
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import Names, seats_name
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


def check_pips(pips: tuple[int, ...], rules: Rules, names: Names) -> None:
    """Refuse more pips than some of the seats could hold, had they played nothing."""
    for number in range(1, rules.players + 1):
        tiles = number * rules.hand_size + left_to_draw(undealt(rules), rules)
        most = sum(_HEAVIEST_FIRST[:tiles])
        seats = sorted(sorted(range(rules.players), key=pips.__getitem__)[-number:])
        if (held := sum(pips[seat] for seat in seats)) > most:
            who = printable(seats_name(seats, names))
            why = f"{who} cannot have {held} pips: {tiles} tiles hold {most} at most"
            raise rules_error(
                why, Reason.IMPOSSIBLE_PIPS, seats=tuple(seats), minimum=0, maximum=most
            )


_HEAVIEST_FIRST = sorted((tile.pips for tile in TILES), reverse=True)
