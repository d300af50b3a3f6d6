"""Reads tiles and moves, as people write them, into plain numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from fiveup._base.errors import NotationError, Reason, unreadable
from fiveup._base.wording import quoted

Halves = tuple[int, int]


class Written(NamedTuple):
    """A tile as it was written, with at most one of three ways to say where it goes."""

    halves: Halves
    on: Halves | None = None
    """The tile that it is played against."""
    pips: int | None = None
    """The pips of the end that it matches."""
    side: str | None = None
    """One of "left", "right", "up" or "down"."""

    @property
    def is_bare(self) -> bool:
        """Whether it does not say where it goes."""
        return self == Written(self.halves)


Token = str | Written
"""The word "draw" or "pass", or a tile."""


class Laid(NamedTuple):
    """A move in the text of a layout, with the signs that it may be part of a row."""

    token: Token
    bracketed: bool
    joined: bool
    """Whether a dash, an arrow or the like joins it to the next tile."""


_A_TILE = "a tile like 6-4"
_A_MOVE = "6-4, 5-2@5-5, draw or pass"
_A_PLAY = "tiles like 6-4, and 5-2@5-5 for the 5-2 on the 5-5"
_WORDS = {"draw": "draw", "d": "draw", "pass": "pass", "p": "pass", "knock": "pass"}
SIDES = {
    word: names[0]
    for names in [
        ("left", "west", "l", "w"),
        ("right", "east", "r", "e"),
        ("up", "north", "top", "u", "n"),
        ("down", "south", "bottom", "d", "s"),
    ]
    for word in names
}
_NAMES = ("blank", "one", "two", "three", "four", "five", "six")
_PIPS = {name: pips for pips, name in enumerate(_NAMES)} | {"zero": 0}
_PIPS |= {str(pips): pips for pips in range(7)}

# Not NFKC, which would read "6" and a superscript two as 6-2.
_PLAIN = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full width
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),  # dashes and minus
    **dict.fromkeys([0xFEFF, 0xFE0E, 0xFE0F], ""),  # byte-order mark, glyph selectors
    0xD7: "x",
    **{
        first + 7 * a + b: f"[{a}|{b}]"
        for first in (0x1F031, 0x1F063)  # the Unicode tiles, lying and standing
        for a in range(7)
        for b in range(7)
    },
}

_HALF = f"(?:{'|'.join(_PIPS)})"
_BARE = rf"(?:double[ -]?{_HALF}|{_HALF} ?[-|/:x] ?{_HALF}|[0-6][0-6])"
_INNER = rf" ?(?:{_BARE}|{_HALF}(?: ?, ?| ){_HALF}) ?"
_TILE = rf"(?:\[{_INNER}\]|\({_INNER}\)|{_BARE})"
_SIDE = f"(?:{'|'.join(SIDES)})"
_ON = " ?@ ?| on (?:the )?"


def _move_pattern(side_after_a_space: str) -> str:
    place = (
        rf"(?:{_ON})(?:(?P<on>{_TILE})|(?P<pips>{_HALF})|(?P<side>{_SIDE}))"
        rf"| ?\((?P<bracketed>{_SIDE})\)| (?P<after>{side_after_a_space})"
    )
    return (
        rf"(?:(?P<word>{'|'.join(_WORDS)})|(?P<tile>{_TILE})(?:{place})?)"
        r"(?:[ ,;]++(?!on )|$|(?<=[\])])(?=[\[(]))"
    )


# A "d" after a tile means "draw". A layout has no draws, so there it means "down".
_MOVE = _move_pattern(rf"(?!d\b){_SIDE}")
_MOVE_IN_LAYOUT = _move_pattern(_SIDE)
# It takes any digit, so that a 7 is refused for what it is.
_LOOSE_TILE = rf"(^|{_ON})([0-9]|{_HALF})(?: ?, ?| )([0-9]|{_HALF})(?= |@|$)"
# In a row a dash may join two tiles, so a tile that has one inside must stand apart.
_IN_ROW = rf"\[{_INNER}\]|\({_INNER}\)|[0-6][|/:][0-6]|(?<![^ ,;])[0-6]-[0-6](?![^ ,;])"
_JOINED = rf"(?P<tile>{_IN_ROW})[ ,;]*+[-|/=+~>\u2192][-|/=+~>\u2192 ,;]*+(?={_IN_ROW})"
# What an error quotes. A gap within brackets, or beside a dash or the like, does not end it.
_WORD = r"(?:[\[(][^\])]{0,20}[\])]|[^ ,;]|(?<=[-|/:@])[ ,;]|[ ,;](?=[-|/:@]))+"
_BETWEEN_ENDS = r"l(?:eft)?\b(?P<row>.+)\b(?<!@)r(?:ight)?"
_LIST_OF_TILES = rf"^(?!{_TILE})[\[(] ?(?P<tiles>(?:{_TILE}[ ,]*+)++)[\])]"
_SPINNER = rf"""(?<![^ ,;\])])spinner ?[=:]? ?["']?(?P<tile>{_TILE})["']?(?![^ ,;])"""


def read_moves(text: str, example: str = _A_MOVE) -> Iterator[Token]:
    """Yield each move in a list of them. An error gives `example` as what to write."""
    return _moves_in(_lines(text), example)


def _moves_in(lines: list[str], example: str) -> Iterator[Token]:
    for line in _without_list_brackets(lines):
        position = 0
        while position < len(line):
            token, position = _move_at(line, position, _MOVE, example)
            yield token


def read_layout_text(text: str) -> tuple[list[Laid], list[Halves]]:
    """Return the moves in the text of a layout, and each tile that it calls the spinner."""
    lines = _lines(text)
    spinners = [_halves(tile) for line in lines for tile in re.findall(_SPINNER, line)]
    lines = [re.sub(_SPINNER, "", line).strip(" ,;") for line in lines]
    line = " ; ".join(filter(None, _without_list_brackets(lines)))
    # A list with plays after it still has its brackets, as in "[(6, 1), (1, 3)] 3-3@right".
    line = re.sub(_LIST_OF_TILES, r"\g<tiles> ", line)
    if between := re.fullmatch(_BETWEEN_ENDS, line):
        return _row(between["row"].strip("-|/=+~<>:,; \u2190\u2192")), spinners
    if left := re.match(r"l(eft)?\b", line):
        why = "a text that begins with L is a row, and must end with R, with no play after it"
        raise unreadable(why, Reason.UNREADABLE, left[0])
    return _laid(line), spinners


def _laid(line: str) -> list[Laid]:
    moves = []
    position = 0
    while position < len(line):
        bracketed = line[position] in "[("
        if joined := re.compile(_JOINED).match(line, position):
            moves.append(Laid(Written(_halves(joined["tile"])), bracketed, joined=True))
            position = joined.end()
        else:
            token, position = _move_at(line, position, _MOVE_IN_LAYOUT, _A_PLAY)
            moves.append(Laid(token, bracketed, joined=False))
    check_no_count(line, pattern=_MOVE_IN_LAYOUT)
    return moves


def _row(line: str) -> list[Laid]:
    """Return the tiles between an L and an R, which are a row however they are written."""
    return [
        Laid(Written(_only_a_tile(move.token)), move.bracketed, joined=True)
        for move in _laid(line)
    ]


def check_no_count(text: str, what: str = "count", pattern: str = _MOVE) -> None:
    """Refuse plays among which a number may be the count, as in `5-0 5-5 10`.

    Two digits alone are a tile only if every tile is written in that same way.
    """
    line = " ; ".join(_lines(text))
    if not re.search("[0-6][0-6]", line):
        return
    plays = [found for found in re.finditer(pattern, line) if found["tile"]]
    if len({re.sub("[0-6]", "0", play["tile"]) for play in plays}) < 2:
        return
    for play in reversed(plays):
        number = re.fullmatch(r"\W*([0-6][0-6])\W*", play[0])
        if number:
            tile = "-".join(sorted(number[1], reverse=True))
            why = (
                f"{number[1]} could be the {what}, as it is not written like the other tiles; "
                f"leave a {what} out, or write {tile} for the tile"
            )
            raise unreadable(why, Reason.AMBIGUOUS, number[1])


def _move_at(line: str, position: int, pattern: str, example: str) -> tuple[Token, int]:
    """Return the move that starts here, and where the next one does."""
    found = re.compile(pattern).match(line, position)
    if found is None:
        raise _complaint(line[position : position + 60], example)
    return _WORDS[found["word"]] if found["word"] else _written(found), found.end()


def plain_text(text: str) -> str:
    """Return text in lower case, with the plain form of each dash, digit and tile."""
    return text.translate(_PLAIN).lower()


def _lines(text: str) -> list[str]:
    """Return the lines in plain lower case, without comments."""
    if not isinstance(text, str):
        raise NotationError(
            f"tiles and moves are text such as '6-4', "
            f"not {quoted(text)} ({type(text).__name__})"
        )
    plain = re.sub(r"<([^<>]{1,20})>", r"[\1]", plain_text(text))
    return [
        " ".join(raw.partition("#")[0].split()).lstrip(" ,;")
        for raw in plain.splitlines()
    ]


def _without_list_brackets(lines: list[str]) -> list[str]:
    joined = " ".join(filter(None, lines))
    if joined[:1] + joined[-1:] not in ("[]", "()"):
        return lines
    # Two digits in brackets are meant for a tile, even if one of them is over 6.
    if re.match(_TILE, joined) or re.fullmatch(" ?[0-9][ ,]+[0-9] ?", joined[1:-1]):
        return lines
    return [re.sub("[\"']", "", joined[1:-1]).strip()]


def _written(found: re.Match[str]) -> Written:
    side = found["side"] or found["bracketed"] or found["after"]
    on = _halves(found["on"]) if found["on"] else None
    return Written(
        _halves(found["tile"]), on, _PIPS.get(found["pips"]), SIDES.get(side)
    )


def read_one(text: str, wanted: str, example: str = _A_MOVE) -> Token:
    """Return the only move in `text`. `wanted` and `example` are for the error."""
    tokens = _moves_in(list(map(_tidied, _lines(text))), example)
    token = next(tokens, None)
    if token is None or next(tokens, None) is not None:
        why = f"{quoted(text)} is not one {wanted}, such as 6-4"
        raise unreadable(why, Reason.NOT_ONE_MOVE, text)
    return token


def _tidied(line: str) -> str:
    """Return "5-3" for "play 5 3!". In a list, it would not be clear which halves are a tile."""
    line = line.removeprefix("play ").removeprefix("the ").rstrip(" .!,;")
    return re.sub(_LOOSE_TILE, r"\1\2-\3", line)


def read_tile(text: str) -> Halves:
    """Return the only tile in `text`."""
    return _only_a_tile(read_one(text, "tile", _A_TILE))


def read_tile_list(text: str) -> Iterator[Halves]:
    """Yield each tile in a list of them."""
    return map(_only_a_tile, read_moves(text, _A_TILE))


def _only_a_tile(token: Token) -> Halves:
    if isinstance(token, str) or not token.is_bare:
        what = quoted(token) if isinstance(token, str) else "a tile with a target"
        why = f"{what} is a move, not a tile; write {_A_TILE}"
        text = token if isinstance(token, str) else "{}-{}@".format(*token.halves)
        raise unreadable(why, Reason.WRONG_KIND, text)
    return token.halves


def _halves(tile: str) -> Halves:
    pips = [_PIPS[half] for half in re.findall(_HALF, tile)]
    return pips[0], pips[-1]


def _complaint(rest: str, example: str) -> NotationError:
    """Say why `rest` does not begin with a move."""
    rest = re.sub(rf"([0-9\])]|{_HALF})(?:{_ON})", r"\1@", rest)
    found = re.search(_WORD, rest)
    word = found[0] if found else ""
    if re.search(r"\.\.|\u2026", word):
        why = (
            f"cannot read {quoted(word)}: dots cannot stand for tiles; write every tile"
        )
        return unreadable(why, Reason.UNREADABLE, word)
    for part in word.split("@"):
        if cause := _why_not_a_tile(part):
            why = f"cannot read {quoted(word)}: {cause}; write {_A_TILE}"
            return unreadable(why, Reason.BAD_TILE, word)
    why = f"cannot read {quoted(word)}: write {example}"
    return unreadable(why, Reason.UNREADABLE, word)


def _why_not_a_tile(word: str) -> str | None:
    """Return what is wrong with a word, if it is meant for a tile."""
    halves = re.findall(rf"[0-9]|{_HALF}", word)
    if re.search("[7-9]", word):
        return "a half has 0 to 6 pips"
    if re.fullmatch(_HALF, word):
        return "a tile has two halves, and this names one"
    if len(halves) > 2:
        return f"a tile has two halves, and this names {len(halves)}"
    if len(halves) < 2 or re.fullmatch(_TILE, word.strip()):
        return None
    if tile := re.search(_TILE, word):
        stray = word[: tile.start()] or word[tile.end() :]
        return f"{quoted(stray)} is not part of a tile"
    return "halves are parted by one of - | / : x"
