"""The value nets: one for each way of seating and of scoring."""

from __future__ import annotations

import base64
import functools
import zlib

from fiveup._rules.options import Rules
from fiveup.sim._engine import kernel


def net_name(rules: Rules) -> str:
    """Return the name of the net that was trained on the games most like these rules."""
    seating = "pairs" if rules.partners else "two" if rules.players == 2 else "several"
    return f"{rules.scoring.value}, {seating}"


def net_for(rules: Rules) -> kernel.Net:
    """Return the net that plays these rules."""
    return _net(net_name(rules))


@functools.cache
def _net(name: str) -> kernel.Net:
    from fiveup.sim._weights import WEIGHTS

    return kernel.Net(zlib.decompress(base64.b64decode(WEIGHTS[name])))
