"""The rest of a hand at native speed, for any rules: playouts, and a state to search."""

from fiveup._base.public_names import publish as _publish
from fiveup.sim._engine import COMPILED
from fiveup.sim._node import Node
from fiveup.sim._playouts import Playouts, playouts

__all__ = ["COMPILED", "Node", "Playouts", "playouts"]

_publish(globals())
