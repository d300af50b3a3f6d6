"""What is hidden in a game, apart from the hands. It changes only at a deal or a draw."""

from __future__ import annotations

import attrs

from fiveup._base.quick import quick
from fiveup._base.trail import Trail, trail
from fiveup._rules.deal import DealtTiles
from fiveup._rules.tile_sets import ONLY, TileSet
from fiveup._rules.tiles import Tile


@attrs.frozen(repr=False, weakref_slot=False)
class Secrets:
    """The seed, and where every tile has come from."""

    seed: int
    boneyards: Trail[tuple[Tile, ...]]
    """Each hand's boneyard as it was dealt."""
    received: tuple[Trail[TileSet], ...]
    """For each seat, each hand that it was dealt and each tile that it drew."""

    @staticmethod
    def first(seed: int, deal: DealtTiles) -> Secrets:
        received = tuple([trail(hand, None) for hand in deal.hands])
        return _secrets(seed, trail(deal.boneyard, None), received)

    def dealt(self, deal: DealtTiles) -> Secrets:
        received = tuple(map(trail, deal.hands, self.received))
        return _secrets(self.seed, trail(deal.boneyard, self.boneyards), received)

    def undealt(self) -> Secrets:
        received = tuple([tiles.shortened() for tiles in self.received])
        return _secrets(self.seed, self.boneyards.shortened(), received)

    def drawn(self, seat: int, tile: Tile) -> Secrets:
        received = [*self.received]
        received[seat] = trail(ONLY[tile.index], received[seat])
        return _secrets(self.seed, self.boneyards, tuple(received))

    def with_next(self, tile: Tile, boneyard_size: int) -> Secrets:
        """Swap a tile of the boneyard with the one that would be drawn next."""
        order = [*self.boneyards.last]
        order[order.index(tile)] = order[-boneyard_size]
        order[-boneyard_size] = tile
        boneyards = trail(tuple(order), self.boneyards.before)
        return _secrets(self.seed, boneyards, self.received)

    def undrawn(self, seat: int) -> Secrets:
        received = [*self.received]
        received[seat] = received[seat].shortened()
        return _secrets(self.seed, self.boneyards, tuple(received))


_secrets = quick(Secrets)
