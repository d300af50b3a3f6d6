"""Count a layout."""

from typing import Any

from fiveup import FiveUpError, Layout, Play, Preview, Tile, parse_moves, parse_tiles
from tryit import lobby, typed, words
from tryit.scene import mirror, scene

LONGEST = 1000


def count(
    game: str,
    layout: str,
    added: str = "",
    flipped: str = "",
    move: str | None = None,
    choice: int = 0,
    narrow: bool = False,
) -> dict[str, Any]:
    """Read a layout, add a move if there is one, and explain the count.

    `layout` is kept as it was typed, since a rewrite would lose its sides, or give a line
    an order of play. `added` has the later plays that cannot be written after it.
    `flipped` lists the tiles that were put on a double's second side or tip. The rules do
    not tell the two apart, but a shared address should show the same picture.
    """
    if len(layout) > LONGEST:
        raise FiveUpError(f"a layout can have {LONGEST:,} characters at most")
    laid = written = Layout.parse(layout, lobby.preset(game))
    mirrored, choices = typed.as_written(layout, written)
    more = [*map(str, parse_moves(f"{added} {move or ''}"))]
    for play in more:
        laid = laid.place(play)
    turned = {*parse_tiles(flipped), *laid.tiles[-1:] * choice} & {*laid.tiles}
    flipped = " ".join(map(str, sorted(turned)))
    choices |= dict.fromkeys(flipped.split(), 1)
    if more and (longer := typed.with_plays(layout, " ".join(more), laid)):
        layout, more = longer, []
    address = {
        "game": game,
        "layout": layout,
        "added": " ".join(more),
        "flipped": flipped,
    }
    after = {play: laid.place(play) for tile in Tile.all() for play in laid.plays(tile)}
    previews = {play: Preview(then.count, then.points) for play, then in after.items()}
    drawn = scene(laid, Tile.all(), previews, choices, narrow)
    return {
        "address": address,
        "earlier": _earlier(address, laid),
        "headline": _headline(laid, game),
        "ends": [f"The {end}." for end in laid.ends] or ["There are no ends yet."],
        "scoring": _scoring(previews) or ["No tile would score."],
        "scene": mirror(drawn) if mirrored else drawn,
    }


def _earlier(address: dict[str, str], laid: Layout) -> dict[str, str] | None:
    """Return the address without the last tile."""
    if address["added"]:
        return address | {"added": address["added"].rpartition(" ")[0]}
    if laid.moves:
        return address | {"layout": typed.beginnings(address["layout"], laid)[-2]}
    return None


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
