"""`review`."""

import argparse

from fiveup import FiveUpError, Game, analysis, load
from fiveup._cli import files
from fiveup._cli.narrate import say
from fiveup._cli.streams import progress_line
from fiveup._cli.typed import only


def review(options: argparse.Namespace) -> None:
    """Say what each of one seat's decisions cost, with progress on stderr."""
    game = load(files.read(options.file))
    if not isinstance(game, Game):
        kind = type(game).__name__.lower()
        raise FiveUpError(
            f"a review needs a game with its hands, and this save is a {kind}"
        )
    if options.svg is not None:
        files.check_room_for_a_picture(options.svg)  # before the long wait
    usage = "--seat with a seat's number or name"
    seat = 0 if options.seat is None else only(options.seat, game, usage)
    with progress_line() as show:
        report = analysis.review(
            game, seat, options.seed, playouts=options.playouts,
            progress=lambda done, total: show(done, total, "decisions"),
        )  # fmt: skip
    for line in str(report).splitlines():
        say(line)
    if options.svg is not None:
        files.write_picture(options.svg, report.chart())
