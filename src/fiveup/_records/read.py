"""From a save to a game, table or view, by replaying it with every check."""

from __future__ import annotations

import abc
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from fiveup import _following
from fiveup._checks import instance, listed, quoted, whole
from fiveup._deal import as_seed, checked_deal, first_leader
from fiveup._errors import FiveUpError, RecordError
from fiveup._game import Game
from fiveup._records.fields import (
    check_version,
    fields,
    mapping,
    read_flag,
    read_numbers,
    read_rules,
    read_tiles,
)
from fiveup._rules import as_seat
from fiveup._table import Table
from fiveup._tile import Tile
from fiveup._view import View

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
        check_version(record)
        if "kind" in record and record["kind"] != self.kind:
            raise RecordError(
                f"this save is of kind {quoted(record['kind'])}, not {self.kind!r}"
            )
        return fields(record, "the save", _KEYS + self.keys)

    def _hand(self, hand: Mapping[str, Any]) -> None:
        leader = as_seat(hand["leader"], self.rules, "leader")
        forced = read_flag(hand["forced_lead"], "forced_lead")
        if self.value is None:
            table = Table._first(self.rules, leader, self.start, any_lead=not forced)
        else:
            table = self.table.next_hand(leader)
        if table._stage.forced_lead != forced:
            raise RecordError(f"forced_lead cannot be {str(forced).lower()} here")
        self.deal(table, hand)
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
    def deal(self, table: Table, hand: Mapping[str, Any]) -> None:
        """Start a hand, whose table is given."""

    @abc.abstractmethod
    def step(self, step: Any) -> None:
        """Apply one entry of a hand's moves."""

    def finish(self) -> None:  # noqa: B027
        """Check a hand after its last entry."""


class _TableReader(_Reader):
    kind = "table"

    def deal(self, table: Table, hand: Mapping[str, Any]) -> None:
        self.value = table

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

    def deal(self, table: Table, hand: Mapping[str, Any]) -> None:
        deal = checked_deal(hand["dealt"], hand["boneyard"], self.rules)
        if table._stage.forced_lead:
            _following.check_leader(table.leader, first_leader(deal[0], 0, self.rules))
        if self.value is None:
            self.value = Game._first(table, deal, self.seed)
        else:
            _following.check_leader(table.leader, self.table._next_leader())
            self.value = self.value._next(deal, table.leader)

    def step(self, step: Any) -> None:
        self.value = self.value.apply(instance(step, str, "a move"))


class _ViewReader(_Reader):
    kind, keys, hand_keys = "view", ("seat",), ("dealt", "drawn")

    def begin(self, record: Mapping[str, Any]) -> None:
        self.seat = as_seat(record["seat"], self.rules)

    def deal(self, table: Table, hand: Mapping[str, Any]) -> None:
        tiles = read_tiles(hand["dealt"], "dealt")
        self.drawn: Iterator[Tile] = iter(read_tiles(hand["drawn"], "drawn"))
        if self.value is None:
            self.value = _following.dealt(table, self.seat, tiles, None)
        else:
            self.value = _following.next_hand(self.value, table.leader, tiles)

    def step(self, step: Any) -> None:
        if isinstance(step, Mapping):
            left = fields(step, "the settlement", ["left"])["left"]
            self.value = _following.shown(self.value, left)
        else:
            move = instance(step, str, "a move")
            self.value = _following.moved(self.value, move, self.drawn)

    def finish(self) -> None:
        if extra := next(self.drawn, None):
            raise RecordError(f"{extra} is listed as drawn, but no move draws it")
        _following.check_possible(self.table)


_READERS: dict[type, type[_Reader]] = {
    Table: _TableReader,
    Game: _GameReader,
    View: _ViewReader,
}
