"""Writes the manual's pictures, games and options: python tools/illustrate.py"""

import re
import runpy
from pathlib import Path

from fiveup import Layout, Rules, Table, View, svg

DOCS = Path(__file__).parent.parent / "docs"

PICTURES = {
    "front": svg.layout(
        Layout.parse(
            "6-6 6-3@6-6 6-4@6-6 3-3@6-3 3-1@3-3 6-2@6-6 4-4@6-4 5-3@3-3 5-1@3-1"
        )
    ),
    "layout": svg.layout(Layout.parse("5-5 5-2 5-3")),
    "hand": svg.hand("6-4 3-3 1-0", name="North"),
    "board": svg.board(
        Table.new(scores=(17, 40)).apply("6-4"), names=["North", "South"]
    ),
    "solution": svg.table(
        View.parse("five_up; 5-5 5-2 5-3; 6-5 3-3 2-1 / ??; scores 20 17"),
        highlight=["6-5@5-5"],
    ),
    "deal-0": svg.hand("3-1 3-2 4-1 6-4 6-6", "Seat 0"),
    "deal-1": svg.hand("0-0 4-0 5-4 6-1 6-5", "Seat 1"),
    "lead": svg.layout(Layout.parse("5-4")),
    "playing": svg.layout(Layout.parse("5-4 6-4")),
    "stuck": svg.layout(Layout.parse("0-0")),
    "stuck-hand": svg.hand("3-1 3-2 4-1 6-4 6-6", "No blank, so draw"),
    "spinner-side": svg.layout(Layout.parse("5-5 5-2")),
    "spinner-sides": svg.layout(Layout.parse("5-5 5-2 5-3")),
    "spinner-tips": svg.layout(Layout.parse("5-5 5-2 5-3 5-0 6-5")),
    "count-10": svg.layout(Layout.parse("6-6 6-3 6-4 3-3")),
    "count-7": svg.layout(Layout.parse("6-6 6-3 6-4 3-3 3-1 3-2")),
    "scoring": svg.layout(Layout.parse("6-6 6-3")),
    "out-1": svg.hand("4-2", "Seat 1: 6"),
    "out-2": svg.hand("6-6", "Partner"),
    "out-3": svg.hand("3-1 2-1", "Seat 3: 7"),
    "block": svg.layout(
        Layout.parse(
            "6-6 6-0@6-6 1-0@6-0 6-1@1-0 6-2@6-1 3-2@6-2 6-3@3-2 6-4@6-3 5-4@6-4 6-5@5-4"
        ),
        30,
    ),
    "last-tile": svg.layout(
        Layout.parse("6-5 6-6 5-4 6-4@6-6 6-1@6-6 4-1@5-4 4-0@6-4 3-1@6-1 0-0")
    ),
    "winning": svg.board(Table.new(scores=(55, 52)).adjust(0, 6).adjust(1, 4)),
    "all-fives": svg.layout(Layout.parse("5-5 5-2 5-3", Rules.all_fives())),
    "muggins": svg.layout(Layout.parse("5-5 5-2 5-3", Rules.muggins())),
    "sniff": svg.layout(Layout.parse("5-5 5-2 5-3", Rules.sniff())),
    "fives-and-threes": svg.layout(Layout.parse("6-6 6-3", Rules.fives_and_threes())),
    "block-game": svg.layout(Layout.parse("6-4 4-4 4-1 6-2", Rules.block())),
}


def option_row(option):
    def shown(value):
        return f"**`{value!r}`**" if value == option.default else f"`{value!r}`"

    values = [f"{shown(value)}: {meaning}" for value, meaning in option.choices.items()]
    if not values:
        most = "up" if option.maximum > 10_000 else f"to {option.maximum:,}"
        values = [f"{shown(option.default)}, or from {option.minimum} {most}."]
    return f"| `{option.name}` | {'<br>'.join([option.description, *values])} |\n"


def files():
    """Return the text that each file should have."""
    table = "| Option | What it decides |\n|---|---|\n" + "".join(
        map(option_row, Rules.options())
    )
    variants = DOCS / "variants.md"
    page = re.sub(r"(?m)^\| Option .*\n(\|.*\n)*", table, variants.read_text("utf-8"))
    entry = runpy.run_path(str(Path(__file__).with_name("other_games.py")))["entry"]
    for name in [*Rules.presets()][1:]:
        listed = rf"(?s)(`Rules\.{name}`.*?\n\n)(- [^\n]*\n)+"
        page, found = re.subn(listed, rf"\1{entry(name)}", page, count=1)
        assert found, f"variants.md needs an entry for `Rules.{name}`"
    pictures = {
        DOCS / f"pictures/{name}.svg": f"{drawn}\n" for name, drawn in PICTURES.items()
    }
    return {variants: page, **pictures}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8")
