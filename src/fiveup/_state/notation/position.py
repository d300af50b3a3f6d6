"""A position in one line. The manual's page on formats specifies it.

five_up target=100; 5-5 5-2; 5-0 6-1 / 2-1; turn 1; scores 20 17; boneyard 3-3 ...
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fiveup._base.checks import short_text
from fiveup._base.errors import (
    FiveUpError,
    NotationError,
    Reason,
    reworded,
    rules_error,
    unreadable,
)
from fiveup._base.notation import plain_text
from fiveup._base.wording import quoted, spelled
from fiveup._rules.lead import rank
from fiveup._rules.matching import plays
from fiveup._rules.moves import Play
from fiveup._rules.options import Rules
from fiveup._rules.options_text import nearest_preset, read_rules
from fiveup._rules.parsing import parse_tiles
from fiveup._rules.tile_sets import tile_set
from fiveup._rules.tiles import Tile
from fiveup._rules.turn import left_to_draw
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game
from fiveup._state.labels import NO_LABELS
from fiveup._state.layout import Layout, empty_layout, placed
from fiveup._state.positions import check_forced_lead, check_nobody_is_out
from fiveup._state.refusals import cannot
from fiveup._state.steps.deal import first_hand
from fiveup._state.view import View, view_at_deal

LONGEST = 2000
_NUMBERS = "seat", "turn", "draws", "passes", "leader"


def text_of(state: Game | View) -> str:
    """See `Game.position_text`."""
    now = moment_of(state)
    if not now.standing.in_play:
        reason = Reason.GAME_OVER if state.is_over else Reason.HAND_OVER
        raise cannot(
            "write the position", reason, "the hand has ended, so no move is due"
        )
    if isinstance(state, Game):
        # Tiles that nobody may draw have no order that matters.
        tiles = state.boneyard
        n = left_to_draw(now.boneyard_size, now.rules)
        hands = list(map(spelled, state.hands))
        last = f"boneyard {spelled([*tiles[:n], *sorted(tiles[n:])])}" if tiles else ""
    else:
        hands = ["?" * size for size in state.hand_sizes]
        last = f"seat {state.seat}"
        hands[state.seat] = spelled(state.hand)
    leader = now.opening.leader if now.rules.later_lead == "rotate" else now.turn
    parts = [
        spelled(nearest_preset(now.rules)),
        spelled(_in_order(now.layout)) or "-",
        " / ".join(hand or "-" for hand in hands),
        f"turn {now.turn}",
        f"scores {spelled(now.scores)}",
        now.draws and f"draws {now.draws}",
        now.passes and f"passes {now.passes}",
        leader != now.turn and f"leader {leader}",
        now.opening.forced_lead and not now.ends and "forced lead",
        last,
    ]
    return "; ".join(str(part) for part in parts if part)


def _in_order(layout: Layout) -> Iterator[Tile | Play]:
    """Yield plays that make the same table, in an order that depends on the table alone.

    They start from the only spinner, or else the tile that a forced lead would choose. Each next
    is the lowest tile that touches one already laid, preferring one that needs no `@`.
    """
    if not layout.moves:
        return
    only_spinner = layout.spinners if layout.rules.spinners == "first" else ()
    lead = max(only_spinner or layout.tiles, key=rank)
    joints = [(play.tile, play.on) for play in layout.moves if play.on]
    joints += [(on, tile) for tile, on in joints]
    laid = placed(empty_layout(layout.rules), Play(lead))
    yield lead
    touching = [(tile, on) for tile, on in joints if on is lead]
    while touching:
        needs_target, tile, on = min(
            (len(plays(tile_set([tile]), laid.ends)) > 1, tile, on)
            for tile, on in touching
        )
        yield Play(tile, on) if needs_target else tile
        laid = placed(laid, Play(tile, on))
        touching.remove((tile, on))
        touching += [(a, b) for a, b in joints if b is tile and a is not on]


class _Parts(NamedTuple):
    """A text that has been read, and not yet checked as a whole."""

    layout: Layout
    hands: list[tuple[Tile, ...] | int]
    """Each seat's tiles, or how many it has if they are hidden."""
    numbers: dict[str, Any]
    """Those of `_NUMBERS` that were given, as arguments for `from_position`."""
    scores: list[int] | None
    boneyard: tuple[Tile, ...] | None
    forced_lead: bool


def read_game(text: str, seed: int | None) -> Game:
    """See `Game.parse`."""
    layout, held, numbers, scores, boneyard, forced = _read(text)
    hands = [hand for hand in held if not isinstance(hand, int)]
    if len(hands) < len(held) or "seat" in numbers:
        why = "this is one seat's view, with tiles that are hidden; use View.parse"
        raise unreadable(why, Reason.WRONG_KIND, "?")
    game = Game.from_position(
        layout, hands, boneyard=boneyard, scores=scores, seed=seed, **numbers
    )
    if forced:  # no tile has been led, so the position is a whole deal
        game = Game.from_deal(hands, game.boneyard, layout.rules, None, scores, seed)
        if game.turn != (turn := numbers.get("turn", game.turn)):
            why = f"seat {game.turn} has the tile that must be led, not seat {turn}"
            raise rules_error(why, Reason.WRONG_SEAT, seats=(game.turn,))
    return game


def read_view(text: str) -> View:
    """See `View.parse`."""
    layout, held, numbers, scores, boneyard, forced = _read(text)
    sizes = [each if isinstance(each, int) else len(each) for each in held]
    check_nobody_is_out(sizes, layout.rules)
    shown = [
        seat for seat, hand in enumerate(held) if hand and not isinstance(hand, int)
    ]
    seat = numbers.pop("seat", shown[0] if shown else -1)
    hand = held[seat] if 0 <= seat < len(held) else 1
    if isinstance(hand, int) or boneyard is not None or set(shown) - {seat}:
        why = "a view shows one seat's tiles, a ? for each of the others', and no boneyard"
        raise unreadable(why, Reason.WRONG_KIND, text)
    view = View.from_position(layout, hand, seat, sizes, scores, **numbers)
    if not forced:
        return view
    if set(sizes) != {layout.rules.hand_size}:
        raise rules_error(
            "a forced lead comes only after a whole deal", Reason.IMPOSSIBLE_POSITION
        )
    check_forced_lead(hand, seat, view.turn, layout.rules)
    now = first_hand(layout.rules, NO_LABELS, scores, view.turn, named=False)
    return view_at_deal(now, seat, hand, None)


def _read(text: str) -> _Parts:
    given = plain_text(short_text(text, "a position", LONGEST))
    given = " ".join(re.sub("#[^;\n]*", "", given).split())
    parts = [part.strip() for part in given.rstrip(" ;").split(";")]
    if len(parts) < 3:
        why = (
            "a position has the rules, the layout and the hands, with a ; between them"
        )
        raise unreadable(f"cannot read {quoted(text)}: {why}", Reason.UNREADABLE, text)
    with _reading("hands", parts[2]):
        hands = _read_hands(parts[2])
        players = Rules(players=len(hands)).players
    with _reading("rules", parts[0]):
        rules = _read_rules(parts[0], players)
    with _reading("layout", parts[1]):
        layout = Layout.parse("" if parts[1] == "-" else parts[1], rules)
    found = _Parts(layout, hands, {}, None, None, forced_lead=False)
    seen = set()
    for part in parts[3:]:
        name, _, rest = part.partition(" ")
        with _reading("part", part):
            if name in seen:
                raise NotationError(f"{name} is given twice")
            seen.add(name)
            if name in _NUMBERS and re.fullmatch("[0-9]{1,2}", rest):
                found.numbers[name] = int(rest)
            elif name == "scores" and re.fullmatch(
                "-?[0-9]{1,10}([ ,]+-?[0-9]{1,10})*", rest
            ):
                found = found._replace(scores=list(map(int, re.split("[ ,]+", rest))))
            elif name == "boneyard":
                found = found._replace(boneyard=parse_tiles(rest))
            elif part == "forced lead":
                if layout.moves or rules.first_lead != "highest_double":
                    raise NotationError(
                        "that needs first_lead=highest_double, and no layout"
                    )
                found = found._replace(forced_lead=True)
            else:
                raise NotationError(
                    "write turn, seat, leader, draws or passes and a number, scores and one "
                    "for each team, boneyard and its tiles, or forced lead"
                )
    return found


def _read_hands(text: str) -> list[tuple[Tile, ...] | int]:
    try:
        return [_read_hand(hand.strip()) for hand in text.split("/")]
    except NotationError as error:
        if re.search(r"(?<![-|:x\d])[0-6]/[0-6](?![-|:x\d])", text):
            reworded(error, "a / parts the seats here, so write a tile like 5-0")
        raise


def _read_hand(text: str) -> tuple[Tile, ...] | int:
    if "?" not in text or text.strip("?, "):
        return () if text == "-" else parse_tiles(text)
    if "??" in text and text.strip("?"):
        raise NotationError(
            f"{quoted(text)} is ambiguous; write one ? for each hidden tile, as in ???"
        )
    return text.count("?")


def _read_rules(text: str, players: int) -> Rules:
    rules = read_rules(text, players)
    if rules.players != players:
        raise NotationError(
            f"they are for {rules.players}, but there are {players} hands"
        )
    return rules


@contextlib.contextmanager
def _reading(what: str, part: str) -> Iterator[None]:
    """Name the part of the text in any error."""
    try:
        yield
    except FiveUpError as error:
        if isinstance(error, NotationError) and not error.text:
            error.reason = Reason.UNREADABLE
            error.text = part[:60]
        raise reworded(error, f"in the {what} {quoted(part)}: {error}") from None
