"""Reads a whole layout: a row of tiles as they lie, plays in order, or a row and then plays."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import cast

from fiveup._base.errors import (
    AmbiguousMoveError,
    NotationError,
    Reason,
    RulesError,
    reworded,
    rules_error,
    unreadable,
)
from fiveup._base.notation import Halves, Laid, Token, Written, read_layout_text
from fiveup._base.sides import Sides
from fiveup._rules.checks.arguments import as_rules
from fiveup._rules.moves import Draw, Pass, Play
from fiveup._rules.options import Rules
from fiveup._rules.parsing import request_of
from fiveup._rules.tiles import Tile, TileLike, as_tile
from fiveup._state.layout import Layout, empty_layout
from fiveup._state.misplays import illegal, not_a_play
from fiveup._state.notation.play import checked_play


def read_layout(
    given: str | Sequence[Play | TileLike],
    rules: Rules | None,
    spinner: TileLike | None,
) -> tuple[Layout, dict[str, str]]:
    """Return a layout and its sides. See `Layout.parse` and `geometry.from_text`."""
    laying = _Laying(as_rules(rules))
    moves, named = _read(given)
    double = _one_spinner(named, spinner, moves, laying.layout.rules)
    row = _row_in(moves, has_spinner=double is not None)
    if row:
        _check_row_is_whole(moves, len(row), laying.layout.rules)
        laying.lay_row(row, double)
    for move in moves[len(row) :]:
        laying.lay(move.token)
    if double and double not in laying.layout.spinners:
        first = laying.layout.spinners[0]
        raise _does_not_spin(double, f"the {first} was played before it")
    return laying.layout, laying.choices


def _read(given: str | Sequence[Play | TileLike]) -> tuple[list[Laid], list[Halves]]:
    if isinstance(given, list | tuple):
        given = " ".join(map(_as_text, given))
    return read_layout_text(cast(str, given))


def _as_text(item: Play | TileLike) -> str:
    """Return one item of a list as text. A pair stays a pair, with its halves in order."""
    if isinstance(item, str | Tile | Play | Draw | Pass):
        return str(item)
    pips = as_tile(item).pips
    first = int(item[0])
    return f"({first}, {pips - first})"


def _one_spinner(
    in_text: list[Halves], argument: TileLike | None, moves: list[Laid], rules: Rules
) -> Tile | None:
    """Return the double that the caller names, in the text or beside it."""
    named = {Tile(*halves) for halves in in_text}
    if argument is not None:
        named.add(as_tile(argument))
    if not named:
        return None
    spinner, *others = sorted(named)
    tiles = {Tile(*m.token.halves) for m in moves if isinstance(m.token, Written)}
    if others:
        raise _does_not_spin(spinner, f"the {others[0]} is named too")
    if not spinner.is_double:
        raise _does_not_spin(spinner, "it is not a double")
    if rules.spinners == "none":
        raise _does_not_spin(spinner, "no double spins in this game")
    if spinner not in tiles:
        raise _does_not_spin(spinner, "it is not in the layout")
    return spinner


def _does_not_spin(tile: Tile, why: str) -> RulesError:
    message = f"the spinner cannot be the {tile}: {why}"
    return rules_error(message, Reason.IMPOSSIBLE_POSITION)


def _row_in(moves: list[Laid], *, has_spinner: bool) -> list[Halves]:
    """Return the row that the moves begin with; none if they are all plays in order.

    A row's halves match from tile to tile. So may those of plays, which fiveup writes as
    plain tiles with the higher half first, so a row must also look unlike that.
    """
    row: list[Halves] = []
    for token, _, _ in moves:
        if isinstance(token, str) or not token.is_bare:
            break
        if row and row[-1][1] != token.halves[0]:
            break
        row.append(token.halves)
    for place, (move, following) in enumerate(itertools.pairwise(moves), 1):
        if move.joined and place >= len(row):
            raise _broken_row(move.token, following.token)
    is_drawn = any(move.bracketed or move.joined for move in moves[: len(row)])
    is_turned = any(first < second for first, second in row)
    return row if is_drawn or is_turned or has_spinner else []


def _check_row_is_whole(moves: list[Laid], size: int, rules: Rules) -> None:
    """Refuse a bare tile after a row that is written just as the row's own tiles are.

    It may be a play, or a slip in the row. It is taken only if the text is good as plays too.
    """
    if size == len(moves):
        return
    last, following = moves[size - 1 : size + 1]
    is_bare = isinstance(following.token, Written) and following.token.is_bare
    if is_bare and following.bracketed == last.bracketed:
        as_plays = _Laying(rules)
        try:
            for move in moves[:size]:
                as_plays.lay(move.token)
        except AmbiguousMoveError:
            error = _broken_row(last.token, following.token)
            advice = "if the second is a play, name its end, as in 5-2@left"
            raise reworded(error, f"{error}; {advice}") from None


def _broken_row(left: Token, right: Token) -> NotationError:
    assert isinstance(left, Written)
    assert isinstance(right, Written)
    gap = "[{}|{}][{}|{}]".format(*left.halves, *right.halves)
    if left.halves[1] == right.halves[0]:
        why = f"{gap} are joined as in a row, but a row comes first, and plays only after it"
    else:
        why = f"in a row, touching halves match; {gap} do not"
    return unreadable(why, Reason.BROKEN_LINE, gap)


class _Laying:
    """A layout as it is read. The lead lies as it was written.

    Attributes:
        layout: The plays so far.
        choices: The sides that the text gives, by tile.
    """

    def __init__(self, rules: Rules) -> None:
        self.layout = empty_layout(rules)
        self.choices: dict[str, str] = {}
        self._sides: Sides
        self._unsure: dict[str, str] = {}  # why it is not known which arm goes each way

    def lay_row(self, row: list[Halves], spinner: Tile | None) -> None:
        """Lay a row outward from its spinner, or else from its left end."""
        tiles = [Tile(*halves) for halves in row]
        start = tiles.index(spinner) if spinner in tiles else 0
        self._lead(Written(row[start]))
        for halves in row[start + 1 :]:
            self._lay_on_side(halves, "right")
        for halves in reversed(row[:start]):
            self._lay_on_side(halves, "left")
            self.choices[str(Tile(*halves))] = "left"

        doubles = [tile for tile in tiles if tile.is_double]
        if spinner in doubles or len(doubles) < 2:
            return
        if self.layout.rules.spinners == "first":
            either = " or ".join(f"spinner={double}" for double in doubles)
            raise AmbiguousMoveError(
                "only the first double played spins, and a row does not say which that "
                f"was; add {either}",
                tuple(map(Play, doubles)),
            )
        if self.layout.spinners:
            why = "no spinner= says which double of the row was played first"
            self._unsure = dict.fromkeys(["up", "down"], why)

    def lay(self, token: Token) -> None:
        """Make one play, which may name its side."""
        if isinstance(token, str):
            raise not_a_play(token)
        if not self.layout.moves:
            self._lead(token)
        elif token.side:
            self._lay_on_side(token.halves, token.side)
            self.choices[str(Tile(*token.halves))] = token.side
        else:
            self._lay_where_it_fits(token)

    def _lead(self, token: Written) -> None:
        play = checked_play(self.layout, request_of(token._replace(side=None)))
        self._sides = Sides(token.halves)
        if token.halves[0] < token.halves[1]:
            self.choices[str(play.tile)] = "right"
        self._place(play)

    def _lay_where_it_fits(self, token: Written) -> None:
        play = checked_play(self.layout, request_of(token))
        assert play.on
        possible = self._sides.taking(token.halves, (play.on.high, play.on.low))
        if len(possible) > 1:
            why = "an earlier play did not name its side"
            self._unsure |= dict.fromkeys(possible, why)
        if possible:
            self._sides.add(possible[0], token.halves)
        self._place(play)

    def _lay_on_side(self, halves: Halves, side: str) -> None:
        tile = Tile(*halves)
        end = self._sides.ends().get(side)
        plays = self.layout.plays(tile)
        if side in self._unsure:
            raise AmbiguousMoveError(
                f"{self._unsure[side]}, so which arm goes {side} is not known; "
                f"name the tile that {tile} is played against",
                plays,
            )
        if end is None:
            why = f"no arm goes {side} until the first spinner has both sides covered"
            if self.layout.rules.spinners == "none":
                why = f"no arm goes {side}, as no double spins in this game"
            raise illegal(Play(tile), Reason.END_CLOSED, why, plays)
        if end[1] not in tile:
            why = f"the arm that goes {side} ends in {end[1]}"
            raise illegal(Play(tile, end), Reason.NO_MATCH, why, plays)
        self._place(Play(tile, end))
        self._sides.add(side, halves)

    def _place(self, play: Play) -> None:
        self.layout = self.layout.place(play)
        if (play.tile,) == self.layout.spinners[:1]:
            self._sides.add_spinner(play.tile.high)
