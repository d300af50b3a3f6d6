"""What one seat knows."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import attrs

import fiveup
from fiveup._base.errors import RulesError
from fiveup._base.quick import quick
from fiveup._base.trail import Trail
from fiveup._base.wording import spelled
from fiveup._rules.checks.arguments import as_seat
from fiveup._rules.moves import Draw, Move, Play
from fiveup._rules.parsing import Tiles, as_tiles
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import NO_TILES, TileSet, minus, tile_set, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state.at_table import AtTable
from fiveup._state.labels import as_labels
from fiveup._state.layout import Layout
from fiveup._state.moment import Moment
from fiveup._state.steps.deal import Deal, first_hand
from fiveup._state.steps.move import checked_move, legal_moves
from fiveup._state.table import Table, table_at

if TYPE_CHECKING:
    from fiveup._inference.sampler import Sampler


@attrs.frozen(repr=False, weakref_slot=False)
class View(AtTable):
    """The table and one seat's hand. It has no field that could hold a secret.

    Take one from `game.view(seat)`, or from `table.view(seat, hand)`. Two are equal, and
    hash alike, exactly when they know the same things, so a view can be an information-set key.
    """

    _now: Moment
    seat: int
    """Whose view it is."""
    _hand: TileSet
    # Each hand that it was dealt and each tile that it drew. One from a table has only this
    # hand's, or None if it was not told which tiles were drawn.
    _received: Trail[TileSet] | None
    # Prepared on first use. A cached property would slow the reading of every other field.
    _sampler: Any = attrs.field(default=None, init=False, eq=False)

    @classmethod
    def from_events(cls, events: Iterable[fiveup.events.Event]) -> View:
        """Build a view from one seat's events, from the first deal on.

        Raises:
            RecordError: As `follow`; or they do not begin with a seat's first deal.
        """
        from fiveup._formats.view_from_events import view_from

        return view_from(events)

    @classmethod
    def from_position(
        cls,
        layout: Layout,
        hand: Tiles,
        seat: int = 0,
        hand_sizes: Iterable[int] | None = None,
        scores: Iterable[int] | None = None,
        *,
        turn: int | None = None,
        draws: int = 0,
        passes: int = 0,
        leader: int | None = None,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> View:
        """Build a seat's view from a layout and its hand alone.

        If you know the hand's moves, use `Table.view`: a bot plays far better with them.
        `hand_sizes` is how many tiles each seat holds, and must be given. `turn` is the seat
        to move, if it is another. The rest is as in `Game.from_position`. The view's guesses
        at the hidden tiles agree with `draws` and `passes`.

        Raises:
            RulesError: The position is impossible; the message says why.
        """
        from fiveup._state.positions import check_how_it_came, checked_position

        if hand_sizes is None:
            raise RulesError("give hand_sizes: how many tiles each seat holds")
        turn = seat if turn is None else turn
        position = checked_position(layout, hand_sizes, turn, draws, passes, leader)
        rules = layout.rules
        tiles = as_tiles(hand, "the hand")
        seat = as_seat(seat, rules)
        labels = as_labels(names, tags, rules)
        now = first_hand(rules, labels, scores, turn, named=True, position=position)
        view = view_at_deal(now, seat, tiles, None)
        check_how_it_came(position, now.turn, {seat: view._hand})
        return view

    @classmethod
    def parse(cls, text: str) -> View:
        """Build a view from a position in one line, in which `?` stands for each hidden tile.

        Examples:
            >>> View.parse("five_up; 5-5 5-2; 5-0 6-1 / ???").hand_sizes
            (2, 3)

        Raises:
            FiveUpError: As `Game.parse`.
        """
        from fiveup._state.notation.position import read_view

        return read_view(text)

    def position_text(self) -> str:
        """Return the position as `Game.position_text` does, with only this seat's tiles.

        A table's false draws or passes are written as they were made, so `parse` may refuse it.
        """
        from fiveup._state.notation.position import text_of

        return text_of(self)

    @property
    def table(self) -> Table:
        """All that is public."""
        return table_at(self._now)

    @property
    def hand(self) -> tuple[Tile, ...]:
        """The tiles that this seat holds, sorted."""
        return tiles_in(self._hand)

    @property
    def team(self) -> int:
        """This seat's team, which is its place in the scores."""
        return team_of(self.seat, self.rules)

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's moves, as `Game.legal_moves`; none if it is not to move."""
        now = self._now
        return legal_moves(now, self._hand) if now.turn == self.seat else ()

    def parse_move(self, text: str) -> Move:
        """Return the legal move that this seat means by a text.

        It consults no other hand, and raises as `Game.apply` would for this seat.
        """
        return checked_move(self._now, text, self._hand, self.seat)

    def events(self, since: int = 0) -> tuple[fiveup.events.AnyEvent, ...]:
        """Return this seat's events that are numbered above `since`, in order."""
        from fiveup._formats.events_from_history import events_of

        return events_of(self._now, since, self.seat, self._received)

    def follow(
        self, events: fiveup.events.Event | Iterable[fiveup.events.Event]
    ) -> View:
        """Return the view after one or more of this seat's events.

        Events that it already has are checked and passed over.

        Raises:
            RecordError: One is missing, illegal, for another seat, or at odds with
                what the view knows.
        """
        from fiveup._formats.view_from_events import followed

        return followed(self, events)

    def snapshot(
        self,
        *,
        geometry: bool = False,
        max_width: int | None = None,
        choices: Mapping[Any, int | str] | None = None,
    ) -> dict[str, Any]:
        """Return the present as plain JSON data, for a client that draws and holds no rule.

        It has what this seat knows and no more. The schema describes its keys.

        Args:
            geometry: Whether to add where each tile lies and where each play would land.
            max_width: For the geometry, as in `geometry.arrange`.
            choices: For the geometry, as in `geometry.arrange`.
        """
        from fiveup._formats.snapshots import snapshot_of

        return snapshot_of(self, geometry, max_width, choices)

    def sample(self, rng: random.Random | int) -> fiveup.Game:
        """Return a playable game that this seat cannot tell from the real one.

        Every shuffle that makes this hand's public moves legal is equally likely. It
        knows nothing of a player's taste. Later hands are dealt from a new seed. The
        first call on a view prepares it, so keep the view to draw many samples.
        `rng` is a generator, or a seed for one.

        If the view came from a table, the game's first hand is this one, from the scores
        at its deal. If a draw or a pass was false, the game starts after it.

        Raises:
            FiveUpError: A table's hand has ended as no game's could, as with draws that
                were not recorded, or by a false pass.
        """
        return sampler_of(self).game(rng)

    def probabilities(self) -> dict[Tile, tuple[float, ...]]:
        """Return, for each unseen tile, the chance that each seat holds it.

        They are exact, in the sense of `sample`. The rest of a tile's chance is the
        boneyard's. This seat's own entry is 0.

        Raises:
            FiveUpError: A table's hand was settled with draws that were not recorded, or
                with totals that the unseen tiles cannot make.
        """
        return sampler_of(self).probabilities()

    def _movers_hand(self) -> TileSet:
        return self._hand if self.seat == self._now.turn else NO_TILES

    def __repr__(self) -> str:
        return f"<View: seat {self.seat} holds [{spelled(self.hand)}], {self._now}>"


view_at = quick(View)


def view_at_deal(
    now: Moment, seat: int, tiles: tuple[Tile, ...], past: Trail[TileSet] | None
) -> View:
    """Return the view of a seat that starts a hand with these tiles."""
    from fiveup._state.positions import check_hand

    check_hand(tiles, seat, now.hand_sizes[seat], now.layout.tiles)
    return View(now, seat, tile_set(tiles), Trail(tile_set(tiles), past))


def views_up_to(last: View) -> Iterator[View]:
    """Yield a seat's view at each moment for which its tiles are known. They share one history."""
    if last._received is None:
        return
    trails = [last._received]
    while before := trails[-1].before:
        trails.append(before)
    known = (
        last._now.from_the_start() if knows_all_deals(last) else last._now.this_hand()
    )
    for now in known:
        if type(now.step) is Deal:
            received = trails.pop()
            hand = received.last
        elif now.previous.turn == last.seat and type(now.move) is Draw:
            received = trails.pop()
            hand |= received.last
        elif now.previous.turn == last.seat and type(now.move) is Play:
            hand = minus(hand, now.move.tile)
        yield View(now, last.seat, hand, received)


def tiles_by_hand(
    now: Moment, seat: int, received: Trail[TileSet] | None
) -> Iterator[tuple[Moment, list[Tile]]]:
    """Yield each hand's last moment, and the tiles that a seat was dealt and then drew in it.

    It goes from this hand back, for as long as those tiles are known.
    """
    sets = reversed(received) if received else iter(())
    end: Moment | None = now
    while end and (own := [*itertools.islice(sets, end.drawers().count(seat) + 1)]):
        yield end, [tile for some in reversed(own) for tile in tiles_in(some)]
        end = end.end_of_last_hand()


def knows_all_deals(view: View) -> bool:
    """Return whether a view knows what its seat was dealt in every hand, and what it drew."""
    if view.hand_number == 1:
        return view._received is not None
    # One that knows two hands did not come from a table, and so knows them all.
    return received_before(view._now, view.seat, view._received) is not None


def received_before(
    now: Moment, seat: int, received: Trail[TileSet] | None
) -> Trail[TileSet] | None:
    """Return the part of what a seat has received that is from the hands before this one."""
    for _ in range(now.drawers().count(seat) + 1):
        received = received and received.before
    return received


def at_end_of_last_hand(view: View) -> View | None:
    """Return a game's view as it was before this hand's deal; None in the first hand."""
    last = view._now.end_of_last_hand()
    if last is None:
        return None
    result = last.standing.result
    assert result and result.tiles
    received = received_before(view._now, view.seat, view._received)
    return view_at(last, view.seat, tile_set(result.tiles[view.seat]), received)


def hand_of(view: View) -> TileSet:
    """Return the tiles that a view's seat holds."""
    return view._hand


def received_by(view: View) -> Trail[TileSet] | None:
    """Return each hand that a view's seat was dealt and each tile that it drew, if known."""
    return view._received


def sampler_of(view: View) -> Sampler:
    """Return a view's sampler, which is prepared once."""
    if view._sampler is None:
        from fiveup._inference.sampler import Sampler

        object.__setattr__(view, "_sampler", Sampler(view))
    sampler: Sampler = view._sampler
    return sampler
