"""What a layout's text says that a `Layout` forgets: how it was written, and on which sides."""

import contextlib
import re

from fiveup import FiveUpError, Layout, Play, Tile, geometry


def beginnings(text: str, laid: Layout) -> list[str]:
    """Return the longest start of the text for each number of the plays, from none."""
    found = [
        " ".join(map(str, laid.moves[:size])) for size in range(len(laid.moves) + 1)
    ]
    for word in re.finditer(r"\w[\])>]?(?![\w@])|[\U0001f031-\U0001f093]", text):
        if (start := _parsed(text[: word.end()], laid)) and start.moves:
            size = len(start.moves)
            if start.moves == laid.moves[:size]:
                found[size] = text[: word.end()]
    return found


def with_plays(text: str, plays: str, laid: Layout) -> str | None:
    """Return the text with more plays after it, if that reads as this layout."""
    longer = f"{text} {plays}".strip()
    return longer if _parsed(longer, laid) == laid else None


def as_written(text: str, laid: Layout) -> tuple[bool, dict[str, int]]:
    """Return whether to mirror the picture, and the choices that put tiles on their sides."""
    if not laid.moves:
        return False, {}
    starts, lead = beginnings(text, laid), geometry.arrange(laid)[0]
    mirrored = not lead.tile.is_double and (
        _side(starts[1], lead.tile, lead.halves[0], laid) == "R"
    )
    choices: dict[str, int] = {}
    for size, play in enumerate(laid.moves, 1):
        if play.on and play.on.is_double:
            outer = play.tile.pips - play.on.high
            side = _side(starts[size], play.tile, outer, laid)
            places = {p.tile: p for p in geometry.arrange(laid, choices=choices)}
            across = places[play.tile].x - places[play.on].x
            down = places[play.tile].y - places[play.on].y
            right = across * (-1 if mirrored else 1)
            if {"L": right, "R": -right, "U": down, "D": -down}.get(side, 0) > 1:
                choices[str(play.tile)] = 1
    return mirrored, choices


def _side(text: str, tile: Tile, pips: int, laid: Layout) -> str:
    """Find on which side a tile's open half lies, by trying another tile on each."""
    for side in "LRUD":
        for other in range(7):
            longer = _parsed(f"{text}\n{pips}-{other}@{side}", laid)
            if longer and longer.moves[-1] == Play(Tile(pips, other), tile):
                return side
    return ""


def _parsed(text: str, like: Layout) -> Layout | None:
    with contextlib.suppress(FiveUpError):
        return Layout.parse(text, like.rules)
    return None
