"""What can be proved of counts and pips when the layout is not known."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence

from fiveup._base.errors import Reason, rules_error
from fiveup._base.wording import printable, spelled
from fiveup._rules.checks.left import Left, cannot_hold
from fiveup._rules.checks.totals import Holding, pool_of, why_impossible
from fiveup._rules.deal import undealt
from fiveup._rules.going_out import has_gone_out, seats_out
from fiveup._rules.options import Rules
from fiveup._rules.prose.names import Names, seat_name
from fiveup._rules.tile_sets import ALL_TILES, holds, minus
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
    """Refuse a count that is sure to be impossible. Some that pass are impossible too."""
    if count not in (counts := possible_counts(rules.spinners)):
        most = max(counts)
        why = (
            f"no layout counts {f'over {most}' if count > most else count} in this game"
        )
        raise rules_error(why, Reason.IMPOSSIBLE_COUNT, minimum=0, maximum=most)


def check_left(
    left: Sequence[Left], went_out: int | None, rules: Rules, names: Names
) -> None:
    """Refuse tiles and totals that no hands could hold at once, whatever was played or drawn."""
    out = seats_out(went_out, rules)
    has_tiles = [seat not in out and hand != () for seat, hand in enumerate(left)]
    unseen = ALL_TILES
    for seat, hand in enumerate(left):
        if not isinstance(hand, tuple):
            continue
        who = printable(seat_name(seat, names))
        if hand and seat in out:
            why = f"{who} went out, so it cannot hold {spelled(hand)}"
            raise rules_error(why, Reason.WRONG_SEAT, seats=(seat,))
        if seat not in out and has_gone_out(seat, has_tiles, rules):
            why = f"{who} has no tiles, but is not said to have gone out"
            raise rules_error(why, Reason.WRONG_SEAT, seats=(seat,))
        for tile in hand:
            if not holds(unseen, tile):
                raise cannot_hold(tile, seat, who, is_played=False)
            unseen = minus(unseen, tile)
    for seat, hand in enumerate(left):
        # Where both partners must go out, one of them may have done so already.
        without = [has and other != seat for other, has in enumerate(has_tiles)]
        if hand == 0 and not has_gone_out(seat, without, rules):
            has_tiles = without
    holdings = [
        Holding(seat, pips, 1, rules.hand_size)
        for seat, pips in enumerate(left)
        if has_tiles[seat] and isinstance(pips, int)
    ]
    draws = left_to_draw(undealt(rules), rules)
    if error := why_impossible(holdings, pool_of(unseen), names, draws):
        raise error
