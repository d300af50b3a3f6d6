"""Rules, seats, seeds, scores and deals, as a caller gives them."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable

from fiveup._base.checks import LARGEST, integer, listed, whole_number
from fiveup._base.errors import Reason, RulesError, rules_error
from fiveup._base.wording import quoted, spelled
from fiveup._rules.deal import DealtTiles
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._rules.parsing import Tiles, as_tiles
from fiveup._rules.tile_sets import ALL_TILES, tile_set
from fiveup._rules.tiles import TILES, Tile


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
    return whole_number(seat, name, 0, rules.players - 1)


def as_team(team: int, rules: Rules) -> int:
    """Return `team`, which must be one at this table."""
    return whole_number(team, "team", 0, rules.teams - 1)


def as_seed(seed: int | None) -> int:
    """Return the seed that a caller gave, or 128 unpredictable bits for None."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    number = integer(seed)
    if number is None or number.bit_length() > 1024:
        raise rules_error(
            f"a seed must be a whole number of up to 1,024 bits, not {quoted(seed)}",
            Reason.OUT_OF_RANGE,
        )
    return number


def as_scores(scores: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    """Return the scores that a game starts from, by team; zeros for None."""
    if scores is None:
        return (0,) * rules.teams
    given = listed(scores, "scores (one for each team)", rules.teams)
    most = LARGEST // 2
    start = tuple(whole_number(score, "a score", -most, most) for score in given)
    if max(start) >= rules.target and rules.finish != "end_of_hand":
        why = f"scores must start below the target, {rules.target}"
        raise rules_error(
            why, Reason.OUT_OF_RANGE, minimum=-most, maximum=rules.target - 1
        )
    return start


def as_deal(hands: Iterable[Tiles], boneyard: Tiles, rules: Rules) -> DealtTiles:
    """Return a caller's deal, which must hold the 28 tiles once each."""
    held = as_hands(hands, rules)
    dealt = complete_deal(held, as_tiles(boneyard, "the boneyard"), ())
    for seat, hand in enumerate(held):
        if len(hand) != rules.hand_size:
            raise rules_error(
                f"seat {seat} is dealt {len(hand)}, but hand_size is {rules.hand_size}",
                Reason.WRONG_HAND_SIZE,
                seats=(seat,),
                minimum=rules.hand_size,
                maximum=rules.hand_size,
            )
    return dealt


def as_hands(hands: Iterable[Tiles], rules: Rules) -> list[tuple[Tile, ...]]:
    """Return each seat's tiles."""
    return [as_tiles(hand, "a hand") for hand in listed(hands, "hands", rules.players)]


def complete_deal(
    hands: list[tuple[Tile, ...]], boneyard: tuple[Tile, ...], laid: tuple[Tile, ...]
) -> DealtTiles:
    """Return a deal that, with the tiles on the table, has the 28 tiles once each."""
    tiles = [*itertools.chain(*hands, boneyard, laid)]
    if len(tiles) == len(TILES) and tile_set(tiles) == ALL_TILES:
        return DealtTiles(tuple(map(tile_set, hands)), boneyard)
    faults = {
        "repeated": [tile for tile in TILES if tiles.count(tile) > 1],
        "missing": [tile for tile in TILES if tile not in tiles],
    }
    listing = "; ".join(
        f"{fault}: {spelled(some)}" for fault, some in faults.items() if some
    )
    what = "a position, with its layout," if laid else "a deal"
    raise rules_error(
        f"{what} needs the 28 tiles once each; {listing}", Reason.IMPOSSIBLE_POSITION
    )
