"""What one player knows, in the form of an OpenSpiel observer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fiveup._base.wording import spelled
from fiveup._learning import observation, recall
from fiveup._rules.options import Rules
from fiveup._rules.tiles import Tile
from fiveup._state.at_table import moment_of
from fiveup._state.view import View


class Knowledge(NamedTuple):
    """What a seat knows at any node, even in the middle of a deal or a draw."""

    seat: int
    view: View | None
    """From before any deal or draw that is under way. None during the first deal."""
    tiles_dealt: int | None
    """How many tiles a deal has given out; None unless one is under way."""
    own_tiles: list[Tile]
    """Those of them that came to this seat."""
    drawing: bool
    """Whether the seat to move has chosen to draw, and waits for its tile."""


class Observer:
    """Shows the present or, with recall, how it came about too."""

    def __init__(
        self, rules: Rules, with_recall: bool, known_to: Callable[[Any, int], Knowledge]
    ) -> None:
        self._with_recall = with_recall
        self._known_to = known_to
        _, self._most = observation.observation_bounds(rules)
        rows, width = recall.rows_shape(rules) if with_recall else (0, 0)
        self.tensor = np.zeros(observation.SIZE + rows * width, np.float32)
        present, moves = np.split(self.tensor, [observation.SIZE])
        self.dict: dict[str, Any] = {"observation": present}
        if with_recall:
            self.dict["moves"] = moves.reshape(rows, width)

    def set_from(self, state: Any, player: int) -> None:
        """Fill `tensor`, of which `dict` names the parts."""
        known = self._known_to(state, player)
        present = self.dict["observation"]
        if known.view is None or known.tiles_dealt is not None:
            self.tensor.fill(0)
            for tile in known.own_tiles:
                present[observation.HAND + tile.index] = 1
            return
        moves = () if known.drawing else known.view.legal_moves()
        present[:] = observation.observation(known.view, moves) / self._most
        if self._with_recall:
            self.dict["moves"][:] = recall.as_rows(known.view)

    def string_from(self, state: Any, player: int) -> str:
        """Return it as lines of text."""
        known = self._known_to(state, player)
        lines = [f"seat {known.seat}"]
        if known.view:
            describe = recall.as_text if self._with_recall else _present
            lines.append(describe(known.view))
        if known.tiles_dealt is not None:
            own = spelled(known.own_tiles)
            lines.append(f"{known.tiles_dealt} dealt so far, to this seat [{own}]")
        if known.drawing:
            lines.append("drawing")
        return "\n".join(lines)


def _present(view: View) -> str:
    return (
        f"{moment_of(view)}\nlayout {view.layout}\nholds {spelled(view.hand)}\n"
        f"hand sizes {view.table.hand_sizes}"
    )
