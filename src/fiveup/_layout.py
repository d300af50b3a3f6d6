"""The tiles on the table: where the next may go, and what they count."""

from __future__ import annotations

import attrs

from fiveup._ends import CountExplanation, End, EndKind
from fiveup._errors import AmbiguousMoveError, NotationError, Reason, illegal
from fiveup._moves import Move, Play, as_move, parse_moves
from fiveup._quick import quick
from fiveup._rules import FIVE_UP, Rules, as_rules
from fiveup._scoring import count_points
from fiveup._tile import FULL_SET, SUITS, TILES, Tile, as_tile, spelled, tiles_in

# How many halves of a double count when 0, 1, 2 ... tiles touch it. Its sides are
# covered first, then its tips, and at the last entry it takes no more tiles.
_PLAIN_DOUBLE = (2, 2, 0)
_SPINNER = (2, 2, 0, 0, 0)
_SNIFF = (2, 2, 2, 1, 0)  # a spinner whose bare tips count


def _end(tile: Tile, suit: int) -> bytes:
    """Return the byte that stands for this half of this tile."""
    return bytes([7 * tile._index + suit])


def _plays_against(on: Tile, suit: int) -> dict[int, tuple[Play, ...]]:
    """Return the plays on one end, for each mask of tiles of its suit."""
    plays: dict[int, tuple[Play, ...]] = {0: ()}
    if suit in (on.high, on.low):
        for tile in tiles_in(SUITS[suit] ^ on._bit):
            play = Play(tile, on)
            plays |= {mask | tile._bit: (*rest, play) for mask, rest in plays.items()}
    return plays


# Worked out once, as every move needs them. Two are indexed by `_end`.
_END = tuple(tuple(_end(tile, suit) for suit in range(7)) for tile in TILES)
_PLAYS_ON_END = tuple(_plays_against(on, suit) for on in TILES for suit in range(7))
_MATCHING = SUITS * len(TILES)
_LEADS = tuple(map(Play, TILES))


@attrs.frozen(repr=False, weakref_slot=False)
class Layout:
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
    count: int = attrs.field(eq=False)
    """The total of the ends that count."""
    _open: bytes = attrs.field(eq=False)  # an `_end` for each open end, oldest first
    _joined: int = attrs.field(eq=False)  # 3 bits a double: tiles touching

    @classmethod
    def parse(cls, text: str = "", rules: Rules | None = None) -> Layout:
        """Build a layout from its plays. No text gives the empty layout.

        Raises:
            NotationError: Part of the text is not a play.
            IllegalMoveError: A play cannot be made.
            AmbiguousMoveError: A bare tile fits more than one end.
        """
        layout = empty_layout(as_rules(rules))
        for move in parse_moves(text):
            layout = layout._placed(move, bare=True)
        return layout

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles, in the order played."""
        return tuple(play.tile for play in self.moves)

    @property
    def points(self) -> int:
        """What a play scores for making this count."""
        return count_points(self.count, self.rules)

    @property
    def ends(self) -> tuple[End, ...]:
        """Every end that can be played on. Not all of them count.

        They are in the order of their tiles' plays; a lead's higher half is first.
        """
        return tuple(self._described(TILES[end // 7], end % 7) for end in self._open)

    def explain(self) -> CountExplanation:
        """Return which end adds what. It prints as sentences.

        Examples:
            >>> print(Layout.parse("6-4").explain())
            6-4 adds its open 6; 6-4 adds its open 4. The count is 6 + 4 = 10, which
            scores 2 points.
        """
        return CountExplanation(self.count, self.points, self.ends)

    def plays(self, tile: Tile | str) -> tuple[Play, ...]:
        """Return every way to play a tile, in the order of `ends`."""
        return self._plays(as_tile(tile)._bit & self._unplayed())

    def place(self, play: Play | Tile | str) -> Layout:
        """Return the layout after a play.

        A bare tile, as text or a `Tile`, goes on the one end that it fits.

        Raises:
            NotationError: It is not a play.
            IllegalMoveError: The play cannot be made.
            AmbiguousMoveError: A bare tile fits more than one end.
        """
        move = as_move(play)
        return self._placed(move, bare=move is not play)

    def _placed(self, move: Move, *, bare: bool) -> Layout:
        if not isinstance(move, Play):
            raise NotationError(f"a layout takes only plays, and {move} is not one")
        return self._after(self._checked(move, bare=bare))

    # The rules of placing and counting.

    def _plays(self, held: int) -> tuple[Play, ...]:
        """Return the plays of a mask of tiles, none of which is in the layout."""
        if not self.moves:
            return tuple([_LEADS[tile._index] for tile in tiles_in(held)])
        plays: tuple[Play, ...] = ()
        for end in self._open:
            if matching := held & _MATCHING[end]:
                plays += _PLAYS_ON_END[end][matching]
        return plays

    def _allows(self, play: Play, held: int) -> bool:
        """Return whether this is one of `_plays(held)`, other than a lead."""
        tile = play.tile
        if play.on is None or not held & tile._bit:
            return False
        first = 7 * play.on._index
        return first + tile.high in self._open or first + tile.low in self._open

    def _after(self, play: Play) -> Layout:
        """Return the layout after a play that is known to be legal."""
        tile, on = play.tile, play.on
        if on is None:
            ends = _END[tile._index]
            both = (
                ends[tile.high] if tile.is_double else ends[tile.high] + ends[tile.low]
            )
            return _layout(self.rules, (play,), tile.pips, both, 0)

        count, open_ends, joined = self.count, self._open, self._joined
        suit, outer = tile.high, tile.low
        if suit != on.high and suit != on.low:
            suit, outer = outer, suit

        # What is covered.
        if on.is_double:
            touching = joined >> 3 * suit & 7
            halves = self._halves_counted(on)
            count += suit * (halves[touching + 1] - halves[touching])
            joined += 1 << 3 * suit
            closed = touching + 2 == len(halves)
        else:
            count -= suit
            closed = True
        if closed:
            open_ends = open_ends.replace(_END[on._index][suit], b"")

        # What is added.
        open_ends += _END[tile._index][outer]
        if tile.is_double:
            count += tile.pips
            joined += 1 << 3 * suit  # the tile that it joins is its first side
        else:
            count += outer
        moves = self.moves + (play,)  # noqa: RUF005  (quicker than unpacking)
        return _layout(self.rules, moves, count, open_ends, joined)

    def _halves_counted(self, double: Tile) -> tuple[int, ...]:
        spinners = self.rules.spinners  # compared as text: enum lookups are slow
        if spinners == "all" or (
            spinners == "first" and double is self._first_double()
        ):
            return _SNIFF if self.rules.bare_tips_count else _SPINNER
        return _PLAIN_DOUBLE

    def _spins(self, double: Tile) -> bool:
        return self._halves_counted(double) is not _PLAIN_DOUBLE

    def _first_double(self) -> Tile:
        return next(play.tile for play in self.moves if play.tile.is_double)

    def _described(self, tile: Tile, suit: int) -> End:
        if not tile.is_double:
            return End(tile, suit, EndKind.HALF, 1, True, suit)
        touching = self._joined >> 3 * suit & 7
        adds = suit * self._halves_counted(tile)[touching]
        if touching < 2:
            return End(tile, suit, EndKind.SIDE, 2 - touching, True, adds)
        counts = self.rules.bare_tips_count
        return End(tile, suit, EndKind.TIP, 4 - touching, counts, adds)

    def _unplayed(self) -> int:
        mask = FULL_SET
        for play in self.moves:
            mask ^= play.tile._bit
        return mask

    def _checked(
        self, play: Play, *, bare: bool, instead: tuple[Move, ...] | None = None
    ) -> Play:
        """Return the legal play that is meant, or raise why there is none."""
        tile, on = play.tile, play.on
        choices = self.plays(tile)
        if play in choices:
            return play
        if tile in self.tiles:
            reason, why = Reason.ALREADY_PLAYED, f"{tile} is already on the table"
        elif on is None and bare and len(choices) == 1:
            return choices[0]
        elif on is None and bare and choices:
            counts = (f"{c} (count {self._after(c).count})" for c in choices)
            raise AmbiguousMoveError(
                f"{tile} fits more than one end; say {' or '.join(counts)}", choices
            )
        elif on is None and bare:
            reason, why = Reason.NO_MATCH, f"{tile} matches no open end"
        elif on is None:
            reason, why = Reason.TARGET_MISSING, "only the lead names no target"
        elif on not in self.tiles:
            reason, why = Reason.TARGET_MISSING, f"{on} is not on the table"
        elif not {tile.high, tile.low} & {on.high, on.low}:
            reason, why = Reason.NO_MATCH, f"{tile} shares no suit with {on}"
        else:
            reason, why = Reason.END_CLOSED, f"the matching end of {on} is covered"
        raise illegal(play, reason, why, choices if instead is None else instead)

    def __str__(self) -> str:
        return spelled(self.moves)

    def __repr__(self) -> str:
        rules = "" if self.rules == FIVE_UP else f", {self.rules!r}"
        return f"Layout.parse({str(self)!r}{rules})"

    def __reduce__(self) -> tuple[object, ...]:
        return Layout.parse, (str(self), self.rules)

    def _repr_svg_(self) -> str:
        from fiveup import svg

        return svg.layout(self)


_layout = quick(Layout)


def empty_layout(rules: Rules) -> Layout:
    """Return the layout before the lead."""
    return _layout(rules, (), 0, b"", 0)
