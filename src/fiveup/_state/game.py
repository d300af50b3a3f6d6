"""The whole game, secrets included."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

import attrs

from fiveup._base.checks import listed
from fiveup._base.quick import quick
from fiveup._rules import lead
from fiveup._rules.checks.arguments import (
    as_deal,
    as_rules,
    as_scores,
    as_seat,
    as_seed,
)
from fiveup._rules.deal import Deal, deal, shuffle
from fiveup._rules.hand_result import HandResult
from fiveup._rules.matching import NoEndFits
from fiveup._rules.moves import DRAW, PASS, Draw, Move, Play
from fiveup._rules.options import Rules
from fiveup._rules.tile_sets import TileSet, minus, plus, tile_set, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.at_table import AtTable
from fiveup._state.misplays import misplay
from fiveup._state.moment import Moment
from fiveup._state.refusals import check_can_deal, checked_move, checked_undo
from fiveup._state.secrets import Secrets
from fiveup._state.steps import Opening
from fiveup._state.table import Table
from fiveup._state.view import View

if TYPE_CHECKING:
    from fiveup._formats.event_kinds import Event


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

    _now: Moment
    _hands: tuple[TileSet, ...]
    _secrets: Secrets

    @classmethod
    def new(cls, rules: Rules | None = None, seed: int | None = None) -> Game:
        """Shuffle and deal.

        A seed gives the same deals and lots on every platform and in every release.
        Whoever guesses it knows every hand, so leave it out when people play.
        """
        rules, seed = as_rules(rules), as_seed(seed)
        tiles, lot = shuffle(seed, 1, rules)
        return _started(deal(tiles, rules), rules, seed, lot, None, None)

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
        dealt, seed = as_deal(hands, boneyard, rules), as_seed(seed)
        _, lot = shuffle(seed, 1, rules)
        return _started(dealt, rules, seed, lot, leader, scores)

    @property
    def table(self) -> Table:
        """All that is public. It serves a spectator."""
        return Table(self._now)

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        """The tiles that each seat holds, sorted."""
        return tuple(map(tiles_in, self._hands))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        """The tiles left to draw, the next first. Any reserve is at its end."""
        dealt = self._secrets.boneyards.last
        return dealt[len(dealt) - self._now.boneyard_size :]

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves of the seat whose turn it is; none between hands.

        They are plays, or one draw, or one pass. Plays are in the order of
        `layout.ends`, and sorted by tile on each end. This order will not change.
        Text is not equal to a move, so test `parse_move(text) in game.legal_moves()`.
        """
        now = self._now
        return advance.legal_moves(now, self._hands[now.turn])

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
        now, secrets, hands = self._now, self._secrets, [*self._hands]
        turn, hand = now.turn, hands[now.turn]
        # The usual moves skip the checks that are there to say why one is refused.
        if type(move) is Play:
            hands[turn] = minus(hand, move.tile)
            usual = hands[turn] != hand and (now.ends or not now.opening.forced_lead)
        else:
            usual = (move is DRAW or move is PASS) and move in self.legal_moves()
        if not usual or now.close or seat is not None or seq is not None:
            move = checked_move(now, move, hand, seat, seq)
            if type(move) is Play:
                hands[turn] = minus(hand, move.tile)
        if type(move) is Draw:
            drawn = secrets.boneyards.last[-now.boneyard_size]
            hands[turn], secrets = plus(hand, drawn), secrets.drawn(turn, drawn)
        try:
            now = advance.moved(now, move, hands)  # type: ignore[arg-type]
        except NoEndFits:
            raise misplay(now.layout, cast(Play, move), self.legal_moves()) from None
        if now.close and now.needs_settling:
            now = advance.shown(now, hands)
        return game_at(now, tuple(hands), secrets)

    def next_hand(self, *, seq: int | None = None) -> Game:
        """Shuffle and deal the next hand. `seq` refuses a stale request, as in `apply`.

        Raises:
            IllegalMoveError: This hand is still being played, or the game is over.
        """
        check_can_deal(self._now, seq)
        rules, number = self.rules, self._now.opening.hand_number + 1
        tiles, lot = shuffle(self._secrets.seed, number, rules)
        dealt, leader = deal(tiles, rules), advance.due_to_lead(self._now)
        if leader is None:
            leader = lead.first_leader(dealt.hands, lot, rules)
        now = advance.next_hand(self._now, leader)
        return game_at(now, dealt.hands, self._secrets.dealt(dealt))

    def view(self, seat: int) -> View:
        """Return what one seat knows. It is safe to send to that seat."""
        seat = as_seat(seat, self.rules)
        return View(self._now, seat, self._hands[seat], self._secrets.received[seat])

    def events(self, since: int = 0, *, seat: int | None = None) -> tuple[Event, ...]:
        """Return the events numbered above `since`, as a seat or a spectator sees them."""
        return (self.table if seat is None else self.view(seat)).events(since)

    def undo(self) -> Game:
        """Return the game before the last move or deal.

        Raises:
            IllegalMoveError: The game is at its first deal.
        """
        # A hand is settled in the same step as the move that ends it.
        now = self._now.previous if type(self._now.step) is HandResult else self._now
        before, hands, secrets = checked_undo(now), [*self._hands], self._secrets
        seat = before.turn
        if type(now.step) is Play:
            hands[seat] = plus(hands[seat], now.step.tile)
        elif type(now.step) is Draw:
            hands[seat] = minus(
                hands[seat], secrets.boneyards.last[-before.boneyard_size]
            )
            secrets = secrets.undrawn(seat)
        elif type(now.step) is Opening:
            assert before.result and before.result.tiles
            hands, secrets = [*map(tile_set, before.result.tiles)], secrets.undealt()
        return game_at(before, tuple(hands), secrets)

    def history(self) -> tuple[Game, ...]:
        """Return every state from the first deal to this one."""
        states = [self]
        while states[-1]._now.before is not None:
            states.append(states[-1].undo())
        return tuple(reversed(states))

    def __repr__(self) -> str:
        return f"<Game: {self._now}>"

    def _repr_svg_(self) -> str:
        from fiveup.svg._scenes import scene

        return scene(self.table, dict(enumerate(self.hands)))


game_at = quick(Game)


def hands_of(game: Game) -> tuple[TileSet, ...]:
    """Return each seat's tiles."""
    return game._hands


def secrets_of(game: Game) -> Secrets:
    """Return a game's seed, and where its tiles came from."""
    return game._secrets


def _started(
    dealt: Deal,
    rules: Rules,
    seed: int,
    lot: int,
    leader: int | None,
    scores: Iterable[int] | None,
) -> Game:
    forced = lead.is_forced(leader, rules)
    if leader is None:
        leader = lead.first_leader(dealt.hands, lot, rules)
    else:
        leader = as_seat(leader, rules, "leader")
    now = advance.first_hand(
        rules, leader, as_scores(scores, rules), forced_lead=forced
    )
    return game_at(now, dealt.hands, Secrets.first(seed, dealt))
