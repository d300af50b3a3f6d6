"""`demo`, `replay` and `count`."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterable

from fiveup import FiveUpError, Game, Table, geometry, load, svg, text
from fiveup._cli import files
from fiveup._cli.choices import (
    chosen_names,
    chosen_rules,
    chosen_seed,
    offering_spinner,
)
from fiveup.arena import play_turn
from fiveup.bots import GreedyBot
from fiveup.events import Dealt, Event
from fiveup.scoresheet import Scoresheet
from fiveup.text import printable

_MOST_HANDS = 1000


def say(sentences: object) -> None:
    """Print text as text; in a terminal, broken between words."""
    line = printable(str(sentences))
    if sys.stdout.isatty():
        line = textwrap.fill(
            line, shutil.get_terminal_size().columns, break_on_hyphens=False
        )
    print(line)


def tell(events: Iterable[Event]) -> None:
    """Print events, with a blank line between hands."""
    for event in events:
        if isinstance(event, Dealt) and event.hand_number > 1:
            print()
        say(event)


def standing(state: Table | Scoresheet) -> str:
    """Return the target and the scores."""
    scores = (f"{s} for {state.team_name(t)}" for t, s in enumerate(state.scores))
    return f"To {state.rules.target}: {', '.join(scores)}."


def show_table(table: Table, *, ascii_only: bool) -> None:
    """Print the layout, the count, the scores and the tiles held."""
    width = shutil.get_terminal_size().columns
    if table.layout.moves:
        print(text.layout(table.layout, max(1, width - 1), ascii_only=ascii_only))
    count = "" if table.rules.scoring == "none" else f"Count {table.layout.count}. "
    say(count + standing(table))
    held = ", ".join(map(str, table.hand_sizes))
    print(f"Tiles by seat: {held}. Boneyard: {table.boneyard_size}.")


def demo(options: argparse.Namespace) -> None:
    """Narrate a game between greedy bots."""
    chosen = chosen_rules(options)
    seed = chosen_seed(options)
    game = Game.new(chosen, seed, names=chosen_names(options))
    bot = GreedyBot()
    # Under some house rules, greedy players never finish.
    while not game.is_over and (game.legal_moves() or game.hand_number < _MOST_HANDS):
        game = play_turn(game, bot) if game.legal_moves() else game.next_hand()
    if options.save is not None:
        files.GameFiles().write(options.save, game.to_json())
    pairs = " (seats 0 and 2 are team 0)" if chosen.partners and not game.names else ""
    print(
        f"{_title(options)} for {chosen.players} players{pairs}, to {chosen.target}. Seed {seed}.\n"
    )
    tell(game.events())


def replay(options: argparse.Namespace) -> None:
    """Check a save of any kind, and narrate it."""
    saved = load(files.read(options.file))
    if isinstance(saved, Scoresheet):
        print(saved)
    else:
        tell(saved.events())
    if not saved.is_over:
        print("The game is not over.")


def count(options: argparse.Namespace) -> None:
    """Explain a layout's count."""
    with offering_spinner():
        layout, choices = geometry.from_text(
            " ".join(options.plays), chosen_rules(options), spinner=options.spinner
        )
    if options.svg is not None:
        files.write_picture(options.svg, svg.layout(layout, choices=choices))
    say(layout.explain())


def rules(options: argparse.Namespace) -> None:
    """Print the rules in force."""
    if options.name and options.game not in (None, options.name):
        raise FiveUpError(f"name one game, not {options.name} and {options.game}")
    options.game = options.game or options.name
    sentences = chosen_rules(options).describe().splitlines()
    print(_title(options), end="\n\n")
    for sentence in sentences:
        say(sentence)


def _title(options: argparse.Namespace) -> str:
    name: str = (
        (options.game or "five_up").replace("_", " ").title().replace("And", "and")
    )
    return f"{name} with house rules" if options.rule else name
