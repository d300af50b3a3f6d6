"""Count a layout."""

from typing import Any

from fiveup import Layout, Play, Preview, Tile, parse_tiles
from tryit import lobby, words
from tryit.scene import scene


def count(
    game: str,
    layout: str,
    flipped: str = "",
    move: str | None = None,
    choice: int = 0,
    narrow: bool = False,
) -> dict[str, Any]:
    """Read a layout, add a move if there is one, and explain the count.

    `flipped` lists the tiles that were put on a double's second side or tip. The rules do
    not tell the two apart, but a shared address should show the same picture.
    """
    laid = Layout.parse(layout, lobby.preset(game))
    turned = set(parse_tiles(flipped)) & set(laid.tiles)
    if move is not None:
        laid = laid.place(move)
        turned.update(laid.tiles[-1:] if choice else ())
    after = {play: laid.place(play) for tile in Tile.all() for play in laid.plays(tile)}
    previews = {play: Preview(then.count, then.points) for play, then in after.items()}
    choices = {str(tile): 1 for tile in sorted(turned)}
    return {
        "address": {"game": game, "layout": str(laid), "flipped": " ".join(choices)},
        "earlier": " ".join(map(str, laid.moves[:-1])) if laid.moves else None,
        "headline": _headline(laid, game),
        "ends": [f"The {end}." for end in laid.ends] or ["There are no ends yet."],
        "scoring": _scoring(previews) or ["No tile would score."],
        "scene": scene(laid, Tile.all(), previews, choices, narrow),
    }


def _headline(layout: Layout, game: str) -> str:
    if not layout.moves:
        return "Choose the first tile, or type the plays."
    made = layout.explain()
    score = words.points(made.points) if made.points else "nothing"
    why = f": {made.why}" if made.why else ""
    return (
        f"In {words.title(game)} the count is {made.count}, which scores {score}{why}."
    )


def _scoring(previews: dict[Play, Preview]) -> list[str]:
    best_first = sorted(previews.items(), key=lambda pair: -pair[1].points)
    return [
        f"The {play.tile} {f'on the {play.on}' if play.on else 'as the lead'} "
        f"makes {made.count}, for {words.points(made.points)}."
        for play, made in best_first
        if made.points
    ]
