"""The cribbage board."""

from __future__ import annotations

import contextlib

from fiveup import IllegalMoveError, Table
from fiveup.scoresheet import Scoresheet
from fiveup.svg._canvas import (
    INK,
    TEAM_COLOURS,
    Picture,
    element,
    ground,
    label,
)
from fiveup.svg._captions import Captions
from fiveup.svg._widths import fitted, text_width

_WOOD = "#dfb97f"
_HOLE = "#6b4a23"
_LINE = "#5b3f1d"
_PITCH = 13
_GROUP_GAP = 8
_ROW = 30
_MOST_HOLES = 60
_WORTHS = (1, 2, 5, 10, 20, 50, 100, 200)
_LEFT = 46
_LANE = 78
_WIDTH = 2 * _LEFT + (_ROW - 1) * _PITCH + (_ROW // 5 - 1) * _GROUP_GAP


def board_picture(
    table: Table | Scoresheet, names: tuple[str, ...], captions: Captions
) -> Picture:
    """See `svg.board`."""
    rules = table.rules
    # The last point is pegged in the game hole, so 61 takes the usual sixty holes.
    unit = rules.points_per_five if rules.target > _MOST_HOLES + 1 else 1
    worth = next(
        w for w in _WORTHS if w >= unit and (rules.target - 1) // w <= _MOST_HOLES
    )
    holes = (rules.target - 1) // worth
    height = _LANE * rules.teams + 32
    parts = [ground(_WIDTH, height, _WOOD)]
    for team, name in enumerate(names):
        top = 8 + team * _LANE
        colour = TEAM_COLOURS[team]
        score = table.scores[team]
        earlier = _earlier_score(table, team)
        room = _WIDTH - 32 - text_width(f": {score}", 14)
        heading = f"{fitted(name, room, 14)}: {score}" if name else str(score)
        parts.append(label(heading, 16, top + 12, colour, 14, "start"))
        for hole in range(holes + 2):
            x, y = _place(hole, holes, top)
            ring = hole in (0, holes + 1)
            parts.append(
                element("circle", cx=x, cy=y, r=3.4 if ring else 2.4, fill=_HOLE)
            )
            if hole > holes or (hole % 5 == 0 and 0 < hole != holes % _MOST_HOLES):
                parts.append(
                    label(
                        str(min(hole * worth, rules.target)),
                        x,
                        y + (-10 if hole <= _ROW else 11),
                        _LINE,
                        8,
                    )
                )
        for points, front in ((earlier, False), (score, True)):
            hole = holes + 1 if points >= rules.target else max(0, points) // worth
            x, y = _place(hole, holes, top)
            fill, stroke = (colour, "#fff") if front else (_WOOD, colour)
            parts.append(
                element(
                    "circle",
                    cx=x,
                    cy=y,
                    r=6 if front else 4,
                    fill=fill,
                    stroke=stroke,
                    stroke_width=1.5 if front else 2.5,
                )
            )
    scale = _scale(rules.target, worth, captions)
    if scale:
        shown = captions.within(
            _WIDTH - 16, 12, lambda words: _scale(rules.target, worth, words)
        )
        parts.append(label(shown, _WIDTH / 2, height - 14, INK, 12))
    standing = ", ".join(
        f"{name} {score}".strip()
        for name, score in zip(names, table.scores, strict=True)
    )
    kind = "Cribbage board" if captions.is_english else ""
    title = ". ".join(filter(None, [kind, scale, standing]))
    return Picture(_WIDTH, height, "".join(parts), f"{title}.")


def _scale(target: int, worth: int, captions: Captions) -> str:
    """Return "Game at 250; a hole is 5 points". The holes are numbered, so it can be left out."""
    said = []
    if captions.word("target"):
        said.append(captions.before("target", target))
    if captions.word("hole") and worth > 1:
        said.append(captions.before("hole", captions.points(worth)))
    return "; ".join(said)


def _place(hole: int, holes: int, top: int) -> tuple[int, int]:
    """Return a hole's pixel: out along the upper row, and back along the lower."""
    upper, lower = top + 40, top + 55
    if hole == 0:
        return 22, upper
    if hole > holes >= _MOST_HOLES:
        return 22, lower
    column = hole - 1 if hole <= _ROW else 2 * _ROW - hole
    x = _LEFT + column * _PITCH + column // 5 * _GROUP_GAP
    return x, upper if hole <= _ROW else lower


def _earlier_score(table: Table | Scoresheet, team: int) -> int:
    """Return where the back peg stands: the score before the latest change."""
    state = table
    with contextlib.suppress(IllegalMoveError):  # there is nothing more to undo
        while state.scores[team] == table.scores[team]:
            state = state.undo()
    return state.scores[team]
