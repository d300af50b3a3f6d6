"""Starting from a layout that has no history, and refusing one that is impossible."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import attrs

from fiveup._base.checks import instance, listed, whole_number
from fiveup._base.errors import Reason, RulesError, rules_error
from fiveup._base.public_names import published
from fiveup._base.wording import counted, spelled
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.going_out import has_gone_out
from fiveup._rules.lead import rank
from fiveup._rules.matching import tiles_that_fit
from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import NO_TILES, TileSet, tile_set, tiles_in
from fiveup._rules.tiles import TILES, Tile
from fiveup._rules.turn import left_to_draw, may_draw
from fiveup._state.layout import Layout, unplayed


@attrs.frozen
class Position:
    """What was public at the start of a game that was set up, not dealt."""

    layout: Layout
    """The tiles that were already on the table."""
    hand_sizes: tuple[int, ...]
    """How many tiles each seat held."""
    draws: int = 0
    """How many tiles the seat to move had drawn in its turn."""
    passes: int = 0
    """How many seats had just passed, in a row."""
    leader: int | None = attrs.field(default=None, kw_only=True)
    """The seat that led this hand; None if that is the seat to move."""


# An old pickle of one can be opened before `events` is imported.
published(Position, "fiveup.events")


def checked_position(
    layout: Layout,
    hand_sizes: Iterable[int],
    turn: int,
    draws: int,
    passes: int,
    leader: int | None = None,
) -> Position:
    """Return a position in which `turn` is to move, or raise why there can be none."""
    rules = instance(layout, Layout, "layout").rules
    given = listed(hand_sizes, "hand_sizes", rules.players)
    sizes = tuple(whole_number(size, "a hand's size", 0, len(TILES)) for size in given)
    left = len(TILES) - len(layout.moves)
    if sum(sizes) > left:
        raise _impossible(
            f"the hands hold {sum(sizes)} tiles, but only {left} are not on the table"
        )
    check_nobody_is_out(sizes, rules)
    turn = as_seat(turn, rules, "the seat to move")
    if not sizes[turn]:
        raise _impossible(f"seat {turn} has no tiles, so it cannot be the seat to move")
    most_draws = sizes[turn] - 1
    if rules.draw_limit is not None:
        most_draws = min(most_draws, rules.draw_limit)
    draws = whole_number(draws, "draws", 0, most_draws)
    others = sum(map(bool, sizes)) - 1
    if rules.draw_limit and left_to_draw(left - sum(sizes), rules):
        # The passes can go round and round, as each seat draws before its own.
        passes = min(whole_number(passes, "passes"), others)
    passes = whole_number(passes, "passes", 0, others)
    if (draws or passes) and not layout.moves:
        raise _impossible("nobody draws or passes before the lead")
    if draws and passes:
        raise _impossible("a draw ends a run of passes, so draws or passes must be 0")
    leader = turn if leader is None else as_seat(leader, rules, "leader")
    if leader != turn and not layout.moves:
        raise _impossible(f"seat {leader} is yet to lead, so it is its turn")
    return Position(
        layout, sizes, draws, passes, leader=None if leader == turn else leader
    )


def check_nobody_is_out(sizes: Sequence[int], rules: Rules) -> None:
    """Refuse hands of these sizes if a seat would have gone out."""
    for seat in range(rules.players):
        if has_gone_out(seat, sizes, rules):
            raise _impossible(f"seat {seat} has no tiles, so the hand would be over")


def unplayable_tiles(position: Position, turn: int) -> dict[int, int]:
    """Return, for each seat that has just drawn or passed, how many of its tiles cannot fit.

    A seat that passed has none that fits. One that had to draw may have one: the last
    that it drew. The latest to pass comes first.
    """
    sizes = position.hand_sizes
    rules = position.layout.rules
    if position.draws:
        return {turn: 0 if rules.draw_at_will else sizes[turn] - 1}
    earlier = [(turn - n) % rules.players for n in range(1, rules.players)]
    passed = [seat for seat in earlier if sizes[seat]][: position.passes]
    return {seat: sizes[seat] for seat in passed}


def check_how_it_came(
    position: Position, turn: int, hands: Mapping[int, TileSet]
) -> None:
    """Refuse draws or passes that the known hands contradict. Old saves can have those."""
    layout = position.layout
    sizes = position.hand_sizes
    rules = position.layout.rules
    boneyard = len(TILES) - len(layout.moves) - sum(sizes)
    fitting = tiles_that_fit(layout.ends)
    hidden = unplayed(layout) & ~fitting
    for hand in hands.values():
        hidden &= ~hand
    room = len(tiles_in(hidden))
    did = "drawn" if position.draws else "passed"
    if position.draws and boneyard < rules.reserve:
        raise _impossible(
            f"seat {turn} cannot have drawn: the boneyard is below its reserve"
        )
    for seat, least in unplayable_tiles(position, turn).items():
        room -= 0 if seat in hands else least
        fit = tiles_in(hands.get(seat, NO_TILES) & fitting)
        if room < 0 or len(fit) > sizes[seat] - least:
            raise _impossible(f"seat {seat} cannot have {did}: it could play")
        most_drawn = sizes[seat] - 1
        if position.passes and may_draw(boneyard, most_drawn, rules):
            raise _impossible(f"seat {seat} cannot have passed: it could draw")


def check_forced_lead(
    hand: tuple[Tile, ...], seat: int, leader: int, rules: Rules
) -> None:
    """Refuse a seat's tiles if no deal of the others' makes `leader` hold the highest."""
    mine = max(hand, key=rank)
    lower = sum(rank(tile) <= rank(mine) for tile in TILES)
    if seat != leader and lower == len(TILES):
        why = f"seat {seat} has the tile that must be led, not seat {leader}"
        raise rules_error(why, Reason.WRONG_SEAT, seats=(seat,))
    if seat == leader and lower < rules.hand_size * rules.players:
        why = f"seat {seat} cannot lead: another must hold a higher tile"
        raise rules_error(why, Reason.WRONG_SEAT)


def _impossible(why: str) -> RulesError:
    return rules_error(why, Reason.IMPOSSIBLE_POSITION)


def check_hand(
    tiles: tuple[Tile, ...], seat: int, size: int, laid: tuple[Tile, ...]
) -> None:
    """Refuse a seat's first tiles unless they are so many, and none is on the table."""
    if len(tiles) != size or len(tiles_in(tile_set(tiles))) != size:
        raise _impossible(
            f"seat {seat} must be dealt {counted(size, 'different tile')}"
        )
    if both := [tile for tile in laid if tile in tiles]:
        raise _impossible(
            f"seat {seat} cannot hold {spelled(both)}, which is on the table"
        )
