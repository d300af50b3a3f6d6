"""From a save to a game, a table, a view or a score sheet, by replaying it.

Each step is checked, but is spared the checks that later releases added for fresh input.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from fiveup._base.checks import flag, listed, whole_number
from fiveup._base.errors import FiveUpError, RecordError
from fiveup._base.public_names import published
from fiveup._base.wording import quoted
from fiveup._formats.entries import read_entry
from fiveup._formats.fields import fields, mapping
from fiveup._formats.forms import (
    read_move,
    read_numbers,
    read_position,
    read_tiles,
)
from fiveup._formats.json_text import loads
from fiveup._formats.versions import upgraded
from fiveup._formats.view_from_events import check_possible, view_after
from fiveup._rules.checks.arguments import as_hands, as_seat, as_seed, complete_deal
from fiveup._rules.lead import first_leader
from fiveup._rules.options import Rules
from fiveup._rules.parsing import as_tiles
from fiveup._state.at_table import moment_of
from fiveup._state.game import Game, game_after, game_at, secrets_of
from fiveup._state.labels import as_labels
from fiveup._state.moment import Moment
from fiveup._state.positions import check_hand
from fiveup._state.secrets import Secrets
from fiveup._state.steps import take
from fiveup._state.steps.deal import Deal, check_leader, dealt_by_the_rules, first_hand
from fiveup._state.table import Table
from fiveup._state.view import View, received_by, view_at_deal
from fiveup.scoresheet._sheet import Scoresheet, sheet_after
from fiveup.scoresheet._steps import NextHand

Record = Mapping[str, Any]


@published
def load(text: str | bytes) -> Game | Table | View | Scoresheet:
    """Replay and check a save of any kind, as that kind's `from_json` would.

    Examples:
        >>> load(Table.new().to_json())
        <Table: hand 1, seat 0 to move, count 0, scores (0, 0)>

    Raises:
        RecordError: It is not a save, or is damaged, illegal or of a later version.
    """
    record = loads(text)
    kind = record.get("kind") if isinstance(record, dict) else None
    return replay(record, kind if kind in list(_READERS) else "game")


def replay(data: object, kind: str) -> Game | Table | View | Scoresheet:
    """Return the value that a save holds, or raise a `RecordError` with the place."""
    reading = _Reading(kind)
    try:
        return _READERS[kind](data, reading)
    except FiveUpError as error:
        hand = reading.hand
        move = reading.move
        place = (f"hand {hand}" if hand else "") + (f", move {move}" if move else "")
        raise RecordError(
            f"{place}: {error}" if place else str(error), hand, move
        ) from None


class _Reading:
    """Goes through the parts that every kind of save has, and knows how far it has come."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.hand: int | None = None
        self.move: int | None = None

    def header(
        self, data: object, *keys: str, optional: tuple[str, ...] = ()
    ) -> Record:
        """Return the save, upgraded. It must have these keys beside the usual ones."""
        if mapping(data, "a save").get("format") != "fiveup":
            raise RecordError('this is not a fiveup save: it lacks "format": "fiveup"')
        self.save = save = upgraded(data, "a save")
        if save.get("kind", self.kind) != self.kind:
            raise RecordError(
                f"this save is of kind {quoted(save['kind'])}, not {self.kind!r}"
            )
        usual = "format", "version", "kind", "rules", "start_scores", "hands"
        fields(save, "the save", usual + keys, ("names", "tags", *optional))
        self.rules = Rules(**save["rules"])
        self.labels = as_labels(save.get("names", ()), save.get("tags", {}), self.rules)
        self.start = read_numbers(save["start_scores"], "start_scores")
        return save

    def hands(self, *keys: str) -> Iterator[Record]:
        """Yield each hand, which must have these keys beside its moves and scores."""
        hands = listed(self.save["hands"], "hands")
        if not hands:
            raise RecordError("the save has no hands")
        for self.hand, hand in enumerate(hands, 1):
            optional = (
                ["position" if self.hand == 1 else "chosen_leader"] if keys else []
            )
            yield fields(hand, "the hand", (*keys, "moves", "scores"), optional)

    def opened(self, hand: Record, before: Moment | None) -> Moment:
        """Return the first moment of a hand."""
        forced = flag(hand["forced_lead"], "forced_lead")
        leader = as_seat(hand["leader"], self.rules, "leader")
        position = None
        deal = Deal(leader, flag(hand.get("chosen_leader", False), "chosen_leader"))
        if "position" in hand:
            position = read_position(hand["position"], self.rules, leader)
        if before is None:
            now = first_hand(
                self.rules,
                self.labels,
                self.start,
                leader,
                named=not forced,
                position=position,
            )
        else:
            now = (dealt_by_the_rules if "dealt" in hand else take)(before, deal)
        if now.opening.forced_lead != forced:
            raise RecordError(f"forced_lead cannot be {str(forced).lower()} here")
        return now

    def steps(
        self, hand: Record, read_text: Callable[[Any], object] = read_move
    ) -> Iterator[Any]:
        """Yield each step of a hand. It is of a kind that this kind of save can have."""
        for self.move, entry in enumerate(listed(hand["moves"], "moves"), 1):
            yield (
                read_entry(entry, self.kind)
                if type(entry) is dict
                else read_text(entry)
            )
        self.move = None

    def check_scores(self, hand: Record, due: tuple[int, ...]) -> None:
        """Refuse scores that the save's own entries do not give."""
        if (scores := read_numbers(hand["scores"], "scores")) != due:
            raise RecordError(
                f"the save has the scores {quoted(scores)}, but its moves give {due}"
            )

    def check_end(self, now: Moment) -> None:
        """Refuse a save that has lost, or gained, entries at its end."""
        if (seq := whole_number(self.save["seq"], "seq")) != now.seq:
            raise RecordError(
                f"the save should end at event {seq}, but its moves end at event {now.seq}"
            )


def _table(data: object, reading: _Reading) -> Table:
    reading.header(data, "seq")
    return _table_in(reading)


def _table_in(reading: _Reading) -> Table:
    now = None
    for hand in reading.hands("leader", "forced_lead"):
        now = reading.opened(hand, now)
        for step in reading.steps(hand):
            now = take(now, step)
        reading.check_scores(hand, now.scores)
    assert now
    reading.check_end(now)
    return Table(now)


def _game(data: object, reading: _Reading) -> Game:
    text = reading.header(data, "seq", "seed")["seed"]
    if not isinstance(text, str) or not re.fullmatch("-?[0-9]{1,400}", text):
        raise RecordError('the seed must be a whole number in quotes, such as "7"')
    seed = as_seed(int(text))
    rules = reading.rules
    game = None
    for hand in reading.hands("leader", "forced_lead", "dealt", "boneyard"):
        now = reading.opened(hand, moment_of(game) if game else None)
        held = as_hands(hand["dealt"], rules)
        laid = now.layout.tiles
        deal = complete_deal(held, as_tiles(hand["boneyard"], "the boneyard"), laid)
        for seat, size in enumerate(now.hand_sizes):
            check_hand(held[seat], seat, size, laid)
        if now.opening.forced_lead:
            check_leader(now.turn, first_leader(deal.hands, 0, rules))
        secrets = secrets_of(game).dealt(deal) if game else Secrets.first(seed, deal)
        game = game_at(now, deal.hands, secrets)
        for step in reading.steps(hand):
            game = game_after(game, step)
        reading.check_scores(hand, game.scores)
    assert game
    reading.check_end(moment_of(game))
    return game


def _view(data: object, reading: _Reading) -> View:
    if "held" in mapping(data, "a save"):
        return _view_of_a_table(data, reading)
    seat = as_seat(reading.header(data, "seq", "seat")["seat"], reading.rules)
    view = None
    for hand in reading.hands("leader", "forced_lead", "dealt", "drawn"):
        now = reading.opened(hand, moment_of(view) if view else None)
        dealt = read_tiles(hand["dealt"], "dealt")
        drawn = iter(read_tiles(hand["drawn"], "drawn"))
        view = view_at_deal(now, seat, dealt, received_by(view) if view else None)
        for step in reading.steps(hand):
            view = view_after(view, step, drawn)
        if extra := next(drawn, None):
            raise RecordError(f"{extra} is listed as drawn, but no move draws it")
        check_possible(moment_of(view))
        reading.check_scores(hand, view.scores)
    assert view
    reading.check_end(moment_of(view))
    return view


def _view_of_a_table(data: object, reading: _Reading) -> View:
    save = reading.header(data, "seq", "seat", "held", optional=("drawn",))
    drawn = read_tiles(save["drawn"], "drawn") if "drawn" in save else None
    return _table_in(reading).view(
        save["seat"], read_tiles(save["held"], "held"), drawn
    )


def _scoresheet(data: object, reading: _Reading) -> Scoresheet:
    reading.header(data)
    names, tags = reading.labels
    sheet = Scoresheet.new(
        reading.rules, scores=reading.start, names=names, tags=dict(tags)
    )
    for hand in reading.hands():
        for step in reading.steps(hand, _read_deal):
            sheet = sheet_after(sheet, step, fresh_input=False)
        reading.check_scores(hand, sheet.scores)
    return sheet


def _read_deal(entry: object) -> NextHand:
    if entry != str(NextHand()):
        raise RecordError(f'an entry must be an object or "deal", not {quoted(entry)}')
    return NextHand()


_READERS: dict[str, Callable[[object, _Reading], Game | Table | View | Scoresheet]] = {
    "game": _game,
    "table": _table,
    "view": _view,
    "scoresheet": _scoresheet,
}
