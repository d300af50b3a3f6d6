"""Count a layout."""

from typing import Any

from fiveup import (
    AmbiguousMoveError,
    FiveUpError,
    Layout,
    Play,
    Preview,
    Rules,
    Tile,
    geometry,
    parse_moves,
    parse_tiles,
)
from tryit import lobby, words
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
    counted_in: str = "",
) -> dict[str, Any]:
    """Read a layout, add a move or take one back if asked, and explain the count.

    `flipped` lists the tiles on a later spinner's second tip, for which a text has no
    word. `added` has further plays, as an address from version 1.2 may. `counted_in`
    is the game that the text has been counted in, if that may be another.
    """
    if len(layout) > LONGEST:
        raise FiveUpError(f"a layout can have {LONGEST:,} characters at most")
    if counted_in:
        layout = _same_table(layout, lobby.preset(counted_in), lobby.preset(game))
    typed, sides = geometry.from_text(layout, lobby.preset(game))
    laid = Layout.parse(typed.moves[:-1], typed.rules) if take_back else typed
    for play in parse_moves(f"{added} {move}"):
        laid = laid.place(str(play))
    choices = {str(tile): 1 for tile in parse_tiles(flipped)} | sides
    choices |= {str(laid.tiles[-1]): choice} if move else {}
    text = geometry.to_text(laid, choices)
    _, named = geometry.from_text(text, laid.rules)
    tips = {
        str(t): choices.get(str(t), 0) for t in laid.tiles[1:] if str(t) not in named
    }
    turned = [tile for tile, tip in tips.items() if tip == 1]
    # The text stays as it was typed for as long as it says the same.
    text = layout if text == geometry.to_text(typed, sides) else text
    after = {play: laid.place(play) for tile in Tile.all() for play in laid.plays(tile)}
    previews = {play: Preview(then.count, then.points) for play, then in after.items()}
    return {
        "address": {"game": game, "layout": text, "flipped": " ".join(turned)},
        "headline": _headline(laid, game),
        "ends": [f"The {end}." for end in laid.ends] or ["There are no ends yet."],
        "scoring": _scoring(previews) or ["No tile would score."],
        "scene": scene(laid, Tile.all(), previews, named | tips, narrow),
    }


def _same_table(text: str, old: Rules, new: Rules) -> str:
    """Return a text for the same table under new rules: this one, or else one with sides."""
    with_sides = geometry.to_text(*geometry.from_text(text, old))
    try:
        if geometry.to_text(*geometry.from_text(text, new)) == with_sides:
            return text
    except AmbiguousMoveError as error:
        # A row does not say which double came first, and to write it as plays would guess.
        if not any(play.on for play in error.choices):
            raise
    except FiveUpError:
        pass
    return with_sides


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
