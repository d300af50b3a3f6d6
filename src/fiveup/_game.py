"""The whole game, secrets included."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from fiveup._at_table import AtTable
from fiveup._checks import listed
from fiveup._deal import Deal, as_seed, checked_deal, first_leader, shuffled_deal
from fiveup._errors import IllegalMoveError, Reason
from fiveup._legality import checked_move, legal_moves, staleness
from fiveup._moves import Draw, Move, Play
from fiveup._quick import quick
from fiveup._rules import Rules, as_rules, as_seat
from fiveup._table import Table
from fiveup._tile import Tile, mask_of, tiles_in
from fiveup._trail import Trail, trail
from fiveup._view import View

if TYPE_CHECKING:
    from fiveup.events import Event


@attrs.frozen(repr=False, weakref_slot=False)
class Secrets:
    """What is hidden, and changes only at a deal or a draw."""

    seed: int
    boneyards: Trail[tuple[Tile, ...]]
    """Each hand's boneyard as it was dealt."""
    received: tuple[Trail[int], ...]
    """For each seat, a mask for each hand that it was dealt and each tile it drew."""


@attrs.frozen(repr=False, weakref_slot=False)
class Game(AtTable):
    """A game at one moment: the table, the hands, the boneyard and the seed.

    Make one with `Game.new` or `Game.from_deal`. It never changes: each method returns
    a new state. Two are equal when they have the same rules, seed, deals and moves.
    It holds every secret, so give players a `view` of it.

    Examples:
        >>> game = Game.new(seed=7)
        >>> while not game.is_over:
        ...     moves = game.legal_moves()
        ...     game = game.apply(moves[0]) if moves else game.next_hand()
        >>> max(game.scores) >= 61
        True
    """

    table: Table
    """All that is public. It serves a spectator."""
    _held: tuple[int, ...]  # a mask of tiles for each seat
    _secrets: Secrets

    @classmethod
    def new(cls, rules: Rules | None = None, seed: int | None = None) -> Game:
        """Shuffle and deal.

        A seed gives the same deals and lots on every platform and in every release.
        Whoever guesses it knows every hand, so leave it out when people play.
        """
        rules, seed = as_rules(rules), as_seed(seed)
        deal, lot = shuffled_deal(seed, 1, rules)
        table = Table._first(rules, first_leader(deal[0], lot, rules), None)
        return cls._first(table, deal, seed)

    @classmethod
    def from_deal(
        cls,
        hands: Iterable[Iterable[Tile | str] | str],
        boneyard: Iterable[Tile | str] | str,
        rules: Rules | None = None,
        leader: int | None = None,
        scores: Iterable[int] | None = None,
        seed: int | None = None,
    ) -> Game:
        """Start from a given deal. Tiles may be `Tile`s, their texts, or one text.

        Args:
            hands: Each seat's tiles.
            boneyard: The other tiles. It is drawn from its front.
            rules: By default, Five Up for as many players as there are hands.
            leader: A seat, which may lead any tile. With None, `first_lead` decides.
            scores: The scores so far, by team. If the game would end at once on
                reaching the target, they must be below it.
            seed: Serves the lots and the later hands, as in `new`.

        Raises:
            RulesError: It is not the 28 tiles once each, or does not fit the rules.
            NotationError: A tile cannot be read.
        """
        hands = listed(hands, "hands")
        rules = Rules(players=len(hands)) if rules is None else as_rules(rules)
        deal, seed = checked_deal(hands, boneyard, rules), as_seed(seed)
        if leader is None:
            leader = first_leader(deal[0], shuffled_deal(seed, 1, rules)[1], rules)
            table = Table._first(rules, leader, scores)
        else:
            leader = as_seat(leader, rules, "leader")
            table = Table._first(rules, leader, scores, any_lead=True)
        return cls._first(table, deal, seed)

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        """The tiles that each seat holds, sorted."""
        return tuple(map(tiles_in, self._held))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        """The tiles left to draw, the next first. Any reserve is at its end."""
        dealt = self._secrets.boneyards.last
        return dealt[len(dealt) - self.table.boneyard_size :]

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves of the seat whose turn it is; none between hands.

        They are plays, or one draw, or one pass. Plays are in the order of
        `layout.ends`, and sorted by tile on each end. This order will not change.
        Text is not equal to a move, so test `parse_move(text) in game.legal_moves()`.
        """
        table = self.table
        return legal_moves(table, self._held[table.turn])

    def apply(
        self,
        move: Move | Tile | str,
        seat: int | None = None,
        *,
        seq: int | None = None,
    ) -> Game:
        """Return the game after a move. The move is always checked.

        A move that ends the hand also settles it.

        Args:
            move: A move or its text. A bare tile, as text or a `Tile`, goes on the one
                end that it fits.
            seat: Who asks. A server should always give it: without it, an error lists
                the legal moves of the seat whose turn it is.
            seq: The latest event that the asker has seen. If the game has moved on,
                the request is a repeat or is stale, and is refused.

        Raises:
            IllegalMoveError: The move is not legal; `reason` says why.
            AmbiguousMoveError: A bare tile fits more than one end.
            NotationError: It is not a move.
        """
        table, secrets, held = self.table, self._secrets, [*self._held]
        turn = table.turn
        if not (
            # The usual case is told without listing every move.
            type(move) is Play
            and seat is seq is None
            and not table._stage.ended
            and table.layout._allows(move, held[turn])
        ):
            move = checked_move(table, move, held[turn], seat, seq)
        if type(move) is Play:
            held[turn] ^= move.tile._bit
        elif type(move) is Draw:
            drawn = secrets.boneyards.last[-table.boneyard_size]._bit
            held[turn] |= drawn
            received = [*secrets.received]
            received[turn] = trail(drawn, received[turn])
            secrets = _secrets(secrets.seed, secrets.boneyards, tuple(received))
        table = table._after(move)
        if table._stage.ended and table.needs_settling:
            table = table._shown(held)
        return _game(table, tuple(held), secrets)

    def next_hand(self, *, seq: int | None = None) -> Game:
        """Shuffle and deal the next hand. `seq` refuses a stale request, as in `apply`.

        Raises:
            IllegalMoveError: This hand is still being played, or the game is over.
        """
        if seq is not None and (why := staleness(self.table, seq)):
            raise IllegalMoveError(f"cannot start the next hand: {why}", Reason.STALE)
        self.table._check_can_deal()
        number = self.table.hand_number + 1
        deal, lot = shuffled_deal(self._secrets.seed, number, self.rules)
        leader = self.table._next_leader()
        if leader is None:
            leader = first_leader(deal[0], lot, self.rules)
        return self._next(deal, leader)

    def view(self, seat: int) -> View:
        """Return what one seat knows. It is safe to send to that seat."""
        seat = as_seat(seat, self.rules)
        return View(seat, self.table, self._held[seat], self._secrets.received[seat])

    def events(self, since: int = 0, *, seat: int | None = None) -> tuple[Event, ...]:
        """Return the events numbered above `since`, as a seat or a spectator sees them."""
        return (self.table if seat is None else self.view(seat)).events(since)

    def undo(self) -> Game:
        """Return the game before the last move or deal.

        Raises:
            IllegalMoveError: The game is at its first deal.
        """
        moved = self.table.undo() if self.hand_result else self.table
        table, step = moved.undo(), moved._step
        held, seat = list(self._held), table.turn
        boneyards, received = self._secrets.boneyards, list(self._secrets.received)
        if type(step) is Play:
            held[seat] |= step.tile._bit
        elif type(step) is Draw:
            held[seat] ^= received[seat].last
            received[seat] = received[seat].shortened()
        elif step is None:
            assert table.hand_result and table.hand_result.tiles
            held = list(map(mask_of, table.hand_result.tiles))
            boneyards = boneyards.shortened()
            received = [trail.shortened() for trail in received]
        return _game(
            table, tuple(held), Secrets(self._secrets.seed, boneyards, tuple(received))
        )

    def history(self) -> tuple[Game, ...]:
        """Return every state from the first deal to this one."""
        states = [self]
        while states[-1].table._before is not None:
            states.append(states[-1].undo())
        return tuple(reversed(states))

    @classmethod
    def _first(cls, table: Table, deal: Deal, seed: int) -> Game:
        hands, boneyard = deal
        received = tuple([trail(hand, None) for hand in hands])
        return _game(table, hands, _secrets(seed, trail(boneyard, None), received))

    def _next(self, deal: Deal, leader: int) -> Game:
        (hands, boneyard), old = deal, self._secrets
        received = tuple(map(trail, hands, old.received))
        secrets = _secrets(old.seed, trail(boneyard, old.boneyards), received)
        return _game(self.table._next(leader), hands, secrets)

    def __repr__(self) -> str:
        return f"<Game: {self.table._summary()}>"

    def _repr_svg_(self) -> str:
        from fiveup.svg._scenes import scene

        return scene(self.table, dict(enumerate(self.hands)))


_game = quick(Game)
_secrets = quick(Secrets)
