"""Words for the page that the library does not supply."""

import re

from fiveup import Play, Preview, Rules


def title(name: str) -> str:
    """Turn a name such as `fives_and_threes` into "Fives and Threes"."""
    return name.replace("_", " ").title().replace(" And ", " and ")


def points(number: int) -> str:
    return f"{number} point{'' if number == 1 else 's'}"


def place(play: Play) -> str:
    return f"On the {play.on}" if play.on else f"Lead the {play.tile}"


def effect(made: Preview, rules: Rules) -> str:
    """Say in a few words what would come of a play."""
    said = [] if rules.scoring == "none" else [f"count {made.count}"]
    if made.why:
        said.append(made.why)
    elif made.points:
        said.append(points(made.points))
    return ", ".join(said)


def spoken(sentence: object) -> str:
    """Say a sentence's plays as a player would: "the 4-2 on the 4-0"."""
    return re.sub(r"(\d-\d)@(\d-\d)", r"the \1 on the \2", str(sentence))


def sentence(text: object) -> str:
    said = spoken(text)
    return said[:1].upper() + said[1:]
