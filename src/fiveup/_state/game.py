"""The whole game, secrets included."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import EllipsisType

import attrs

import fiveup
from fiveup._base.checks import flag, instance, listed
from fiveup._base.errors import RulesError
from fiveup._base.quick import quick
from fiveup._rules import lead
from fiveup._rules.checks.arguments import (
    as_deal,
    as_hands,
    as_rules,
    as_seat,
    as_seed,
    complete_deal,
)
from fiveup._rules.deal import DealtTiles, deal, shuffle
from fiveup._rules.matching import NoEndFits
from fiveup._rules.moves import Draw, Move, MoveLike, Play
from fiveup._rules.options import Rules
from fiveup._rules.parsing import Request, Tiles, as_tiles
from fiveup._rules.tile_sets import ALL_BUT, TileSet, minus, plus, tile_set, tiles_in
from fiveup._rules.tiles import Tile
from fiveup._state.labels import Labels, as_labels
from fiveup._state.layout import Layout
from fiveup._state.moment import Moment
from fiveup._state.referee import Referee
from fiveup._state.refusals import check_not_stale, nothing_to_undo
from fiveup._state.secrets import Secrets
from fiveup._state.steps import ScoreStep, take
from fiveup._state.steps.deal import NEXT_HAND, Deal, due_to_lead, first_hand
from fiveup._state.steps.move import (
    Uncalled,
    checked_move,
    legal_moves,
    moved,
    no_end_fits,
    usual_move,
)
from fiveup._state.steps.settling import Settling, settled_if_due
from fiveup._state.table import Table, table_at
from fiveup._state.view import View, view_at


@attrs.frozen(repr=False, weakref_slot=False)
class Game(Referee):
    """A game at one moment: the table, the hands, the boneyard and the seed.

    Make one with `Game.new`, `from_deal` or `from_position`. It never changes: each
    method returns a new state.

    Two are equal when they have the same rules, seed, deals and moves. It holds
    every secret, so give players a `view` of it.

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
    def new(
        cls,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        leader: int | None = None,
        scores: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Game:
        """Shuffle and deal.

        Args:
            rules: By default, two-player Five Up.
            seed: Gives the same deals and lots on every platform and in every release.
                Whoever guesses it knows every hand, so leave it out when people play.
            leader: A seat, which may lead any tile. With None, `first_lead` decides.
            scores: The scores so far, by team. If the game would end at once on
                reaching the target, they must be below it.
            names: A name for each seat, of up to 64 characters.
            tags: Up to 64 texts of the app's own, such as `{"event": "Final"}`. A key has
                up to 64 characters and a value up to 1,000. Every player sees them.

        Raises:
            RulesError: One of these does not fit the rules, or is past its limit.
        """
        rules = as_rules(rules)
        seed = as_seed(seed)
        tiles, lot = shuffle(seed, 1, rules)
        labels = as_labels(names, tags, rules)
        return _started(deal(tiles, rules), rules, seed, lot, leader, scores, labels)

    @classmethod
    def from_deal(
        cls,
        hands: Iterable[Tiles],
        boneyard: Tiles | None = None,
        rules: Rules | None = None,
        leader: int | None = None,
        scores: Iterable[int] | None = None,
        seed: int | None = None,
        *,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Game:
        """Start from a given deal. A hand may be `Tile`s, their texts, or one text.

        The boneyard is drawn from its front; by default it is the other tiles, shuffled by
        the seed. By default the rules are Five Up for as many players as there are hands.
        The seed also serves the lots and the later hands, and the other arguments are as
        in `new`.

        Raises:
            RulesError: It is not the 28 tiles once each, or does not fit the rules.
            NotationError: A tile cannot be read.
        """
        hands = listed(hands, "hands")
        rules = Rules(players=len(hands)) if rules is None else as_rules(rules)
        seed = as_seed(seed)
        tiles, lot = shuffle(seed, 1, rules)
        dealt = _given_deal(hands, boneyard, tiles, rules)
        return _started(
            dealt, rules, seed, lot, leader, scores, as_labels(names, tags, rules)
        )

    @classmethod
    def from_position(
        cls,
        layout: Layout,
        hands: Iterable[Tiles],
        turn: int = 0,
        boneyard: Tiles | None = None,
        scores: Iterable[int] | None = None,
        seed: int | None = None,
        *,
        draws: int = 0,
        passes: int = 0,
        leader: int | None = None,
        names: Iterable[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Game:
        """Start in the middle of a hand, under the layout's rules.

        Nothing is scored for the layout, and `undo` stops here.

        Examples:
            >>> game = Game.from_position(Layout.parse("5-5 5-2"), ["5-0 6-1", "2-1"])
            >>> game.apply("5-0").layout.count
            2

        Args:
            layout: The tiles on the table.
            hands: Each seat's tiles, any number of them.
            turn: The seat to move.
            boneyard: The other tiles, from its front. By default the seed shuffles them.
            scores: As in `new`, like `seed`, `names` and `tags`.
            draws: How many tiles the seat has drawn in this turn, for a `draw_limit`.
            passes: How many seats have just passed in a row, toward a block.
            leader: The seat that led this hand, which matters where the lead rotates.
                By default it is the seat to move.

        Raises:
            RulesError: The position is impossible; the message says why.
        """
        from fiveup._state.positions import check_how_it_came, checked_position

        rules = instance(layout, Layout, "layout").rules
        seed = as_seed(seed)
        held = as_hands(hands, rules)
        if boneyard is None:
            boneyard = _others(shuffle(seed, 1, rules)[0], [*held, layout.tiles])
        dealt = complete_deal(held, as_tiles(boneyard, "the boneyard"), layout.tiles)
        position = checked_position(layout, map(len, held), turn, draws, passes, leader)
        labels = as_labels(names, tags, rules)
        now = first_hand(rules, labels, scores, turn, named=True, position=position)
        check_how_it_came(position, now.turn, dict(enumerate(dealt.hands)))
        return game_at(now, dealt.hands, Secrets.first(seed, dealt))

    @classmethod
    def parse(cls, text: str, seed: int | None = None) -> Game:
        """Start from a position in one line, as `position_text` writes it.

        The seed deals the later hands, and shuffles a boneyard that the text leaves out.

        Examples:
            >>> Game.parse("five_up; 5-5 5-2; 5-0 6-1 / 2-1; turn 1").legal_moves()
            (Play('2-1', on='5-2'),)

        Raises:
            FiveUpError: The text cannot be read, or the position is impossible. The message
                names the part at fault.
        """
        from fiveup._state.notation.position import read_game

        return read_game(text, seed)

    def position_text(self) -> str:
        """Return the position in one line, with every tile and no history.

        The same table gives the same text, in whatever order its tiles were laid. The
        text leaves out an open claim, as if it had been waived.

        Raises:
            IllegalMoveError: The hand has ended.
        """
        from fiveup._state.notation.position import text_of

        return text_of(self)

    @property
    def table(self) -> Table:
        """All that is public. It serves a spectator."""
        return table_at(self._now)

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

        They are plays, or one draw, or one pass; a draw at will follows the plays. Plays
        are in the order of `layout.ends`, and sorted by tile on each end. This order will
        not change. Text is not equal to a move, so give it to this game's `parse_move`.
        """
        now = self._now
        return legal_moves(now, self._hands[now.turn])

    def parse_move(self, text: str, seat: int | EllipsisType | None = ...) -> Move:
        """Return the legal move that a text means here, or raise as `apply` would.

        When a player asks, give their `seat`, or use their view. Otherwise the answer tells
        them whether the seat to move holds a tile.

        Examples:
            >>> Game.new(seed=7).apply("5-4").parse_move("4-6")
            Play('6-4', on='5-4')
        """
        return checked_move(self._now, text, self._movers_hand(), seat)

    def apply(
        self,
        move: MoveLike,
        seat: int | EllipsisType | None = ...,
        *,
        seq: int | None = None,
        called: bool = True,
    ) -> Game:
        """Return the game after a move. The move is always checked.

        A move that ends the hand also settles it.

        Args:
            move: A move or its text. A bare tile, as text or a `Tile`, goes on the one
                end that it fits.
            seat: Who asks, which must be the seat to move. None is a spectator, and is
                refused. Leave it out only in a program that plays every seat.
            seq: The latest event that the asker has seen. If the game has moved on,
                the request is a repeat or is stale, and is refused.
            called: With False a play gains nothing, and an opponent may `claim` its
                points. If it goes out, the hand is settled after the claim. A play that
                would have gained nothing is an ordinary one, but stays uncalled should a
                correction make it score.

        Raises:
            IllegalMoveError: The move is not legal; `reason` says why.
            AmbiguousMoveError: A bare tile fits more than one end.
            NotationError: It is not a move.
        """
        now = self._now
        secrets = self._secrets
        hands = [*self._hands]
        turn = now.turn
        hand = hands[turn]
        if called is not True:
            flag(called, "called")
        made = usual_move(now, move, hand, seat, seq)
        if made is None:
            made = checked_move(now, move, hand, seat, seq)
        if type(made) is Play:
            hands[turn] = hand & ALL_BUT[made.tile.index]
        elif type(made) is Draw:
            drawn = secrets.boneyards.last[-now.boneyard_size]
            hands[turn] = plus(hand, drawn)
            secrets = secrets.drawn(turn, drawn)
        try:
            now = moved(now, made, hands, called)
        except NoEndFits:
            raise no_end_fits(now, made, hand) from None
        if not now.standing.in_play:
            now = settled_if_due(now, hands)
        return game_at(now, tuple(hands), secrets)

    def next_hand(
        self,
        *,
        seq: int | None = None,
        hands: Iterable[Tiles] | None = None,
        boneyard: Tiles | None = None,
        leader: int | None = None,
    ) -> Game:
        """Shuffle and deal the next hand, or take a deal that was made elsewhere.

        Args:
            seq: Refuses a stale request, as in `apply`.
            hands: Each seat's tiles. By default the seed deals them.
            boneyard: With `hands`, the other tiles from its front. By default the seed
                shuffles them.
            leader: A seat, which may lead any tile. With None, the rules decide.

        Raises:
            IllegalMoveError: This hand is still being played, or the game is over.
            RulesError: The deal is not the 28 tiles once each, or does not fit the rules.
        """
        check_not_stale(self._now, NEXT_HAND, seq)
        due = due_to_lead(self._now)
        rules = self.rules
        number = self._now.opening.hand_number + 1
        tiles, lot = shuffle(self._secrets.seed, number, rules)
        if hands is not None:
            dealt = _given_deal(hands, boneyard, tiles, rules)
        elif boneyard is None:
            dealt = deal(tiles, rules)
        else:
            raise RulesError("a boneyard needs the hands that go with it")
        if due is None:
            due = lead.first_leader(dealt.hands, lot, rules)
        now = take(
            self._now, Deal(due) if leader is None else Deal(leader, chosen=True)
        )
        return game_at(now, dealt.hands, self._secrets.dealt(dealt))

    def view(self, seat: int) -> View:
        """Return what one seat knows. It is safe to send to that seat."""
        now = self._now
        seat = as_seat(seat, now.opening.rules)
        return view_at(now, seat, self._hands[seat], self._secrets.received[seat])

    def events(
        self, since: int = 0, *, seat: int | None = None
    ) -> tuple[fiveup.events.AnyEvent, ...]:
        """Return the events numbered above `since`, as a seat or a spectator sees them."""
        return (self.table if seat is None else self.view(seat)).events(since)

    def undo(self, *, seq: int | None = None) -> Game:
        """Return the game before the latest move, deal, claim, adjustment or resignation.

        Raises:
            IllegalMoveError: The game is at its first deal, or `seq` is not the latest event.
        """
        check_not_stale(self._now, "undo", seq)
        # A hand is settled in the same step as the move that ends it.
        now = self._now.previous if type(self._now.step) is Settling else self._now
        before = now.before
        hands = [*self._hands]
        secrets = self._secrets
        if before is None:
            raise nothing_to_undo()
        seat = before.turn
        if type(now.move) is Play:
            hands[seat] = plus(hands[seat], now.move.tile)
        elif type(now.move) is Draw:
            drawn = secrets.boneyards.last[-before.boneyard_size]
            hands[seat] = minus(hands[seat], drawn)
            secrets = secrets.undrawn(seat)
        elif type(now.step) is Deal:
            result = before.standing.result
            assert result and result.tiles
            hands = [*map(tile_set, result.tiles)]
            secrets = secrets.undealt()
        return game_at(before, tuple(hands), secrets)

    def history(self) -> tuple[Game, ...]:
        """Return every state from the first deal to this one.

        To store them, store this game: it holds them all. Each state pickles with its
        whole past, so the size of a pickled history grows with the square of its length.
        """
        states = [self]
        while states[-1]._now.before is not None:
            states.append(states[-1].undo())
        return tuple(reversed(states))

    def _movers_hand(self) -> TileSet:
        return self._hands[self._now.turn]

    def _take(self, step: ScoreStep) -> Game:
        return game_after(self, step)

    def __repr__(self) -> str:
        return f"<Game: {self._now}>"


game_at = quick(Game)


def game_after(game: Game, step: Request | Uncalled | ScoreStep) -> Game:
    """Return the game after any step but a deal. A game settles its hands by itself."""
    if isinstance(step, Request):
        return game.apply(step if step.bare else step.move)  # type: ignore[arg-type]
    if isinstance(step, Uncalled):
        return game.apply(step.move, called=False)  # type: ignore[arg-type]
    now = settled_if_due(take(game._now, step), game._hands)
    return game_at(now, game._hands, game._secrets)


def hands_of(game: Game) -> tuple[TileSet, ...]:
    """Return each seat's tiles."""
    return game._hands


def secrets_of(game: Game) -> Secrets:
    """Return a game's seed, and where its tiles came from."""
    return game._secrets


def _started(
    dealt: DealtTiles,
    rules: Rules,
    seed: int,
    lot: int,
    leader: int | None,
    scores: Iterable[int] | None,
    labels: Labels,
) -> Game:
    seat = lead.first_leader(dealt.hands, lot, rules) if leader is None else leader
    now = first_hand(rules, labels, scores, seat, named=leader is not None)
    return game_at(now, dealt.hands, Secrets.first(seed, dealt))


def _given_deal(
    hands: Iterable[Tiles],
    boneyard: Tiles | None,
    shuffled: tuple[Tile, ...],
    rules: Rules,
) -> DealtTiles:
    held = as_hands(hands, rules)
    return as_deal(
        held, _others(shuffled, held) if boneyard is None else boneyard, rules
    )


def _others(
    shuffled: tuple[Tile, ...], placed: list[tuple[Tile, ...]]
) -> tuple[Tile, ...]:
    return tuple(tile for tile in shuffled if not any(tile in some for some in placed))
