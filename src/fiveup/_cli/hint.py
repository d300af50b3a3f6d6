"""`hint`."""

import argparse

from fiveup import Game, Tile, View, analysis, svg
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
    values = analysis.evaluate(view, options.seed, playouts=options.playouts)
    show_table(view.table, ascii_only=options.ascii)
    print(f"{view.table.seat_name(view.seat)} holds", *view.hand)
    for value in values:
        say(value)
    if options.svg is not None:
        files.write_picture(options.svg, svg.table(view, highlight=[values[0].move]))
