"""What the page draws: the tiles on the table, the tiles to pick, and where each may go."""

import contextlib
import string
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fiveup import FiveUpError, Layout, Play, Preview, Tile, geometry
from tryit import words

# In grid steps. The widths are tried in turn, and 48 has fitted every layout tried.
_NARROW_WIDTHS = (24, 34, 48)
_WIDE_WIDTHS = (34, 48)
_MARGIN = 3
_LEAST_HEIGHT = 16


def scene(
    layout: Layout,
    rack: Iterable[Tile],
    previews: Mapping[Play, Preview],
    choices: Mapping[str, int | str],
    narrow: bool,
) -> dict[str, Any]:
    """`previews` has each play that may be made now with a tile of the `rack`."""
    width, laid = _narrowest(layout, choices, narrow)

    def offers(tile: Tile) -> Iterator[dict[str, Any]]:
        if Play(tile) in previews:
            yield offer(Play(tile))
        targets = [
            target
            for target in laid.targets
            if target.end.suit in tile and Play(tile, target.end.tile) in previews
        ]
        for letter, target in zip(string.ascii_uppercase, targets, strict=False):
            play = Play(tile, target.end.tile)
            yield offer(play) | {
                "letter": letter,
                "choice": target.choice,
                "target": _box(target),
                "landing": landing(play, target.choice),
            }

    def landing(play: Play, choice: int) -> dict[str, Any] | None:
        """Return where a tile would lie; None if others would move or the table would widen."""
        dropped = {**choices, str(play.tile): choice}
        try:
            after = geometry.arrange(layout.place(play), width, choices=dropped)
        except FiveUpError:
            return None
        return _placement(after[-1]) if after[:-1] == laid.placements else None

    def offer(play: Play) -> dict[str, Any]:
        effect = words.effect(previews[play], layout.rules)
        return {"move": str(play), "place": words.place(play), "effect": effect}

    counted = layout.rules.scoring != "none"
    return {
        "frame": _frame(laid, width),
        "description": f"The layout is {layout}."
        if layout.moves
        else "An empty table.",
        "placements": [_placement(place) for place in laid],
        "ends": [
            _box(target) | {"adds": target.adds if counted else None}
            for target in laid.targets
        ],
        "rack": [
            face(tile) | {"offers": list(offers(tile))} | _best(tile, previews)
            for tile in rack
        ],
    }


def _narrowest(
    layout: Layout, choices: Mapping[str, int | str], narrow: bool
) -> tuple[int, geometry.Arrangement]:
    """Return the least width that holds the tiles played, and their places in it."""
    *tighter, widest = _NARROW_WIDTHS if narrow else _WIDE_WIDTHS
    for width in tighter:
        with contextlib.suppress(FiveUpError):
            return width, geometry.arrange(layout, width, choices=choices)
    return widest, geometry.arrange(layout, widest, choices=choices)


def face(tile: Tile) -> dict[str, Any]:
    """Return what is needed to draw a tile that is not on the table."""
    return {"tile": str(tile), "halves": [tile.high, tile.low]}


def _best(tile: Tile, previews: Mapping[Play, Preview]) -> dict[str, int]:
    gains = (made.points for play, made in previews.items() if play.tile == tile)
    return {"points": max(gains, default=0)}


def _frame(laid: geometry.Arrangement, width: int) -> list[float]:
    """Return a view of fixed width, so that tiles keep their size as the layout grows."""
    across = width + 2 * _MARGIN
    down = max(laid.height, _LEAST_HEIGHT) + 2 * _MARGIN
    left, top = laid.x + (laid.width - across) / 2, laid.y + (laid.height - down) / 2
    return [left, top, across, down]


def _placement(place: geometry.Placement) -> dict[str, Any]:
    return _box(place) | {"tile": str(place.tile), "halves": place.halves}


def _box(shape: geometry.Placement | geometry.Target) -> dict[str, Any]:
    return {"x": shape.x, "y": shape.y, "width": shape.width, "height": shape.height}
