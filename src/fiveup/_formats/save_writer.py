"""From a game, a table, a view or a score sheet to its save."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from fiveup._base.trail import Trail
from fiveup._formats.entries import entry_of
from fiveup._formats.forms import plain
from fiveup._formats.kinds import KINDS
from fiveup._formats.versions import LATEST
from fiveup._formats.view_from_events import could_be_a_games
from fiveup._rules.moves import Draw
from fiveup._rules.tile_sets import TileSet, tiles_in
from fiveup._state.at_table import AtTable, moment_of
from fiveup._state.game import Game, secrets_of
from fiveup._state.moment import Moment
from fiveup._state.saved import Saved
from fiveup._state.steps.deal import Deal
from fiveup._state.view import View, received_by
from fiveup.scoresheet._sheet import Scoresheet, lines_of

Record = dict[str, Any]


def record_of(value: Saved) -> Record:
    """Return a save as plain data."""
    assert isinstance(value, AtTable | Scoresheet)
    kind = type(value).__name__.lower()
    record = {
        "format": "fiveup",
        "version": LATEST,
        "kind": kind,
        "rules": value.rules.to_dict(),
    }
    record |= _used(names=value.names, tags=value.tags)
    if isinstance(value, Scoresheet):
        return record | _sheet(value)
    return record | _played(value, kind)


def _used(**fields: object) -> Record:
    return {key: plain(value) for key, value in fields.items() if value}


def _sheet(sheet: Scoresheet) -> Record:
    first, *lines = lines_of(sheet)
    hands: dict[int, Record] = {1: {"moves": [], "scores": list(first.start)}}
    for line in lines:
        hand = hands.setdefault(line.number, {"moves": []})
        hand["moves"].append(entry_of(line.step))
        hand["scores"] = list(line.standing.scores)
    return {"start_scores": list(first.start), "hands": list(hands.values())}


def _played(state: AtTable, kind: str) -> Record:
    hands: list[list[Moment]] = []
    for moment in moment_of(state).from_the_start():
        if isinstance(moment.step, Deal):
            hands.append([])
        hands[-1].append(moment)
    own: Record = {}
    tiles: list[Record] = [{}] * len(hands)
    if isinstance(state, Game):
        secrets = secrets_of(state)
        own = {"seed": str(secrets.seed)}  # as text, or JavaScript would round it
        seats = [_received(*seat, hands) for seat in enumerate(secrets.received)]
        tiles = [
            {
                "dealt": [next(seat)["dealt"] for seat in seats],
                "boneyard": plain(boneyard),
            }
            for boneyard in list(reversed(secrets.boneyards))[::-1]
        ]
    elif isinstance(state, View):
        own = {"seat": state.seat}
        received = received_by(state)
        if received and could_be_a_games(state):
            tiles = list(_received(state.seat, received, hands))
        else:  # a table's save, and what `Table.view` takes
            own["held"] = plain(state.hand)
            if received:
                own["drawn"] = next(_received(state.seat, received, hands[-1:]))[
                    "drawn"
                ]
    return own | {
        "start_scores": list(hands[0][0].scores),
        "hands": [_hand(*both, kind) for both in zip(hands, tiles, strict=True)],
        "seq": state.seq,
    }


def _hand(moments: list[Moment], tiles: Record, kind: str) -> Record:
    steps = [moment.step for moment in moments]
    deal = steps[0]
    opening = moments[0].opening
    assert isinstance(deal, Deal)
    return {
        "leader": deal.leader,
        "forced_lead": opening.forced_lead,
        **_used(chosen_leader=deal.chosen, position=opening.position),
        **tiles,
        "moves": [entry_of(step) for step in steps if kind in KINDS[type(step)].saves],
        "scores": list(moments[-1].scores),
    }


def _received(
    seat: int, received: Trail[TileSet], hands: list[list[Moment]]
) -> Iterator[Record]:
    """Yield, for each hand, the tiles that a seat was dealt and those that it drew."""
    tiles = map(tiles_in, list(reversed(received))[::-1])
    for moments in hands:
        draws = (m for m in moments if type(m.move) is Draw and m.turn == seat)
        yield {"dealt": plain(next(tiles)), "drawn": [str(*next(tiles)) for _ in draws]}
