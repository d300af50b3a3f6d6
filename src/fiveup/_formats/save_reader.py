"""From a save to a game, table or view, by replaying it with every check."""

from __future__ import annotations

import abc
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from fiveup._base.checks import instance, listed, whole_number
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.wording import quoted
from fiveup._formats import view_from_events as following
from fiveup._formats.fields import (
    fields,
    mapping,
    read_flag,
    read_numbers,
    read_position,
    read_rules,
    read_tiles,
)
from fiveup._formats.step_records import after_score_step, checked_step
from fiveup._formats.versions import upgraded
from fiveup._rules.checks.arguments import (
    as_hands,
    as_scores,
    as_seat,
    as_seed,
    complete_deal,
)
from fiveup._rules.checks.tiles_and_moves import as_tiles
from fiveup._rules.lead import first_leader, is_forced
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile
from fiveup._state import openings
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, game_at, secrets_of
from fiveup._state.labels import Labels, as_labels
from fiveup._state.leftovers import settled_by
from fiveup._state.moment import Moment
from fiveup._state.positions import check_hand
from fiveup._state.secrets import Secrets
from fiveup._state.table import Table
from fiveup._state.view import View, received_by, view_at_deal

_KEYS = ("format", "version", "kind", "rules", "start_scores", "hands")
_HAND_KEYS = ("leader", "forced_lead", "moves", "scores")


def replay(data: object, kind: type) -> Any:
    """Return the value that a save holds, or raise a `RecordError` with the place."""
    reader = _READERS[kind]()
    try:
        return reader.read(data)
    except FiveUpError as error:
        raise damage_at(error, reader.hand, reader.move) from None


def damage_at(error: FiveUpError, hand: int | None, move: int | None) -> RecordError:
    """Return an error with its place in the save."""
    place = (f"hand {hand}" if hand else "") + (f", move {move}" if move else "")
    return RecordError(f"{place}: {error}" if place else str(error), hand, move)


def check_scores(written: object, due: tuple[int, ...]) -> None:
    """Refuse scores in a save that its own entries do not give."""
    if (scores := read_numbers(written, "scores")) != due:
        raise RecordError(
            f"the save has the scores {quoted(scores)}, but its moves give {due}"
        )


def read_header(
    data: object, kind: str, keys: tuple[str, ...]
) -> tuple[Mapping[str, Any], Rules, Labels]:
    """Return a save of this kind, upgraded, with what every save has."""
    if mapping(data, "a save").get("format") != "fiveup":
        raise RecordError('this is not a fiveup save: it lacks "format": "fiveup"')
    record = upgraded(data, "a save")
    if "kind" in record and record["kind"] != kind:
        raise RecordError(
            f"this save is of kind {quoted(record['kind'])}, not {kind!r}"
        )
    fields(record, "the save", _KEYS + keys, ("names", "tags"))
    rules = read_rules(record["rules"])
    return (
        record,
        rules,
        as_labels(record.get("names", ()), record.get("tags", {}), rules),
    )


class _Reader(abc.ABC):
    """The steps that every kind of save takes. It knows how far it has come."""

    kind: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()
    hand_keys: ClassVar[tuple[str, ...]] = ()
    hand: int | None = None
    move: int | None = None
    value: Any = None

    @property
    def table(self) -> Table:
        table: Table = self.value if isinstance(self.value, Table) else self.value.table
        return table

    def read(self, data: object) -> Any:
        record, self.rules, self.labels = read_header(
            data, self.kind, ("seq", *self.keys)
        )
        self.start = read_numbers(record["start_scores"], "start_scores")
        self.begin(record)
        hands = listed(record["hands"], "hands")
        if not hands:
            raise RecordError("the save has no hands")
        for number, hand in enumerate(hands, 1):
            self.hand = number
            optional = "position" if number == 1 else "chosen_leader"
            self._hand(
                fields(hand, "the hand", _HAND_KEYS + self.hand_keys, [optional])
            )
        if whole_number(record["seq"], "seq") != self.table.seq:
            raise RecordError(
                f"the save should end at event {record['seq']}, but its moves end at "
                f"event {self.table.seq}"
            )
        return self.value

    def _opened(self, hand: Mapping[str, Any], forced: bool) -> Moment:
        rules, leader = self.rules, as_seat(hand["leader"], self.rules, "leader")
        if self.value is not None:
            chosen = read_flag(hand.get("chosen_leader", False), "chosen_leader")
            if isinstance(self.value, Table) and not chosen:  # it takes any leader
                return moment_of(self.value.next_hand(leader))
            return following.checked_next_hand(
                moment_of(self.value), leader, chosen=chosen
            )
        position = None
        if "position" in hand:
            position = read_position(hand["position"], rules, leader)
        return openings.first_hand(
            rules,
            leader,
            as_scores(self.start, rules),
            self.labels,
            forced_lead=forced and is_forced(None, rules) and not position,
            position=position,
        )

    def _hand(self, hand: Mapping[str, Any]) -> None:
        forced = read_flag(hand["forced_lead"], "forced_lead")
        now = self._opened(hand, forced)
        if now.opening.forced_lead != forced:
            raise RecordError(f"forced_lead cannot be {str(forced).lower()} here")
        self.deal(now, hand)
        for number, step in enumerate(listed(hand["moves"], "moves"), 1):
            self.move = number
            self._step(step)
        self.move = None
        self.finish()
        check_scores(hand["scores"], self.table.scores)

    def _step(self, step: Any) -> None:
        if not isinstance(step, Mapping):
            self.value = self.moved(instance(step, str, "a move"), called=True)
        elif "uncalled" in checked_step(step):
            self.value = self.moved(
                instance(step["uncalled"], str, "a move"), called=False
            )
        else:
            self.value = self.other_step(step)

    def begin(self, record: Mapping[str, Any]) -> None:  # noqa: B027
        """Read the fields that only this kind has."""

    @abc.abstractmethod
    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        """Start a hand, whose first moment is given."""

    def moved(self, move: str, *, called: bool) -> Any:
        """Return the value after a move."""
        return self.value.apply(move, called=called)

    def other_step(self, step: Mapping[str, Any]) -> Any:
        """Return the value after any other entry."""
        return after_score_step(self.value, step)

    def finish(self) -> None:  # noqa: B027
        """Check a hand after its last entry."""


class _TableReader(_Reader):
    kind = "table"

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        self.value = Table(now)

    def other_step(self, step: Mapping[str, Any]) -> Any:
        if "left" not in step:
            return super().other_step(step)
        missed = read_flag(step.get("missed_draws", False), "missed_draws")
        now = moment_of(self.value)
        return Table(settled_by(now, step["left"], missed_draws=missed, exact=False))


class _GameReader(_Reader):
    kind, keys, hand_keys = "game", ("seed",), ("dealt", "boneyard")

    def begin(self, record: Mapping[str, Any]) -> None:
        seed = record["seed"]
        if not isinstance(seed, str) or not re.fullmatch("-?[0-9]{1,400}", seed):
            raise RecordError('the seed must be a whole number in quotes, such as "7"')
        self.seed = as_seed(int(seed))

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        held = as_hands(hand["dealt"], self.rules)
        boneyard = as_tiles(hand["boneyard"], "the boneyard")
        deal = complete_deal(held, boneyard, now.layout.tiles)
        for seat, size in enumerate(now.hand_sizes):
            check_hand(held[seat], seat, size, now.layout)
        if now.opening.forced_lead:
            following.check_leader(now.turn, first_leader(deal.hands, 0, self.rules))
        if self.value is None:
            secrets = Secrets.first(self.seed, deal)
        else:
            secrets = secrets_of(self.value).dealt(deal)
        self.value = game_at(now, deal.hands, secrets)


class _ViewReader(_Reader):
    kind, keys, hand_keys = "view", ("seat",), ("dealt", "drawn")

    def begin(self, record: Mapping[str, Any]) -> None:
        self.seat = as_seat(record["seat"], self.rules)

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        tiles = read_tiles(hand["dealt"], "dealt")
        self.drawn: Iterator[Tile] = iter(read_tiles(hand["drawn"], "drawn"))
        past = None if self.value is None else received_by(self.value)
        self.value = view_at_deal(now, self.seat, tiles, past)

    def moved(self, move: str, *, called: bool) -> Any:
        return following.moved(self.value, move, self.drawn, called=called)

    def other_step(self, step: Mapping[str, Any]) -> Any:
        if "left" in step:
            left = fields(step, "the settlement", ["left"])["left"]
            return following.shown(self.value, left)
        return following.with_table(self.value, after_score_step(self.table, step))

    def finish(self) -> None:
        if extra := next(self.drawn, None):
            raise RecordError(f"{extra} is listed as drawn, but no move draws it")
        following.check_possible(moment_of(self.value))


_READERS: dict[type, type[_Reader]] = {
    Table: _TableReader,
    Game: _GameReader,
    View: _ViewReader,
}
