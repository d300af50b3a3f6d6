"""What one seat knows."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from fiveup._base.trail import Trail
from fiveup._base.wording import spelled
from fiveup._rules.moves import Move
from fiveup._rules.teams import team_of
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.at_table import AtTable
from fiveup._state.moment import Moment
from fiveup._state.table import Table

if TYPE_CHECKING:
    import random

    from fiveup._formats.event_kinds import Event
    from fiveup._inference.sampler import Sampler
    from fiveup._state.game import Game


@attrs.frozen(repr=False, weakref_slot=False)
class View(AtTable):
    """The table and one seat's hand. It has no field that could hold a secret.

    Take one from `game.view(seat)`. Two are equal, and hash alike, exactly when the
    seat has seen the same things, so a view can be an information-set key.
    """

    _now: Moment
    seat: int
    """Whose view it is."""
    _hand: TileSet
    _received: Trail[TileSet]  # each hand that it was dealt and each tile that it drew

    @classmethod
    def from_events(cls, events: Iterable[Event]) -> View:
        """Build a view from one seat's events, from the first deal on.

        Raises:
            RecordError: As `follow`; or they do not begin with a seat's first deal.
        """
        from fiveup._formats.view_from_events import view_from

        return view_from(events)

    @property
    def table(self) -> Table:
        """All that is public."""
        return Table(self._now)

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
        return advance.legal_moves(now, self._hand) if now.turn == self.seat else ()

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """Return this seat's events that are numbered above `since`, in order."""
        from fiveup._formats.events_from_history import events_of

        return events_of(self._now, since, self.seat, self._received)

    def follow(self, events: Event | Iterable[Event]) -> View:
        """Return the view after one or more of this seat's events.

        Events that it already has are checked and passed over.

        Raises:
            RecordError: One is missing, illegal, for another seat, or at odds with
                what the view knows.
        """
        from fiveup._formats.view_from_events import followed

        return followed(self, events)

    def sample(self, rng: random.Random) -> Game:
        """Return a playable game that this seat cannot tell from the real one.

        Every shuffle that makes this hand's public moves legal is equally likely. It
        knows nothing of a player's taste. Later hands are dealt from a new seed. The
        first call on a view prepares it, so keep the view to draw many samples.
        """
        return self._sampler.game(rng)

    def probabilities(self) -> dict[Tile, tuple[float, ...]]:
        """Return, for each unseen tile, the chance that each seat holds it.

        They are exact, in the sense of `sample`. The rest of a tile's chance is the
        boneyard's. This seat's own entry is 0.
        """
        return self._sampler.probabilities()

    @functools.cached_property
    def _sampler(self) -> Sampler:
        from fiveup._inference.sampler import Sampler

        return Sampler(self)

    def __repr__(self) -> str:
        return f"<View: seat {self.seat} holds [{spelled(self.hand)}], {self._now}>"

    def _repr_svg_(self) -> str:
        from fiveup.svg._scenes import scene

        return scene(self.table, {self.seat: self.hand})


def hand_of(view: View) -> TileSet:
    """Return the tiles that a view's seat holds."""
    return view._hand


def received_by(view: View) -> Trail[TileSet]:
    """Return each hand that a view's seat was dealt, and each tile that it drew."""
    return view._received


def sampler_of(view: View) -> Sampler:
    """Return a view's sampler, which is prepared once."""
    return view._sampler
