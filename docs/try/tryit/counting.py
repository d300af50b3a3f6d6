"""Count a layout."""

from typing import Any

from fiveup import (
    FiveUpError,
    Layout,
    Play,
    Preview,
    Tile,
    geometry,
    parse_moves,
    parse_tiles,
)
from tryit import layout_text, lobby, words
from tryit.scene import scene

LONGEST = 1000


def count(
    game: str,
    layout: str = "",
    flipped: str = "",
    added: str = "",
    move: str = "",
    choice: int = 0,
    take_back: bool = False,
    narrow: bool = False,
) -> dict[str, Any]:
    """Read a layout, add a move or take one back if asked, and explain the count.

    `flipped` lists the tiles that lie left or up, where the text does not say so. `added`
    has further plays, as a link that was stored from version 1.2 may.
    """
    if len(layout) > LONGEST:
        raise FiveUpError(f"a layout can have {LONGEST:,} characters at most")
    text = layout
    laid, sides = geometry.from_text(text, lobby.preset(game))
    choices: layout_text.Choices = {str(tile): 1 for tile in parse_tiles(flipped)}
    choices |= sides
    if take_back:
        laid = Layout.parse(laid.moves[:-1], laid.rules)
        text = layout_text.without_last_play(text, laid, choices)
    choices |= {str(play.tile): choice for play in parse_moves(move)}
    for play in parse_moves(f"{added} {move}"):
        before, laid = laid, laid.place(str(play))
        text = layout_text.with_last_play(text, before, laid, choices)
    # What is shown is read from the text, as it will be when the address is opened again.
    laid, named = geometry.from_text(text, laid.rules)
    tips = {
        str(t): choices.get(str(t), 0) for t in laid.tiles[1:] if str(t) not in named
    }
    turned = [tile for tile, tip in tips.items() if tip == 1]
    after = {play: laid.place(play) for tile in Tile.all() for play in laid.plays(tile)}
    previews = {play: Preview(then.count, then.points) for play, then in after.items()}
    return {
        "address": {"game": game, "layout": text, "flipped": " ".join(turned)},
        "headline": _headline(laid, game),
        "ends": [f"The {end}." for end in laid.ends] or ["There are no ends yet."],
        "scoring": _scoring(previews) or ["No tile would score."],
        "scene": scene(laid, Tile.all(), previews, named | tips, narrow),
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
