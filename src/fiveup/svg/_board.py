"""The cribbage board."""

from __future__ import annotations

from collections.abc import Sequence

from fiveup import Table
from fiveup.scoresheet import Scoresheet
from fiveup.svg._canvas import (
    INK,
    TEAM_COLOURS,
    Picture,
    element,
    fitted,
    ground,
    label,
)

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
    table: Table | Scoresheet, names: tuple[str, ...], *, captions: bool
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
        heading = (
            f"{fitted(name, _WIDTH - 120, 14)}: {score}" if captions else str(score)
        )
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
    scale = f"Game at {rules.target}" + (
        f"; a hole is {worth} points" if worth > 1 else ""
    )
    if not captions:
        return Picture(
            _WIDTH, height, "".join(parts), " : ".join(map(str, table.scores))
        )
    parts.append(label(scale, _WIDTH / 2, height - 14, INK, 12))
    standing = ", ".join(
        f"{name} {score}" for name, score in zip(names, table.scores, strict=True)
    )
    return Picture(
        _WIDTH, height, "".join(parts), f"Cribbage board. {scale}. {standing}."
    )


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
    states: Sequence[Table | Scoresheet] = table.history()
    scores = (state.scores[team] for state in reversed(states))
    return next(
        (score for score in scores if score != table.scores[team]), table.scores[team]
    )
