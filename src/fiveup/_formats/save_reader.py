"""From a save to a game, table or view, by replaying it with every check."""

from __future__ import annotations

import abc
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from fiveup._base.checks import instance, listed, whole
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.wording import quoted
from fiveup._formats import view_from_events as following
from fiveup._formats.fields import (
    fields,
    mapping,
    read_flag,
    read_numbers,
    read_rules,
    read_tiles,
)
from fiveup._formats.versions import upgraded
from fiveup._rules.checks.arguments import as_deal, as_scores, as_seat, as_seed
from fiveup._rules.lead import first_leader, is_forced
from fiveup._rules.tiles import Tile
from fiveup._state import advance
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, game_at, secrets_of
from fiveup._state.moment import Moment
from fiveup._state.secrets import Secrets
from fiveup._state.table import Table
from fiveup._state.view import View

_KEYS = ("format", "version", "kind", "rules", "start_scores", "hands", "seq")
_HAND_KEYS = ("leader", "forced_lead", "moves", "scores")


def replay(data: object, kind: type) -> Any:
    """Return the value that a save holds, or raise a `RecordError` with the place."""
    reader = _READERS[kind]()
    try:
        return reader.read(data)
    except FiveUpError as error:
        place = f"hand {reader.hand}" if reader.hand else ""
        place += f", move {reader.move}" if reader.move else ""
        message = f"{place}: {error}" if place else str(error)
        raise RecordError(message, reader.hand, reader.move) from None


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
        record = self._header(data)
        self.rules = read_rules(record["rules"])
        self.start = read_numbers(record["start_scores"], "start_scores")
        self.begin(record)
        hands = listed(record["hands"], "hands")
        if not hands:
            raise RecordError("the save has no hands")
        for number, hand in enumerate(hands, 1):
            self.hand = number
            self._hand(fields(hand, "the hand", _HAND_KEYS + self.hand_keys))
        if whole(record["seq"], "seq") != self.table.seq:
            raise RecordError(
                f"the save should end at event {record['seq']}, but its moves end at "
                f"event {self.table.seq}"
            )
        return self.value

    def _header(self, data: object) -> Mapping[str, Any]:
        record = mapping(data, "a save")
        if record.get("format") != "fiveup":
            raise RecordError('this is not a fiveup save: it lacks "format": "fiveup"')
        record = upgraded(record, "a save")
        if "kind" in record and record["kind"] != self.kind:
            raise RecordError(
                f"this save is of kind {quoted(record['kind'])}, not {self.kind!r}"
            )
        return fields(record, "the save", _KEYS + self.keys)

    def _hand(self, hand: Mapping[str, Any]) -> None:
        leader = as_seat(hand["leader"], self.rules, "leader")
        forced = read_flag(hand["forced_lead"], "forced_lead")
        if self.value is None:
            start, may_force = (
                as_scores(self.start, self.rules),
                is_forced(None, self.rules),
            )
            now = advance.first_hand(
                self.rules, leader, start, forced_lead=forced and may_force
            )
        else:
            now = moment_of(self.table.next_hand(leader))
        if now.opening.forced_lead != forced:
            raise RecordError(f"forced_lead cannot be {str(forced).lower()} here")
        self.deal(now, hand)
        for number, step in enumerate(listed(hand["moves"], "moves"), 1):
            self.move = number
            self.step(step)
        self.move = None
        self.finish()
        if (scores := read_numbers(hand["scores"], "scores")) != self.table.scores:
            raise RecordError(
                f"the save has the scores {quoted(scores)}, but its moves give {self.table.scores}"
            )

    def begin(self, record: Mapping[str, Any]) -> None:  # noqa: B027
        """Read the fields that only this kind has."""

    @abc.abstractmethod
    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        """Start a hand, whose first moment is given."""

    @abc.abstractmethod
    def step(self, step: Any) -> None:
        """Apply one entry of a hand's moves."""

    def finish(self) -> None:  # noqa: B027
        """Check a hand after its last entry."""


class _TableReader(_Reader):
    kind = "table"

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        self.value = Table(now)

    def step(self, step: Any) -> None:
        if not isinstance(step, Mapping):
            self.value = self.table.apply(instance(step, str, "a move"))
        elif "left" in step:
            self.value = self.table.settle(
                fields(step, "the settlement", ["left"])["left"]
            )
        else:
            keys = ("team", "points", "note")
            self.value = self.table.adjust(**fields(step, "the adjustment", keys))


class _GameReader(_Reader):
    kind, keys, hand_keys = "game", ("seed",), ("dealt", "boneyard")

    def begin(self, record: Mapping[str, Any]) -> None:
        seed = record["seed"]
        if not isinstance(seed, str) or not re.fullmatch("-?[0-9]{1,400}", seed):
            raise RecordError('the seed must be a whole number in quotes, such as "7"')
        self.seed = as_seed(int(seed))

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        deal = as_deal(hand["dealt"], hand["boneyard"], self.rules)
        if now.opening.forced_lead:
            following.check_leader(now.turn, first_leader(deal.hands, 0, self.rules))
        if self.value is None:
            self.value = game_at(now, deal.hands, Secrets.first(self.seed, deal))
        else:
            following.check_leader(now.turn, advance.due_to_lead(now.previous))
            self.value = game_at(now, deal.hands, secrets_of(self.value).dealt(deal))

    def step(self, step: Any) -> None:
        self.value = self.value.apply(instance(step, str, "a move"))


class _ViewReader(_Reader):
    kind, keys, hand_keys = "view", ("seat",), ("dealt", "drawn")

    def begin(self, record: Mapping[str, Any]) -> None:
        self.seat = as_seat(record["seat"], self.rules)

    def deal(self, now: Moment, hand: Mapping[str, Any]) -> None:
        tiles = read_tiles(hand["dealt"], "dealt")
        self.drawn: Iterator[Tile] = iter(read_tiles(hand["drawn"], "drawn"))
        if self.value is None:
            self.value = following.dealt(now, self.seat, tiles, None)
        else:
            self.value = following.next_hand(self.value, now.turn, tiles)

    def step(self, step: Any) -> None:
        if isinstance(step, Mapping):
            left = fields(step, "the settlement", ["left"])["left"]
            self.value = following.shown(self.value, left)
        else:
            move = instance(step, str, "a move")
            self.value = following.moved(self.value, move, self.drawn)

    def finish(self) -> None:
        if extra := next(self.drawn, None):
            raise RecordError(f"{extra} is listed as drawn, but no move draws it")
        following.check_possible(moment_of(self.value))


_READERS: dict[type, type[_Reader]] = {
    Table: _TableReader,
    Game: _GameReader,
    View: _ViewReader,
}
