"""`score`: the scorekeeper for a real table."""

from __future__ import annotations

import argparse
import contextlib
import re
from collections.abc import Iterable

from fiveup import FiveUpError, NotationError, Renege, RulesError, Table, parse_moves
from fiveup._cli import files
from fiveup._cli.choices import chosen_rules
from fiveup._cli.narrate import say
from fiveup._cli.session import Session, check_loading


def score(options: argparse.Namespace) -> None:
    """Start or resume keeping score."""
    if options.load is None:
        table = Table.new(
            chosen_rules(options), options.leader or 0, scores=options.scores
        )
    else:
        check_loading(options, "leader", "scores")
        table = Table.from_json(files.read(options.load))
    _Score(table, options).run()


class _Score(Session[Table]):
    help = """\
Type each move as it is made: 6-4, 5-2@5-5, draw, pass.
When a hand ends, type each seat's pip total (12) or its tiles (6-4 1-1).
  adjust TEAM POINTS [NOTE]  add points, or take them off: adjust 1 -2 misplay
  hint                       explain the count
  undo                       take back the last entry
  save [FILE]                save the scores; resume with --load FILE
  quit                       leave"""

    def begin(self) -> None:
        self.left: dict[int, int | str] = {}
        self._advance(self.state, since=self.state.seq - 1)

    def prompt(self) -> str:
        table = _dealt_on(self.state)
        if table.needs_settling:
            return f"Pips left for seat {self._uncounted()[0]}> "
        if table.hand_result:
            return "Which seat leads?> "
        return f"Seat {table.turn}{'' if table.layout.moves else ' leads'}> "

    def enter(self, line: str) -> None:
        table, words = self.state, line.split(maxsplit=3)
        line = line.partition("#")[0].strip()
        if words[0].lower() == "adjust":
            if len(words) < 3:
                raise FiveUpError("say: adjust TEAM POINTS [NOTE]")
            after = table.adjust(
                _number(words[1]), _number(words[2]), "".join(words[3:])
            )
        elif table.needs_settling:
            seat, *waiting = self._uncounted()
            left = self.left | {seat: _left(line)}
            if waiting:
                self.left = left
                return
            after, self.left = _settled(table, left), {}
        elif _dealt_on(table).hand_result:
            after = table.next_hand(_number(line))
        else:
            # Dealing waits for the lead, so that an adjustment can come between hands.
            after = _dealt_on(table).apply(line)
        known = table.reneges()
        self._advance(
            after,
            since=table.seq,
            warnings=[r for r in after.reneges() if r not in known],
        )

    def hint(self) -> None:
        say(self.state.layout.explain())

    def undo(self) -> None:
        if self.left:
            self.left.popitem()
            return
        table = self.state.undo()
        if table.seq > 1 and _dealt_on(table.undo()) == table:
            table = table.undo()  # that deal came with the lead
        self.keep(table)
        self.show_table(table)

    def _uncounted(self) -> list[int]:
        sizes = enumerate(self.state.hand_sizes)
        return [seat for seat, size in sizes if size and seat not in self.left]

    def _advance(
        self, table: Table, since: int, warnings: Iterable[Renege] = ()
    ) -> None:
        self.keep(table)
        for event in table.events(since):
            say(f"{event.seq}. {event}")
        for warning in warnings:
            say(f"Warning: {warning}")
        self.show_table(table)


def _dealt_on(table: Table) -> Table:
    """Return the next hand if this one is paid and the rules name its leader."""
    if table.hand_result and not table.is_over:
        with contextlib.suppress(RulesError):
            return table.next_hand()
    return table


def _settled(table: Table, left: dict[int, int | str]) -> Table:
    try:
        return table.settle(left.get(seat, 0) for seat in range(table.rules.players))
    except RulesError as error:
        if len(left) == 1:
            raise
        raise RulesError(f"{error} ('undo' goes back a seat)") from None


def _left(line: str) -> int | str:
    """Return a seat's pip total, or its tiles once they are known to be readable."""
    if line.isdecimal():
        return _number(line)
    try:
        parse_moves(line)
    except NotationError:
        raise FiveUpError(
            f"{line!r} is not a pip total, like 12, or tiles, like 6-4 1-1"
        ) from None
    return line


def _number(word: str) -> int:
    if not re.fullmatch(r"[-+\u2212]?\d{1,9}", word):
        raise FiveUpError(f"{word!r} is not a whole number")
    return int(word.replace("\u2212", "-"))
