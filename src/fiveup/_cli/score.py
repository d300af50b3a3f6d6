"""`score`: the scorekeeper for a real table."""

import argparse
import collections
import contextlib
import re
from functools import partial

from fiveup import (
    FiveUpError,
    NotationError,
    Pass,
    Play,
    Reason,
    RulesError,
    Table,
    load,
    parse_moves,
    parse_tiles,
)
from fiveup._cli.choices import chosen_names, chosen_rules
from fiveup._cli.files import GameFiles
from fiveup._cli.hint import advise
from fiveup._cli.narrate import say
from fiveup._cli.score_counts import CountsSession
from fiveup._cli.score_session import (
    HELP,
    Pending,
    ScoreSession,
)
from fiveup._cli.session import check_loading
from fiveup._cli.typed import named, number, only, with_call
from fiveup._cli.typed_moves import entered
from fiveup.events import Adjusted, Claimed, Dealt, HandEnded, Played, Resigned
from fiveup.scoresheet import Scoresheet


def score(options: argparse.Namespace) -> None:
    """Start or resume keeping score."""
    files = GameFiles()
    if options.load is not None:
        check_loading(options, "leader", "scores")
        state = load(files.read(options.load))
    elif not options.counts:
        rules = chosen_rules(options)
        names = chosen_names(options)
        leader = 0
        state = Table.new(rules, names=names)
        if options.leader is not None:
            leader = only(
                options.leader, state, "--leader with a seat's number or name"
            )
        state = Table.new(rules, leader, scores=options.scores, names=names)
    elif options.leader is None:
        rules = chosen_rules(options)
        names = chosen_names(options)
        state = Scoresheet.new(rules, scores=options.scores, names=names)
    else:
        raise FiveUpError(
            "--leader cannot go with --counts: a score sheet has no turns"
        )
    if isinstance(state, Scoresheet):
        CountsSession(state, options, files).run()
    elif isinstance(state, Table) and not options.counts:
        _TilesSession(state, options, files).run()
    else:
        kind = type(state).__name__.lower()
        wanted = "scoresheet" if options.counts else "table"
        raise FiveUpError(f"this save is of kind {kind!r}, not {wanted!r}")


class _TilesSession(ScoreSession[Table]):
    help = f"""\
Type each move as it is made: 6-4, 5-2@5-5, draw, pass.
A line may have several: "draw draw 2-2", or "draw 3" for three draws.
Add "uncalled" to a play whose points were not called.
When a hand ends, type each seat's pip total (12) or its tiles (6-4 1-1).
If no tile can fit and none can be drawn, the passes may be left out.
  missed draws               at a hand's end: some draws were not typed
  entries                    list the entries so far, with their numbers
  correct NUMBER ENTRY       change an earlier entry, by its printed number:
      correct 3 6-2            another tile
      correct 3 draw 6-2       a draw that was left out before this play
      correct 3 called         or uncalled; otherwise that stays as it was
      correct 3 nothing        an entry that should not be there
      correct 12 14            other pips; several seats' have commas between
      correct 13 Bo -2         another team and points for an adjustment
  hint                       explain the count
  hint TILES                 advise the seat to move, which holds these tiles
{HELP}"""
    after_the_end = ("correct",)

    def show_start(self) -> None:
        self.commands["entries"] = lambda: _list(self.state, since=0)
        self.questions["hint"] = self._advise
        self._tell(self.state, since=self.state.seq - 1)

    def prompt(self) -> str:
        table = _dealt_on(self.state)
        if table.pips_needed:
            return self.pips_prompt()
        if table.hand_result:
            return "Which seat leads?> "
        if not table.in_play:
            return "Claim the last tile's points (claim TEAM), or waive> "
        return (
            f"{table.seat_name(table.turn)}{'' if table.layout.moves else ' leads'}> "
        )

    def take(self, line: str) -> None:
        table = self.state
        if line.lower().startswith("correct"):
            self._correct(line)
        elif table.pips_needed and re.fullmatch("(?i)missed[ _]draws", line):
            self.pending = self.pending._replace(missed_draws=True)
            say("The pips may now be on more tiles than were typed.")
        elif table.pips_needed and not (table.in_play and _is_passes(line)):
            seat = self.pending.seats[len(self.pending.left)]
            self.take_pips(_left(line, seat, table))
        elif _dealt_on(table).hand_result and not table.is_over:
            self.move_on(table.next_hand(only(line, table, "the seat that leads")))
        else:
            # Dealing waits for the lead, so that an adjustment can come between hands.
            moves, called = with_call(line)
            self.move_on(entered(moves, partial(_after, _dealt_on(table), called)))

    def _correct(self, line: str) -> None:
        words = line.split(maxsplit=2)
        if len(words) < 3 or not 1 <= (seq := number(words[1])) <= self.state.seq:
            raise FiveUpError(
                "say: correct NUMBER ENTRY, with the number that an entry was given"
            )
        text, missed_draws = re.subn(r"(?i)[\s,]+missed[ _]draws$", "", words[2])
        text, called = with_call(text)
        event = self.state.events(seq - 1)[0]
        entry: object = text
        team = note = None
        if text.lower() in ("nothing", "waive"):
            entry = None
        elif isinstance(event, HandEnded):
            entry = _pips_again(text, self.state.history()[seq - 2])
        elif isinstance(event, Adjusted):
            if " " in text:
                team, text = named(
                    text, self.state, "correct NUMBER TEAM POINTS [NOTE]", team=True
                )
                text, _, note = text.partition(" ")
            entry = number(text)
        elif isinstance(event, Played) and not text:
            entry = event.move
        elif isinstance(event, Dealt | Claimed | Resigned):
            entry = only(
                text, self.state, "a number or a name", team=isinstance(event, Claimed)
            )
        correct = partial(
            self.state.correct,
            seq,
            called=called,
            missed_draws=bool(missed_draws),
            team=team,
            note=note or None,
        )
        if isinstance(entry, str):
            table = entered(entry, lambda moves: correct(", ".join(moves)))
        else:
            table = correct(entry)
        if not isinstance(event, Claimed):
            for lost in (_claims(self.state) - _claims(table)).elements():
                say(
                    f"The claim by {lost} is taken out: those points are no longer there to claim."
                )
        if self.pending.left and self.pending.seats != table.pips_needed:
            say("The pips that were typed are dropped, as the hand now ends otherwise.")
        self._tell(table, since=seq - 1)

    def settle(self, pending: Pending) -> None:
        self.move_on(
            self.state.settle(self.by_seat(pending), missed_draws=pending.missed_draws)
        )

    def move_on(self, state: Table) -> None:
        self._tell(state, since=self.state.seq)

    def _tell(self, table: Table, since: int) -> None:
        if table.needs_settling and not table.pips_needed:
            table = table.settle([None] * table.rules.players)
        known = () if table is self.state else self.state.reneges()
        if self.pending.seats != table.pips_needed:
            self.pending = Pending(table.pips_needed)
        self.state = table
        _list(table, since)
        for renege in table.reneges():
            if renege not in known:
                say(f"Warning: {renege}")
        self.show()
        if table.in_play and table.pips_needed:
            say("No tile fits, so the hand is blocked. The passes need not be typed.")
        if table.needs_settling and not table.hand_sizes[table.turn]:
            say(
                f"{table.seat_name(table.turn)} has no tiles left. If that is wrong, put in "
                "the draw that was left out: correct NUMBER draw TILE."
            )
        self.announce_sheet()

    def show(self) -> None:
        self.show_table(self.state)

    def hint(self) -> None:
        say(self.state.explain())

    def _advise(self, tiles: str) -> None:
        table = _dealt_on(self.state)
        if table.to_move is None:
            why = "the game is over" if table.is_over else "first answer the prompt"
            raise FiveUpError(f"no seat is to move, so there is no hint: {why}")
        advise(table.view(table.to_move, tiles), ascii_only=self.options.ascii)

    def before_loading(self) -> tuple[Table, Pending]:
        table = self.state.undo()
        # A deal may have come with its lead, and a settlement with the last tile.
        with_lead = table.seq > 1 and _dealt_on(table.undo()) == table
        if with_lead or (table.needs_settling and not table.pips_needed):
            table = table.undo()
        return table, Pending(table.pips_needed)


def _after(table: Table, called: bool | None, moves: list[str]) -> Table:
    """Return the table after all of a line's moves. Only the last can be uncalled."""
    for place, move in enumerate(moves, 1):
        is_uncalled = called is False and place == len(moves)
        try:
            table = table.apply(move, called=not is_uncalled)
        except FiveUpError as error:
            if len(moves) > 1:
                why = f"move {place} does not fit, so none of the line is taken"
                error.args = (f"{why}: {error}",)
            raise
    if called is not None and not isinstance(table.moves[-1], Play):
        raise FiveUpError("only a play is called or uncalled")
    return table


def _is_passes(line: str) -> bool:
    try:
        return set(parse_moves(line)) == {Pass()}
    except NotationError:
        return False


def _list(table: Table, since: int) -> None:
    for event in table.events(since):
        say(f"{event.seq}. {event}")


def _dealt_on(table: Table) -> Table:
    """Return the next hand if this one is paid and the rules name its leader."""
    if table.hand_result and not table.is_over:
        with contextlib.suppress(RulesError):
            return table.next_hand()
    return table


def _claims(table: Table) -> collections.Counter[str]:
    """Return how many claims each team has made, by its name."""
    teams = (event.team for event in table.events() if isinstance(event, Claimed))
    return collections.Counter(table.team_name(t) for t in teams if t is not None)


def _pips_again(text: str, ended: Table) -> list[int | str | None]:
    """Read the pips of the seats that were asked, or of all with "-" for the others."""
    asked = ended.pips_needed
    seats = range(ended.rules.players)
    between = "," if "," in text else r"(?i) (?!pips?\b)"
    typed = [part.strip() for part in re.split(between, text.strip())]
    if len(asked) == 1 and "-" not in typed and all("-" in part for part in typed):
        typed = [text]  # one seat's tiles
    if len(typed) not in (len(asked), len(seats)):
        names = ", ".join(map(ended.seat_name, asked))
        raise FiveUpError(f"give the pips of {names}, with commas between seats")
    left = dict(zip(asked if len(typed) == len(asked) else seats, typed, strict=True))
    return [
        None if left.get(s, "-") == "-" else _left(left[s], s, ended) for s in seats
    ]


def _left(line: str, seat: int, table: Table) -> int | str:
    """Return a seat's pip total, or its tiles once they are known to be readable."""
    if total := re.fullmatch(r"(?i)(\d+) ?(pips?)?", line):
        _check_not_a_tile(line, seat, table)
        return number(total[1])
    try:
        parse_tiles(line)
    except NotationError:
        raise FiveUpError(
            f"{line!r} is not a pip total, like 12, or tiles, like 6-4 1-1"
        ) from None
    return line


def _check_not_a_tile(total: str, seat: int, table: Table) -> None:
    """Refuse a total such as 11 if the table says that it could be the seat's one tile."""
    try:
        table.settle([total if s == seat else None for s in range(table.rules.players)])
    except FiveUpError as error:
        if error.reason is Reason.AMBIGUOUS:
            raise
