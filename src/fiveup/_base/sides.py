"""Left, right, up and down: which arm of a layout each tile is on.

The rules know only ends. A text and a picture also have sides, and both get them from here.
"""

from __future__ import annotations

from fiveup._base.notation import Halves


class Sides:
    """The row through the lead and the column through the first spinner, as they grow.

    Attributes:
        lead: The lead as it lies, with its left half first.
        arms: For each side, its tiles from the middle outward, each with its inner half
            first. An arm begins with the lead or the spinner that it grows from.
    """

    def __init__(self, lead: Halves) -> None:
        self.lead = lead
        self.arms = {"right": [lead], "left": [lead[::-1]]}

    def add_spinner(self, suit: int) -> None:
        """Start the column, from the first spinner."""
        self.arms |= {"down": [(suit, suit)], "up": [(suit, suit)]}

    def ends(self) -> dict[str, Halves]:
        """Return the last tile of each side that is open, right before left and down before up."""
        ends = {side: arm[-1] for side, arm in self.arms.items()}
        if "up" in ends and self.arms["up"][0] in (ends["left"], ends["right"]):
            del ends["up"], ends["down"]  # the spinner still has a side to cover
        return ends

    def taking(self, tile: Halves, on: Halves) -> list[str]:
        """Return the sides on which a play could lie; none for a later spinner's arms."""
        ends = self.ends().items()
        return [side for side, end in ends if end[1] in tile and on in (end, end[::-1])]

    def add(self, side: str, tile: Halves) -> None:
        """Lay a tile, which must match, at the end of a side."""
        arm = self.arms[side]
        arm.append(tile if tile[0] == arm[-1][1] else tile[::-1])
