"""The tiles on the table: where the next may go, and what they count."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import fiveup
from fiveup._base.model_field import ModelField
from fiveup._base.quick import quick
from fiveup._base.wording import spelled
from fiveup._rules import lead, matching
from fiveup._rules.count import count
from fiveup._rules.ends import End
from fiveup._rules.moves import Play
from fiveup._rules.options import FIVE_UP, Rules
from fiveup._rules.parsing import as_request
from fiveup._rules.scoring import count_points
from fiveup._rules.spinners import spinners_after
from fiveup._rules.tile_sets import ALL_TILES, TileSet, tile_set
from fiveup._rules.tiles import Tile, TileLike, as_tile
from fiveup._state.notation.play import checked_play


@attrs.frozen(repr=False, weakref_slot=False)
class Layout(ModelField):
    """The tiles on the table, with their ends and count. It knows no hands.

    Make one with `Layout.parse`, or take it from a game. Two are equal when they have
    the same rules and the same plays in the same order.

    Examples:
        >>> layout = Layout.parse("5-5 5-2@5-5")
        >>> layout.count
        12
        >>> layout.place("5-3@5-5").points
        1
    """

    rules: Rules
    """The rules that it is built and counted by."""
    moves: tuple[Play, ...]
    """The plays that made it, in order."""
    ends: tuple[End, ...] = attrs.field(eq=False)
    """Every end that can be played on. Not all of them count.

    They are in the order of their tiles' plays; a lead's higher half is first.
    """
    spinners: tuple[Tile, ...] = attrs.field(eq=False)
    """The doubles on the table that spin, in the order played."""
    count: int = attrs.field(eq=False)
    """The total of the ends that count."""

    @classmethod
    def parse(
        cls,
        text: str | Sequence[Play | TileLike] = "",
        rules: Rules | None = None,
        *,
        spinner: TileLike | None = None,
    ) -> Layout:
        """Build a layout from its plays in order, or from a row of tiles as they lie.

        A play may name its end by side, as in `5-2@left`. Tiles are a row if their halves
        match from each to the next, unless they are all plain tiles with the higher half
        first, as plays are written. Plays may follow a row. A layout does not keep the
        sides; `geometry.from_text` gives those too.

        Examples:
            >>> Layout.parse("5-5 5-2@L 5-3@R 6-5@U 2-1@left").count
            10
            >>> Layout.parse("[0|3][3|4][4|0]")
            Layout.parse('3-0 4-3@3-0 4-0@4-3')
            >>> Layout.parse("[1|4][4|4][4|0][0|0]", Rules.sniff(), spinner="4-4").count
            9

        Args:
            text: The text, or a list of plays, tiles or pairs. An empty one gives the
                empty layout.
            rules: By default, Five Up.
            spinner: The double of a row that was played first. It is needed if the row has
                several and only the first spins. The text may say `spinner=4-4` instead.

        Raises:
            NotationError: Part of the text is not a play.
            IllegalMoveError: A play cannot be made.
            AmbiguousMoveError: A bare tile fits more than one end; or `spinner` is needed,
                and the error's `choices` have the doubles.
            RulesError: The tile that `spinner` names cannot be one.
        """
        from fiveup._state.notation.layout import read_layout

        layout, _ = read_layout(text, rules, spinner)
        return layout

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles, in the order played."""
        return tuple(play.tile for play in self.moves)

    @property
    def points(self) -> int:
        """What a play scores for making this count."""
        return count_points(self.count, self.rules)

    def explain(self) -> fiveup.CountExplanation:
        """Return which end adds what. It prints as sentences.

        Examples:
            >>> print(Layout.parse("6-4").explain())
            6-4 adds its open 6; 6-4 adds its open 4. The count is 6 + 4 = 10, which
            scores 2 points.
        """
        from fiveup._rules.causes import points_by_cause
        from fiveup._rules.prose.count import explained

        return explained(self.ends, points_by_cause(self.count, self.rules), self.rules)

    def plays(self, tile: TileLike) -> tuple[Play, ...]:
        """Return every way to play a tile, in the order of `ends`."""
        hand = tile_set([as_tile(tile)]) & unplayed(self)
        if not self.moves:
            return lead.leads(hand, forced=False)
        return matching.plays(hand, self.ends)

    def place(self, play: Play | TileLike) -> Layout:
        """Return the layout after a play.

        A bare tile, as text or a `Tile`, goes on the one end that it fits.

        Raises:
            NotationError: It is not a play.
            IllegalMoveError: The play cannot be made.
            AmbiguousMoveError: A bare tile fits more than one end.
        """
        return placed(self, checked_play(self, as_request(play)))

    def __str__(self) -> str:
        return spelled(self.moves)

    def __repr__(self) -> str:
        rules = "" if self.rules == FIVE_UP else f", {self.rules!r}"
        return f"Layout.parse({str(self)!r}{rules})"

    def __reduce__(self) -> tuple[object, ...]:
        return Layout.parse, (str(self), self.rules)

    def _repr_svg_(self) -> str:
        return fiveup.svg.layout(self)


layout_of = quick(Layout)


def empty_layout(rules: Rules) -> Layout:
    """Return the layout before the lead."""
    return layout_of(rules, moves=(), ends=(), spinners=(), count=0)


def placed(layout: Layout, play: Play) -> Layout:
    """Return the layout after a play that is known to be legal."""
    rules = layout.rules
    spinners = layout.spinners
    ends = matching.ends_after(play, layout.ends, spinners, rules)
    if play.tile.is_double:
        spinners = spinners_after(play.tile, spinners, rules)
    return layout_of(rules, (*layout.moves, play), ends, spinners, count(ends))


def unplayed(layout: Layout) -> TileSet:
    """Return the tiles that are not on the table."""
    return ALL_TILES & ~tile_set([play.tile for play in layout.moves])
