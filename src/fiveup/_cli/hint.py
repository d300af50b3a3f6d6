"""`hint`."""

import argparse

from fiveup import Game, Move, Tile, View, analysis, svg
from fiveup._cli import files
from fiveup._cli.choices import offering_spinner
from fiveup._cli.narrate import say, show_table


def hint(options: argparse.Namespace) -> None:
    """Draw a position, and say what each move is worth to the seat whose turn it is."""
    text = " ".join(options.position)
    if options.spinner is not None:
        # The layout is the second part of a position.
        text = text.replace(";", f"; spinner={Tile.parse(options.spinner)} ", 1)
    with offering_spinner():
        if "?" in text:
            view = View.parse(text)
        else:
            game = Game.parse(text, options.seed)
            view = game.view(game.turn)
    best = advise(view, options.seed, options.playouts, ascii_only=options.ascii)
    if options.svg is not None:
        files.write_picture(options.svg, svg.table(view, highlight=[best]))


def advise(
    view: View,
    seed: int | None = None,
    playouts: int | None = None,
    *,
    ascii_only: bool,
) -> Move:
    """Show a view and what each of its moves is worth, and return the best."""
    values = analysis.evaluate(view, seed, playouts=playouts)
    show_table(view.table, ascii_only=ascii_only)
    say(f"{view.seat_name(view.seat)} holds {' '.join(map(str, view.hand))}")
    for value in values:
        say(value)
    return values[0].move
