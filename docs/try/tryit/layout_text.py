"""The text of a layout, as a tile is added or taken back.

What the visitor typed stays as it is, if it can. It must never come to say more than they did:
a row does not tell which double was played first, and in Sniff that decides the count.
"""

import re
from collections.abc import Iterable

from fiveup import AmbiguousMoveError, FiveUpError, Layout, Rules, Tile, geometry

Choices = dict[str, int | str]


def with_last_play(text: str, before: Layout, after: Layout, choices: Choices) -> str:
    """Return the text of `before`, and then the play that makes it `after`."""
    with_side = geometry.to_text(after, choices).split()[-1]
    longer = [
        _joined(start, play)
        for start in (text, _rewritten(text, before, choices))
        for play in (with_side, str(after.moves[-1]))
    ]
    return _first_for(after, choices, longer, otherwise=longer[-1])


def without_last_play(text: str, after: Layout, choices: Choices) -> str:
    """Return a text cut short, so that it is that of `after`."""
    gaps = [gap.start() for gap in re.finditer(r"[\s,;]+|[\[(]", text)]
    shorter = (text[:gap] for gap in reversed(gaps))
    return _first_for(after, choices, shorter, _rewritten(text, after, choices))


def _joined(text: str, play: str) -> str:
    if not text or text[-1].isspace():
        return text + play
    ends_in_comment = "#" in text.splitlines()[-1]
    return f"{text}\n{play}" if ends_in_comment else f"{text} {play}"


def _first_for(
    layout: Layout, choices: Choices, texts: Iterable[str], otherwise: str
) -> str:
    """Return the first text that has this layout, with its tiles where they lie.

    Like `otherwise`, which is known to be right, it must name the spinner or leave it open.
    """
    wanted = geometry.to_text(layout, choices)
    lacks_spinner = _lacks_spinner(otherwise)
    for text in texts:
        try:
            read, sides = geometry.from_text(text, layout.rules)
        except FiveUpError:
            continue
        is_same = geometry.to_text(read, choices | sides) == wanted
        if is_same and _lacks_spinner(text) == lacks_spinner:
            return text
    return otherwise


def _rewritten(text: str, layout: Layout, choices: Choices) -> str:
    """Write a layout afresh, for a text that cannot be added to or cut, such as `L 6-4 R`."""
    if not _lacks_spinner(text):
        return geometry.to_text(layout, choices)
    row = geometry.line(layout, choices)
    in_row = {Tile(*halves) for halves in row}
    arms = [str(play) for play in layout.moves if play.tile not in in_row]
    return " ".join(["".join(f"[{left}|{right}]" for left, right in row), *arms])


def _lacks_spinner(text: str) -> bool:
    """Return whether a text has a row of several doubles, and does not say which came first."""
    try:
        Layout.parse(text, Rules.sniff())
    except AmbiguousMoveError as error:
        return not any(play.on for play in error.choices)
    except FiveUpError:
        pass
    return False
