"""The commands and their flags."""

import argparse
import contextlib
from collections.abc import Callable
from typing import NoReturn

from fiveup import FiveUpError, Rules, __version__, sim
from fiveup._cli import hint, match, narrate, play, review, score
from fiveup._cli.choices import BOTS

PRESETS = tuple(Rules.presets())
_BOT_HELP = f"{', '.join(BOTS)}, or your own as module:name"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FiveUpError(f"{message} (see '{self.prog} --help')")


def parser() -> argparse.ArgumentParser:
    """Return the parser. Each command sets `run` to its function."""
    top = _Parser(
        prog="fiveup", description="The domino game Five Up.", allow_abbrev=False
    )
    kernel = "compiled" if sim.COMPILED else "interpreted"
    top.add_argument(
        "--version", action="version", version=f"fiveup {__version__} ({kernel} kernel)"
    )
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        run: Callable[[argparse.Namespace], None], summary: str, *flags: str
    ) -> argparse.ArgumentParser:
        # No abbreviations: a later flag would break the scripts that used them.
        sub = commands.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        sub.set_defaults(run=run, players=None, names=None)
        if "players" in flags:
            sub.add_argument("--players", type=int, metavar="N", help="2, 3 or 4")
        if "game" in flags:
            games = f"{', '.join(PRESETS)} (default: five_up)"
            sub.add_argument(
                "--game", type=_game_name, choices=PRESETS, metavar="NAME", help=games
            )
            sub.add_argument(
                "--rule",
                action="append",
                metavar="NAME=VALUE",
                help="a house rule, such as target=100; it may be repeated",
            )
        if "names" in flags:
            sub.add_argument(
                "--names", nargs="+", metavar="NAME", help="one for each seat"
            )
        if "seed" in flags:
            sub.add_argument(
                "--seed", type=int, metavar="N", help="makes it repeatable"
            )
        if "spinner" in flags:
            sub.add_argument(
                "--spinner",
                metavar="TILE",
                help="the double of a row that was played first",
            )
        if "session" in flags:
            sub.add_argument("--load", metavar="FILE", help="resume a save")
            sub.add_argument(
                "--save", metavar="FILE", help="save here after every move"
            )
            sub.add_argument("--ascii", action="store_true", help="draw in plain ASCII")
        return sub

    sub = command(
        narrate.demo,
        "narrate a whole game between bots",
        "players",
        "game",
        "names",
        "seed",
    )
    sub.add_argument("--save", metavar="FILE", help="save the game")

    sub = command(narrate.count, "explain the count of a layout", "game", "spinner")
    sub.add_argument("plays", nargs="+", metavar="PLAYS", help='such as "5-5 5-2@5-5"')
    sub.add_argument("--svg", metavar="FILE", help="write the picture")

    sub = command(narrate.rules, "print the rules of a game", "players", "game")
    sub.add_argument(
        "name",
        nargs="?",
        type=_game_name,
        choices=PRESETS,
        metavar="GAME",
        help="as --game",
    )

    sub = command(narrate.replay, "check a save and narrate it")
    sub.add_argument("file", metavar="FILE")

    sub = command(
        hint.hint, "say what each move in a position is worth", "seed", "spinner"
    )
    sub.add_argument(
        "position",
        nargs="+",
        metavar="TEXT",
        help='such as "five_up; 5-5 5-2; 5-0 2-1 / ???"',
    )
    sub.add_argument(
        "--svg", metavar="FILE", help="write the picture, with the best move"
    )
    sub.add_argument("--playouts", type=int, metavar="N", help="default: 4000")
    sub.add_argument("--ascii", action="store_true", help="draw in plain ASCII")

    sub = command(review.review, "say what each decision in a saved game cost", "seed")
    sub.add_argument("file", metavar="FILE")
    sub.add_argument(
        "--seat",
        metavar="SEAT",
        help="whose decisions, by number or name (default: seat 0)",
    )
    sub.add_argument("--svg", metavar="FILE", help="write a chart of the chance to win")
    sub.add_argument(
        "--playouts", type=int, metavar="N", help="for each decision (default: 4000)"
    )

    sub = command(
        play.play, "play against bots", "players", "game", "names", "seed", "session"
    )
    sub.add_argument("--bot", default="search", help=f"{_BOT_HELP} (default: search)")

    sub = command(
        score.score,
        "keep score for a real table",
        "players",
        "game",
        "names",
        "session",
    )
    sub.add_argument(
        "--leader",
        metavar="SEAT",
        help="who leads first, by number or name (default: seat 0)",
    )
    sub.add_argument(
        "--scores", type=int, nargs="+", metavar="N", help="start from these"
    )
    sub.add_argument("--counts", action="store_true", help="type counts, not tiles")

    sub = command(
        match.match, "match bots against each other", "players", "game", "seed"
    )
    sub.add_argument("bots", nargs="+", metavar="BOT", help=f"one a team: {_BOT_HELP}")
    sub.add_argument("--games", type=int, default=100, metavar="N", help="default: 100")
    sub.add_argument(
        "--workers", type=int, default=1, metavar="N", help="processes (default: 1)"
    )
    sub.add_argument("--save", metavar="FILE", help="if a bot fails, save that game")
    return top


def _game_name(text: str) -> str:
    """Return the preset that a text names. Any other text is left for argparse to refuse."""
    names = {rules: name for name, rules in Rules.presets().items()}
    if "=" not in text:  # changes go in --rule
        with contextlib.suppress(FiveUpError):
            return names.get(Rules.parse(text), text)
    return text
