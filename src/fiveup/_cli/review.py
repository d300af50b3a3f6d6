"""`review`."""

from __future__ import annotations

import argparse

from fiveup import FiveUpError, Game, analysis
from fiveup._cli import files
from fiveup._cli.narrate import say
from fiveup._cli.streams import progress_line


def review(options: argparse.Namespace) -> None:
    """Say what each of one seat's decisions cost, with progress on stderr."""
    game = Game.from_json(files.read(options.file))
    if options.svg and files.real(options.svg) == files.real(options.file):
        raise FiveUpError(
            "--svg would write the chart over the game; name another file"
        )
    with progress_line() as show:
        report = analysis.review(
            game, options.seat, options.seed, playouts=options.playouts,
            progress=lambda done, total: show(done, total, "decisions"),
        )  # fmt: skip
    for line in str(report).splitlines():
        say(line)
    if options.svg is not None:
        files.write(options.svg, report.chart())
