"""Reads a line of moves, in which `draw 3` is three draws."""

import itertools
import re
from collections.abc import Callable

from fiveup import (
    AmbiguousMoveError,
    FiveUpError,
    NotationError,
    Play,
    Reason,
    Table,
    parse_move,
    parse_moves,
)

_LONGEST = 1000
_MOST_WORDS = 12  # in a move, as in "[ 5 | 2 ] on the [ 5 | 5 ]"
# The number must stand alone: in `draw 3-2` and `draw 3 - 2` it is half of a tile.
_DRAWS = (
    r"(?i)(?<![^ ,;])(?:draw|d) (?P<times>x ?)?(?P<number>[1-9][0-9]?)(?P<word> times)?"
    r"(?![^ ,;])(?! ?[-|/:x@])"
)


def entered(line: str, enter: Callable[[list[str]], Table]) -> Table:
    """Return what `enter` makes of a line's moves, each as text.

    `draw 14` may be fourteen draws, or a draw and the 4-1. It is refused if both fit.
    """
    if len(line) > _LONGEST:
        raise FiveUpError(f"a line of moves has at most {_LONGEST:,} characters")
    unsure = [found for found in re.finditer(_DRAWS, line) if _could_be_a_tile(found)]
    if not unsure:
        return enter(_moves(line))
    number = unsure[0]["number"]
    if unsure[1:]:
        raise _ambiguous(number)
    before = line[: unsure[0].start()]
    after = line[unsure[0].end() :]
    tables = []
    errors = []
    for reading in f"draw {number[0]}-{number[1]}", f"draw {number} times":
        try:
            tables.append(enter(_moves(f"{before}{reading}{after}")))
        except AmbiguousMoveError:  # the tile fits, at more than one end
            raise _ambiguous(number) from None
        except FiveUpError as error:
            errors.append(f"as '{reading}', {error}")
    if not tables:
        raise FiveUpError("; ".join(errors))
    if tables[1:]:
        raise _ambiguous(number)
    return tables[0]


def _could_be_a_tile(draws: re.Match[str]) -> bool:
    is_a_count = draws["times"] or draws["word"]
    return not is_a_count and bool(re.fullmatch("[0-6]{2}", draws["number"]))


def _ambiguous(number: str) -> FiveUpError:
    tile = "-".join(sorted(number, reverse=True))
    return FiveUpError(
        f"'draw {number}' could be {number} draws, or a draw and the {tile}; "
        f"type 'draw {number} times' or 'draw {tile}'"
    )


def _moves(line: str) -> list[str]:
    """Split a line into moves. A move may have spaces in it, so each is as long as it can be."""
    rest = re.sub(_DRAWS, lambda draws: "draw, " * int(draws["number"]), line)
    if _reads(parse_move, rest):  # a move that is alone may be typed more loosely
        return [rest]
    moves: list[str] = []
    while rest := rest.lstrip(" ,;"):
        gaps = itertools.islice(re.finditer("[ ,;]+|$", rest), _MOST_WORDS)
        starts = [rest[: gap.start()] for gap in gaps]
        readable = [
            s for s in starts if _reads(parse_move, s) and _reads(parse_moves, s)
        ]
        move = readable[-1] if readable else rest
        if moves and _is_a_play(moves[-1]):
            _check_not_a_count(move)
        if not readable:
            parse_moves(rest)  # says why it cannot be read
        moves.append(move)
        rest = rest[len(move) :]
    return moves or [line]


def _check_not_a_count(text: str) -> None:
    """People type the count after a play, so a number there is never taken for a tile."""
    if number := re.fullmatch(r"\W*(\d+)\W*", text):
        raise FiveUpError(
            f"the count need not be typed, so leave out {number[1]}; "
            "if that is the next tile, write it with its dash"
        )


def _is_a_play(move: str) -> bool:
    try:
        return isinstance(parse_move(move), Play)
    except NotationError:  # it names its end by a side or by pips
        return True


def _reads(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except NotationError as error:
        return error.reason is Reason.TARGET_NEEDED  # which the table can find
    return True
