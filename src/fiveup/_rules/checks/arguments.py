"""Rules, seats, seeds, scores and deals, as a caller gives them."""

from __future__ import annotations

import os
from collections.abc import Iterable

from fiveup._base.checks import LARGEST, integer, listed, whole
from fiveup._base.errors import RulesError
from fiveup._base.wording import quoted, spelled
from fiveup._rules.checks.reading import as_tiles
from fiveup._rules.deal import Deal
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._rules.tile_sets import tile_set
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
    return whole(seat, name, 0, rules.players - 1)


def as_team(team: int, rules: Rules) -> int:
    """Return `team`, which must be one at this table."""
    return whole(team, "team", 0, rules.teams - 1)


def as_seed(seed: int | None) -> int:
    """Return the seed that a caller gave, or 128 unpredictable bits for None."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    number = integer(seed)
    if number is None or number.bit_length() > 1024:
        raise RulesError(
            f"a seed must be a whole number of up to 1,024 bits, not {quoted(seed)}"
        )
    return number


def as_scores(scores: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    """Return the scores that a game starts from, by team; zeros for None."""
    if scores is None:
        return (0,) * rules.teams
    given = listed(scores, "scores (one for each team)", rules.teams)
    most = LARGEST // 2
    start = tuple(whole(score, "a score", -most, most) for score in given)
    if max(start) >= rules.target and rules.finish != "end_of_hand":
        raise RulesError(f"scores must start below the target, {rules.target}")
    return start


def as_deal(
    hands: Iterable[Iterable[Tile | str] | str],
    boneyard: Iterable[Tile | str] | str,
    rules: Rules,
) -> Deal:
    """Return a caller's deal, which must hold the 28 tiles once each."""
    held = [as_tiles(hand, "a hand") for hand in listed(hands, "hands", rules.players)]
    stock = as_tiles(boneyard, "the boneyard")
    check_whole_set([*(tile for hand in held for tile in hand), *stock], "a deal")
    for seat, hand in enumerate(held):
        if len(hand) != rules.hand_size:
            raise RulesError(
                f"seat {seat} is dealt {len(hand)}, but hand_size is {rules.hand_size}"
            )
    return Deal(tuple(map(tile_set, held)), stock)


def check_whole_set(tiles: list[Tile], what: str) -> None:
    """Refuse anything but the 28 tiles, once each."""
    faults = {
        "repeated": [tile for tile in TILES if tiles.count(tile) > 1],
        "missing": [tile for tile in TILES if tile not in tiles],
    }
    if told := [f"{fault}: {spelled(some)}" for fault, some in faults.items() if some]:
        raise RulesError(f"{what} needs the 28 tiles once each; {'; '.join(told)}")
