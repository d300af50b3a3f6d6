"""Rules in one line: a preset and its changes, as in `all_fives players=4 target=100`."""

from __future__ import annotations

import functools
import re

import attrs

from fiveup._base.checks import short_text
from fiveup._base.errors import Reason, unreadable
from fiveup._base.notation import plain_text
from fiveup._base.wording import quoted
from fiveup._rules.options import Rules

LONGEST = 2000
# The text of a position is promised, so a later preset is not added here.
_WRITTEN = (
    "five_up",
    "all_fives",
    "muggins",
    "sniff",
    "fives_and_threes",
    "block",
    "draw",
)


@functools.lru_cache(maxsize=64)
def nearest_preset(rules: Rules) -> tuple[str, ...]:
    """Return the name of the first preset that needs the fewest changes, and then those changes."""
    options = rules.to_dict()
    presets = Rules.presets(rules.players)

    def words(name: str) -> tuple[str, ...]:
        usual = presets[name].to_dict()
        changes = (f"{k}={v}".lower() for k, v in options.items() if v != usual[k])
        return name, *changes

    return min(map(words, _WRITTEN), key=len)


def read_rules(text: str, players: int = 2) -> Rules:
    """See `Rules.parse`. `players` serves if the text does not give them."""
    line = re.sub("#.*", "", plain_text(short_text(text, "the rules", LONGEST)))
    line = re.sub(" ?= ?", "=", " ".join(line.split())).strip(" ,;")
    for option in attrs.fields_dict(Rules):
        line = re.sub(option.replace("_", "[-_ ]") + "=", f"{option}=", line)
    # A name or a value may have several words, so a change begins at the word with the =.
    name, *changes = re.split(r"[ ,;]+(?=[^ ,;=]+=)", line)
    options: dict[str, object] = {}
    for change in changes:
        option, _, value = change.partition("=")
        if not value:
            why = f"{quoted(change)} has no value; write a change like target=100"
            raise unreadable(why, Reason.UNREADABLE, change)
        if options.setdefault(option, value) != value:
            why = (
                f"{quoted(option)} is given twice, "
                f"as {quoted(options[option])} and as {quoted(value)}"
            )
            raise unreadable(why, Reason.UNREADABLE, change)
    seats = Rules.from_dict({"players": options.get("players", players)})
    return Rules.from_dict(_preset(name, seats.players).to_dict() | options)


def _preset(name: str, players: int) -> Rules:
    """Read "All Fives", "all-fives" and "allfives" as `all_fives`."""
    presets = Rules.presets(players)
    letters = re.sub("[-_ ]", "", name.replace("&", "and"))
    for known, preset in presets.items():
        if known.replace("_", "") == letters:
            return preset
    cause = f"no game is called {quoted(name)}"
    if not name or "=" in name:
        cause = "the game's name must come first"
    why = (
        f"{cause}; begin with one of {', '.join(presets)}, "
        "and then write any changes like players=4 target=100"
    )
    raise unreadable(why, Reason.UNREADABLE, name)
