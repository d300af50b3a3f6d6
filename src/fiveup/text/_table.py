"""How a game stands, in a few short lines.

Each part is a list of phrases, and begins a line. Nothing is set in columns, as a chat's
font is proportional.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from fiveup import End, EndKind, FiveUpError, Game, Play, Table, View
from fiveup._base.checks import instance, whole_number
from fiveup._base.wording import counted, printable

_MOST_LINES = 12
_NARROWEST = 20
_ROOM_FOR_A_NUMBER = 6
_BRIEF_NAME = 8
_LONGEST_NOTE = 100
_BRIEF_NOTE = 20

_Part = list[str]


def table(state: Game | View | Table, width: int = 32) -> str:
    """Say how a game stands, in at most 12 lines of at most `width` characters.

    It gives the scores, how many tiles are where, the open ends, the count and whose turn
    it is; or else how the hand or the game ended. A `View` adds its hand and its legal
    moves, those with the most points first. A `Game` shows no hand, as a chat is public.

    Where 12 lines would not hold it all, it is put more briefly, and long names are cut.
    If that is not enough, as can happen below the usual width, it ends with how many more
    moves there are, or with "…". `width` must be 20 or more. Send the result as plain
    text, as a name may look like markup.

    Examples:
        >>> game = Game.new(seed=7, names=["Ana", "Bo"]).apply("5-4")
        >>> print(table(game))
        Score to 61: Ana 0, Bo 0
        Tiles: Ana 5, Bo 4, boneyard 18
        Ends: 5, 4 (count 9)
        Ana to move
    """
    state = instance(state, Game | View | Table, "state")
    width = whole_number(width, "width", _NARROWEST, error=FiveUpError)
    for brief in False, True:
        longest_name = _BRIEF_NAME if brief else width - _ROOM_FOR_A_NUMBER
        parts = _public(state, longest_name, brief)
        moves = []
        if isinstance(state, View):
            parts.append(["Hand:", *map(str, state.hand or ["none"])])
            moves = _moves(state, brief)
        lines = _lines([*parts, _listed("Moves:", moves)], width)
        if len(lines) <= _MOST_LINES:
            return "\n".join(lines)
    for shown in reversed(range(len(moves))):
        some = [*moves[:shown], f"{len(moves) - shown} more"]
        lines = _lines([*parts, _listed("Moves:", some)], width)
        if len(lines) <= _MOST_LINES:
            return "\n".join(lines)
    return "\n".join([*lines[: _MOST_LINES - 1], "…"])


def _public(state: Game | View | Table, longest: int, brief: bool) -> list[_Part]:
    """Return what anybody may see, with names of at most `longest` characters."""
    rules = state.rules
    seats = [_cut(state.seat_name(seat), longest) for seat in range(rules.players)]
    teams = [state.team_name(team) for team in range(rules.teams)]
    if state.names:
        joiner = " & " if brief else " and "
        teams = [
            joiner.join(
                name for s, name in enumerate(seats) if rules.team_of(s) == team
            )
            for team in range(rules.teams)
        ]
    by_team = _each(teams, state.scores, brief and not state.names)
    scores = _listed(f"Score to {rules.target}:", by_team)
    if not state.in_play:
        return [scores, *_ending(state, seats, teams, brief)]
    held = _each(seats, state.hand_sizes, brief)
    tips_last = sorted(state.layout.ends, key=lambda end: end.kind is EndKind.TIP)
    ends = _listed("Ends:", list(map(_end, tips_last)) or ["none"])
    return [
        scores,
        _listed("Tiles:", [*held, f"boneyard {state.boneyard_size}"]),
        [*ends, f"(count {state.layout.count})"],
        [seats[state.turn], "to move" if state.layout.ends else "to lead"],
    ]


def _ending(
    state: Game | View | Table, seats: list[str], teams: list[str], brief: bool
) -> list[_Part]:
    """Return how the hand ended, and the game if it has."""
    result = state.hand_result
    outcome = state.outcome
    parts = []
    if result:
        out = result.went_out
        parts.append(
            ["The hand is blocked"] if out is None else [seats[out], "went out"]
        )
        pips = ["?" if s in result.uncounted else n for s, n in enumerate(result.pips)]
        paid = [_beside(teams[t], f"{n:+}") for t, n in enumerate(result.points) if n]
        parts.append(_listed("Pips left:", _each(seats, pips, brief)))
        parts.append(_listed("Bonus:", paid or ["none"]))
    elif not outcome:
        claim = state.open_claim
        waits_for = (
            f"a claim of {counted(claim.points, 'point')}" if claim else "the pips"
        )
        parts.append(f"The hand is over, and waits for {waits_for}".split())
    if outcome and outcome.resigned is not None:
        note = _cut(outcome.note, _BRIEF_NOTE if brief else _LONGEST_NOTE)
        parts.append(
            [
                seats[outcome.resigned],
                "resigned:" if note else "resigned",
                *note.split(),
            ]
        )
    if outcome:
        parts.append([teams[outcome.winner], "won the game"])
    return parts


def _end(end: End) -> str:
    """A double with an open side is shown whole, as both its halves count."""
    if end.kind is EndKind.SIDE:
        return str(end.tile)
    return f"tip {end.suit}" if end.kind is EndKind.TIP else str(end.suit)


def _moves(view: View, brief: bool) -> list[str]:
    """Return the legal moves as they can be typed, each with any points."""
    points = {move: view.preview(move).points for move in view.legal_moves()}
    tiles = [move.tile for move in points if isinstance(move, Play)]
    phrases = []
    for move in sorted(points, key=lambda move: -points[move]):
        phrase = str(move)
        if brief and isinstance(move, Play) and tiles.count(move.tile) == 1:
            phrase = str(move.tile)
        phrases.append(f"{phrase} (+{points[move]})" if points[move] else phrase)
    return phrases


def _each(names: list[str], numbers: Sequence[object], brief: bool) -> list[str]:
    """Return each number beside its name; or briefly, the numbers alone in their order."""
    return list(map(str, numbers) if brief else map(_beside, names, numbers))


def _beside(name: str, number: object) -> str:
    """Return "Ana 5"; but "Seat 1 (5)", as two numbers in a row are hard to read."""
    return f"{name} ({number})" if name[-1].isdigit() else f"{name} {number}"


def _cut(text: str, longest: int) -> str:
    """Return a user's text, safe to print. A cut spares its end, where names often differ."""
    text = " ".join(printable(text).split())
    return text if len(text) <= longest else f"{text[: longest - 3]}…{text[-2:]}"


def _listed(title: str, phrases: Iterable[str]) -> _Part:
    """Return the phrases after a title, with commas between them; nothing if there are none."""
    given = list(phrases)
    return [title, *(f"{each}," for each in given[:-1]), given[-1]] if given else []


def _lines(parts: list[_Part], width: int) -> list[str]:
    """Return each part in as few lines as it can be. A phrase is broken only if it must be."""
    lines: list[str] = []
    for part in parts:
        for place, phrase in enumerate(part):
            if place and len(lines[-1]) + len(phrase) < width:
                lines[-1] += f" {phrase}"
            elif len(phrase) <= width:
                lines.append(phrase)
            else:
                lines += textwrap.wrap(phrase, width, break_on_hyphens=False)
    return lines
